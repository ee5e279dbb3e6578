//! From a camera to pixels, matrices and the GPU.

mod camera;
mod camera2d;
mod canvas;
mod cascades;
mod clip;
mod fit;
mod framing;
mod frustum;
mod ground;
mod layout;
mod lens;
mod matrices;
mod picking;
mod uniform;
mod viewport;

pub use camera::Camera;
pub use camera2d::{Camera2d, Scale};
pub use canvas::Canvas;
pub use cascades::{CascadeSettings, Cascades};
pub use fit::{Fit, FitMode, fit_rect};
pub use framing::{Framing, FramingMode};
pub use frustum::Frustum;
pub use ground::Cell;
pub use layout::{SplitLayout, split_viewport};
pub use lens::{Lens, Projection};
pub use matrices::{Matrices, eye_from_view_matrix};
pub use uniform::{Shading, ToneMapping, Uniform};
pub use viewport::{DepthRange, View, ViewOptions};

pub(crate) use framing::Silhouette;
pub(crate) use viewport::check_viewport;
