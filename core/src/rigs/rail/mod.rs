//! A camera on a track.

mod rig;
mod spline;

pub use rig::{Rail, RailAim, RailMode, RailSettings};
pub use spline::RailPoint;
