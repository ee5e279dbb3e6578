//! The follow camera's frame and its plain verbs.

use macro_rules_attribute::apply;

use super::FollowSettings;
use super::extras::{Extras, Stance};
use crate::Result;
use crate::collide::Obstacles;
use crate::constrain::SpringArm;
use crate::math::{Lagging, Numbers, Rate, Scalar, Vec3, wrap_degrees};
use crate::rigs::Rig;
use crate::rigs::look::Look;
use crate::settings::Settings;
use crate::view::Camera;

/// A third-person camera: it trails a target on an arm that walls push in.
///
/// Following is smoothed, looking is immediate, and collision comes last.
#[apply(value)]
pub struct Follow<S: Scalar = f32> {
    pub(super) target: Option<Lagging<Vec3<S>>>,
    pub(super) rate: Rate<S>,
    pub(super) look: Look<S>,
    arm: SpringArm<S>,
    /// Whether `extras` would change anything, so that a plain frame can pass them by.
    has_extras: bool,
    pub(super) extras: Extras<S>,
    pub(super) settings: FollowSettings<S>,
}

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
        require_not_negative!(dt);
        if self.has_extras || !self.look.is_settled() {
            core::hint::cold_path();
            return self.update_extended(target, dt, obstacles);
        }
        let trailing = Lagging::step(self.target, target, self.rate.over(dt));
        let stance = Stance::new(&self.settings, self.look.angles().halves(), self.settings.offset);
        let camera = self.place(target, trailing.lag, &stance, dt, obstacles)?;
        self.target = Some(trailing);
        Ok(camera)
    }

    #[inline(never)]
    fn update_extended(
        &mut self,
        target: Vec3<S>,
        dt: S,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result<Camera<S>> {
        let (mut extras, mut look) = (self.extras, self.look);
        let (trailing, stance) = extras.advance(self, &mut look, target, dt);
        let camera = self.place(target, trailing.lag, &stance, dt, obstacles)?;
        (self.target, self.look) = (Some(trailing), look);
        self.set_extras(extras);
        Ok(camera)
    }

    #[inline(always)]
    fn place(
        &mut self,
        target: Vec3<S>,
        lag: Vec3<S>,
        stance: &Stance<S>,
        dt: S,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result<Camera<S>> {
        // The chest is on the real target, since the smoothed one may trail through a wall.
        let (chest, pivot) = (target + stance.chest, target + (lag + stance.pivot));
        let arm = self.arm.place(chest, pivot, stance.back, stance.arm_length, dt, obstacles)?;
        Ok(Camera {
            position: arm.eye,
            rotation: stance.rotation,
            focus: arm.pivot,
            anchor: arm.pivot,
            lens: self.settings.lens,
            space: self.settings.space,
            started_inside: arm.started_inside,
        })
    }

    pub(super) fn set_extras(&mut self, extras: Extras<S>) {
        (self.extras, self.has_extras) = (extras, extras.are_in_use(&self.settings));
    }

    /// Turns by a mouse movement in pixels: x right, y down.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn look(&mut self, dx: S, dy: S) -> Result {
        self.look.turn_by(self.settings.look.mouse_turn(dx, dy)?);
        Ok(())
    }

    /// Turns by a stick held for `dt` seconds: x right, y up, each from -1 to 1.
    pub fn stick(&mut self, x: S, y: S, dt: S) -> Result {
        self.look.stick_turn(x, y, dt, &self.settings.look).map(|turn| self.look.turn_by(turn))
    }

    /// Sets the world yaw and the pitch at once, in degrees.
    pub fn set_angles(&mut self, yaw: S, pitch: S) -> Result {
        self.look.set_angles(yaw, pitch)
    }

    /// Eases to a world yaw and a pitch in degrees, the short way round, unless the player turns.
    pub fn turn_to(&mut self, yaw: S, pitch: S) -> Result {
        self.look.turn_to(yaw, pitch)
    }

    /// Gives the target's own yaw in degrees. The camera rides on it, as a child node would.
    pub fn set_heading(&mut self, heading: S) -> Result {
        require_finite!(heading);
        (self.look.heading, self.extras.chased) = (wrap_degrees(heading), None);
        Ok(())
    }

    /// Gives the yaw in degrees to recentre behind, for a camera that does not ride on the heading.
    pub fn set_facing(&mut self, facing: S) -> Result {
        require_finite!(facing);
        self.extras.facing = Some(facing);
        Ok(())
    }

    /// Eases the pivot to a side: 1 is the shoulder of `offset`, -1 the other, 0 between them.
    pub fn set_shoulder(&mut self, side: S) -> Result {
        require!(side.all_within(-S::ONE, S::ONE), OutOfRange, "side", "must be from -1 to 1");
        self.set_extras(self.extras.leaning(|goal| goal.x = side));
        Ok(())
    }

    /// Eases the arm to a multiple of its length, from 0 to 100: 0.4 to aim, 1.2 to sprint.
    pub fn set_arm_scale(&mut self, scale: S) -> Result {
        require!(
            scale.all_within(S::ZERO, S::from_int(100)),
            OutOfRange,
            "scale",
            "must be from 0 to 100"
        );
        self.set_extras(self.extras.leaning(|goal| goal.y = scale));
        Ok(())
    }

    /// How far to fade the character out, from 0 to 1, as the eye crowds it.
    pub fn fade(&self) -> S {
        // Gone at a third of the distance, before the near plane gets there.
        let closeness =
            |length: S| (S::ONE - length / self.settings.fade_distance) * S::from_f64(1.5);
        self.arm.length().map_or(S::ZERO, closeness).clamped(S::ZERO, S::ONE)
    }

    /// The yaw in degrees about the up direction, above -180 and up to 180. Positive is left.
    pub fn yaw(&self) -> S {
        self.look.angles().yaw
    }

    /// The pitch in degrees. Negative looks down.
    pub fn pitch(&self) -> S {
        self.look.angles().pitch
    }

    /// The level direction away from the camera, to steer the character by.
    pub fn forward(&self) -> Vec3<S> {
        -self.extras.level_axes(self.look.angles().halves(), &self.settings.space).z
    }

    /// The level direction to the camera's right, to steer the character by.
    pub fn right(&self) -> Vec3<S> {
        self.extras.level_axes(self.look.angles().halves(), &self.settings.space).x
    }
}

impl<S: Scalar> Rig<S> for Follow<S> {
    type Settings = FollowSettings<S>;
    type Point = Vec3<S>;

    fn new(settings: FollowSettings<S>) -> Result<Self> {
        settings.validate()?;
        let FollowSettings { smoothing, min_pitch, max_pitch, .. } = settings;
        let extras = Extras::new(&settings);
        Ok(Self {
            target: None,
            rate: smoothing.rate(settings.half_life),
            look: Look::new(smoothing.rate(settings.look.turn_half_life), min_pitch, max_pitch),
            arm: settings.arm()?,
            has_extras: extras.are_in_use(&settings),
            extras,
            settings,
        })
    }

    fn settings(&self) -> FollowSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: FollowSettings<S>) -> Result {
        let fresh = Self::new(settings)?;
        let extras = fresh.extras.continuing(&self.extras);
        let (look, arm) = (fresh.look.continuing(&self.look), fresh.arm.continuing(&self.arm));
        *self = Self { target: self.target, look, arm, ..fresh };
        self.set_extras(extras);
        Ok(())
    }

    fn cut(&mut self) {
        self.target = None;
        self.look.finish_turn();
        self.arm.cut();
        self.extras.cut();
    }

    fn warp(&mut self, shift: Vec3<S>) -> Result {
        let mut lead = self.extras.lead;
        lead.warp(shift)?;
        Lagging::warp(&mut self.target, shift)?;
        self.extras.lead = lead;
        Ok(())
    }

    fn is_settled(&self) -> bool {
        let is_still = self.target.is_none_or(Lagging::is_settled) && self.look.is_settled();
        is_still && self.arm.is_settled() && self.extras.are_settled(&self.settings)
    }
}
