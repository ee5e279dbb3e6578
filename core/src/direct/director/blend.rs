//! One move from a camera to another.

use macro_rules_attribute::apply;

use super::history::History;
use crate::Result;
use crate::direct::pose::{Blendable, Kept, Mixed, Mixer, Pose};
use crate::math::{Progress, Scalar, Vec2, Vec3};
use crate::settings::Easing;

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
    progress: Progress<S>,
    /// The weight that it had reached when it was last restarted.
    done: S,
    easing: Easing,
    /// The camera that it starts from, which lends its anchor for the first half.
    pub from: u32,
    /// After an interruption, the pose where that happened, and its velocity times the duration.
    ghost: Option<[Pose<S>; 2]>,
    mixer: Mixer<S>,
}

pub enum Step<S: Scalar, C> {
    Shows(Mixed<S, C>),
    /// An end has crossed a pole, and nothing has changed.
    MustRestart,
    Over,
}

impl<S: Scalar> Running<S> {
    /// None if the blend is a cut. `ends` are what is on screen and the camera to go to.
    pub fn new(blend: Blend<S>, from: u32, [start, end]: [&Kept<S>; 2]) -> Option<Self> {
        let (progress, easing) = (Progress::new(blend.blend_seconds)?, blend.easing);
        let mixer = Mixer::new(start, end, blend.path == BlendPath::Arc);
        Some(Self { progress, done: S::ZERO, easing, from, ghost: None, mixer })
    }

    /// Starts from the motion of the last two frames instead of from a camera.
    pub fn interrupting(self, history: &History<S>) -> Self {
        let [start, change] = self.mixer.motion(history.older(), history.newer());
        let (seconds, dt) = (self.progress.seconds_left(), history.dt);
        let mut momentum = change
            .zip(&change, |change, _| change.mul_div(seconds, dt).clamped(-S::LIMIT, S::LIMIT));
        // No one sees the planes move, and a near plane that overshot would cut the scene away.
        momentum.zoom.planes = Vec2::ZERO;
        Self { ghost: Some([start, momentum]), easing: Easing::Sine, ..self }
    }

    /// The rest of the blend, from the motion on screen. None if too little is left to show.
    #[cold]
    pub fn restarted(&self, history: &History<S>, to: &Kept<S>) -> Option<Self> {
        let progress = Progress::new(self.progress.seconds_left())?;
        let mixer = self.mixer.renewed(&history.newer().camera, to);
        Some(Self { progress, done: self.weight(), mixer, ..*self }.interrupting(history))
    }

    pub fn weight(&self) -> S {
        self.done.lerp(S::ONE, self.easing.at(self.progress.share()))
    }

    /// Runs on by `dt`, between two live cameras.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn advance<C: Blendable<S>>(&mut self, from: &C, to: &C, dt: S) -> Step<S, C> {
        let Some(progress) = self.progress.advanced(dt) else { return Step::Over };
        let (t, mut from) = (progress.share(), from);
        let weight = self.easing.at(t);
        let ghost = self.ghost.as_ref().map(|[start, momentum]| {
            if self.done.lerp(S::ONE, weight) >= S::ONE.half() {
                from = to;
            }
            // The momentum fades, so that any number of interruptions cannot pile it up.
            start.zip(momentum, |at, by| at + by.scaled(t - t * t))
        });
        let Some(mixed) = self.mixer.mix(from, ghost.as_ref(), to, weight) else {
            return Step::MustRestart;
        };
        self.progress = progress;
        Step::Shows(mixed)
    }

    pub fn shifted(self, shift: Vec3<S>) -> Result<Self> {
        let ghost = self
            .ghost
            .map(|[start, momentum]| Ok([start.shifted(shift)?, momentum]))
            .transpose()?;
        Ok(Self { ghost, ..self })
    }
}
