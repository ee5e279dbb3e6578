//! Scalars, vectors, rotations and damping.

mod angle;
mod damping;
#[cfg(feature = "fixed")]
mod fixed;
mod float;
mod geometry;
mod matrix;
#[cfg(feature = "mint")]
mod mint;
mod rotation;
mod scalar;
mod vector;

#[cfg(feature = "fixed")]
pub use self::fixed::Fixed;
pub use angle::Angles;
pub use damping::{Damper, PointDamper, half_life_from_fraction, half_life_from_rate};
pub use geometry::{BoundingBox, BoundingSphere, Ray};
pub use matrix::Mat4;
pub use rotation::Quat;
pub use scalar::Scalar;
pub use vector::{Vec2, Vec3};

pub(crate) use angle::wrap_degrees;
pub(crate) use damping::{Lagging, Rate};
pub(crate) use rotation::Axes;
pub(crate) use vector::Numbers;
