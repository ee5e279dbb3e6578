//! Moves that take a set time.

use super::Scalar;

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

/// A phase from 0 to 180 degrees that takes a set time.
#[macro_rules_attribute::apply(value)]
pub struct Progress<S: Scalar> {
    pub phase: S,
    speed: S,
}

impl<S: Scalar> Progress<S> {
    /// None if the time is too short to show.
    pub fn new(seconds: S) -> Option<Self> {
        (seconds >= S::from_f64(0.006))
            .then(|| Self { phase: S::ZERO, speed: S::from_int(180) / seconds })
    }

    /// The progress `dt` seconds on, or none once it is over.
    #[inline]
    pub fn advanced(self, dt: S) -> Option<Self> {
        let phase = Stride::new(self.speed, dt).toward(self.phase, S::from_int(180));
        (phase < S::from_int(180)).then_some(Self { phase, ..self })
    }

    /// The share of the time that has passed.
    #[inline]
    pub fn share(self) -> S {
        self.phase / S::from_int(180)
    }
}
