//! What a frame shows, as plain values.

mod frame;
mod instance;
mod line;
mod mesh;

pub(crate) use frame::Rectangle;
pub use frame::{Environment, Frame, Grid, Viewport, ViewportKind};
pub use instance::{Instance, Material, MeshId, TextureId};
pub use line::Line;
pub use mesh::{Mesh, Vertex};
