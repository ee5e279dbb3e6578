//! The follow camera's frame: in full, and plain for when it only trails and looks.

use super::stance::Stance;
use super::{Follow, FollowSettings};
use crate::Result;
use crate::collide::Obstacles;
use crate::constrain::ArmPose;
use crate::math::{Decay, HalfAngles, Quat, Scalar, Vec3};
use crate::view::{Camera, Matrices, View};

impl<S: Scalar> Follow<S> {
    /// The camera after `dt` more seconds of following `target`, the character's feet.
    ///
    /// `obstacles` must leave out the followed body, since the first sweep starts at its chest.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn update(
        &mut self,
        target: Vec3<S>,
        dt: S,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result<Camera<S>> {
        require_finite!(target);
        let (arm, rotation) = match self.plain_step(dt).filter(|_| !cfg!(feature = "small")) {
            Some((turn, decay)) => {
                let arm = self.plain_frame(target, turn, decay, dt, obstacles)?;
                (arm, self.settings.space.host_rotation(turn.rotation()))
            }
            None => {
                core::hint::cold_path();
                self.full_frame(target.x, target.y, target.z, dt, obstacles)?
            }
        };
        Ok(Camera {
            position: arm.eye,
            rotation,
            focus: arm.pivot,
            anchor: arm.pivot,
            lens: self.settings.lens,
            space: self.settings.space,
            started_inside: arm.started_inside,
        })
    }

    /// `update`, `View::set_camera` and `View::matrices` in one quicker call, for a game that needs
    /// only the view. The matrices are the same to within rounding.
    #[inline(always)]
    pub fn update_view(
        &mut self,
        view: &mut View<S>,
        target: Vec3<S>,
        dt: S,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result<Matrices> {
        require_finite!(target);
        let Some((turn, decay)) =
            self.plain_step(dt).filter(|_| view.has_lens(&self.settings.lens))
        else {
            core::hint::cold_path();
            self.full_view(target.x, target.y, target.z, dt, obstacles, view)?;
            return Ok(view.matrices());
        };
        let (arm, space) =
            (self.plain_frame(target, turn, decay, dt, obstacles)?, &self.settings.space);
        view.set_pose(arm.eye, space.host_axes(turn.axes()), space);
        Ok(view.matrices())
    }

    #[inline(never)]
    fn full_view(
        &mut self,
        x: S,
        y: S,
        z: S,
        dt: S,
        obstacles: &(impl Obstacles<S> + ?Sized),
        view: &mut View<S>,
    ) -> Result {
        let (arm, rotation) = self.full_frame(x, y, z, dt, obstacles)?;
        let FollowSettings { lens, space, .. } = &self.settings;
        if !view.has_lens(lens) {
            view.set_valid_lens(lens);
        }
        view.set_pose(arm.eye, space.camera_axes(rotation), space);
        Ok(())
    }

    /// The direction of view and the smoothing, if this frame can be a plain one.
    #[inline(always)]
    fn plain_step(&self, dt: S) -> Option<(HalfAngles<S>, Decay<S>)> {
        let angles = self.motion.look.settled_angles().filter(|_| self.is_plain)?;
        let decay = self.rates[0].over_short(dt)?;
        Some((angles.halves(), decay))
    }

    #[inline(always)]
    fn plain_frame(
        &mut self,
        target: Vec3<S>,
        turn: HalfAngles<S>,
        decay: Decay<S>,
        dt: S,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result<ArmPose<S>> {
        let mut next = self.motion.target;
        next.advance(target, &decay);
        let mut stance = Stance::new(&self.settings, turn, self.settings.offset);
        stance.pivot += next.lag;
        let arm = stance.place(&mut self.arm, target, dt, obstacles)?;
        self.motion.target = next;
        Ok(arm)
    }

    /// The target comes in parts, so that a plain frame need not put it in memory.
    #[cfg_attr(not(feature = "small"), inline(never))]
    fn full_frame(
        &mut self,
        x: S,
        y: S,
        z: S,
        dt: S,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result<(ArmPose<S>, Quat<S>)> {
        require_not_negative!(dt);
        let (target, before) = (Vec3::new(x, y, z), self.motion);
        let (stance, rotation) = self.advance(target, dt);
        let arm = stance
            .place(&mut self.arm, target, dt, obstacles)
            .inspect_err(|_| self.motion = before)?;
        self.review_extras();
        Ok((arm, rotation))
    }
}
