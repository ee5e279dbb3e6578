//! Chooses among cameras by priority, and blends from one to the next.

mod blend;
mod history;
mod ranking;
mod stage;

pub use blend::{Blend, BlendPath};
pub use stage::{Director, DirectorEvents, DirectorSettings};
