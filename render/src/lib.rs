//! A wgpu forward renderer whose shaders read camrig's 116-float camera uniform.
//!
//! ```
//! use camrig::{Camera, Lens};
//! use camrig_render::{Environment, Frame, Gpu, Instance, Material, MeshId, Renderer, Viewport};
//!
//! let gpu = Gpu::headless()?;
//! let target = gpu.target(320, 180)?;
//! let mut renderer = Renderer::new(&gpu.device, &gpu.queue);
//!
//! let camera = Camera::look_at([2.0, 2.0, 3.0].into(), [0.0; 3].into(), &Lens::default())?;
//! let red = Material::solid([0.8, 0.1, 0.1]);
//! let frame = Frame {
//!     instances: &[Instance::new(MeshId::CUBE, glam::Affine3A::IDENTITY, red)],
//!     viewports: &[Viewport::main(camera.view(320.0, 180.0)?)],
//!     environment: Environment::default(),
//! };
//! renderer.draw(&frame, &target)?;
//!
//! let [r, g, _, _] = gpu.read(&target)?.pixel(160, 90);
//! assert!(r > g);
//! # Ok::<(), camrig_render::Error>(())
//! ```
//!
//! The world is right-handed with Y up, and colours are linear RGB.

#![forbid(unsafe_code)]

mod assets;
mod batch;
mod error;
mod gpu;
mod mipmaps;
mod passes;
mod picture;
mod renderer;
mod scene;

pub use error::{Error, Result};
pub use gpu::Gpu;
pub use picture::Picture;
pub use renderer::{FrameStats, Renderer};
pub use scene::*;
pub use {glam, wgpu};

/// The WGSL struct `Camera`, which is laid out as [`camrig::Uniform`], for shaders of your own.
pub const CAMERA_WGSL: &str = include_str!("shaders/camera.wgsl");
