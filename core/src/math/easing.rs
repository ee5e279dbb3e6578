//! Moves that take a set time.

use macro_rules_attribute::apply;

use super::Scalar;
use crate::Result;

/// The pace of a timed move.
#[apply(value)]
#[derive(Default, Eq)]
#[repr(u32)]
pub enum Easing {
    /// Starts and ends gently.
    #[default]
    Sine,
    /// Keeps one speed.
    Linear,
    /// Starts gently.
    In,
    /// Ends gently.
    Out,
}

/// How far along a move is after the share `t` of its time. `t` is held to 0..1.
pub fn ease<S: Scalar>(t: S, easing: Easing) -> Result<S> {
    require_finite!(t);
    let t = t.clamped(S::ZERO, S::ONE);
    Ok(match easing {
        Easing::Sine => sine_ease(t * S::from_int(180)),
        Easing::Linear => t,
        Easing::In => t * t,
        Easing::Out => t * (S::from_int(2) - t),
    })
}

/// 0 to 1 over a phase of 0 to 180 degrees.
#[inline]
pub fn sine_ease<S: Scalar>(phase: S) -> S {
    (S::ONE - (S::from_int(90) - phase).quarter_sine()).half().clamped(S::ZERO, S::ONE)
}

/// The ground that a steady speed covers in one frame.
///
/// It makes up for rounding, so that a move ends on the frame that a user counts.
#[derive(Clone, Copy)]
pub struct Stride<S>(S);

impl<S: Scalar> Stride<S> {
    #[inline]
    pub fn new(speed: S, dt: S) -> Self {
        // A Q16.16 `dt` may be half a step short, on every frame.
        let is_short = !S::IS_FLOAT && dt > S::ZERO;
        Self(speed * dt + if is_short { (speed * S::SPACING).half() } else { S::ZERO })
    }

    /// One stride from `value`, stopping exactly on `goal`.
    #[inline]
    pub fn toward(self, value: S, goal: S) -> S {
        let is_last = (goal - value).abs() <= self.0.scaled(S::from_f64(1.0 / 64.0)) + self.0;
        if is_last { goal } else { goal.clamped(value - self.0, value + self.0) }
    }
}
