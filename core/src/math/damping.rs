//! Smoothing that is exact at any frame rate and comes to rest.

use macro_rules_attribute::apply;

use super::{Axes, Numbers, Scalar, Vec3, shifted};
use crate::Result;

/// The `x` at which `exp(-x)` is a half.
pub const LN_2: f64 = core::f64::consts::LN_2;
/// The `x` at which `(1 + x) exp(-x)` is a half.
const SPRING_HALF: f64 = 1.678_346_99;

/// How fast a gap closes. Deriving it from a half-life takes a division, so rigs keep it.
#[apply(value)]
pub struct Rate<S: Scalar> {
    /// 0 stands for instant.
    per_second: S,
    /// A critically damped spring is two exponential stages in a row.
    is_spring: bool,
}

impl<S: Scalar> Rate<S> {
    pub fn new(half_life: S, is_spring: bool) -> Self {
        if half_life <= S::ZERO {
            return Self { per_second: S::ZERO, is_spring: false };
        }
        let half = if is_spring { S::from_f64(SPRING_HALF) } else { S::from_f64(LN_2) };
        Self { per_second: (half / half_life).at_most(S::LIMIT), is_spring }
    }

    /// The rate for a half-life that comes straight from a caller.
    pub fn checked(half_life: S, is_spring: bool) -> Result<Self> {
        let valid = half_life.all_within(S::ZERO, S::from_int(100));
        require!(valid, OutOfRange, "half_life", "must be finite, at least 0, at most 100");
        Ok(Self::new(half_life, is_spring))
    }

    /// How far in time the value trails a goal that moves steadily.
    pub fn seconds_behind(self) -> S {
        if self.per_second == S::ZERO {
            S::ZERO
        } else {
            S::from_int(1 + i32::from(self.is_spring)) / self.per_second
        }
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn over(self, dt: S) -> Decay<S> {
        let (closed, carried, rest) = if self.per_second == S::ZERO {
            (S::WHOLE_SHARE, S::ZERO, S::ZERO)
        } else if dt == S::ZERO {
            (S::NO_SHARE, S::ONE, S::ZERO)
        } else {
            let (closed, carried) = S::decay(self.per_second, dt);
            (closed, carried, S::REST)
        };
        Decay { closed, carried, rest, spring: self.is_spring.then(|| self.per_second * dt) }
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
    /// One stage's lag (value less goal) after a step in which the goal moved evenly.
    #[cfg_attr(not(feature = "small"), inline(always))]
    fn stage(self, lag: S, movement: S) -> S {
        self.rested(lag.shrunk(self.closed) - movement.scaled(self.carried), movement)
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn rested(self, lag: S, movement: S) -> S {
        let at_rest = S::IS_FLOAT & (lag.abs() < self.rest) & (movement == S::ZERO);
        if at_rest { S::ZERO } else { lag }
    }

    /// A spring's lag and its first stage's, one step on.
    #[inline(never)]
    fn spring(self, x: S, lag: S, inner: S, movement: S) -> (S, S) {
        let left = (S::ONE - x.scaled(self.carried)).at_least(S::ZERO);
        // Past 20 the exponential is below rounding, which `x` would magnify.
        let left = if x < S::from_int(20) { left } else { S::ZERO };
        let pulled = inner.scaled(x.scaled(left)) - movement.scaled(self.carried - left);
        let lag = lag.shrunk(self.closed) - movement.scaled(self.carried) + pulled;
        let inner = self.stage(inner, movement);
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
        let Some(last) = history else { return Self::at_rest(goal) };
        let movement = goal - last.goal;
        let Some(x) = decay.spring else {
            let lag = last.lag.zip(movement, |lag, movement| decay.stage(lag, movement));
            return Self { lag, ..Self::at_rest(goal) };
        };
        core::hint::cold_path();
        let (lag, inner) = last.lag.zip_three(last.inner, movement, |lag, inner, moved| {
            decay.spring(x, lag, inner, moved)
        });
        Self { goal, lag, inner }
    }

    /// One step toward a goal that holds still.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn relax<S: Scalar>(&mut self, decay: Decay<S>)
    where
        V: Numbers<S>,
    {
        if !self.is_settled() {
            *self = Self::step(Some(*self), self.goal, decay);
        }
    }

    /// Changes the goal and leaves the value where it is, unless the rate is instant.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn redirect<S: Scalar>(&mut self, goal: V, rate: Rate<S>)
    where
        V: Numbers<S>,
    {
        let behind = self.goal - goal;
        let inner = if rate.is_spring { self.inner + behind } else { self.inner };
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
    /// `step`, with a decay of its own along each of three axes.
    pub fn step_along(self, goal: Vec3<S>, axes: &Axes<S>, decays: [Decay<S>; 3]) -> Self {
        let [mut lag, mut inner, moved] =
            [self.lag, self.inner, goal - self.goal].map(|it| axes.to_local(it).to_array());
        for (axis, decay) in decays.into_iter().enumerate() {
            let along = Lagging { goal: S::ZERO, lag: lag[axis], inner: inner[axis] };
            Lagging { lag: lag[axis], inner: inner[axis], .. } =
                Lagging::step(Some(along), moved[axis], decay);
        }
        // Only the change is turned back, or rounding could keep a short lag alive.
        let world = |old: Vec3<S>, local: [S; 3]| {
            let is_tiny = Vec3::from(local).largest() <= S::SPACING * S::from_int(4);
            if is_tiny {
                Vec3::ZERO
            } else {
                old + axes.to_world(Vec3::from(local) - axes.to_local(old))
            }
        };
        Self { goal, lag: world(self.lag, lag), inner: world(self.inner, inner) }
    }
}
