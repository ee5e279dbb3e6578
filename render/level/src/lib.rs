//! Loads a glTF or GLB level for camrig's cameras to collide with.
//!
//! ```no_run
//! use camrig::prelude::*;
//! use camrig_level::Level;
//!
//! let level = Level::load("castle.glb")?;
//! for feature in &level.unsupported {
//!     eprintln!("left out: {feature}");
//! }
//! let mut follow = Follow::new(FollowSettings::default())?;
//! let camera = follow.update(Vec3::ZERO, 1.0 / 60.0, &level)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Coordinates are glTF's, which are camrig's default: right-handed, Y up, in metres.

#![forbid(unsafe_code)]

mod accessor;
mod collider;
mod error;
mod file;
mod json;
mod level;
mod limits;
#[cfg(feature = "textures")]
mod looks;
mod material;
mod nodes;
mod primitive;
mod vertices;

pub use collider::Collider;
pub use error::Error;
pub use level::Level;
pub use limits::*;
pub use material::{Material, Texture};
pub use nodes::{LevelCamera, Placement};
pub use primitive::Primitive;
