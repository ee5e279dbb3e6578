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
    /// The room that the view is leaving.
    pub previous: Rect<S>,
    /// How far the change has gone, from 0 to 1.
    pub progress: S,
}

/// Where a view's centre may be.
#[derive(Clone, Copy)]
pub struct Range<S: Scalar> {
    pub min: Vec2<S>,
    pub max: Vec2<S>,
}

impl<S: Scalar> Range<S> {
    #[inline]
    fn inside(room: Rect<S>, half_view: Vec2<S>) -> Self {
        let slack = (room.size().map(S::half) - half_view).map(|slack| slack.at_least(S::ZERO));
        Self { min: room.center() - slack, max: room.center() + slack }
    }

    #[inline]
    pub fn nearest(&self, center: Vec2<S>) -> Vec2<S> {
        center.zip(self.min, S::at_least).zip(self.max, S::at_most)
    }
}

impl<S: Scalar> Bounds<S> {
    /// One room that does not change.
    pub fn new(room: Rect<S>) -> Result<Self> {
        Self { room, previous: room, progress: S::ONE }.checked()
    }

    /// The camera moved as little as keeps its view inside, at any zoom and rotation.
    ///
    /// This is the last word, after a blend or shake. During a change, either room will do.
    #[inline]
    pub fn confine(&self, camera: &Camera2d<S>, viewport: Vec2<S>) -> Result<Camera2d<S>> {
        let half_view = self.half_view(camera, viewport)?;
        Ok(Camera2d { center: self.range(half_view).nearest(camera.center), ..*camera })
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
        self.checked().map(|_| camera.half_extent(viewport))
    }

    #[inline]
    pub(crate) fn checked(&self) -> Result<Self> {
        let valid = self.room.is_valid() && (self.progress == S::ONE || self.previous.is_valid());
        require!(valid, OutOfRange, "room", "must be finite, with no negative size");
        require!(
            self.progress.all_within(S::ZERO, S::ONE),
            OutOfRange,
            "progress",
            "must be from 0 to 1"
        );
        Ok(*self)
    }

    /// The range that holds both rooms' own.
    #[inline]
    pub(crate) fn range(&self, half_view: Vec2<S>) -> Range<S> {
        let range = Range::inside(self.room, half_view);
        if self.progress == S::ONE {
            return range;
        }
        let previous = Range::inside(self.previous, half_view);
        Range {
            min: range.min.zip(previous.min, S::at_most),
            max: range.max.zip(previous.max, S::at_least),
        }
    }

    /// Mixing the two results, not the rectangles, gives the same pace in rooms of any size.
    #[inline]
    pub(crate) fn guided(&self, center: Vec2<S>, half_view: Vec2<S>) -> Vec2<S> {
        let inside = |room| Range::inside(room, half_view).nearest(center);
        if self.progress == S::ONE {
            inside(self.room)
        } else {
            inside(self.previous).lerp(inside(self.room), self.progress)
        }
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
