//! From a camera to pixels, matrices and the GPU.

mod camera;
mod cascades;
mod clip;
mod frustum;
mod lens;
mod matrices;
mod picking;
mod uniform;
mod viewport;

pub use camera::Camera;
pub use cascades::{CascadeSettings, Cascades};
pub use frustum::Frustum;
pub use lens::{Lens, Projection};
pub use matrices::{Matrices, eye_from_view_matrix};
pub use uniform::{Shading, ToneMapping, Uniform};
pub use viewport::{DepthRange, View, ViewOptions};
