//! The shapes that a movement may take.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Rate, Scalar, sine_ease};

/// How a smoothed value approaches its goal.
#[apply(choice)]
pub enum Smoothing {
    /// Fastest at first. A gap halves every half-life.
    Exponential,
    /// A critically damped spring, which starts gently. From rest, a gap halves in one half-life.
    Spring,
}

impl Smoothing {
    pub(crate) fn rate<S: Scalar>(self, half_life: S) -> Rate<S> {
        Rate::new(half_life, self == Self::Spring)
    }
}

/// The pace of a timed move.
#[apply(choice)]
pub enum Easing {
    /// Starts and ends gently.
    Sine,
    /// Keeps one speed.
    Linear,
    /// Starts gently.
    In,
    /// Ends gently.
    Out,
}

impl Easing {
    /// `ease`, for a share of 0 to 1.
    #[inline]
    pub(crate) fn at<S: Scalar>(self, t: S) -> S {
        match self {
            Self::Sine => sine_ease(t * S::from_int(180)),
            Self::Linear => t,
            Self::In => t * t,
            Self::Out => t * (S::from_int(2) - t),
        }
    }
}

/// How far along a move is after the share `t` of its time. `t` is held to 0..1.
pub fn ease<S: Scalar>(t: S, easing: Easing) -> Result<S> {
    require_finite!(t);
    Ok(easing.at(t.clamped(S::ZERO, S::ONE)))
}
