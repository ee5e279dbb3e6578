//! Conversions through `mint`, which glam, nalgebra and cgmath all speak.

use super::{Mat4, Quat, Scalar, Vec2, Vec3};

macro_rules! through_array {
    ($ours:ident, $size:literal, $($theirs:ident),+) => {$(
        impl<S: Scalar> From<mint::$theirs<S>> for $ours<S> {
            fn from(value: mint::$theirs<S>) -> Self {
                Into::<[S; $size]>::into(value).into()
            }
        }

        impl<S: Scalar> From<$ours<S>> for mint::$theirs<S> {
            fn from(value: $ours<S>) -> Self {
                value.to_array().into()
            }
        }
    )+};
}

through_array!(Vec2, 2, Vector2, Point2);
through_array!(Vec3, 3, Vector3, Point3);
through_array!(Quat, 4, Quaternion);

impl From<Mat4> for mint::ColumnMatrix4<f32> {
    fn from(matrix: Mat4) -> Self {
        matrix.columns.into()
    }
}
