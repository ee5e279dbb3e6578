//! Levels written by the tests themselves, loaded and collided with.

mod collision;
mod limits;
mod loading;
mod refusals;
mod sample;
