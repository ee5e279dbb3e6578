//! The follow camera's arm before collision.

use super::FollowSettings;
use crate::Result;
use crate::collide::Obstacles;
use crate::constrain::{ArmPose, SpringArm};
use crate::math::{HalfAngles, Scalar, Vec3};

/// Where the arm would be with nothing in the way, from the target and in the world's axes.
pub struct Stance<S: Scalar> {
    pub chest: Vec3<S>,
    pub pivot: Vec3<S>,
    pub back: Vec3<S>,
    pub arm_length: S,
}

impl<S: Scalar> Stance<S> {
    #[inline(always)]
    pub fn new(settings: &FollowSettings<S>, turn: HalfAngles<S>, offset: Vec3<S>) -> Self {
        let (space, pivot, back) = (&settings.space, turn.yawed(offset), turn.back());
        Self {
            chest: space.host_vector(Vec3::new(S::ZERO, settings.chest_height, S::ZERO)),
            pivot: space.host_vector(pivot),
            back: space.host_vector(back),
            arm_length: settings.arm_length,
        }
    }

    /// The arm that the obstacles allow.
    #[inline(always)]
    pub fn place(
        &self,
        arm: &mut SpringArm<S>,
        target: Vec3<S>,
        dt: S,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result<ArmPose<S>> {
        // The chest is on the real target, since the smoothed one may trail through a wall.
        let chest = || target + self.chest;
        arm.place(chest, target + self.pivot, self.back, self.arm_length, dt, obstacles)
    }
}
