//! A 2D camera with screen zones, and a platformer's rules.

mod axis;
mod rig;
mod settings;
mod zones;

pub use rig::Follow2d;
pub use settings::{Follow2dSettings, OneWay};
