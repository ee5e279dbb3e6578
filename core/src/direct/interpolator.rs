//! Frames between a simulation's fixed ticks.

use macro_rules_attribute::apply;

use super::pose::{Blendable, Kept, Mixer};
use crate::math::{Numbers, Scalar, Vec3};
use crate::view::{Camera, Camera2d};
use crate::{Error, Result};

/// Keeps the cameras of the last two ticks, for a display that is faster than the simulation.
#[apply(value)]
#[derive(Default)]
pub struct Interpolator<S: Scalar = f32> {
    ticks: Option<[Kept<S>; 2]>,
    is_cut: bool,
}

impl<S: Scalar> Interpolator<S> {
    /// An interpolator that has seen no tick.
    pub fn new() -> Self {
        Self::default()
    }

    /// Records a tick's camera.
    pub fn push(&mut self, camera: &Camera<S>) -> Result {
        camera.checked().map(|camera| self.record(camera.kept()))
    }

    /// `push` for a 2D camera.
    pub fn push_2d(&mut self, camera: &Camera2d<S>) -> Result {
        camera.check().map(|()| self.record(camera.kept()))
    }

    /// The camera at `fraction`, from 0 to 1, of the way from the tick before last to the last.
    pub fn at(&self, fraction: S) -> Result<Camera<S>> {
        let Some([Kept::Solid(older), Kept::Solid(newer)]) = &self.ticks else { return Err(EMPTY) };
        between(older, newer, fraction)
    }

    /// `at` for 2D cameras.
    pub fn at_2d(&self, fraction: S) -> Result<Camera2d<S>> {
        let Some([Kept::Flat(older), Kept::Flat(newer)]) = &self.ticks else { return Err(EMPTY) };
        between(older, newer, fraction)
    }

    /// Makes the next tick stand alone, so that no frame shows the way there.
    pub fn cut(&mut self) {
        self.is_cut = true;
    }

    /// Follows a teleport or a move of the origin that added `shift` to the camera. 2D uses x and y.
    pub fn rebase(&mut self, shift: Vec3<S>) -> Result {
        require_finite!(shift);
        let moved =
            self.ticks.map(|[older, newer]| Ok([older.shifted(shift)?, newer.shifted(shift)?]));
        self.ticks = moved.transpose()?;
        Ok(())
    }

    fn record(&mut self, camera: Kept<S>) {
        let is_alike =
            |last: &Kept<S>| core::mem::discriminant(last) == core::mem::discriminant(&camera);
        let last = self.ticks.map(|[_, last]| last).filter(|last| !self.is_cut && is_alike(last));
        *self = Self { ticks: Some([last.unwrap_or(camera), camera]), is_cut: false };
    }
}

const EMPTY: Error = refusal!(NotFound, "interpolator", "has had no camera of that kind pushed");

fn between<S: Scalar, C: Blendable<S> + PartialEq>(older: &C, newer: &C, fraction: S) -> Result<C> {
    require!(fraction.all_within(S::ZERO, S::ONE), OutOfRange, "fraction", "must be from 0 to 1");
    let nearer = if fraction < S::ONE.half() { older } else { newer };
    if older == newer || fraction == S::ZERO || fraction == S::ONE {
        return Ok(*nearer);
    }
    let mut mixer = Mixer::new(&older.kept(), &newer.kept(), false);
    Ok(mixer.mix(older, None, newer, fraction).map_or(*nearer, |mixed| mixed.finish().0))
}
