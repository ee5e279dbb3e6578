//! An editor's camera: a target, a distance, a yaw and a pitch.

mod navigation;
mod rig;
mod settings;

pub use rig::Orbit;
pub use settings::OrbitSettings;
