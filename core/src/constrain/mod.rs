//! What keeps a camera out of walls and within bounds.

mod arm;
mod confiner;

pub use arm::{ArmPose, SpringArm};
pub use confiner::{Confiner, ConfinerSettings};
