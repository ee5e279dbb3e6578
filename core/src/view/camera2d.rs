//! The value that every 2D rig returns.

use macro_rules_attribute::apply;

use super::{Camera, Canvas, Lens};
use crate::Result;
use crate::math::{Numbers, Quat, Scalar, Vec2, Vec3};
use crate::settings::Space;

/// So many pixels for so many world units. A ratio stays exact where 1/24 would not.
#[apply(value)]
#[repr(C)]
pub struct Scale<S: Scalar = f32> {
    /// A length on screen.
    pub pixels: S,
    /// The same length in the world.
    pub units: S,
}

impl<S: Scalar> Scale<S> {
    pub(crate) const ONE_TO_ONE: Self = Self { pixels: S::ONE, units: S::ONE };

    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn to_pixels(self, units: S) -> S {
        if self.units == self.pixels {
            units
        } else if self.units == S::ONE {
            units * self.pixels
        } else {
            units.mul_div(self.pixels, self.units)
        }
    }

    #[inline(always)]
    pub(crate) fn to_units(self, pixels: S) -> S {
        Self { pixels: self.units, units: self.pixels }.to_pixels(pixels)
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn is_valid(self) -> bool {
        let least = S::from_f64(1e-9);
        Vec2::new(self.pixels, self.units).all(|part| (part > least) & (part <= S::LIMIT))
    }
}

/// A centre, a scale and a rotation in a 2D world.
#[apply(value)]
#[repr(C)]
pub struct Camera2d<S: Scalar = f32> {
    /// The world point in the middle of the viewport.
    pub center: Vec2<S>,
    /// How large the world is drawn.
    pub scale: Scale<S>,
    /// The camera's turn from +X toward +Y: clockwise when Y is down.
    pub rotation_degrees: S,
    /// Whether the world's Y points up the screen.
    pub y_up: bool,
    /// Whether the rig's targets did not all fit, even at its zoom limit.
    pub targets_cut_off: bool,
}

impl<S: Scalar> Camera2d<S> {
    /// An upright camera in a world with Y down.
    pub fn new(center: Vec2<S>, units_per_pixel: S) -> Result<Self> {
        require_positive!(units_per_pixel);
        let scale = Scale { pixels: S::ONE, units: units_per_pixel };
        require_finite!(center);
        Ok(Self::upright(center, scale, false))
    }

    /// The same from the inverse scale, which keeps a whole number exact in fixed point.
    pub fn from_pixels_per_unit(center: Vec2<S>, pixels_per_unit: S) -> Result<Self> {
        require_positive!(pixels_per_unit);
        let scale = Scale { pixels: pixels_per_unit, units: S::ONE };
        require_finite!(center);
        Ok(Self::upright(center, scale, false))
    }

    /// How much of the world one pixel shows. Larger shows more.
    pub fn units_per_pixel(&self) -> S {
        self.scale.to_units(S::ONE)
    }

    /// How many pixels one world unit covers. Larger is closer.
    pub fn pixels_per_unit(&self) -> S {
        self.scale.to_pixels(S::ONE)
    }

    /// The transform between the world and a viewport of this size in pixels.
    #[inline]
    pub fn canvas(&self, width: S, height: S) -> Result<Canvas<S>> {
        self.canvas_with(width, height, None)
    }

    /// The transform between the world and a viewport whose top left is `origin`, or else (0, 0).
    #[inline]
    pub fn canvas_with(&self, width: S, height: S, origin: Option<Vec2<S>>) -> Result<Canvas<S>> {
        Canvas::new(self, width, height, origin.unwrap_or(Vec2::ZERO))
    }

    /// The orthographic 3D camera that shows the plane z = 0 alike, `height` pixels high.
    ///
    /// With Y down it stands on the -Z side, so that nothing is mirrored.
    pub fn to_camera(&self, height: S) -> Result<Camera<S>> {
        self.check()?;
        super::check_viewport(S::ONE, height)?;
        let flat = Camera::flat(&Space::STANDARD)?;
        let lens = Lens { ortho_size: self.scale.to_units(height.half()), ..flat.lens };
        let facing =
            if self.y_up { Quat::IDENTITY } else { Quat::new(S::ONE, S::ZERO, S::ZERO, S::ZERO) };
        let roll =
            Quat::from_axis_angle(Vec3::new(S::ZERO, S::ZERO, S::ONE), self.rotation_degrees);
        let focus = Vec3::new(self.center.x, self.center.y, S::ZERO);
        let camera =
            Camera::new(focus + facing * flat.position, roll * facing, &lens, &flat.space)?;
        Ok(Camera { focus, ..camera })
    }

    /// The world directions of the screen's right and bottom.
    #[inline]
    pub(crate) fn screen_axes(&self) -> [Vec2<S>; 2] {
        let is_upright = self.rotation_degrees == S::ZERO;
        let (sin, cos) =
            if is_upright { (S::ZERO, S::ONE) } else { self.rotation_degrees.sin_cos_degrees() };
        [Vec2::new(cos, sin), if self.y_up { Vec2::new(sin, -cos) } else { Vec2::new(-sin, cos) }]
    }

    /// How far the view reaches from its centre along the world's axes.
    #[inline]
    pub(crate) fn half_extent(&self, viewport: Vec2<S>) -> Vec2<S> {
        let half = viewport.map(|pixels| self.scale.to_units(pixels.half()));
        if self.rotation_degrees == S::ZERO { half } else { self.turned_extent(half) }
    }

    #[inline(always)]
    pub(crate) fn turned_extent(&self, half: Vec2<S>) -> Vec2<S> {
        let (sin, cos) = self.rotation_degrees.sin_cos_degrees();
        extent(sin, cos, half)
    }

    #[inline(always)]
    pub(crate) fn upright(center: Vec2<S>, scale: Scale<S>, y_up: bool) -> Self {
        Self { center, scale, rotation_degrees: S::ZERO, y_up, targets_cut_off: false }
    }

    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn check(&self) -> Result {
        let Self { center, rotation_degrees, .. } = *self;
        require_finite!(center, rotation_degrees);
        require!(self.scale.is_valid(), OutOfRange, "scale", "must be finite, above 0");
        Ok(())
    }
}

/// How far a turned rectangle with these half sides reaches along the world's axes.
pub(super) fn extent<S: Scalar>(sin: S, cos: S, half: Vec2<S>) -> Vec2<S> {
    let reach = |along: S, across: S| along.scaled(cos.abs()) + across.scaled(sin.abs());
    Vec2::new(reach(half.x, half.y), reach(half.y, half.x))
}
