//! How the follow camera moves before collision, with all its extras.

use macro_rules_attribute::apply;

use super::Follow;
use super::stance::Stance;
use crate::math::{Angles, Axes, Lagging, Quat, Scalar, Stride, Vec2, Vec3};
use crate::rigs::lead::Lead;
use crate::rigs::look::Look;

/// All that a frame changes before it sweeps, which a refused sweep must put back.
#[apply(value)]
pub struct Motion<S: Scalar> {
    pub target: Lagging<Vec3<S>>,
    pub has_history: bool,
    pub look: Look<S>,
    /// The shoulder's side and the arm's scale.
    pub lean: Lagging<Vec2<S>>,
    pub lead: Lead<S>,
    /// The look's goal after the last update, and the seconds until it counts as idle.
    pub idle: Option<(Angles<S>, S)>,
}

impl<S: Scalar> Follow<S> {
    /// Works out whether the next frame can pass the extras by.
    #[inline(always)]
    pub(super) fn review_extras(&mut self) {
        let Motion { lean, lead, .. } = &self.motion;
        self.is_plain = self.motion.has_history
            && lean.goal == Vec2::splat(S::ONE)
            && lean.is_settled()
            && !lead.is_on()
            && self.tilt.is_none()
            && self.has_one_rate()
            && !self.settings.recenter_delay.is_set;
    }

    #[inline(always)]
    fn has_one_rate(&self) -> bool {
        let Vec3 { x, y, z } = self.settings.half_life_scale;
        x == y && y == z
    }

    pub(super) fn lean(&mut self, change: impl FnOnce(&mut Vec2<S>)) {
        let mut goal = self.motion.lean.goal;
        change(&mut goal);
        self.motion.lean.redirect(goal, self.lean_rate);
        self.review_extras();
    }

    /// The world directions of the camera's level right, up and back.
    #[inline(never)]
    pub(super) fn level_axes(&self) -> [Vec3<S>; 3] {
        let Axes { x, y, z } = self.motion.look.angles().halves().level_axes();
        let mut axes = [x, y, z];
        for axis in &mut axes {
            *axis = self.settings.space.host_vector(*axis);
            self.tilt(axis);
        }
        axes
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    fn tilt(&self, vector: &mut Vec3<S>) {
        if let Some(tilt) = self.tilt {
            core::hint::cold_path();
            *vector = tilt * *vector;
        }
    }

    /// Runs the motion on by `dt`.
    #[cfg_attr(feature = "small", inline(never))]
    pub(super) fn advance(&mut self, target: Vec3<S>, dt: S) -> (Stance<S>, Quat<S>) {
        self.recenter(dt);
        self.motion.look.advance(dt);
        self.motion.lean.chase(self.motion.lean.goal, self.lean_rate, dt);
        let lean = self.motion.lean.value();

        if !core::mem::replace(&mut self.motion.has_history, true) {
            self.motion.target = Lagging::at_rest(target);
        } else if self.has_one_rate() {
            self.motion.target.advance(target, &self.rates[0].over(dt));
        } else {
            let axes = self.level_axes();
            self.motion.target.advance_along(target, &axes, &self.rates, dt);
        }

        let settings = &self.settings;
        let offset = Vec3 { x: settings.offset.x * lean.x, ..settings.offset };
        let turn = self.motion.look.angles().halves();
        let mut stance = Stance::new(settings, turn, offset);
        let mut rotation = settings.space.host_rotation(turn.rotation());
        stance.arm_length = stance.arm_length * lean.y;
        if let Some(tilt) = self.tilt {
            rotation = tilt * rotation;
            [&mut stance.chest, &mut stance.pivot, &mut stance.back]
                .into_iter()
                .for_each(|it| self.tilt(it));
        }
        if self.motion.lead.is_on() {
            // A jump should not throw the view ahead.
            let (lead, up) = (self.motion.lead.advance(target, dt), self.level_axes()[1]);
            stance.pivot += lead - up.scaled(lead.along(up));
        }
        stance.pivot += self.motion.target.lag;
        (stance, rotation)
    }

    fn recenter(&mut self, dt: S) {
        let Some(delay) = self.settings.recenter_delay.get() else { return };
        let Motion { look, idle, .. } = &mut self.motion;
        let waiting = idle.filter(|(goal, _)| *goal == look.goal());
        let wait = waiting.map_or(delay, |(_, wait)| Stride::new(S::ONE, dt).down(wait));
        if waiting.is_some() && wait == S::ZERO && dt > S::ZERO {
            // Both angles were checked when they were given.
            _ = look.turn_to(self.facing.unwrap_or(look.heading), self.settings.recenter_pitch);
        }
        *idle = Some((look.goal(), wait));
    }
}
