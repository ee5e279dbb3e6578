//! The host's coordinate system, and the only code that knows how it differs from ours.

use core::{hint::cold_path, ops::Neg};

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Angles, Axes, Quat, Scalar, Vec3};

/// The world axis that points up.
#[apply(choice)]
pub enum UpAxis {
    /// Y is up, as in Godot, Unity and glTF.
    Y,
    /// Z is up, as in Unreal and Blender.
    Z,
}

/// Whether the world's axes follow the right-hand rule.
#[apply(choice)]
pub enum Handedness {
    /// With Y up, right is +X and forward is -Z. With Z up, right is +X and forward is +Y.
    Right,
    /// With Y up, right is +X and forward is +Z. With Z up, right is +Y and forward is +X.
    Left,
}

/// The host's coordinate system. Targets, sweeps, poses, matrices and rays are all in it.
///
/// A camera with no rotation looks forward. Positive yaw turns left in every space.
#[apply(settings)]
pub struct Space<S: Scalar = f32> {
    /// The world axis that points up.
    #[setting(default = UpAxis::Y)]
    pub up_axis: UpAxis,
    /// Whether the world's axes follow the right-hand rule.
    #[setting(default = Handedness::Right)]
    pub handedness: Handedness,
    /// How many world units make a metre: 100 for centimetres. It scales default lengths only.
    #[setting(default = 1.0, min = 0.001, max = 1000)]
    pub units_per_meter: S,
}

impl<S: Scalar> Space<S> {
    pub(crate) const STANDARD: Self =
        Self { up_axis: UpAxis::Y, handedness: Handedness::Right, units_per_meter: S::ONE };

    /// The yaw and pitch that look along a world direction. Straight up or down has yaw 0.
    pub fn angles_toward(&self, direction: Vec3<S>) -> Result<Angles<S>> {
        require_finite!(direction);
        let direction = direction.normalized();
        let direction = direction.ok_or(refusal!(OutOfRange, "direction", "must not be zero"))?;
        Ok(Angles::toward(self.standard_vector(direction)))
    }

    /// The world vector for one of (right, up, back).
    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    pub(crate) fn host_vector(&self, standard: Vec3<S>) -> Vec3<S> {
        if self.is_standard() {
            return standard;
        }
        cold_path();
        let Vec3 { x: right, y: up, z: back } = standard;
        match (self.up_axis, self.handedness) {
            (UpAxis::Y, _) => Vec3::new(right, up, -back),
            (UpAxis::Z, Handedness::Right) => Vec3::new(right, -back, up),
            (UpAxis::Z, Handedness::Left) => Vec3::new(-back, right, up),
        }
    }

    #[inline(always)]
    pub(crate) fn host_axes(&self, Axes { x, y, z }: Axes<S>) -> Axes<S> {
        Axes { x: self.host_vector(x), y: self.host_vector(y), z: self.host_vector(z) }
    }

    /// A world vector as (right, up, back).
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn standard_vector(&self, host: Vec3<S>) -> Vec3<S> {
        self.right_up_back(host.to_array()).into()
    }

    #[inline(always)]
    fn right_up_back<T: Neg<Output = T>>(&self, [x, y, z]: [T; 3]) -> [T; 3] {
        if self.is_standard() {
            return [x, y, z];
        }
        cold_path();
        let [right, up, forward] = match (self.up_axis, self.handedness) {
            (UpAxis::Y, _) => [x, y, z],
            (UpAxis::Z, Handedness::Right) => [x, z, y],
            (UpAxis::Z, Handedness::Left) => [y, z, x],
        };
        [right, up, -forward]
    }

    #[inline(always)]
    pub(crate) fn host_rotation(&self, standard: Quat<S>) -> Quat<S> {
        Quat::from_parts(self.mirrored(self.host_vector(standard.axis())), standard.w)
    }

    #[inline(always)]
    pub(crate) fn standard_rotation(&self, host: Quat<S>) -> Quat<S> {
        Quat::from_parts(self.mirrored(self.standard_vector(host.axis())), host.w)
    }

    /// The world directions of right, up and back for a camera with this rotation.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn camera_axes(&self, host: Quat<S>) -> Axes<S> {
        let Axes { x, y, z } = host.axes();
        let [x, y, z] = self.right_up_back([x, y, z]);
        Axes { x, y, z }
    }

    #[inline(always)]
    fn is_standard(&self) -> bool {
        (self.up_axis == UpAxis::Y) & (self.handedness == Handedness::Right)
    }

    /// A mirror reverses the sense of a turn.
    #[inline(always)]
    fn mirrored(&self, axis: Vec3<S>) -> Vec3<S> {
        if self.is_standard() || self.handedness == Handedness::Right { axis } else { -axis }
    }
}
