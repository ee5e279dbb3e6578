//! What runs around rigs: choosing the camera that draws.

mod scene;

pub use scene::{Scene, Transform};
