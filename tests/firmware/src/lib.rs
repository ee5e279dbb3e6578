//! One frame of each rig, and the means to measure it.

#![no_std]

pub mod game;
pub mod meter;
pub mod platformer;
mod rigs;
