//! A projection and its inverse, by their few terms that are not zero.

use macro_rules_attribute::apply;
use wide::f32x4;

use super::{DepthRange, Lens, ViewOptions};
use crate::math::{Axes, Mat4, Scalar, Vec3};

/// Maps (right, up, back, 1) about the eye to clip space, and back.
#[apply(value)]
#[derive(Default)]
pub struct Clip {
    /// The first two diagonal terms. The rest of their columns is zero.
    scale: [f32; 2],
    /// The third and fourth columns.
    columns: [[f32; 4]; 2],
    inverse_scale: [f32; 2],
    inverse_columns: [[f32; 4]; 2],
}

impl Clip {
    #[inline]
    pub fn new<S: Scalar>(lens: &Lens, aspect: f32, options: &ViewOptions<S>) -> Self {
        let low = if options.depth_range == DepthRange::ZeroToOne { 0.0 } else { -1.0 };
        let (at_near, at_far) = if options.reversed_depth { (1.0, low) } else { (low, 1.0) };
        let flip = if options.flip_y { -1.0 } else { 1.0 };
        let zoom = if lens.is_perspective() { lens.focal() } else { 1.0 / lens.ortho_size };
        let scale = [zoom / aspect, zoom * flip];
        let inverse_scale = scale.map(f32::recip);
        let [x, y] = [2.0 * lens.shift.x, 2.0 * lens.shift.y * flip];
        let [back_x, back_y] = [x * inverse_scale[0], y * inverse_scale[1]];
        let Lens { near, far, .. } = *lens;

        let (columns, inverse_columns) = if lens.is_perspective() {
            // depth = a + b / distance
            let bend = if options.infinite_far { 0.0 } else { near / (far - near) };
            let a = at_far - (at_near - at_far) * bend;
            let b = (at_near - at_far) * (near + near * bend);
            (
                [[x, y, -a, -1.0], [0.0, 0.0, b, 0.0]],
                [[0.0, 0.0, 0.0, 1.0 / b], [back_x, back_y, -1.0, -a / b]],
            )
        } else {
            // depth = a * distance + b
            let a = (at_far - at_near) / (far - near);
            let b = at_near - a * near;
            (
                [[0.0, 0.0, -a, 0.0], [-x, -y, b, 1.0]],
                [[0.0, 0.0, -1.0 / a, 0.0], [back_x, back_y, b / a, 1.0]],
            )
        };
        Self { scale, columns, inverse_scale, inverse_columns }
    }

    /// The projection alone, for a view space whose Z is `back` times the way behind the eye.
    pub fn projection(&self, back: f32) -> Mat4 {
        let ([x, y], [third, fourth]) = (self.scale, self.columns);
        Mat4 {
            columns: [
                [x, 0.0, 0.0, 0.0],
                [0.0, y, 0.0, 0.0],
                third.map(|term| term * back),
                fourth,
            ],
        }
    }

    #[inline(always)]
    pub fn world_to_clip(&self, eye: Vec3, axes: &Axes<f32>) -> Mat4 {
        let ([x, y], [third, fourth]) = (self.scale, self.columns.map(f32x4::from_array));
        // Adding -0 changes nothing, so a chip with no vectors skips those lanes.
        let column = |right: f32, up: f32, back: f32| {
            f32x4::from_array([x * right, y * up, -0.0, -0.0]) + third * back
        };
        let a = column(axes.x.x, axes.y.x, axes.z.x);
        let b = column(axes.x.y, axes.y.y, axes.z.y);
        let c = column(axes.x.z, axes.y.z, axes.z.z);
        let d = (fourth - a * eye.x) - (b * eye.y + c * eye.z);
        Mat4 { columns: [a, b, c, d].map(f32x4::to_array) }
    }

    /// The inverse in closed form, which is faster and more exact than inverting the product.
    #[inline(always)]
    pub fn clip_to_world(&self, eye: Vec3, axes: &Axes<f32>) -> Mat4 {
        let extend = |vector: Vec3, w| f32x4::from_array([vector.x, vector.y, vector.z, w]);
        let (right, up) = (extend(axes.x, 0.0), extend(axes.y, 0.0));
        let (back, eye) = (extend(axes.z, 0.0), extend(eye, 1.0));
        let ([x, y], [third, fourth]) = (self.inverse_scale, self.inverse_columns);
        let along_axis = |column: [f32; 4]| back * column[2] + eye * column[3];
        let last = along_axis(fourth) + (right * fourth[0] + up * fourth[1]);
        Mat4 { columns: [right * x, up * y, along_axis(third), last].map(f32x4::to_array) }
    }

    /// The distance ahead of the eye that has this depth in clip space.
    pub fn distance(&self, depth: f32) -> f32 {
        let [third, fourth] = self.inverse_columns;
        -(third[2] * depth + fourth[2]) / (third[3] * depth + fourth[3]).abs()
    }
}
