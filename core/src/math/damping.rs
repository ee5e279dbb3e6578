//! Smoothing that is exact at any frame rate and comes to rest.

use macro_rules_attribute::apply;

use super::{Numbers, Scalar};
use crate::Result;

/// The `x` at which `exp(-x)` is a half.
pub const LN_2: f64 = core::f64::consts::LN_2;
/// The `x` at which `(1 + x) exp(-x)` is a half.
const SPRING_HALF: f64 = 1.678_346_99;

/// How fast a gap closes. Deriving it from a half-life takes a division, so rigs keep it.
#[apply(value)]
pub struct Rate<S: Scalar> {
    /// 0 stands for instant. It is negated for a critically damped spring, which is two
    /// exponential stages in a row, so that a rate travels in one register.
    per_second: S,
}

impl<S: Scalar> Rate<S> {
    pub fn new(half_life: S, is_spring: bool) -> Self {
        let half = if is_spring { S::from_f64(-SPRING_HALF) } else { S::from_f64(LN_2) };
        let per_second = if half_life > S::ZERO { half / half_life } else { S::ZERO };
        Self { per_second: per_second.clamped(-S::LIMIT, S::LIMIT) }
    }

    /// The rate for a half-life that comes straight from a caller.
    pub fn checked(half_life: S, is_spring: bool) -> Result<Self> {
        let valid = half_life.all_within(S::ZERO, S::from_int(100));
        require!(valid, OutOfRange, "half_life", "must be finite, at least 0, at most 100");
        Ok(Self::new(half_life, is_spring))
    }

    /// How far in time the value trails a goal that moves steadily.
    pub fn seconds_behind(self) -> S {
        let stages = if self.is_spring() { S::from_int(-2) } else { S::ONE };
        if self.is_instant() { S::ZERO } else { stages / self.per_second }
    }

    #[inline(always)]
    pub(super) fn is_instant(self) -> bool {
        self.per_second == S::ZERO
    }

    #[inline(always)]
    pub(super) fn is_spring(self) -> bool {
        self.per_second < S::ZERO
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn over(self, dt: S) -> Decay<S> {
        match self.over_short(dt) {
            Some(decay) if !cfg!(feature = "small") => decay,
            _ => self.over_any(dt),
        }
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    pub(super) fn over_any(self, dt: S) -> Decay<S> {
        let speed = self.per_second.abs();
        if speed == S::ZERO {
            return Decay::INSTANT;
        }
        let (closed, carried) =
            if dt == S::ZERO { (S::NO_SHARE, S::ONE) } else { S::decay(speed, dt) };
        let rest = if dt == S::ZERO { S::ZERO } else { S::REST };
        Decay { closed, carried, rest, spring: self.is_spring().then(|| speed * dt) }
    }

    /// `over` for the usual frame: no spring, and a `dt` that is valid, above 0 and short.
    #[inline(always)]
    pub fn over_short(self, dt: S) -> Option<Decay<S>> {
        let (closed, carried) = S::short_decay(self.per_second, dt)?;
        Some(Decay { closed, carried, rest: S::REST, spring: None })
    }
}

/// One step of smoothing.
#[derive(Clone, Copy)]
pub struct Decay<S: Scalar> {
    /// How much of the old lag goes.
    closed: S::Share,
    /// How much of the goal's movement is still to be made up at the end of the step.
    carried: S,
    /// The lag that counts as none.
    rest: S,
    /// For a spring, its rate times the step.
    spring: Option<S>,
}

impl<S: Scalar> Decay<S> {
    const INSTANT: Self =
        Self { closed: S::WHOLE_SHARE, carried: S::ZERO, rest: S::ZERO, spring: None };

    /// Takes a lag (value less goal) and a spring's inner one through a step in which the goal
    /// moved evenly.
    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    pub(super) fn apply(&self, lag: &mut S, inner: &mut S, movement: S) {
        (*lag, *inner) = match self.spring {
            None => (self.rested(self.stage(*lag, movement), movement), S::ZERO),
            Some(x) => {
                core::hint::cold_path();
                self.spring(x, *lag, *inner, movement)
            }
        };
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn stage(&self, lag: S, movement: S) -> S {
        lag.shrunk(self.closed) - movement.scaled(self.carried)
    }

    #[inline(always)]
    fn rested(&self, lag: S, movement: S) -> S {
        // One comparison tells that the lag is short and that the goal is still.
        let at_rest = S::IS_FLOAT && lag.abs() + movement.abs() * S::LIMIT < self.rest;
        if at_rest { S::ZERO } else { lag }
    }

    /// A spring's lag and its first stage's, one step on.
    #[cfg_attr(not(feature = "small"), inline(never))]
    fn spring(self, x: S, lag: S, inner: S, movement: S) -> (S, S) {
        let left = (S::ONE - x.scaled(self.carried)).at_least(S::ZERO);
        // Past 20 the exponential is below rounding, which `x` would magnify.
        let left = if x < S::from_int(20) { left } else { S::ZERO };
        let pulled = inner.scaled(x.scaled(left)) - movement.scaled(self.carried - left);
        let lag = self.stage(lag, movement) + pulled;
        let inner = self.rested(self.stage(inner, movement), movement);
        (if inner == S::ZERO { self.rested(lag, movement) } else { lag }, inner)
    }
}
