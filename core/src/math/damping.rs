//! Exponential smoothing that is exact at any frame rate and comes to rest.

use macro_rules_attribute::apply;

use super::{Numbers, Scalar, Vec3, shifted};
use crate::Result;

const LN_2: f64 = core::f64::consts::LN_2;

/// How fast a gap closes. Deriving it from a half-life takes a division, so rigs keep it.
#[apply(value)]
pub struct Rate<S: Scalar> {
    /// 0 stands for instant.
    per_second: S,
}

impl<S: Scalar> Rate<S> {
    pub fn new(half_life: S) -> Self {
        let per_second = (S::from_f64(LN_2) / half_life).at_most(S::LIMIT);
        Self { per_second: if half_life > S::ZERO { per_second } else { S::ZERO } }
    }

    /// The rate for a half-life that comes straight from a caller.
    pub fn checked(half_life: S) -> Result<Self> {
        let valid = half_life.all_within(S::ZERO, S::from_int(100));
        require!(valid, OutOfRange, "half_life", "must be finite, at least 0, at most 100");
        Ok(Self::new(half_life))
    }

    #[inline(always)]
    pub fn over(self, dt: S) -> Decay<S> {
        if self.per_second == S::ZERO {
            Decay { closed: S::WHOLE_SHARE, carried: S::ZERO, rest: S::ZERO }
        } else if dt == S::ZERO {
            Decay { closed: S::NO_SHARE, carried: S::ONE, rest: S::ZERO }
        } else {
            let (closed, carried) = S::decay(self.per_second, dt);
            Decay { closed, carried, rest: S::REST }
        }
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
}

impl<S: Scalar> Decay<S> {
    /// The lag (value less goal) after a step in which the goal moved evenly by `movement`.
    #[inline(always)]
    pub fn lag<V: Numbers<S>>(self, lag: V, movement: V) -> V {
        lag.zip(movement, |lag, movement| {
            let lag = lag.shrunk(self.closed) - movement.scaled(self.carried);
            let at_rest = S::IS_FLOAT & (lag.abs() < self.rest) & (movement == S::ZERO);
            if at_rest { S::ZERO } else { lag }
        })
    }
}

/// A value that trails a goal. Holding the lag, not the value, keeps it from stalling far from
/// the origin.
#[apply(value)]
pub struct Lagging<V> {
    pub goal: V,
    pub lag: V,
}

impl<V> Lagging<V> {
    #[inline(always)]
    pub fn at_rest<S: Scalar>(goal: V) -> Self
    where
        V: Numbers<S>,
    {
        Self { goal, lag: V::splat(S::ZERO) }
    }

    /// The state one step on, or at rest on the goal if there is no history.
    #[inline(always)]
    pub fn step<S: Scalar>(history: Option<Self>, goal: V, decay: Decay<S>) -> Self
    where
        V: Numbers<S>,
    {
        match history {
            Some(last) => Self { goal, lag: decay.lag(last.lag, goal - last.goal) },
            None => Self::at_rest(goal),
        }
    }

    /// One step toward a goal that holds still.
    #[inline(always)]
    pub fn relax<S: Scalar>(&mut self, decay: Decay<S>)
    where
        V: Numbers<S>,
    {
        self.lag = decay.lag(self.lag, V::splat(S::ZERO));
    }

    /// Changes the goal and leaves the value where it is, unless the rate is instant.
    #[inline(always)]
    pub fn redirect<S: Scalar>(&mut self, goal: V, rate: Rate<S>)
    where
        V: Numbers<S>,
    {
        let lag = self.lag + (self.goal - goal);
        *self = if rate.per_second == S::ZERO { Self::at_rest(goal) } else { Self { goal, lag } };
    }

    /// Applies a hard limit to both the goal and the value.
    pub fn limit<S: Scalar>(&mut self, limited: impl Fn(V) -> V)
    where
        V: Numbers<S>,
    {
        let (goal, value) = (limited(self.goal), limited(self.value()));
        if (goal, value) != (self.goal, self.value()) {
            *self = Self { goal, lag: value - goal };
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
        self.lag.all(|part| part == S::ZERO)
    }
}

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
        Ok(Self { rate: Rate::checked(half_life)?, history: None })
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
        Ok(Self { rate: Rate::checked(half_life)?, history: None })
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
