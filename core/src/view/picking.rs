//! Between the world and pixels, from pose and lens directly: no matrix loses precision here.

use super::View;
use crate::Result;
use crate::math::{Numbers, Ray, Scalar, Vec2, Vec3};

impl<S: Scalar> View<S> {
    /// The pixel that shows a point, which may be off screen. There is none behind the eye.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn project(&self, point: Vec3<S>) -> Result<Option<Vec2<S>>> {
        require_finite!(point);
        let (pixel, ahead) = self.pixel(point, self.optics.lens.is_perspective());
        Ok(ahead.then_some(pixel))
    }

    /// [`project`](Self::project) for many points, to the same bits, in a loop that vectorises.
    ///
    /// `store` makes an entry of `pixels` from a pixel and whether its point is ahead of the eye.
    #[inline(always)]
    pub fn project_each<P>(
        &self,
        points: &[[S; 3]],
        pixels: &mut [P],
        store: impl Fn(Vec2<S>, bool) -> P,
    ) -> Result {
        let finite = points.as_flattened().iter().fold(true, |all, part| all & part.all_finite());
        require!(finite, OutOfRange, "points", "must be finite and within 1e12 of zero");
        let matched = pixels.len() == points.len();
        require!(matched, Conflict, "pixels", "must have one entry for each point");
        let pairs = pixels.iter_mut().zip(points);
        if self.optics.lens.is_perspective() {
            for (entry, point) in pairs {
                let (pixel, ahead) = self.pixel((*point).into(), true);
                *entry = store(pixel, ahead);
            }
        } else {
            for (entry, point) in pairs {
                let (pixel, ahead) = self.pixel((*point).into(), false);
                *entry = store(pixel, ahead);
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn pixel(&self, point: Vec3<S>, is_perspective: bool) -> (Vec2<S>, bool) {
        let optics = &self.optics;
        let local = self.axes.to_local(point - self.eye);
        let (side, distance) = (Vec2::new(local.x, local.y), -local.z);
        let (offset, ahead) = if is_perspective {
            let slopes = Vec2::from(S::slopes(side.to_array(), distance));
            (slopes.zip(optics.slope_scale, S::mul), distance > S::ZERO)
        } else {
            let pixels = |part: S, scale| part.mul_div(scale, optics.lens.ortho_size);
            (side.zip(optics.pixel_scale, pixels), distance >= optics.lens.near.at_most(S::ZERO))
        };
        let pixel = Vec2::new(optics.axis_pixel.x + offset.x, optics.axis_pixel.y - offset.y);
        // A point just ahead of the eye would overflow a float.
        let finite = |part: S| if S::IS_FLOAT { part.clamped(-S::LIMIT, S::LIMIT) } else { part };
        (pixel.map(finite), ahead)
    }

    /// The ray through a pixel. It starts at the eye, or level with it for an orthographic lens.
    pub fn ray(&self, x: S, y: S) -> Result<Ray<S>> {
        require_finite!(x, y);
        let pixel = Vec2::new(x, y);
        if !self.optics.lens.is_perspective() {
            return Ok(Ray { origin: self.point_at(pixel, S::ZERO), direction: -self.axes.z });
        }
        let side = self.offset_from_axis(pixel, S::ONE);
        let local = Vec3::new(side.x, side.y, -self.optics.focal).normalized();
        let direction = local.map_or(-self.axes.z, |local| self.axes.to_world(local));
        Ok(Ray { origin: self.eye, direction })
    }

    /// The point that a pixel shows at `distance` ahead of the eye, measured along the view's axis.
    pub fn unproject(&self, x: S, y: S, distance: S) -> Result<Vec3<S>> {
        require_finite!(x, y, distance);
        Ok(self.point_at(Vec2::new(x, y), distance))
    }

    pub(super) fn point_at(&self, pixel: Vec2<S>, distance: S) -> Vec3<S> {
        let side = if self.optics.lens.is_perspective() {
            self.offset_from_axis(pixel, S::ONE)
                .map(|part| part.mul_div(distance, self.optics.focal))
        } else {
            self.offset_from_axis(pixel, self.optics.lens.ortho_size)
        };
        self.eye + self.axes.to_world(Vec3::new(side.x, side.y, -distance))
    }

    /// How far right and up of the axis a pixel is, where the view has this half height.
    pub(super) fn offset_from_axis(&self, pixel: Vec2<S>, half_height: S) -> Vec2<S> {
        let axis = self.optics.axis_pixel;
        let pixels = Vec2::new(pixel.x - axis.x, axis.y - pixel.y);
        pixels.zip(self.optics.pixel_scale, |part, scale| part.mul_div(half_height, scale))
    }
}
