//! The rigs' smoothing, for values of a user's own.

use macro_rules_attribute::apply;

use super::damping::LN_2;
use super::{Lagging, Rate, Scalar, Vec3};
use crate::Result;

/// The half-life in seconds of a gap that shrinks by `exp(-rate * seconds)`.
pub fn half_life_from_rate<S: Scalar>(rate: S) -> Result<S> {
    require_positive!(rate);
    Ok((S::from_f64(LN_2) / rate).at_most(S::LIMIT))
}

/// The half-life in seconds of a `lerp` that closes `fraction` of a gap every `dt` seconds.
pub fn half_life_from_fraction<S: Scalar>(fraction: S, dt: S) -> Result<S> {
    let left = S::ONE - fraction;
    let valid = left >= S::ZERO && left < S::ONE;
    require!(valid, OutOfRange, "fraction", "must be above 0, at most 1");
    require_not_negative!(dt);
    Ok(if left == S::ZERO { S::ZERO } else { dt / -left.log_2() })
}

/// The rigs' smoothing, for a number of your own.
#[apply(value)]
pub struct Damper<S: Scalar = f32> {
    rate: Rate<S>,
    history: Option<Lagging<S>>,
}

impl<S: Scalar> Damper<S> {
    /// A damper that halves a gap every `half_life` seconds, up to 100. 0 is instant.
    pub fn new(half_life: S) -> Result<Self> {
        Ok(Self { rate: Rate::checked(half_life, false)?, history: None })
    }

    /// A critically damped spring that, from rest, halves a gap in `half_life` seconds.
    pub fn spring(half_life: S) -> Result<Self> {
        Ok(Self { rate: Rate::checked(half_life, true)?, history: None })
    }

    /// The smoothed number after `dt` more seconds. The first update starts on the goal.
    pub fn update(&mut self, goal: S, dt: S) -> Result<S> {
        require_finite!(goal);
        require_not_negative!(dt);
        Ok(self.history.insert(Lagging::step(self.history, goal, self.rate.over(dt))).value())
    }

    /// Drops the history, so that the next update starts on its goal.
    pub fn cut(&mut self) {
        self.history = None;
    }

    /// Carries the history along with a goal that jumped by `shift`.
    pub fn warp(&mut self, shift: S) -> Result {
        Lagging::warp(&mut self.history, shift)
    }

    /// Whether the number has reached its goal.
    pub fn is_settled(&self) -> bool {
        self.history.is_none_or(Lagging::is_settled)
    }
}

/// The rigs' smoothing, for a point of your own.
#[apply(value)]
pub struct PointDamper<S: Scalar = f32> {
    rate: Rate<S>,
    history: Option<Lagging<Vec3<S>>>,
}

impl<S: Scalar> PointDamper<S> {
    /// A damper that halves a gap every `half_life` seconds, up to 100. 0 is instant.
    pub fn new(half_life: S) -> Result<Self> {
        Ok(Self { rate: Rate::checked(half_life, false)?, history: None })
    }

    /// A critically damped spring that, from rest, halves a gap in `half_life` seconds.
    pub fn spring(half_life: S) -> Result<Self> {
        Ok(Self { rate: Rate::checked(half_life, true)?, history: None })
    }

    /// The smoothed point after `dt` more seconds. The first update starts on the goal.
    pub fn update(&mut self, goal: Vec3<S>, dt: S) -> Result<Vec3<S>> {
        require_finite!(goal);
        require_not_negative!(dt);
        Ok(self.history.insert(Lagging::step(self.history, goal, self.rate.over(dt))).value())
    }

    /// Drops the history, so that the next update starts on its goal.
    pub fn cut(&mut self) {
        self.history = None;
    }

    /// Carries the history along with a goal that jumped by `shift`.
    pub fn warp(&mut self, shift: Vec3<S>) -> Result {
        Lagging::warp(&mut self.history, shift)
    }

    /// Whether the point has reached its goal.
    pub fn is_settled(&self) -> bool {
        self.history.is_none_or(Lagging::is_settled)
    }
}
