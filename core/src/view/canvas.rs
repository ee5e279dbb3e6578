//! Between a 2D world and pixels.

use macro_rules_attribute::apply;

use super::{Camera2d, Scale, check_viewport};
use crate::Result;
use crate::math::{Affine, Mat4, Numbers, Rect, Scalar, Vec2};

/// A 2D camera seen through a viewport. Draw with it, and leave the world itself unscaled.
#[apply(value)]
pub struct Canvas<S: Scalar = f32> {
    /// Points are taken relative to this first, so that a far camera does not overflow Q16.16.
    center: Vec2<S>,
    scale: Scale<S>,
    /// The world directions of the screen's right and bottom.
    right: Vec2<S>,
    down: Vec2<S>,
    origin: Vec2<S>,
    half_size: Vec2<S>,
}

impl<S: Scalar> Canvas<S> {
    #[inline]
    pub(super) fn new(camera: &Camera2d<S>, width: S, height: S, origin: Vec2<S>) -> Result<Self> {
        check_viewport(width, height)?;
        require_finite!(origin);
        camera.check()?;
        let [right, down] = camera.screen_axes();
        let half_size = Vec2::new(width, height).map(S::half);
        Ok(Self { center: camera.center, scale: camera.scale, right, down, origin, half_size })
    }

    /// The pixel that shows a world point. It may be off screen.
    #[inline]
    pub fn to_screen(&self, point: Vec2<S>) -> Result<Vec2<S>> {
        require_finite!(point);
        let offset = point - self.center;
        let local = Vec2::new(offset.along(self.right), offset.along(self.down));
        Ok(self.middle() + local.map(|units| self.scale.to_pixels(units)))
    }

    /// The world point under a pixel.
    #[inline]
    pub fn to_world(&self, pixel: Vec2<S>) -> Result<Vec2<S>> {
        require_finite!(pixel);
        let local = (pixel - self.middle()).map(|pixels| self.scale.to_units(pixels));
        Ok(self.center + (self.right.scaled(local.x) + self.down.scaled(local.y)))
    }

    /// The smallest upright rectangle of the world that holds all that is on screen.
    pub fn visible_rect(&self) -> Rect<S> {
        let half = self.half_size.map(|pixels| self.scale.to_units(pixels));
        let reach = super::camera2d::extent(self.right.y, self.right.x, half);
        Rect::about(self.center, reach + reach)
    }

    /// The canvas of a layer that scrolls at this share of the camera's pace: 0.5 is parallax.
    pub fn layer(&self, scroll: Vec2<S>) -> Result<Self> {
        let center = self.center.zip(scroll, S::mul);
        require!(
            center.all_finite(),
            OutOfRange,
            "scroll",
            "must be finite, and keep the layer in range"
        );
        Ok(Self { center, ..*self })
    }

    /// The canvas of an interface or a backdrop: its units are pixels from the viewport's top left.
    pub fn screen_layer(&self) -> Self {
        let (right, down) = (Vec2::new(S::ONE, S::ZERO), Vec2::new(S::ZERO, S::ONE));
        Self { center: self.half_size, scale: Scale::ONE_TO_ONE, right, down, ..*self }
    }

    /// The 2x3 matrix from the world to pixels.
    #[inline]
    pub fn transform(&self) -> Affine {
        let scale = self.scale.pixels.to_f32() / self.scale.units.to_f32();
        let (right, down) = (self.right.map(S::to_f32) * scale, self.down.map(S::to_f32) * scale);
        affine(Vec2::new(right.x, down.x), Vec2::new(right.y, down.y), self.center, self.middle())
    }

    /// The 2x3 matrix from pixels to the world.
    #[inline]
    pub fn inverse_transform(&self) -> Affine {
        let scale = self.scale.units.to_f32() / self.scale.pixels.to_f32();
        let (right, down) = (self.right.map(S::to_f32) * scale, self.down.map(S::to_f32) * scale);
        affine(right, down, self.middle(), self.center)
    }

    /// The 4x4 matrix from the world to pixels. It leaves z alone.
    pub fn matrix(&self) -> Mat4 {
        self.transform().to_mat4()
    }

    #[inline(always)]
    fn middle(&self) -> Vec2<S> {
        self.origin + self.half_size
    }
}

/// The transform with these axes that takes `from` to `to`.
#[cfg_attr(not(feature = "small"), inline(always))]
fn affine<S: Scalar>(x: Vec2, y: Vec2, from: Vec2<S>, to: Vec2<S>) -> Affine {
    let shift = to.map(S::to_f32) - (x * from.x.to_f32() + y * from.y.to_f32());
    Affine { columns: [x.to_array(), y.to_array(), shift.to_array()] }
}
