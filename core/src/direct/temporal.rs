//! What temporal anti-aliasing and motion blur need from one frame to the next.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Mat4, Scalar, Vec2, Vec3};
use crate::view::View;

/// One frame's part in a temporal effect.
#[apply(value)]
#[repr(C)]
pub struct TemporalFrame<S: Scalar = f32> {
    /// The pixels, each within a half, to give to the view's `jittered`.
    pub jitter: Vec2<S>,
    /// The last frame's view-projection without jitter, in this frame's world. On a cut, this one's.
    pub previous_view_projection: Mat4,
    /// Whether there is no last frame to draw on.
    pub is_cut: bool,
}

/// Remembers the last frame's view, and steps through a jitter pattern.
#[apply(value)]
pub struct Temporal<S: Scalar = f32> {
    previous: Option<View<S>>,
    sample: u32,
    samples: u32,
}

impl<S: Scalar> Temporal<S> {
    /// A Halton pattern that repeats after `samples` frames, from 1 to 256, or else 8.
    pub fn new(samples: Option<u32>) -> Result<Self> {
        let samples = samples.unwrap_or(8);
        require!((1..=256).contains(&samples), OutOfRange, "samples", "must be from 1 to 256");
        Ok(Self { previous: None, sample: 0, samples })
    }

    /// Takes this frame's view, without jitter. A change of its size counts as a cut.
    pub fn update(&mut self, view: &View<S>) -> TemporalFrame<S> {
        let previous =
            self.previous.replace(*view).filter(|previous| previous.size() == view.size());
        self.sample = if self.sample < self.samples { self.sample + 1 } else { 1 };
        TemporalFrame {
            jitter: Vec2::new(halton::<S, 2>(self.sample), halton::<S, 3>(self.sample)),
            previous_view_projection: previous.as_ref().unwrap_or(view).view_projection(),
            is_cut: previous.is_none(),
        }
    }

    /// Drops the last frame.
    pub fn cut(&mut self) {
        self.previous = None;
    }

    /// Follows a move of the world's origin that added `shift` to every position.
    pub fn rebase(&mut self, shift: Vec3<S>) -> Result {
        require_finite!(shift);
        self.previous = self.previous.map(|previous| previous.shifted(shift)).transpose()?;
        Ok(())
    }
}

/// The digits of `index` mirrored about the point, less a half.
fn halton<S: Scalar, const BASE: u32>(mut index: u32) -> S {
    let (mut mirrored, mut scale) = (0, 1);
    while index > 0 {
        (mirrored, scale, index) = (mirrored * BASE + index % BASE, scale * BASE, index / BASE);
    }
    S::from_int(mirrored as i32) / S::from_int(scale as i32) - S::ONE.half()
}
