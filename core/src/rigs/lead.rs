//! Looking ahead of a moving target.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Lagging, Rate, Scalar, Vec3};

/// How far a camera looks ahead of a moving target.
#[apply(settings)]
pub struct LookAhead<S: Scalar = f32> {
    /// How far ahead in time to look. 0 turns it off.
    #[setting(default = 0.0, unit = Seconds, min = 0, max = 10)]
    pub look_ahead_seconds: S,
    /// The half-life of the filter on the target's velocity.
    #[setting(default = 0.25, unit = Seconds, min = 0.01, max = 10)]
    pub look_ahead_half_life: S,
    /// The farthest to look ahead.
    #[setting(default = 2.0, unit = Length, min = 0)]
    pub max_look_ahead: S,
}

/// A spring trails the target by its filtered velocity times a constant, at any frame rate.
#[apply(value)]
pub struct Lead<S: Scalar> {
    trail: Option<Lagging<Vec3<S>>>,
    rate: Rate<S>,
    /// The lead for each unit of that lag.
    gain: S,
    cap: S,
}

impl<S: Scalar> Lead<S> {
    pub fn new(settings: &LookAhead<S>) -> Self {
        let rate = Rate::new(settings.look_ahead_half_life, true);
        Self {
            trail: None,
            rate,
            gain: settings.look_ahead_seconds / rate.seconds_behind(),
            cap: settings.max_look_ahead,
        }
    }

    /// Takes over another's motion.
    pub fn continuing(self, other: &Self) -> Self {
        Self { trail: other.trail.filter(|_| self.is_on()), ..self }
    }

    pub fn is_on(&self) -> bool {
        self.gain > S::ZERO
    }

    /// The offset from the target to look at, after `dt` more seconds.
    pub fn advance(&mut self, target: Vec3<S>, dt: S) -> Vec3<S> {
        if !self.is_on() {
            return Vec3::ZERO;
        }
        let lag = Lagging::trail(&mut self.trail, target, self.rate, dt);
        let length = lag.length();
        lag * -if length * self.gain > self.cap { self.cap / length } else { self.gain }
    }

    pub fn cut(&mut self) {
        self.trail = None;
    }

    pub fn warp(&mut self, shift: Vec3<S>) -> Result {
        Lagging::warp(&mut self.trail, shift)
    }

    pub fn is_settled(&self) -> bool {
        self.trail.is_none_or(Lagging::is_settled)
    }
}
