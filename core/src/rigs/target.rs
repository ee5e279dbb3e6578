//! The members of a group, and the box around them.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Numbers, Scalar, Vec2};
use crate::settings::Settings;

/// Far more than a frame can afford, and few enough that no sum overflows.
const MAX_TARGETS: usize = 1_000_000;

/// One member of a group that a camera keeps on screen.
#[apply(settings)]
pub struct Target<S: Scalar = f32> {
    /// Its centre.
    #[setting(default = (0.0, 0.0), unit = WorldUnits)]
    pub position: Vec2<S>,
    /// How far it reaches from its centre.
    #[setting(default = 0.0, unit = WorldUnits, min = 0)]
    pub radius: S,
    /// Its pull on a weighted mean. At 0 it is left out altogether.
    #[setting(default = 1.0, min = 0, max = 1000)]
    pub weight: S,
    /// How far it has faded in. Below 1 it counts as nearer to the middle of the group.
    #[setting(default = 1.0, min = 0, max = 1)]
    pub presence: S,
}

impl<S: Scalar> From<Vec2<S>> for Target<S> {
    #[inline(always)]
    fn from(position: Vec2<S>) -> Self {
        Self { position, ..Self::default() }
    }
}

impl<S: Scalar> Target<S> {
    #[inline(always)]
    fn counts(&self) -> bool {
        (self.weight > S::ZERO) & (self.presence > S::ZERO)
    }
}

/// The box around a group.
#[derive(Clone, Copy)]
pub struct Extent<S: Scalar> {
    pub min: Vec2<S>,
    pub max: Vec2<S>,
}

impl<S: Scalar> Extent<S> {
    /// Checks the targets and boxes those that count, if any do.
    #[inline]
    pub fn of(targets: &[impl Into<Target<S>> + Copy]) -> Result<Option<Self>> {
        require!(targets.len() <= MAX_TARGETS, Full, "targets", "must number at most 1,000,000");
        let mut whole = Self { min: Vec2::splat(S::LIMIT), max: Vec2::splat(-S::LIMIT) };
        let mut any_fading = false;
        for &target in targets {
            let target: Target<S> = target.into();
            target.validate()?;
            if target.counts() {
                whole.include(target.position, target.radius);
                any_fading |= target.presence < S::ONE;
            }
        }
        let extent = if any_fading { whole.faded(targets) } else { whole };
        Ok((extent.min.x <= extent.max.x).then_some(extent))
    }

    /// The box with each fading target drawn toward the weighted mean.
    fn faded(self, targets: &[impl Into<Target<S>> + Copy]) -> Self {
        let mean = self.weighted_mean(targets);
        let mut faded = Self { min: mean, max: mean };
        for target in targets.iter().map(|&target| target.into()).filter(Target::counts) {
            faded.include(
                mean.lerp(target.position, target.presence),
                target.radius * target.presence,
            );
        }
        faded
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn include(&mut self, position: Vec2<S>, radius: S) {
        self.min = self.min.zip(position - Vec2::splat(radius), S::at_most);
        self.max = self.max.zip(position + Vec2::splat(radius), S::at_least);
    }

    #[inline(always)]
    pub fn center(self) -> Vec2<S> {
        self.min + self.half_size()
    }

    /// Halved before subtracting, since a box may be wider than Q16.16 can say.
    #[inline(always)]
    pub fn half_size(self) -> Vec2<S> {
        self.max.map(S::half) - self.min.map(S::half)
    }

    /// The mean of the targets in this box, by weight and presence.
    pub fn weighted_mean(self, targets: &[impl Into<Target<S>> + Copy]) -> Vec2<S> {
        // Counting from the centre keeps the digits of a group far from the origin.
        let center = self.center();
        let mean = |axis: fn(Vec2<S>) -> S| {
            let pair = |it: Target<S>| (axis(it.position - center), it.weight * it.presence);
            S::weighted_mean(targets.iter().map(|&target| pair(target.into()))).unwrap_or(S::ZERO)
        };
        center + Vec2::new(mean(|offset| offset.x), mean(|offset| offset.y))
    }
}
