//! The GPU's work for one view, in order: shadows, occlusion, forward, composite.

mod composite;
mod context;
mod forward;
mod geometry;
mod occlusion;
mod pipeline;
mod shadows;
mod uniforms;

pub use composite::Compositor;
pub use context::Context;
pub use forward::{ForwardInputs, ForwardPass, ForwardTargets};
pub use geometry::{Geometry, PackedLine, StreamBuffer};
pub use occlusion::{OcclusionPass, OcclusionTargets};
pub use shadows::ShadowPass;
pub use uniforms::{SceneUniform, Shadows, ViewUniforms};
