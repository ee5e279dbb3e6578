//! A smoothed number or vector.

use macro_rules_attribute::apply;

use super::{Decay, Numbers, Rate, Scalar, Vec3, shifted};
use crate::Result;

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
        *self = if rate.is_instant() { Self::at_rest(goal) } else { trailing };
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
