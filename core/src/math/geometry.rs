//! Plain shapes that cross the API.

use macro_rules_attribute::apply;

use super::{Scalar, Vec3};

/// A half-line.
#[apply(value)]
#[repr(C)]
pub struct Ray<S: Scalar = f32> {
    /// Where it starts.
    pub origin: Vec3<S>,
    /// Where it heads, with length 1.
    pub direction: Vec3<S>,
}

/// A sphere around something to cull.
#[apply(value)]
#[repr(C)]
pub struct BoundingSphere<S: Scalar = f32> {
    /// Its centre.
    pub center: Vec3<S>,
    /// Its radius.
    pub radius: S,
}

/// An axis-aligned box around something to cull.
#[apply(value)]
#[repr(C)]
pub struct BoundingBox<S: Scalar = f32> {
    /// Its lowest corner.
    pub min: Vec3<S>,
    /// Its highest corner.
    pub max: Vec3<S>,
}
