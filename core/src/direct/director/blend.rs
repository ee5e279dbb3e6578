//! One move from a camera to another.

use macro_rules_attribute::apply;

use crate::Result;
use crate::direct::pose::{Blendable, Kept, Pose};
use crate::math::{Progress, Scalar, Vec2, Vec3};
use crate::settings::{Easing, Space};

/// The way that the eye takes in a blend.
#[apply(choice)]
pub enum BlendPath {
    /// About the focus, so that a subject that both cameras show stays framed.
    Arc,
    /// In a straight line.
    Straight,
}

/// How one camera gives way to another.
#[apply(settings)]
pub struct Blend<S: Scalar = f32> {
    /// How long it takes. 0 is a cut.
    #[setting(default = 1.0, unit = Seconds, min = 0, max = 100)]
    pub blend_seconds: S,
    /// Its pace. A blend that interrupts another is always a sine, so that the velocity carries on.
    #[setting(default = Easing::Sine)]
    pub easing: Easing,
    /// The way that the eye takes.
    #[setting(default = BlendPath::Arc)]
    pub path: BlendPath,
}

/// A blend under way.
#[apply(value)]
pub struct Running<S: Scalar> {
    pub progress: Progress<S>,
    blend: Blend<S>,
    /// The camera that it starts from, which lends its anchor for the first half.
    pub from: u32,
    /// After an interruption, the pose where that happened, and its velocity times the duration.
    ghost: Option<[Pose<S>; 2]>,
    /// The last turn between the two ends, so that near 180 degrees it keeps its direction.
    turn: Vec2<S>,
}

impl<S: Scalar> Running<S> {
    /// None if the blend is a cut.
    pub fn new(blend: Blend<S>, from: u32) -> Option<Self> {
        Progress::new(blend.blend_seconds).map(|progress| Self {
            progress,
            blend,
            from,
            ghost: None,
            turn: Vec2::ZERO,
        })
    }

    /// Starts from the motion of the last two frames, `dt` apart, instead of from a camera.
    pub fn interrupting(self, frames: &[Kept<S>; 2], dt: S, space: Option<Space<S>>) -> Self {
        let [older, newer] =
            frames.map(|kept| space.map_or(kept.pose(), |space| kept.pose().rearmed(&space)));
        let seconds = self.blend.blend_seconds;
        let older = older.unwound(&newer, Vec2::ZERO);
        let mut momentum = newer.zip(&older, |now, then| {
            (now - then).mul_div(seconds, dt).clamped(-S::LIMIT, S::LIMIT)
        });
        // No one sees the planes move, and a near plane that overshot would cut the scene away.
        momentum.planes = Vec2::ZERO;
        Self {
            ghost: Some([newer, momentum]),
            blend: Blend { easing: Easing::Sine, ..self.blend },
            ..self
        }
    }

    #[inline(always)]
    pub fn weight(&self) -> S {
        self.blend.easing.at(self.progress.share())
    }

    /// The pose between two live cameras.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn mix<C: Blendable<S>>(&mut self, from: &C, to: &C) -> Pose<S> {
        let (t, end) = (self.progress.share(), to.pose());
        // The momentum fades, so that any number of interruptions cannot pile it up.
        let start = match &self.ghost {
            Some([start, momentum]) => start.zip(momentum, |at, by| at + by.scaled(t - t * t)),
            None => from.pose(),
        };
        let start = start.unwound(&end, self.turn);
        self.turn = start.turn - end.turn;
        let mixed = start.mixed(&end, self.weight());
        to.space()
            .filter(|_| self.blend.path == BlendPath::Arc)
            .map_or(mixed, |space| mixed.swung(&space))
    }

    pub fn shifted(self, shift: Vec3<S>) -> Result<Self> {
        let ghost = self
            .ghost
            .map(|[start, momentum]| Ok([start.shifted(shift)?, momentum]))
            .transpose()?;
        Ok(Self { ghost, ..self })
    }
}
