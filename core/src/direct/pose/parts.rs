//! The numbers that a blend changes smoothly.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Numbers, Scalar, Vec2, Vec3, shifted};

/// Where a camera is and how it is turned.
#[apply(value)]
pub struct Placement<S: Scalar> {
    pub eye: Vec3<S>,
    pub focus: Vec3<S>,
    /// The eye from the focus, in the camera's own axes.
    pub arm: Vec3<S>,
    pub pitch: S,
    /// Yaw and roll, which wrap.
    pub turn: Vec2<S>,
}

/// How much it sees.
#[apply(value)]
#[derive(Default)]
pub struct Zoom<S: Scalar> {
    /// Half the height of the view at the focus, or a 2D camera's units per pixel.
    pub size: S,
    /// The depth of the focus.
    pub depth: S,
    /// 1 for a perspective lens and 0 for an orthographic one.
    pub perspective: S,
    /// Near and far.
    pub planes: Vec2<S>,
    pub shift: Vec2<S>,
}

#[apply(value)]
pub struct Pose<S: Scalar> {
    pub placement: Placement<S>,
    pub zoom: Zoom<S>,
}

impl<S: Scalar> Placement<S> {
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn zip(&self, other: &Self, combine: impl Fn(S, S) -> S + Copy) -> Self {
        Self {
            eye: self.eye.zip(other.eye, combine),
            focus: self.focus.zip(other.focus, combine),
            arm: self.arm.zip(other.arm, combine),
            pitch: combine(self.pitch, other.pitch),
            turn: self.turn.zip(other.turn, combine),
        }
    }
}

impl<S: Scalar> Zoom<S> {
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn zip(&self, other: &Self, combine: impl Fn(S, S) -> S + Copy) -> Self {
        Self {
            size: combine(self.size, other.size),
            depth: combine(self.depth, other.depth),
            perspective: combine(self.perspective, other.perspective),
            planes: self.planes.zip(other.planes, combine),
            shift: self.shift.zip(other.shift, combine),
        }
    }

    pub fn is_between_projections(&self) -> bool {
        self.perspective > S::ZERO && self.perspective < S::ONE
    }
}

impl<S: Scalar> Pose<S> {
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn zip(&self, other: &Self, combine: impl Fn(S, S) -> S + Copy) -> Self {
        Self {
            placement: self.placement.zip(&other.placement, combine),
            zoom: self.zoom.zip(&other.zoom, combine),
        }
    }

    pub fn shifted(mut self, shift: Vec3<S>) -> Result<Self> {
        let Placement { eye, focus, .. } = &mut self.placement;
        (*eye, *focus) = (shifted(*eye, shift)?, shifted(*focus, shift)?);
        Ok(self)
    }
}
