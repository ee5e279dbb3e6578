//! Yaw and pitch under a player's mouse or stick.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Angles, Numbers, Rate, Scalar, Vec2, wrap_degrees};

/// How a player turns a camera.
#[apply(settings)]
#[rules(check_pitch_order)]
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
    /// Whether pushing the stick right turns left.
    #[setting(default = false)]
    pub invert_stick_x: bool,
    /// Whether pushing the stick up looks down.
    #[setting(default = false)]
    pub invert_stick_y: bool,
    /// The lowest pitch: how far the camera may look down.
    #[setting(default = -90.0, unit = Degrees, min = -90, max = 90)]
    pub min_pitch: S,
    /// The highest pitch: how far the camera may look up.
    #[setting(default = 45.0, unit = Degrees, min = -90, max = 90)]
    pub max_pitch: S,
    /// The half-life of an eased turn. The player's own turning is never smoothed.
    #[setting(default = 0.15, unit = Seconds, min = 0, max = 100)]
    pub turn_half_life: S,
}

#[inline(always)]
fn negated_if<S: Scalar>(negate: bool, value: S) -> S {
    if negate { -value } else { value }
}

impl<S: Scalar> LookSettings<S> {
    fn check_pitch_order(&self) -> Result {
        let ordered = self.min_pitch <= self.max_pitch;
        require!(ordered, Conflict, "min_pitch", "must not be above max_pitch");
        Ok(())
    }

    /// The turn for a mouse movement in pixels.
    #[inline(always)]
    pub(crate) fn mouse_turn(&self, dx: S, dy: S) -> Result<Angles<S>> {
        require_finite!(dx, dy);
        let pitch = negated_if(!self.invert_mouse_y, dy * self.mouse_sensitivity.y);
        Ok(Angles { yaw: -(dx * self.mouse_sensitivity.x), pitch })
    }

    /// The turn for a stick held for `dt` seconds.
    pub(crate) fn stick_turn(&self, x: S, y: S, dt: S) -> Result<Angles<S>> {
        require_finite!(x, y);
        require_not_negative!(dt);
        let stick = Vec2::new(x, y);
        // Rescaled, so that the speed rises from 0 at the edge of the dead zone.
        let past = (stick.length().at_most(S::ONE) - self.stick_dead_zone).at_least(S::ZERO);
        let push = past / (S::ONE - self.stick_dead_zone);
        let tilt = stick.normalized().unwrap_or(Vec2::ZERO).scaled(push);
        let turn = tilt.zip(self.stick_speed, S::mul) * dt;
        Ok(Angles {
            yaw: negated_if(!self.invert_stick_x, turn.x),
            pitch: negated_if(self.invert_stick_y, turn.y),
        })
    }

    /// The same direction with yaw wrapped and pitch clamped as a number, so that it cannot wrap.
    #[inline(always)]
    fn limited(&self, yaw: S, pitch: S) -> Angles<S> {
        Angles { yaw: wrap_degrees(yaw), pitch: pitch.clamped(self.min_pitch, self.max_pitch) }
    }
}

/// Where a rig looks. Its own yaw counts from the heading.
#[apply(value)]
pub struct Look<S: Scalar> {
    heading: S,
    goal: Angles<S>,
    /// The yaw and pitch less the goal's, while a turn eases.
    lag: Option<Vec2<S>>,
    rate: Rate<S>,
}

impl<S: Scalar> Look<S> {
    pub fn new(settings: &LookSettings<S>) -> Self {
        let goal = settings.limited(S::ZERO, S::ZERO);
        Self { heading: S::ZERO, goal, lag: None, rate: Rate::new(settings.turn_half_life) }
    }

    pub fn set_settings(&mut self, settings: &LookSettings<S>) {
        let pitch = self.own().pitch.clamped(settings.min_pitch, settings.max_pitch);
        self.goal = settings.limited(self.goal.yaw, self.goal.pitch);
        self.lag = self.lag.map(|lag| Vec2::new(lag.x, pitch - self.goal.pitch));
        self.rate = Rate::new(settings.turn_half_life);
    }

    #[inline(always)]
    fn own(&self) -> Angles<S> {
        let Angles { yaw, pitch } = self.goal;
        self.lag.map_or(self.goal, |lag| Angles { yaw: yaw + lag.x, pitch: pitch + lag.y })
    }

    /// The direction of view in the world.
    #[inline(always)]
    pub fn angles(&self) -> Angles<S> {
        let own = self.own();
        Angles { yaw: wrap_degrees(self.heading + own.yaw), ..own }
    }

    /// Turns at once. Any movement ends an eased turn, so that it never fights the player.
    #[inline(always)]
    pub fn turn_by(&mut self, turn: Angles<S>, settings: &LookSettings<S>) {
        if self.lag.is_none() || turn != Angles::default() {
            let own = self.own();
            self.goal = settings.limited(own.yaw + turn.yaw, own.pitch + turn.pitch);
            self.lag = None;
        }
    }

    /// Starts an eased turn to world angles, the short way round.
    pub fn turn_to(&mut self, yaw: S, pitch: S, settings: &LookSettings<S>) -> Result {
        require_finite!(yaw, pitch);
        let own = self.own();
        let goal = settings.limited(wrap_degrees(yaw) - self.heading, pitch);
        // Asking again must not round the lag afresh, or the turn might never end.
        if goal != self.goal {
            self.lag = Some(Vec2::new(wrap_degrees(own.yaw - goal.yaw), own.pitch - goal.pitch));
            self.goal = goal;
        }
        Ok(())
    }

    pub fn set_heading(&mut self, heading: S) -> Result {
        require_finite!(heading);
        self.heading = wrap_degrees(heading);
        Ok(())
    }

    /// The state after `dt` more seconds, unless that is the same.
    #[inline(always)]
    pub fn advanced(&self, dt: S) -> Option<Self> {
        let lag = self.lag?;
        core::hint::cold_path();
        let lag = self.rate.over(dt).lag(lag, Vec2::ZERO);
        Some(Self { lag: (lag != Vec2::ZERO).then_some(lag), ..*self })
    }

    pub fn finish_turn(&mut self) {
        self.lag = None;
    }

    pub fn is_settled(&self) -> bool {
        self.lag.is_none()
    }
}
