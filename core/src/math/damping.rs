//! Smoothing that is exact at any frame rate and comes to rest.

use macro_rules_attribute::apply;

use super::{Numbers, Scalar, Vec3, shifted};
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
        if self.per_second == S::ZERO { S::ZERO } else { stages / self.per_second }
    }

    #[inline(always)]
    fn is_spring(self) -> bool {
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
    fn over_any(self, dt: S) -> Decay<S> {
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
    fn apply(&self, lag: &mut S, inner: &mut S, movement: S) {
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

/// A value that trails a goal. Holding the lag, not the value, keeps it from stalling far from
/// the origin.
#[apply(value)]
pub struct Lagging<V> {
    pub goal: V,
    pub lag: V,
    /// The lag of a spring's first stage, which the value heads for. Otherwise 0.
    inner: V,
}

impl<V> Lagging<V> {
    #[inline(always)]
    pub fn at_rest<S: Scalar>(goal: V) -> Self
    where
        V: Numbers<S>,
    {
        Self { goal, lag: V::splat(S::ZERO), inner: V::splat(S::ZERO) }
    }

    /// A value that stands still, this far from its goal.
    pub fn starting<S: Scalar>(goal: V, lag: V) -> Self
    where
        V: Numbers<S>,
    {
        Self { goal, lag, inner: lag }
    }

    /// The state one step on, or at rest on the goal if there is no history.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn step<S: Scalar>(history: Option<Self>, goal: V, decay: Decay<S>) -> Self
    where
        V: Numbers<S>,
    {
        let Some(mut next) = history else { return Self::at_rest(goal) };
        next.advance(goal, &decay);
        next
    }

    /// `step` in place, which gives the lag.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn trail<S: Scalar>(history: &mut Option<Self>, goal: V, rate: Rate<S>, dt: S) -> V
    where
        V: Numbers<S>,
    {
        let this = history.get_or_insert(Self::at_rest(goal));
        this.advance(goal, &rate.over(dt));
        this.lag
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn advance<S: Scalar>(&mut self, goal: V, decay: &Decay<S>)
    where
        V: Numbers<S>,
    {
        let movement = goal - core::mem::replace(&mut self.goal, goal);
        self.lag.for_each(
            &mut self.inner,
            movement,
            #[inline(always)]
            |lag, inner, moved| decay.apply(lag, inner, moved),
        );
    }

    /// `advance`, unless it is at rest on this goal. Says whether it moved.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn chase<S: Scalar>(&mut self, goal: V, rate: Rate<S>, dt: S) -> bool
    where
        V: Numbers<S>,
    {
        let moves = goal != self.goal || !self.is_settled();
        if moves {
            match rate.over_short(dt).filter(|_| !cfg!(feature = "small")) {
                Some(decay) => self.advance(goal, &decay),
                None => self.advance_any(goal, rate, dt),
            }
        }
        moves
    }

    #[cfg_attr(not(feature = "small"), cold, inline(never))]
    fn advance_any<S: Scalar>(&mut self, goal: V, rate: Rate<S>, dt: S)
    where
        V: Numbers<S>,
    {
        self.advance(goal, &rate.over_any(dt));
    }

    /// One step toward a goal that holds still.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn relax<S: Scalar>(&mut self, decay: Decay<S>)
    where
        V: Numbers<S>,
    {
        if !self.is_settled() {
            self.advance(self.goal, &decay);
        }
    }

    /// Changes the goal and leaves the value where it is, unless the rate is instant.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn redirect<S: Scalar>(&mut self, goal: V, rate: Rate<S>)
    where
        V: Numbers<S>,
    {
        let behind = self.goal - goal;
        let inner = if rate.is_spring() { self.inner + behind } else { self.inner };
        let trailing = Self { goal, lag: self.lag + behind, inner };
        *self = if rate.per_second == S::ZERO { Self::at_rest(goal) } else { trailing };
    }

    /// The same motion, at another distance from the goal.
    pub fn with_lag<S: Scalar>(self, lag: V) -> Self
    where
        V: Numbers<S>,
    {
        Self { lag, inner: self.inner + (lag - self.lag), ..self }
    }

    /// Applies a hard limit to the lag. A spring loses its motion past the limit.
    #[inline(always)]
    pub fn hold<S: Scalar>(&mut self, limited: impl Fn(V) -> V)
    where
        V: Numbers<S>,
    {
        (self.lag, self.inner) = (limited(self.lag), limited(self.inner));
    }

    /// Applies a hard limit to both the goal and the value.
    pub fn limit<S: Scalar>(&mut self, limited: impl Fn(V) -> V)
    where
        V: Numbers<S>,
    {
        let (goal, value) = (limited(self.goal), limited(self.value()));
        if (goal, value) != (self.goal, self.value()) {
            *self = Self::starting(goal, value - goal);
        }
    }

    /// Carries any history along with a goal that jumped.
    pub fn warp<S: Scalar>(history: &mut Option<Self>, shift: V) -> Result
    where
        V: Numbers<S>,
    {
        let goal = shifted(history.map_or(V::splat(S::ZERO), |last| last.goal), shift)?;
        *history = history.map(|last| Self { goal, ..last });
        Ok(())
    }

    #[inline(always)]
    pub fn value<S: Scalar>(self) -> V
    where
        V: Numbers<S>,
    {
        self.goal + self.lag
    }

    #[inline(always)]
    pub fn is_settled<S: Scalar>(self) -> bool
    where
        V: Numbers<S>,
    {
        self.lag.all(|part| part == S::ZERO) & self.inner.all(|part| part == S::ZERO)
    }
}

impl<S: Scalar> Lagging<Vec3<S>> {
    /// `advance`, with a rate of its own along each of three axes.
    pub fn advance_along(
        &mut self,
        goal: Vec3<S>,
        axes: &[Vec3<S>; 3],
        rates: &[Rate<S>; 3],
        dt: S,
    ) {
        let movement = goal - core::mem::replace(&mut self.goal, goal);
        if dt == S::ZERO && movement == Vec3::ZERO {
            return;
        }
        let mut is_tiny = true;
        for (&axis, rate) in axes.iter().zip(rates) {
            let old = [self.lag.along(axis), self.inner.along(axis)];
            let [mut lag, mut inner] = old;
            rate.over(dt).apply(&mut lag, &mut inner, movement.along(axis));
            // Only the change is turned back, or rounding could keep a short lag alive.
            self.lag += axis.scaled(lag - old[0]);
            self.inner += axis.scaled(inner - old[1]);
            is_tiny &= lag.abs().at_least(inner.abs()) <= S::SPACING * S::from_int(4);
        }
        if is_tiny {
            (self.lag, self.inner) = (Vec3::ZERO, Vec3::ZERO);
        }
    }
}
