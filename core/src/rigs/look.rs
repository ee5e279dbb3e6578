//! Yaw and pitch under a player's mouse or stick.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Angles, Lagging, Numbers, Rate, Scalar, Vec2, wrap_degrees, wrap_once};

/// How a player turns a camera.
#[apply(settings)]
pub struct LookSettings<S: Scalar = f32> {
    /// The turn for mouse movement across and down.
    #[setting(default = (0.5, 0.5), unit = DegreesPerPixel, min = 0, max = 90)]
    pub mouse_sensitivity: Vec2<S>,
    /// Whether moving the mouse down looks up.
    #[setting(default = false)]
    pub invert_mouse_y: bool,
    /// The turn with the stick fully across and fully up.
    #[setting(default = (180.0, 180.0), unit = DegreesPerSecond, min = 0, max = 3600)]
    pub stick_speed: Vec2<S>,
    /// The share of the stick's travel, about its centre, that does nothing.
    #[setting(default = 0.15, min = 0, max = 0.95)]
    pub stick_dead_zone: S,
    /// How long a pushed stick takes to reach its speed.
    #[setting(default = 0.0, unit = Seconds, min = 0, max = 10)]
    pub stick_ramp: S,
    /// Whether pushing the stick right turns left.
    #[setting(default = false)]
    pub invert_stick_x: bool,
    /// Whether pushing the stick up looks down.
    #[setting(default = false)]
    pub invert_stick_y: bool,
    /// The half-life of an eased turn. The player's own turning is never smoothed.
    #[setting(default = 0.15, unit = Seconds, min = 0, max = 100)]
    pub turn_half_life: S,
}

#[inline(always)]
fn negated_if<S: Scalar>(negate: bool, value: S) -> S {
    if negate { -value } else { value }
}

impl<S: Scalar> LookSettings<S> {
    /// The turn right and down for a mouse movement in pixels.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn mouse_turn(&self, dx: S, dy: S) -> Result<Vec2<S>> {
        require_finite!(dx, dy);
        let down = negated_if(self.invert_mouse_y, dy * self.mouse_sensitivity.y);
        Ok(Vec2::new(dx * self.mouse_sensitivity.x, down))
    }
}

pub fn check_pitch_order<S: Scalar>(min_pitch: S, max_pitch: S) -> Result {
    require!(min_pitch <= max_pitch, Conflict, "min_pitch", "must not be above max_pitch");
    Ok(())
}

/// Where a rig looks. Its own yaw counts from the heading.
#[apply(value)]
pub struct Look<S: Scalar> {
    pub heading: S,
    goal: Angles<S>,
    /// The yaw and pitch less the goal's, heading for 0, while a turn eases.
    lag: Option<Lagging<Vec2<S>>>,
    /// How long the stick has been pushed, up to its ramp.
    pushed: S,
    rate: Rate<S>,
    min_pitch: S,
    max_pitch: S,
}

impl<S: Scalar> Look<S> {
    pub fn new(rate: Rate<S>, min_pitch: S, max_pitch: S) -> Self {
        let goal = Angles { yaw: S::ZERO, pitch: S::ZERO.clamped(min_pitch, max_pitch) };
        Self { heading: S::ZERO, goal, lag: None, pushed: S::ZERO, rate, min_pitch, max_pitch }
    }

    /// Takes over another's direction and motion, within these limits.
    pub fn continuing(self, other: &Self) -> Self {
        let (own, goal) = (other.own(), self.limited(other.goal.yaw, other.goal.pitch));
        let pitch = own.pitch.clamped(self.min_pitch, self.max_pitch);
        let restart = |turn: Lagging<Vec2<S>>| {
            Lagging::starting(Vec2::ZERO, Vec2::new(turn.lag.x, pitch - goal.pitch))
        };
        let lag = if (pitch, goal) == (own.pitch, other.goal) {
            other.lag
        } else {
            other.lag.map(restart)
        };
        Self { heading: other.heading, goal, lag, pushed: other.pushed, ..self }
    }

    /// The same direction with yaw wrapped and pitch clamped as a number, so that it cannot wrap.
    #[inline(always)]
    fn limited(&self, yaw: S, pitch: S) -> Angles<S> {
        Angles { yaw: wrap_degrees(yaw), pitch: pitch.clamped(self.min_pitch, self.max_pitch) }
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn own(&self) -> Angles<S> {
        let Angles { yaw, pitch } = self.goal;
        self.lag.map_or(self.goal, |Lagging { lag, .. }| Angles {
            yaw: yaw + lag.x,
            pitch: pitch + lag.y,
        })
    }

    /// Where it is heading, from the heading. Input changes it.
    pub fn goal(&self) -> Angles<S> {
        self.goal
    }

    /// The direction of view in the world.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn angles(&self) -> Angles<S> {
        let own = self.own();
        Angles { yaw: wrap_degrees(self.heading + own.yaw), ..own }
    }

    /// `angles`, unless a turn is easing.
    #[inline(always)]
    pub fn settled_angles(&self) -> Option<Angles<S>> {
        let yaw = wrap_once(self.heading + self.goal.yaw);
        self.lag.is_none().then_some(Angles { yaw, ..self.goal })
    }

    /// Turns right and down at once, in degrees. Any movement ends an eased turn, so that it never
    /// fights the player.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn turn_by(&mut self, turn: Vec2<S>) {
        if self.lag.is_some() {
            core::hint::cold_path();
            if turn == Vec2::ZERO {
                return;
            }
            (self.goal, self.lag) = (self.own(), None);
        }
        self.goal = self.limited(self.goal.yaw - turn.x, self.goal.pitch - turn.y);
    }

    /// The turn right and down for a stick held for `dt` seconds.
    pub fn stick_turn(&mut self, x: S, y: S, dt: S, settings: &LookSettings<S>) -> Result<Vec2<S>> {
        require_finite!(x, y);
        require_not_negative!(dt);
        let (stick, dead_zone, ramp) =
            (Vec2::new(x, y), settings.stick_dead_zone, settings.stick_ramp);
        // Rescaled, so that the speed rises from 0 at the edge of the dead zone.
        let push =
            (stick.length().at_most(S::ONE) - dead_zone).at_least(S::ZERO) / (S::ONE - dead_zone);
        let before = self.pushed.at_most(ramp);
        let rising = dt.at_most(ramp - before);
        self.pushed = if push > S::ZERO { before + rising } else { S::ZERO };
        let slowed = if rising > S::ZERO {
            rising * (S::ONE - (before + rising.half()) / ramp)
        } else {
            S::ZERO
        };

        let tilt = stick.normalized().unwrap_or(Vec2::ZERO).scaled(push);
        let turn = tilt.zip(settings.stick_speed, S::mul) * (dt - slowed);
        Ok(Vec2::new(
            negated_if(settings.invert_stick_x, turn.x),
            negated_if(!settings.invert_stick_y, turn.y),
        ))
    }

    /// Starts an eased turn to world angles, the short way round.
    pub fn turn_to(&mut self, yaw: S, pitch: S) -> Result {
        require_finite!(yaw, pitch);
        let (own, goal) = (self.own(), self.limited(wrap_degrees(yaw) - self.heading, pitch));
        // Asking again must not round the lag afresh, or the turn might never end.
        if goal != self.goal {
            let lag = Vec2::new(wrap_degrees(own.yaw - goal.yaw), own.pitch - goal.pitch);
            self.lag = Some(self.lag.unwrap_or(Lagging::at_rest(Vec2::ZERO)).with_lag(lag));
            self.goal = goal;
        }
        Ok(())
    }

    pub fn set_angles(&mut self, yaw: S, pitch: S) -> Result {
        self.turn_to(yaw, pitch).map(|()| self.finish_turn())
    }

    /// Runs any eased turn on.
    #[inline(always)]
    pub fn advance(&mut self, dt: S) {
        let Some(turn) = &mut self.lag else { return };
        core::hint::cold_path();
        turn.advance(Vec2::ZERO, &self.rate.over(dt));
        if turn.is_settled() {
            self.lag = None;
        }
    }

    pub fn finish_turn(&mut self) {
        self.lag = None;
    }

    pub fn is_settled(&self) -> bool {
        self.lag.is_none()
    }
}
