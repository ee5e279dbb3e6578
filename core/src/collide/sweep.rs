//! The one question that a rig asks of the world.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Numbers, Scalar, Vec3};

/// A sphere moved along a line, in the host's space.
#[apply(value)]
#[repr(C)]
pub struct Sweep<S: Scalar = f32> {
    /// Where the sphere's centre starts.
    pub origin: Vec3<S>,
    /// Where it heads, with length 1.
    pub direction: Vec3<S>,
    /// How far it goes.
    pub reach: S,
    /// The sphere's radius. 0 is a ray.
    pub radius: S,
}

/// The answer to a [`Sweep`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hit<S: Scalar = f32> {
    /// Nothing is in the way.
    Clear,
    /// The sphere's centre travels this far before it touches something.
    At(S),
    /// The sphere overlaps something where it starts. Touching is not overlapping.
    Inside,
}

impl<S: Scalar> Hit<S> {
    /// The answer that stops the sphere sooner. An impossible distance wins, so that it is seen.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn nearer(self, other: Self) -> Self {
        match (self, other) {
            (_, Self::Clear) => self,
            (Self::At(distance), _) if !distance.all_within(S::ZERO, S::LIMIT) => self,
            (Self::At(first), Self::At(second)) if first <= second => self,
            (Self::Inside, _) => self,
            _ => other,
        }
    }
}

/// What a camera must stay out of: a slice of [`Shape`](super::Shape)s, or a closure that asks
/// your physics engine.
///
/// The query must skip the followed body, since the first sweep starts inside it.
#[diagnostic::on_unimplemented(
    note = "pass a `Vec` of shapes as `shapes.as_slice()`, and an empty world as `&NoObstacles`"
)]
pub trait Obstacles<S: Scalar = f32> {
    /// The first thing that the sphere meets.
    fn sweep(&self, sweep: &Sweep<S>) -> Hit<S>;

    /// Whether every sweep would be clear, so that a rig need not prepare any.
    fn is_empty(&self) -> bool {
        false
    }
}

/// An empty world.
#[derive(Clone, Copy, Debug)]
pub struct NoObstacles;

impl<S: Scalar> Obstacles<S> for NoObstacles {
    fn sweep(&self, _: &Sweep<S>) -> Hit<S> {
        Hit::Clear
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        true
    }
}

impl<S: Scalar, F: Fn(&Sweep<S>) -> Hit<S>> Obstacles<S> for F {
    fn sweep(&self, sweep: &Sweep<S>) -> Hit<S> {
        self(sweep)
    }
}

impl<S: Scalar> Sweep<S> {
    /// How far the sphere can go, or `None` if it starts inside something.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn free_travel(
        &self,
        obstacles: &(impl Obstacles<S> + ?Sized),
    ) -> Result<Option<S>> {
        match obstacles.sweep(self) {
            Hit::Clear => Ok(Some(self.reach)),
            Hit::Inside => Ok(None),
            Hit::At(distance) => {
                require!(
                    distance.all_within(S::ZERO, S::LIMIT),
                    BadSweep,
                    "obstacles",
                    "must answer clear, inside, or a finite distance that is not negative"
                );
                Ok(Some(distance.at_most(self.reach)))
            }
        }
    }
}
