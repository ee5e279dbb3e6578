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
        Self(speed * dt + if is_short { speed.halved(17) } else { S::ZERO })
    }

    /// One stride from `value`, stopping exactly on `goal`.
    #[inline]
    pub fn toward(self, value: S, goal: S) -> S {
        if self.covers((goal - value).abs()) {
            goal
        } else {
            goal.clamped(value - self.0, value + self.0)
        }
    }

    /// `toward` 0, from a value that is not negative.
    #[inline]
    pub fn down(self, value: S) -> S {
        if self.covers(value) { S::ZERO } else { value - self.0 }
    }

    #[inline(always)]
    fn covers(self, distance: S) -> bool {
        distance - self.0 <= self.0.halved(6)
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
    #[inline(always)]
    pub fn advanced(self, dt: S) -> Option<Self> {
        let stride = Stride::new(self.speed, dt);
        let is_over = stride.covers(S::from_int(180) - self.phase);
        if is_over { None } else { Some(Self { phase: self.phase + stride.0, ..self }) }
    }

    pub fn seconds_left(self) -> S {
        (S::from_int(180) - self.phase) / self.speed
    }

    /// The share of the time that has passed.
    #[inline]
    pub fn share(self) -> S {
        self.phase / S::from_int(180)
    }
}
