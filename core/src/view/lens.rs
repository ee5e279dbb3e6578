//! What a camera sees from where it stands.

use macro_rules_attribute::apply;

use crate::Result;
use crate::math::{Scalar, Vec2};
use crate::settings::{Optional, Settings};

/// How depth affects size on screen.
#[apply(choice)]
pub enum Projection {
    /// Far things look smaller.
    Perspective,
    /// Size is the same at any depth.
    Orthographic,
}

/// A perspective or orthographic lens.
#[apply(settings)]
#[rules(check_planes)]
pub struct Lens<S: Scalar = f32> {
    /// How depth affects size on screen.
    #[setting(default = Projection::Perspective)]
    pub projection: Projection,
    /// The vertical field of view of a perspective lens.
    #[setting(default = 60.0, unit = Degrees, min = 0.1, max = 179)]
    pub fov_degrees: S,
    /// Half the height of an orthographic view.
    #[setting(default = 5.0, unit = Length, min = 0.0001)]
    pub ortho_size: S,
    /// The distance to the near plane. An orthographic one may be zero or negative.
    #[setting(default = 0.1, unit = Length)]
    pub near: S,
    /// The distance to the far plane.
    #[setting(default = 1000.0, unit = Length)]
    pub far: S,
    /// How far the view is off centre, right and up, in view widths and heights.
    #[setting(default = (0.0, 0.0), min = -8, max = 8)]
    pub shift: Vec2<S>,
    /// The width over the height of what is seen. Unset, it is the viewport's.
    #[setting(default = None, min = 0.05, max = 100)]
    pub aspect: Optional<S>,
}

impl<S: Scalar> Lens<S> {
    /// The lens that sees a rectangle of the near plane, as `glFrustum` and `glOrtho` describe it.
    pub fn off_center(
        left: S,
        right: S,
        bottom: S,
        top: S,
        near: S,
        far: S,
        projection: Projection,
    ) -> Result<Self> {
        require_finite!(left, right, bottom, top, near, far);
        require!(left < right, Conflict, "left", "must be less than right");
        require!(bottom < top, Conflict, "bottom", "must be less than top");
        let (width, height) = (right - left, top - bottom);
        let mut lens = Self {
            projection,
            near,
            far,
            shift: Vec2::new((left + right) / width, (bottom + top) / height).map(S::half),
            aspect: Optional::some(width / height),
            ..Self::default()
        };
        lens.check_planes()?;
        match projection {
            Projection::Perspective => {
                lens.fov_degrees = height.atan2_degrees(near + near) * S::from_int(2)
            }
            Projection::Orthographic => lens.ortho_size = height.half(),
        }
        lens.validate().map(|()| lens)
    }

    /// The radius about the eye that holds the near plane on any screen up to 32:9.
    ///
    /// An orthographic near plane is as large as the view, so there it reaches only its centre.
    pub fn probe_radius(&self) -> S {
        if !self.is_perspective() {
            return self.near.at_least(S::ZERO);
        }
        let corner = self.corner(self.aspect.get().unwrap_or(S::from_f64(32.0 / 9.0)));
        let focal = self.focal();
        self.near.mul_div(S::length([corner.x, corner.y, focal]), focal).at_most(S::LIMIT)
    }

    fn check_planes(&self) -> Result {
        // Planes any closer would overflow the matrices.
        let least = if S::IS_FLOAT { S::from_f64(1e-6) } else { S::SPACING };
        let valid = self.near >= least || !self.is_perspective();
        require!(valid, OutOfRange, "near", "must be at least 1e-6 for a perspective lens");
        require!(self.far - self.near >= least, Conflict, "far", "must be beyond near");
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn is_perspective(&self) -> bool {
        self.projection == Projection::Perspective
    }

    /// Equality by bits, which is quicker to tell.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        let numbers = |lens: &Self| {
            let pair = |a: S, b: S| bytemuck::cast::<[S; 2], u64>([a, b]);
            let Self { fov_degrees, ortho_size, near, far, shift, .. } = *lens;
            (pair(fov_degrees, ortho_size), pair(near, far), pair(shift.x, shift.y))
        };
        numbers(self) == numbers(other)
            && self.projection == other.projection
            && self.aspect.get() == other.aspect.get()
    }

    /// The depth at which a perspective view is 2 units high.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn focal(&self) -> S {
        self.fov_degrees.half().cotangent()
    }

    /// The field of view that is `half_height` high at `depth`, within a lens's limits.
    pub(crate) fn fov_holding(half_height: S, depth: S) -> S {
        Self::limited_fov(half_height.atan2_degrees(depth) * S::from_int(2))
    }

    pub(crate) fn limited_fov(degrees: S) -> S {
        degrees.clamped(S::from_f64(0.1), S::from_int(179))
    }

    pub(crate) fn limited_size(ortho_size: S) -> S {
        ortho_size.clamped(S::from_f64(0.0001), S::LIMIT)
    }

    /// How far the view reaches to the left, right, bottom and top, in half heights.
    pub(crate) fn edges(&self, viewport: Vec2<S>, padding: S) -> [S; 4] {
        let aspect = self.aspect.get().unwrap_or(viewport.x / viewport.y);
        let (inside, Vec2 { x, y }) = (S::ONE - padding - padding, self.shift + self.shift);
        [(inside - x) * aspect, (inside + x) * aspect, inside - y, inside + y]
    }

    /// This lens for a subject at `distance`. If orthographic, it frames what its fov would.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn at_distance(&self, distance: S) -> Self {
        if self.is_perspective() {
            return *self;
        }
        // Zooming in brings the eye close, which must not cut the subject open.
        Self {
            ortho_size: Self::limited_size(distance / self.focal()),
            near: self.near.at_most(-self.far),
            ..*self
        }
    }

    /// The view's height at a caller's magnification, as a share of the lens's own.
    pub(crate) fn height_at_zoom(zoom: S) -> Result<S> {
        let valid = zoom >= S::from_f64(0.1) && zoom <= S::from_int(100);
        require!(valid, OutOfRange, "zoom", "must be from 0.1 to 100");
        Ok(S::ONE / zoom)
    }

    /// This lens with a view that is `height` times as high.
    #[inline]
    pub(crate) fn zoomed(self, height: S) -> Self {
        if height == S::ONE {
            self
        } else if self.is_perspective() {
            Self { fov_degrees: Self::fov_holding(height, self.focal()), ..self }
        } else {
            Self { ortho_size: Self::limited_size(self.ortho_size * height), ..self }
        }
    }

    /// The corner of the view farthest from the axis, in half heights.
    pub(crate) fn corner(&self, aspect: S) -> Vec2<S> {
        let reach = self.shift.map(|shift| S::ONE + (shift + shift).abs());
        Vec2::new(reach.x * aspect, reach.y)
    }

    pub(crate) fn to_f32(self) -> Lens {
        Lens {
            projection: self.projection,
            fov_degrees: self.fov_degrees.to_f32(),
            ortho_size: self.ortho_size.to_f32(),
            near: self.near.to_f32(),
            far: self.far.to_f32(),
            shift: self.shift.map(S::to_f32),
            aspect: self.aspect.get().map(S::to_f32).into(),
        }
    }
}
