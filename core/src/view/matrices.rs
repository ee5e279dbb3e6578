//! A view's matrices. They are `f32` in both scalars.

use macro_rules_attribute::apply;

use super::{DepthRange, View};
use crate::Result;
use crate::math::{Axes, Mat4, Numbers, Scalar, Vec3};
use crate::settings::Handedness;

/// The two matrices that most frames need.
#[apply(value)]
#[repr(C)]
pub struct Matrices {
    /// From the world to clip space.
    pub view_projection: Mat4,
    /// From clip space to the world.
    pub inverse_view_projection: Mat4,
}

impl<S: Scalar> View<S> {
    /// The matrix from the world to clip space.
    #[inline(always)]
    pub fn view_projection(&self) -> Mat4 {
        let (eye, axes) = self.pose_f32();
        self.optics.clip().world_to_clip(eye, &axes)
    }

    /// The matrix from clip space to the world.
    #[inline(always)]
    pub fn inverse_view_projection(&self) -> Mat4 {
        let (eye, axes) = self.pose_f32();
        self.optics.clip().clip_to_world(eye, &axes)
    }

    /// The view-projection matrix and its inverse, in one call.
    #[inline(always)]
    pub fn matrices(&self) -> Matrices {
        Matrices {
            view_projection: self.view_projection(),
            inverse_view_projection: self.inverse_view_projection(),
        }
    }

    /// The matrix from the world to view space, which looks down -Z, or +Z if left-handed.
    pub fn view_matrix(&self) -> Mat4 {
        let (eye, mut axes) = self.pose_f32();
        axes.z = axes.z * self.back_sign();
        let (Axes { x, y, z }, shift) = (axes, -axes.to_local(eye));
        Mat4 {
            columns: [
                [x.x, y.x, z.x, 0.0],
                [x.y, y.y, z.y, 0.0],
                [x.z, y.z, z.z, 0.0],
                [shift.x, shift.y, shift.z, 1.0],
            ],
        }
    }

    /// The matrix from view space to clip space.
    pub fn projection_matrix(&self) -> Mat4 {
        self.optics.clip().projection(self.back_sign())
    }

    /// The distance ahead of the eye that has this clip-space depth. Infinity reads as 1e12.
    pub fn distance_at_depth(&self, depth: f32) -> Result<f32> {
        let low = if self.optics.options.depth_range == DepthRange::ZeroToOne { 0.0 } else { -1.0 };
        require!((low..=1.0).contains(&depth), OutOfRange, "depth", "must be within depth_range");
        let far =
            if self.optics.has_far_plane() { self.optics.lens.far.to_f32() } else { f32::LIMIT };
        Ok(self.optics.clip().distance(depth).at_most(far))
    }

    fn back_sign(&self) -> f32 {
        if self.space.handedness == Handedness::Right { 1.0 } else { -1.0 }
    }

    #[inline(always)]
    pub(super) fn pose_f32(&self) -> (Vec3, Axes<f32>) {
        let convert = |vector: Vec3<S>| vector.map(S::to_f32);
        let mut axes =
            Axes { x: convert(self.axes.x), y: convert(self.axes.y), z: convert(self.axes.z) };
        if !S::IS_FLOAT {
            // Q16.16 axes are square only to 3e-5, and the closed-form inverse needs better.
            let unit = |vector: Vec3| vector / vector.length();
            axes.z = unit(axes.z);
            axes.x = unit(axes.x - axes.z * axes.x.dot(axes.z));
            axes.y = axes.z.cross(axes.x) * self.back_sign();
        }
        (convert(self.eye), axes)
    }
}

/// The eye of a view matrix that turns and moves but does not scale.
pub fn eye_from_view_matrix(matrix: &Mat4) -> Result<Vec3> {
    let [x, y, z, shift] = matrix.columns.map(|[x, y, z, _]| Vec3::new(x, y, z));
    let near = |value: f32, expected: f32| (value - expected).abs() < 0.01;
    let rigid =
        [(x, y), (y, z), (z, x)].iter().all(|&(a, b)| near(a.dot(a), 1.0) && near(a.dot(b), 0.0));
    require!(
        rigid && shift.all_finite(),
        OutOfRange,
        "matrix",
        "must be a rotation and a translation"
    );
    Ok(-Axes { x, y, z }.to_local(shift))
}
