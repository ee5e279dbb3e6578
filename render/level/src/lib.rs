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

mod collider;
mod error;
mod file;
mod level;
#[cfg(feature = "textures")]
mod looks;
mod material;
mod nodes;
mod primitive;

pub use collider::Collider;
pub use error::Error;
pub use level::Level;
pub use material::{Material, Texture};
pub use nodes::{LevelCamera, Placement};
pub use primitive::Primitive;

/// The largest file that is read, in bytes: the level itself, or a buffer or image that it names.
pub const MAX_FILE_BYTES: u64 = 2 << 30;
/// The most triangles in a level, counting a mesh once for each node that shows it.
pub const MAX_TRIANGLES: usize = 20_000_000;
/// The longest side of a texture, in texels.
pub const MAX_TEXTURE_SIDE: u32 = 16_384;
