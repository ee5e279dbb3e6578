//! The follow camera's state and its verbs.

use macro_rules_attribute::apply;

use super::FollowSettings;
use super::motion::Motion;
use crate::Result;
use crate::constrain::SpringArm;
use crate::math::{Lagging, Numbers, Quat, Rate, Scalar, Vec2, Vec3, shifted, wrap_degrees};
use crate::rigs::Rig;
use crate::rigs::lead::Lead;
use crate::rigs::look::Look;
use crate::settings::Settings;

/// A third-person camera: it trails a target on an arm that walls push in.
///
/// Following is smoothed, looking is immediate, and collision comes last.
#[apply(value)]
pub struct Follow<S: Scalar = f32> {
    /// Whether no extra is in use, so that a frame can pass them by.
    pub(super) is_plain: bool,
    pub(super) motion: Motion<S>,
    pub(super) arm: SpringArm<S>,
    /// The turn from the space's up to this camera's, unless they are the same.
    pub(super) tilt: Option<Quat<S>>,
    /// The heading of a chased vehicle, and how far the camera trails it.
    pub(super) chased: Option<Lagging<S>>,
    pub(super) facing: Option<S>,
    /// For following along right, up and back.
    pub(super) rates: [Rate<S>; 3],
    pub(super) lean_rate: Rate<S>,
    pub(super) settings: FollowSettings<S>,
}

impl<S: Scalar> Follow<S> {
    /// Turns by a mouse movement in pixels: x right, y down.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn look(&mut self, dx: S, dy: S) -> Result {
        self.motion.look.turn_by(self.settings.look.mouse_turn(dx, dy)?);
        Ok(())
    }

    /// Turns by a stick held for `dt` seconds: x right, y up, each from -1 to 1.
    pub fn stick(&mut self, x: S, y: S, dt: S) -> Result {
        self.motion
            .look
            .stick_turn(x, y, dt, &self.settings.look)
            .map(|turn| self.motion.look.turn_by(turn))
    }

    /// Sets the world yaw and the pitch at once, in degrees.
    pub fn set_angles(&mut self, yaw: S, pitch: S) -> Result {
        self.motion.look.set_angles(yaw, pitch)
    }

    /// Eases to a world yaw and a pitch in degrees, the short way round, unless the player turns.
    pub fn turn_to(&mut self, yaw: S, pitch: S) -> Result {
        self.motion.look.turn_to(yaw, pitch)
    }

    /// Gives the target's own yaw in degrees. The camera rides on it, as a child node would.
    pub fn set_heading(&mut self, heading: S) -> Result {
        require_finite!(heading);
        (self.motion.look.heading, self.chased) = (wrap_degrees(heading), None);
        Ok(())
    }

    /// Gives the yaw in degrees to recentre behind, for a camera that does not ride on the heading.
    pub fn set_facing(&mut self, facing: S) -> Result {
        require_finite!(facing);
        self.facing = Some(facing);
        Ok(())
    }

    /// Eases the pivot to a side: 1 is the shoulder of `offset`, -1 the other, 0 between them.
    pub fn set_shoulder(&mut self, side: S) -> Result {
        require!(side.all_within(-S::ONE, S::ONE), OutOfRange, "side", "must be from -1 to 1");
        self.lean(|goal| goal.x = side);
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
        self.lean(|goal| goal.y = scale);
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
        self.motion.look.angles().yaw
    }

    /// The pitch in degrees. Negative looks down.
    pub fn pitch(&self) -> S {
        self.motion.look.angles().pitch
    }

    /// The level direction away from the camera, to steer the character by.
    pub fn forward(&self) -> Vec3<S> {
        -self.level_axes()[2]
    }

    /// The level direction to the camera's right, to steer the character by.
    pub fn right(&self) -> Vec3<S> {
        self.level_axes()[0]
    }
}

impl<S: Scalar> Rig<S> for Follow<S> {
    type Settings = FollowSettings<S>;
    type Point = Vec3<S>;

    fn new(settings: FollowSettings<S>) -> Result<Self> {
        settings.validate()?;
        let FollowSettings { smoothing, half_life, min_pitch, max_pitch, .. } = settings;
        let rate = |scale| smoothing.rate(half_life * scale);
        let scale = settings.half_life_scale;
        Ok(Self {
            is_plain: false,
            motion: Motion {
                target: Lagging::at_rest(Vec3::ZERO),
                has_history: false,
                look: Look::new(smoothing.rate(settings.look.turn_half_life), min_pitch, max_pitch),
                lean: Lagging::at_rest(Vec2::splat(S::ONE)),
                lead: Lead::new(&settings.look_ahead),
                idle: None,
            },
            arm: settings.arm(),
            tilt: None,
            chased: None,
            facing: None,
            rates: [rate(scale.x), rate(scale.y), rate(scale.z)],
            // Always a spring: its goal jumps, which would kick an exponential to full speed.
            lean_rate: Rate::new(settings.stance_half_life, true),
            settings,
        })
    }

    fn settings(&self) -> FollowSettings<S> {
        self.settings
    }

    fn set_settings(&mut self, settings: FollowSettings<S>) -> Result {
        let Self { motion, arm, rates, lean_rate, .. } = Self::new(settings)?;
        let look = motion.look.continuing(&self.motion.look);
        let motion =
            Motion { look, lead: motion.lead.continuing(&self.motion.lead), ..self.motion };
        *self =
            Self { motion, arm: arm.continuing(&self.arm), rates, lean_rate, settings, ..*self };
        self.review_extras();
        Ok(())
    }

    fn cut(&mut self) {
        let Motion { has_history, look, lean, lead, .. } = &mut self.motion;
        (*has_history, self.is_plain) = (false, false);
        (*lean, self.chased) = (Lagging::at_rest(lean.goal), None);
        look.finish_turn();
        lead.cut();
        self.arm.cut();
    }

    fn warp(&mut self, shift: Vec3<S>) -> Result {
        let mut lead = self.motion.lead;
        lead.warp(shift)?;
        let Motion { target, has_history, .. } = &mut self.motion;
        target.goal = shifted(if *has_history { target.goal } else { Vec3::ZERO }, shift)?;
        self.motion.lead = lead;
        Ok(())
    }

    fn is_settled(&self) -> bool {
        let Motion { target, has_history, look, lean, lead, idle } = &self.motion;
        let is_waiting =
            self.settings.recenter_delay.is_set && idle.is_some_and(|(_, wait)| wait > S::ZERO);
        (!has_history || target.is_settled())
            && self.chased.is_none_or(Lagging::is_settled)
            && look.is_settled()
            && lean.is_settled()
            && lead.is_settled()
            && self.arm.is_settled()
            && !is_waiting
    }
}
