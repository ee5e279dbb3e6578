//! Looking straight up or down, where a direction tells no yaw.

use crate::math::{Scalar, Vec3};

/// Whether a vector of (right, up, back) is so near to vertical that its yaw may be all rounding.
#[inline]
pub fn is_vertical<S: Scalar>(direction: Vec3<S>) -> bool {
    direction.x.abs().at_least(direction.z.abs()) <= direction.y.abs().scaled(S::from_f64(0.001))
}
