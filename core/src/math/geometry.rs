//! Plain shapes that cross the API.

use macro_rules_attribute::apply;

use super::{Numbers, Scalar, Vec2, Vec3};
use crate::Result;

/// A half-line.
#[apply(value)]
#[repr(C)]
pub struct Ray<S: Scalar = f32> {
    /// Where it starts.
    pub origin: Vec3<S>,
    /// Where it heads, with length 1.
    pub direction: Vec3<S>,
}

/// A sphere around something to cull.
#[apply(value)]
#[repr(C)]
pub struct BoundingSphere<S: Scalar = f32> {
    /// Its centre.
    pub center: Vec3<S>,
    /// Its radius.
    pub radius: S,
}

/// An axis-aligned box around something to cull.
#[apply(value)]
#[repr(C)]
pub struct BoundingBox<S: Scalar = f32> {
    /// Its lowest corner.
    pub min: Vec3<S>,
    /// Its highest corner.
    pub max: Vec3<S>,
}

impl<S: Scalar> BoundingSphere<S> {
    #[inline(always)]
    pub(crate) fn check_all(spheres: &[Self]) -> Result {
        let valid =
            all(spheres, |it| it.center.all_finite() & it.radius.all_within(S::ZERO, S::LIMIT));
        require!(valid, OutOfRange, "spheres", "must be finite, with no negative radius");
        Ok(())
    }
}

impl<S: Scalar> BoundingBox<S> {
    #[inline(always)]
    pub(crate) fn check_all(boxes: &[Self]) -> Result {
        let ordered = |it: &Self| (it.max - it.min).all(|size| size >= S::ZERO);
        let valid = all(boxes, |it| it.min.all_finite() & it.max.all_finite() & ordered(it));
        require!(valid, OutOfRange, "boxes", "must be finite, with min not above max");
        Ok(())
    }
}

/// `Iterator::all` with no early exit, so that it vectorises.
#[inline(always)]
fn all<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    items.iter().fold(true, |valid, item| valid & test(item))
}

/// An upright rectangle.
#[apply(value)]
#[repr(C)]
pub struct Rect<S: Scalar = f32> {
    /// Its least x.
    pub x: S,
    /// Its least y: the top, on a screen.
    pub y: S,
    /// Its width.
    pub width: S,
    /// Its height.
    pub height: S,
}

impl<S: Scalar> Rect<S> {
    /// A rectangle from its least corner and its size.
    pub const fn new(x: S, y: S, width: S, height: S) -> Self {
        Self { x, y, width, height }
    }

    /// A rectangle from its centre and its size.
    pub fn about(center: Vec2<S>, size: Vec2<S>) -> Self {
        Self::new(center.x - size.x.half(), center.y - size.y.half(), size.x, size.y)
    }

    /// Its width and height.
    pub fn size(self) -> Vec2<S> {
        Vec2::new(self.width, self.height)
    }

    #[inline]
    pub(crate) fn is_valid(self) -> bool {
        Vec2::new(self.x, self.y).all_finite() && self.size().all_within(S::ZERO, S::LIMIT)
    }

    /// How far a point is outside it, along the worse axis. 0 or less is inside.
    #[inline]
    pub(crate) fn distance(self, point: Vec2<S>) -> S {
        let outside = |at: S, start: S, size: S| (start - at).at_least(at - (start + size));
        outside(point.x, self.x, self.width).at_least(outside(point.y, self.y, self.height))
    }

    /// Its centre.
    pub fn center(self) -> Vec2<S> {
        Vec2::new(self.x, self.y) + self.size().map(S::half)
    }
}
