//! Scalars, vectors, rotations, damping and easing.

mod angle;
mod damper;
mod damping;
mod easing;
#[cfg(feature = "fixed")]
mod fixed;
mod float;
mod geometry;
mod lagging;
mod matrix;
#[cfg(feature = "mint")]
mod mint;
mod rotation;
mod scalar;
mod vector;

#[cfg(feature = "fixed")]
pub use self::fixed::Fixed;
pub use angle::Angles;
pub use damper::{Damper, PointDamper, half_life_from_fraction, half_life_from_rate};
pub use geometry::{BoundingBox, BoundingSphere, Ray, Rect};
pub use matrix::{Affine, Mat4};
pub use rotation::Quat;
pub use scalar::Scalar;
pub use vector::{Vec2, Vec3};

pub(crate) use angle::{HalfAngles, wrap_degrees, wrap_once};
pub(crate) use damping::{Decay, Rate};
pub(crate) use easing::{Progress, Stride, sine_ease};
pub(crate) use lagging::Lagging;
pub(crate) use rotation::Axes;
pub(crate) use scalar::SLOPE_SCALE;
pub(crate) use vector::{Numbers, shifted};
