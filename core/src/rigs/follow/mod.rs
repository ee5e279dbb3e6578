//! A third-person camera on a spring arm.

mod chase;
mod frame;
mod motion;
mod rig;
mod settings;
mod stance;

pub use rig::Follow;
pub use settings::FollowSettings;
