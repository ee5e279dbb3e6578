//! The matrices that go to a GPU.

use bytemuck::{Pod, Zeroable};
use macro_rules_attribute::apply;

/// A 4x4 matrix. It is `f32` in both scalars, since Q16.16 cannot hold a projection.
#[apply(value)]
#[derive(Default, Pod, Zeroable)]
#[repr(C)]
pub struct Mat4 {
    /// The four columns.
    pub columns: [[f32; 4]; 4],
}

impl Mat4 {
    /// The 16 floats, column by column.
    pub fn to_array(self) -> [f32; 16] {
        bytemuck::cast(self)
    }

    /// The product with a column vector.
    #[inline]
    pub fn transform(&self, [x, y, z, w]: [f32; 4]) -> [f32; 4] {
        let [a, b, c, d] = self.columns;
        core::array::from_fn(|row| a[row] * x + b[row] * y + c[row] * z + d[row] * w)
    }
}

/// A 2x3 matrix, in the order of Godot's `Transform2D` and of HTML's `setTransform`.
#[apply(value)]
#[repr(C)]
pub struct Affine {
    /// Where the x axis, the y axis and the origin go.
    pub columns: [[f32; 2]; 3],
}

impl Affine {
    /// The same transform as a 4x4 matrix that leaves z alone.
    pub fn to_mat4(self) -> Mat4 {
        let [[a, b], [c, d], [x, y]] = self.columns;
        Mat4 {
            columns: [[a, b, 0.0, 0.0], [c, d, 0.0, 0.0], [0.0, 0.0, 1.0, 0.0], [x, y, 0.0, 1.0]],
        }
    }
}
