//! What keeps a camera out of walls and within bounds.

mod arm;
mod bounds;
mod box_bounds;
mod confiner;
mod rooms;

pub use arm::{ArmPose, SpringArm};
pub use bounds::Bounds;
pub use box_bounds::BoxBounds;
pub use confiner::{Confiner, ConfinerSettings};
pub use rooms::{Rooms, RoomsSettings};

pub(crate) use bounds::{Along, Range};
