//! Keeping a point of a 3D camera inside a box.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Numbers, Scalar, Vec3, shifted};

/// A box in the world that a 3D camera stays inside.
#[apply(settings)]
#[rules(check_order)]
pub struct BoxBounds<S: Scalar = f32> {
    /// Whether the box from `bounds_min` to `bounds_max` applies.
    #[setting(default = false)]
    pub has_bounds: bool,
    /// The box's lowest corner, in the world.
    #[setting(default = (-100.0, -100.0, -100.0), unit = Length)]
    pub bounds_min: Vec3<S>,
    /// The box's highest corner, in the world.
    #[setting(default = (100.0, 100.0, 100.0), unit = Length)]
    pub bounds_max: Vec3<S>,
}

impl<S: Scalar> BoxBounds<S> {
    fn check_order(&self) -> Result {
        let ordered = (self.bounds_max - self.bounds_min).all(|size| size >= S::ZERO);
        require!(ordered, Conflict, "bounds_min", "must not be above bounds_max");
        Ok(())
    }

    #[inline]
    pub(crate) fn nearest(&self, point: Vec3<S>) -> Vec3<S> {
        if self.has_bounds {
            point.zip(self.bounds_min, S::at_least).zip(self.bounds_max, S::at_most)
        } else {
            point
        }
    }

    /// These bounds after a rebase.
    pub(crate) fn shifted(self, shift: Vec3<S>) -> Result<Self> {
        require_finite!(shift);
        if !self.has_bounds {
            return Ok(self);
        }
        Ok(Self {
            bounds_min: shifted(self.bounds_min, shift)?,
            bounds_max: shifted(self.bounds_max, shift)?,
            ..self
        })
    }
}
