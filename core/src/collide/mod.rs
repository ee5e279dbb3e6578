//! The sweep query that a host answers, and exact shapes for hosts with no physics.

mod shape;
mod sweep;

pub use shape::Shape;
pub use sweep::{Hit, NoObstacles, Obstacles, Sweep};
