//! Game cameras with no engine attached.
//!
//! ```
//! use camrig::prelude::*;
//!
//! let mut follow = Follow::new(FollowSettings::default())?;
//! let walls = [Shape::plane(Vec3::new(0.0, 0.0, -1.0), -3.0)?];
//!
//! // Each frame:
//! follow.look(12.0, -3.0)?;
//! let camera = follow.update(Vec3::ZERO, 1.0 / 60.0, &walls)?;
//! let view_projection = camera.view(1920.0, 1080.0)?.view_projection();
//! assert!(camera.position.z < 3.0);
//! # Ok::<(), camrig::Error>(())
//! ```
//!
//! A rig is a plain value: a copy is a snapshot. Bad input returns an [`Error`] that names the
//! field and changes nothing. Nothing here panics or allocates.
//!
//! The world is right-handed with Y up unless a [`Space`] says otherwise. Angles are degrees,
//! pixels count from the top left, and smoothing is a half-life in seconds.

#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "presets")]
extern crate std;

/// The derives of a plain value: copying, comparing and snapshots.
macro_rules! value {
    ($item:item) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        $item
    };
}

// Each module imports only from those above it.
mod cause;
#[macro_use]
mod error;

mod math;

#[macro_use]
mod settings;

mod collide;
mod view;

mod constrain;

mod rigs;

mod direct;

#[doc(hidden)]
pub use cause::Cause;
pub use collide::*;
pub use constrain::*;
pub use direct::*;
pub use error::*;
pub use math::*;
pub use rigs::*;
pub use settings::*;
pub use view::*;

/// Everything but [`Error`] and [`Result`], whose names programs tend to use themselves.
pub mod prelude {
    pub use crate::{collide::*, constrain::*, direct::*, math::*, rigs::*, settings::*, view::*};
}
