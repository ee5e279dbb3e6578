//! Where the `multi-target` and `map` demos play: boats among islands.

mod boat;
mod sea;

pub use boat::{BOATS, Boat, RADIUS};
pub use sea::{REACH, Sea};
