//! What keeps a camera out of walls.

mod arm;

pub use arm::{ArmPose, SpringArm};
