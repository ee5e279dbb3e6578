//! What a follow camera does beyond trailing and looking. A frame that needs none of it skips it.

use macro_rules_attribute::apply;

use super::{Follow, FollowSettings};
use crate::math::{
    Angles, Axes, HalfAngles, Lagging, Numbers, Quat, Rate, Scalar, Stride, Vec2, Vec3,
};
use crate::rigs::lead::Lead;
use crate::rigs::look::Look;
use crate::settings::Space;

/// Where the arm would be with nothing in the way, from the target and in the world's axes.
pub struct Stance<S: Scalar> {
    pub chest: Vec3<S>,
    pub pivot: Vec3<S>,
    pub back: Vec3<S>,
    pub rotation: Quat<S>,
    pub arm_length: S,
}

impl<S: Scalar> Stance<S> {
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn new(settings: &FollowSettings<S>, turn: HalfAngles<S>, offset: Vec3<S>) -> Self {
        let space = &settings.space;
        Self {
            chest: space.host_vector(Vec3::new(S::ZERO, settings.chest_height, S::ZERO)),
            pivot: space.host_vector(turn.yawed(offset)),
            back: space.host_vector(turn.back()),
            rotation: space.host_rotation(turn.rotation()),
            arm_length: settings.arm_length,
        }
    }
}

#[apply(value)]
pub struct Extras<S: Scalar> {
    /// The shoulder's side and the arm's scale.
    lean: Lagging<Vec2<S>>,
    pub lead: Lead<S>,
    /// The turn from the space's up to this camera's, unless they are the same.
    pub tilt: Option<Quat<S>>,
    /// The heading of a chased vehicle, and how far the camera trails it.
    pub chased: Option<Lagging<S>>,
    pub facing: Option<S>,
    /// The look's goal after the last update, and the seconds until it counts as idle.
    idle: Option<(Angles<S>, S)>,
    lean_rate: Rate<S>,
    /// For following along right, up and back, if they differ.
    axis_rates: Option<[Rate<S>; 3]>,
}

impl<S: Scalar> Extras<S> {
    pub fn new(settings: &FollowSettings<S>) -> Self {
        let FollowSettings { smoothing, half_life, half_life_scale, .. } = *settings;
        let rates = || half_life_scale.to_array().map(|scale| smoothing.rate(half_life * scale));
        Self {
            lean: Lagging::at_rest(Vec2::splat(S::ONE)),
            lead: Lead::new(&settings.look_ahead),
            tilt: None,
            chased: None,
            facing: None,
            idle: None,
            // Always a spring: its goal jumps, which would kick an exponential to full speed.
            lean_rate: Rate::new(settings.stance_half_life, true),
            axis_rates: (half_life_scale != Vec3::splat(S::ONE)).then(rates),
        }
    }

    /// Takes over the motion of others.
    pub fn continuing(self, other: &Self) -> Self {
        Self {
            lead: self.lead.continuing(&other.lead),
            lean_rate: self.lean_rate,
            axis_rates: self.axis_rates,
            ..*other
        }
    }

    pub fn are_in_use(&self, settings: &FollowSettings<S>) -> bool {
        let is_leaning = self.lean != Lagging::at_rest(Vec2::splat(S::ONE));
        is_leaning
            || self.lead.is_on()
            || self.tilt.is_some()
            || self.axis_rates.is_some()
            || settings.recenter_delay.is_set
    }

    pub fn are_settled(&self, settings: &FollowSettings<S>) -> bool {
        let is_waiting =
            settings.recenter_delay.is_set && self.idle.is_some_and(|(_, wait)| wait > S::ZERO);
        self.lean.is_settled()
            && self.lead.is_settled()
            && self.chased.is_none_or(Lagging::is_settled)
            && !is_waiting
    }

    pub fn cut(&mut self) {
        (self.lean, self.chased) = (Lagging::at_rest(self.lean.goal), None);
        self.lead.cut();
    }

    pub fn leaning(mut self, change: impl FnOnce(&mut Vec2<S>)) -> Self {
        let mut goal = self.lean.goal;
        change(&mut goal);
        self.lean.redirect(goal, self.lean_rate);
        self
    }

    /// The world directions of the camera's level right, up and back.
    pub fn level_axes(&self, turn: HalfAngles<S>, space: &Space<S>) -> Axes<S> {
        turn.level_axes().map(|axis| self.tilted(space.host_vector(axis)))
    }

    #[inline(never)]
    fn tilted(&self, vector: Vec3<S>) -> Vec3<S> {
        self.tilt.map_or(vector, |tilt| tilt * vector)
    }

    /// Runs on by `dt`, and gives the smoothed target and the stance.
    pub fn advance(
        &mut self,
        follow: &Follow<S>,
        look: &mut Look<S>,
        target: Vec3<S>,
        dt: S,
    ) -> (Lagging<Vec3<S>>, Stance<S>) {
        let settings = &follow.settings;
        self.recenter(look, settings, dt);
        *look = look.advanced(dt).unwrap_or(*look);
        self.lean.relax(self.lean_rate.over(dt));
        let (turn, lean) = (look.angles().halves(), self.lean.value());
        let axes = self.level_axes(turn, &settings.space);

        let trailing = match follow.target.zip(self.axis_rates) {
            Some((last, rates)) if dt > S::ZERO || last.goal != target => {
                last.step_along(target, &axes, rates.map(|rate| rate.over(dt)))
            }
            Some((last, _)) => last,
            None => Lagging::step(follow.target, target, follow.rate.over(dt)),
        };
        // A jump should not throw the view ahead.
        let lead = self.lead.advance(target, dt);
        let lead = lead - axes.y.scaled(lead.along(axes.y));

        let upright =
            Stance::new(settings, turn, Vec3 { x: settings.offset.x * lean.x, ..settings.offset });
        let stance = Stance {
            chest: self.tilted(upright.chest),
            pivot: self.tilted(upright.pivot) + lead,
            back: self.tilted(upright.back),
            rotation: self.tilt.map_or(upright.rotation, |tilt| tilt * upright.rotation),
            arm_length: upright.arm_length * lean.y,
        };
        (trailing, stance)
    }

    fn recenter(&mut self, look: &mut Look<S>, settings: &FollowSettings<S>, dt: S) {
        let Some(delay) = settings.recenter_delay.get() else { return };
        let waiting = self.idle.filter(|(goal, _)| *goal == look.goal());
        let wait = waiting.map_or(delay, |(_, wait)| Stride::new(S::ONE, dt).toward(wait, S::ZERO));
        if waiting.is_some() && wait == S::ZERO {
            // Both angles were checked when they were given.
            _ = look.turn_to(self.facing.unwrap_or(look.heading), settings.recenter_pitch);
        }
        self.idle = Some((look.goal(), wait));
    }
}
