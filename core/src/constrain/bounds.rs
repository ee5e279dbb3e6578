//! Keeping a 2D view inside a rectangle.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Numbers, Rect, Scalar, Vec2, shifted};
use crate::view::{Camera2d, check_viewport};

/// The rectangle that a 2D view stays inside, or a moment of the change from one to another.
///
/// Along an axis on which it is smaller than the view, it is centred.
#[apply(value)]
#[repr(C)]
pub struct Bounds<S: Scalar = f32> {
    /// The room.
    pub room: Rect<S>,
    /// The room that the view is leaving. `Rooms` draws it along behind the target.
    pub previous: Rect<S>,
    /// How far the change has gone, from 0 to 1.
    pub progress: S,
}

/// One of a 2D world's axes.
#[derive(Clone, Copy, PartialEq)]
pub enum Along {
    X,
    Y,
}

/// Where a view's centre may be along one axis.
#[derive(Clone, Copy)]
pub struct Range<S: Scalar> {
    pub min: S,
    pub max: S,
}

impl<S: Scalar> Range<S> {
    #[cfg_attr(not(feature = "small"), inline(always))]
    fn inside(room: &Rect<S>, along: Along, half_view: S) -> Self {
        let (start, size) =
            if along == Along::X { (room.x, room.width) } else { (room.y, room.height) };
        let inset = half_view.at_most(size.half());
        Self { min: start + inset, max: start + (size - inset) }
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn nearest(self, center: S) -> S {
        center.clamped(self.min, self.max)
    }
}

impl<S: Scalar> Bounds<S> {
    /// One room that does not change.
    pub fn new(room: Rect<S>) -> Result<Self> {
        let bounds = Self { room, previous: room, progress: S::ONE };
        bounds.check().map(|()| bounds)
    }

    /// The camera moved as little as keeps its view inside, at any zoom and rotation.
    ///
    /// This is the last word, after a blend or shake. During a change, either room will do.
    #[inline]
    pub fn confine(&self, camera: &Camera2d<S>, viewport: Vec2<S>) -> Result<Camera2d<S>> {
        let half_view = self.half_view(camera, viewport)?;
        Ok(Camera2d { center: self.nearest(camera.center, half_view), ..*camera })
    }

    /// `confine`, and carried from the previous room to the new one: for a rig of your own.
    pub fn guide(&self, camera: &Camera2d<S>, viewport: Vec2<S>) -> Result<Camera2d<S>> {
        let half_view = self.half_view(camera, viewport)?;
        Ok(Camera2d { center: self.guided(camera.center, half_view), ..*camera })
    }

    #[inline]
    fn half_view(&self, camera: &Camera2d<S>, viewport: Vec2<S>) -> Result<Vec2<S>> {
        check_viewport(viewport.x, viewport.y)?;
        camera.check()?;
        self.check().map(|()| camera.half_extent(viewport))
    }

    #[inline]
    pub(crate) fn checked(&self) -> Result<Self> {
        self.check().map(|()| *self)
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn check(&self) -> Result {
        let valid = self.room.is_valid() && self.previous.is_valid();
        require!(valid, OutOfRange, "room", "must be finite, with no negative size");
        require!(
            self.progress.all_within(S::ZERO, S::ONE),
            OutOfRange,
            "progress",
            "must be from 0 to 1"
        );
        Ok(())
    }

    /// The range that holds both rooms' own. With no bounds it is everywhere.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn range(bounds: Option<&Self>, along: Along, half_view: S) -> Range<S> {
        let Some(bounds) = bounds else { return Range { min: -S::LIMIT, max: S::LIMIT } };
        let range = Range::inside(&bounds.room, along, half_view);
        if bounds.progress == S::ONE {
            return range;
        }
        core::hint::cold_path();
        let previous = Range::inside(&bounds.previous, along, half_view);
        Range { min: range.min.at_most(previous.min), max: range.max.at_least(previous.max) }
    }

    #[inline]
    pub(crate) fn nearest(&self, center: Vec2<S>, half_view: Vec2<S>) -> Vec2<S> {
        let (x, y) = (
            Self::range(Some(self), Along::X, half_view.x),
            Self::range(Some(self), Along::Y, half_view.y),
        );
        Vec2::new(x.nearest(center.x), y.nearest(center.y))
    }

    /// Mixing the two results, not the rectangles, gives the same pace in rooms of any size.
    #[inline]
    pub(crate) fn guided_along(&self, along: Along, center: S, half_view: S) -> S {
        let inside = Range::inside(&self.room, along, half_view).nearest(center);
        if self.progress == S::ONE {
            return inside;
        }
        Range::inside(&self.previous, along, half_view).nearest(center).lerp(inside, self.progress)
    }

    #[inline]
    fn guided(&self, center: Vec2<S>, half_view: Vec2<S>) -> Vec2<S> {
        let x = self.guided_along(Along::X, center.x, half_view.x);
        Vec2::new(x, self.guided_along(Along::Y, center.y, half_view.y))
    }

    /// A rig's camera, within its bounds if it has any.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn applied(
        bounds: &Option<Self>,
        camera: Camera2d<S>,
        viewport: Vec2<S>,
    ) -> Camera2d<S> {
        let guided = |bounds: &Self| bounds.guided(camera.center, camera.half_extent(viewport));
        Camera2d { center: bounds.as_ref().map_or(camera.center, guided), ..camera }
    }

    /// A rig's bounds after a rebase.
    pub(crate) fn shifted(bounds: Option<Self>, shift: Vec2<S>) -> Result<Option<Self>> {
        let moved = |room: Rect<S>| {
            shifted(Vec2::new(room.x, room.y), shift).map(|Vec2 { x, y }| Rect { x, y, ..room })
        };
        bounds
            .map(|it| Ok(Self { room: moved(it.room)?, previous: moved(it.previous)?, ..it }))
            .transpose()
    }
}
