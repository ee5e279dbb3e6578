//! Cameras as numbers that can be mixed, for blends and for frames between ticks.

mod blendable;
mod kept;
mod mixer;
mod parts;

pub(super) use blendable::Blendable;
pub(super) use kept::{Kept, Shown};
pub(super) use mixer::{Mixed, Mixer};
pub(super) use parts::{Pose, Zoom};
