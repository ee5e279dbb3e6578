//! A timed move to a point that can be redirected without a jolt.

use macro_rules_attribute::apply;

use crate::math::{Progress, Scalar, Vec3, sine_ease};

/// A sine ease toward a goal, plus a fading share of the velocity that it started with.
///
/// It counts from the goal, so that it ends exactly there and a warp need not touch it.
#[apply(value)]
pub struct Glide<S: Scalar> {
    start: Vec3<S>,
    /// The start velocity times the duration.
    momentum: Vec3<S>,
    duration: S,
    progress: Progress<S>,
}

impl<S: Scalar> Glide<S> {
    /// A glide from `start`, relative to the goal. None if it would be over at once.
    pub fn new(start: Vec3<S>, velocity: Vec3<S>, duration: S) -> Option<Self> {
        Progress::new(duration).map(|progress| Self {
            start,
            momentum: velocity * duration,
            duration,
            progress,
        })
    }

    /// The glide `dt` seconds on, or none once it is over.
    #[inline]
    pub fn advanced(self, dt: S) -> Option<Self> {
        self.progress.advanced(dt).map(|progress| Self { progress, ..self })
    }

    /// The position, relative to the goal.
    #[inline]
    pub fn offset(&self) -> Vec3<S> {
        // t (1 - t)² starts with slope 1, and ends at 0 with slope 0.
        let (t, left) = self.shares();
        self.start.scaled(S::ONE - sine_ease(self.progress.phase))
            + self.momentum.scaled(t * left * left)
    }

    pub fn velocity(&self) -> Vec3<S> {
        let (t, left) = self.shares();
        let ease_slope =
            self.progress.phase.sin_cos_degrees().0 * S::from_f64(core::f64::consts::FRAC_PI_2);
        (self.momentum * (left * (left - t - t)) - self.start * ease_slope) / self.duration
    }

    #[inline]
    fn shares(&self) -> (S, S) {
        let t = self.progress.share();
        (t, S::ONE - t)
    }
}
