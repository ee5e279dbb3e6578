//! The follow camera's arm before collision.

use super::FollowSettings;
use crate::math::{Angles, Quat, Scalar, Vec3};

/// Where the arm would be with nothing in the way, from the target and in the world's axes.
pub struct Stance<S: Scalar> {
    pub chest: Vec3<S>,
    pub pivot: Vec3<S>,
    pub back: Vec3<S>,
    pub rotation: Quat<S>,
    pub arm_length: S,
}

impl<S: Scalar> Stance<S> {
    #[inline(always)]
    pub fn new(settings: &FollowSettings<S>, angles: Angles<S>, offset: Vec3<S>) -> Self {
        let (space, turn) = (&settings.space, angles.halves());
        let chest = Vec3::new(S::ZERO, settings.chest_height, S::ZERO);
        let (pivot, back, rotation) = (turn.yawed(offset), turn.back(), turn.rotation());
        Self {
            chest: space.host_vector(chest),
            pivot: space.host_vector(pivot),
            back: space.host_vector(back),
            rotation: space.host_rotation(rotation),
            arm_length: settings.arm_length,
        }
    }
}
