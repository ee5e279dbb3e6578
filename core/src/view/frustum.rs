//! What a view can see, for culling.

use macro_rules_attribute::apply;

use super::{Cascades, DepthRange, View};
use crate::Result;
use crate::math::{BoundingBox, BoundingSphere, Numbers, Scalar, Vec2, Vec3};

/// The six planes around what a view shows.
///
/// The tests go plane by plane: they never miss a visible shape, and may keep one near a corner.
#[apply(value)]
pub struct Frustum<S: Scalar = f32> {
    /// Planes count from the eye, so that they stay exact far from the origin.
    eye: Vec3<S>,
    planes: [Plane<S>; 6],
}

/// Keeps the points that reach at most `limit` along `outward`.
#[apply(value)]
struct Plane<S: Scalar> {
    outward: Vec3<S>,
    limit: S,
}

impl<S: Scalar> View<S> {
    /// The planes around what this view shows.
    pub fn frustum(&self) -> Frustum<S> {
        let (optics, axes) = (&self.optics, self.axes);
        let lens = &optics.lens;
        let half_height = if lens.is_perspective() { S::ONE } else { lens.ortho_size };
        let top_left = self.offset_from_axis(optics.options.origin, half_height);
        let bottom_right = self.offset_from_axis(optics.options.origin + optics.size, half_height);
        let side = |outward: Vec3<S>, edge: S| {
            if lens.is_perspective() {
                let slope = Vec2::new(optics.focal, edge).normalized().unwrap_or(Vec2::ZERO);
                Plane { outward: outward.scaled(slope.x) + axes.z.scaled(slope.y), limit: S::ZERO }
            } else {
                Plane { outward, limit: edge }
            }
        };
        let near = Plane { outward: axes.z, limit: -lens.near };
        let far = Plane { outward: -axes.z, limit: lens.far };
        let planes = [
            side(-axes.x, -top_left.x),
            side(axes.x, bottom_right.x),
            side(-axes.y, -bottom_right.y),
            side(axes.y, top_left.y),
            near,
            if optics.has_far_plane() { far } else { near },
        ];
        Frustum { eye: self.eye, planes }
    }

    /// The planes around all that can cast a shadow into one of this view's cascades.
    pub fn cascade_frustum(&self, cascades: &Cascades, index: u32) -> Result<Frustum<S>> {
        let matrix = cascades.matrices.get(index as usize).filter(|_| index < cascades.count);
        let beyond = refusal!(OutOfRange, "index", "must be less than the count of cascades");
        let [x, y, z, offset] = matrix.ok_or(beyond)?.columns;
        let rows = [
            (Vec3::new(x[0], y[0], z[0]), offset[0]),
            (Vec3::new(x[1], y[1], z[1]), offset[1]),
            (Vec3::new(x[2], y[2], z[2]), offset[2]),
        ];
        let valid = rows.iter().all(|(axis, at)| axis.normalized().is_some() & at.is_finite());
        require!(valid, OutOfRange, "cascades", "must hold matrices that `cascades` gave");

        let (eye, _) = self.pose_f32();
        let narrow = |value: f32| S::from_f64(value.into());
        // Keeps the points where `sign` times this clip coordinate is at most `edge`.
        let side = |(axis, at): (Vec3, f32), sign: f32, edge: f32| Plane {
            outward: (axis * (sign / axis.length())).map(narrow),
            limit: narrow((edge - sign * (axis.dot(eye) + at)) / axis.length()),
        };
        let [across, up, depth] = rows;
        let starts_at_zero = self.optics.options.depth_range == DepthRange::ZeroToOne;
        let planes = [
            side(across, -1.0, 1.0),
            side(across, 1.0, 1.0),
            side(up, -1.0, 1.0),
            side(up, 1.0, 1.0),
            side(depth, -1.0, if starts_at_zero { 0.0 } else { 1.0 }),
            side(depth, 1.0, 1.0),
        ];
        Ok(Frustum { eye: self.eye, planes })
    }

    /// The corners of the lens's near plane, then its far plane, each clockwise from the top left.
    pub fn frustum_corners(&self) -> [Vec3<S>; 8] {
        let (origin, size, lens) =
            (self.optics.options.origin, self.optics.size, &self.optics.lens);
        let corners = [Vec2::ZERO, Vec2::new(size.x, S::ZERO), size, Vec2::new(S::ZERO, size.y)];
        core::array::from_fn(|i| {
            self.point_at(origin + corners[i % 4], if i < 4 { lens.near } else { lens.far })
        })
    }
}

impl<S: Scalar> Frustum<S> {
    /// Whether a point is in view.
    pub fn sees_point(&self, point: Vec3<S>) -> Result<bool> {
        require_finite!(point);
        Ok(self.reaches(point, |_| S::ZERO))
    }

    /// Whether any of a sphere may be in view.
    #[inline]
    pub fn sees_sphere(&self, center: Vec3<S>, radius: S) -> Result<bool> {
        require_finite!(center);
        require_not_negative!(radius);
        Ok(self.reaches(center, |_| radius))
    }

    /// Whether any of an axis-aligned box may be in view.
    #[inline]
    pub fn sees_box(&self, min: Vec3<S>, max: Vec3<S>) -> Result<bool> {
        require_finite!(min, max);
        require!((max - min).all(|size| size >= S::ZERO), Conflict, "min", "must not be above max");
        Ok(self.reaches_box(min, max))
    }

    /// Whether each sphere may be in view.
    #[inline(always)]
    pub fn sees_spheres(
        &self,
        spheres: &[BoundingSphere<S>],
        visible: &mut [impl From<bool>],
    ) -> Result {
        BoundingSphere::check_all(spheres)?;
        answer_each(spheres, visible, |sphere| self.reaches(sphere.center, |_| sphere.radius))
    }

    /// Whether each axis-aligned box may be in view.
    #[inline(always)]
    pub fn sees_boxes(&self, boxes: &[BoundingBox<S>], visible: &mut [impl From<bool>]) -> Result {
        BoundingBox::check_all(boxes)?;
        answer_each(boxes, visible, |bounds| self.reaches_box(bounds.min, bounds.max))
    }

    #[inline(always)]
    fn reaches_box(&self, min: Vec3<S>, max: Vec3<S>) -> bool {
        let (min, max) = (min.map(S::half), max.map(S::half));
        self.reaches(min + max, |outward| (max - min).along(outward.map(S::abs)))
    }

    /// Whether a shape with this extent along each plane's normal is inside or across them all.
    #[inline(always)]
    fn reaches(&self, center: Vec3<S>, extent: impl Fn(Vec3<S>) -> S) -> bool {
        let center = center - self.eye;
        self.planes.iter().fold(true, |inside, plane| {
            inside & (center.along(plane.outward) - extent(plane.outward) <= plane.limit)
        })
    }
}

#[inline(always)]
fn answer_each<T>(
    shapes: &[T],
    visible: &mut [impl From<bool>],
    test: impl Fn(&T) -> bool,
) -> Result {
    require!(
        visible.len() == shapes.len(),
        Conflict,
        "visible",
        "must have one entry for each shape"
    );
    for (visible, shape) in visible.iter_mut().zip(shapes) {
        *visible = test(shape).into();
    }
    Ok(())
}
