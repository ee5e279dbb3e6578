//! Fitting spheres and boxes into a view exactly, at the camera's present orientation.

use macro_rules_attribute::apply;

use super::{Camera, Lens, check_viewport};
use crate::Result;
use crate::math::{Axes, BoundingBox, BoundingSphere, Numbers, Scalar, Vec2, Vec3};
use crate::settings::Settings;

/// What changes to make things fit. An orthographic lens changes its size in both.
#[apply(choice)]
pub enum FramingMode {
    /// The camera moves, back and sideways.
    Dolly,
    /// The camera stays, and its field of view changes.
    Zoom,
}

/// How a camera frames things.
#[apply(settings)]
pub struct Framing<S: Scalar = f32> {
    /// What changes to make things fit.
    #[setting(default = FramingMode::Dolly)]
    pub mode: FramingMode,
    /// The share of the view to leave empty on each side.
    #[setting(default = 0.0, min = 0, max = 0.45)]
    pub padding: S,
}

/// Where each side plane of a view touches a set of shapes, once slid up to it.
pub struct Silhouette<'a, S: Scalar> {
    axes: &'a Axes<S>,
    /// The point that the rest counts from, at the middle of the shapes' depth.
    origin: Vec3<S>,
    /// How far the left, right, bottom and top planes pass from it.
    reach: [S; 4],
    /// How far each moves out for a unit of distance.
    slopes: [S; 4],
    /// The distance at which the near plane touches.
    nearest: S,
}

/// Visits the shapes as spheres: a box is its corners. An iterator would take far more stack.
#[inline(always)]
fn each_sphere<S: Scalar>(
    spheres: &[BoundingSphere<S>],
    boxes: &[BoundingBox<S>],
    mut visit: impl FnMut(BoundingSphere<S>),
) {
    spheres.iter().copied().for_each(&mut visit);
    for BoundingBox { min, max } in boxes {
        for corner in 0..8 {
            let pick = |bit: u8, min: S, max: S| if corner & bit == 0 { min } else { max };
            let center =
                Vec3::new(pick(1, min.x, max.x), pick(2, min.y, max.y), pick(4, min.z, max.z));
            visit(BoundingSphere { center, radius: S::ZERO });
        }
    }
}

/// A point's offset toward the left, right, bottom and top.
fn sideways<S: Scalar>(local: Vec3<S>) -> [S; 4] {
    [-local.x, local.x, -local.y, local.y]
}

impl<'a, S: Scalar> Silhouette<'a, S> {
    /// None if there are no shapes. An orthographic lens counts as `Lens::at_distance` makes it.
    pub fn of(
        axes: &'a Axes<S>,
        lens: &Lens<S>,
        spheres: &[BoundingSphere<S>],
        boxes: &[BoundingBox<S>],
        viewport: Vec2<S>,
        padding: S,
    ) -> Result<Option<Self>> {
        BoundingSphere::check_all(spheres)?;
        BoundingBox::check_all(boxes)?;
        let first = spheres.first().map(|it| it.center).or(boxes.first().map(|it| it.min));
        let Some(first) = first else { return Ok(None) };
        let focal = lens.focal();
        let slopes = lens.edges(viewport, padding).map(|edge| edge / focal);
        let leans = if lens.is_perspective() { slopes } else { [S::ZERO; 4] };
        let slants = leans.map(|lean| S::length([S::ONE, lean]));

        let (mut reach, mut front, mut back) = ([-S::LIMIT; 4], -S::LIMIT, S::LIMIT);
        each_sphere(spheres, boxes, |BoundingSphere { center, radius }| {
            let local = axes.to_local(center - first);
            let offsets = sideways(local);
            for side in 0..4 {
                let touch = offsets[side] + leans[side] * local.z + radius * slants[side];
                reach[side] = reach[side].at_least(touch);
            }
            (front, back) = (front.at_least(local.z + radius), back.at_most(local.z - radius));
        });
        let middle = front.half() + back.half();
        Ok(Some(Self {
            axes,
            origin: first + axes.z.scaled(middle),
            reach: core::array::from_fn(|side| reach[side] - leans[side] * middle),
            slopes,
            nearest: if lens.is_perspective() { front - middle + lens.near } else { S::ZERO },
        }))
    }

    /// The least distance from the middle of the shapes' depth at which they all fit.
    pub fn least_distance(&self) -> S {
        let across = |low: usize| {
            (self.reach[low] + self.reach[low + 1]) / (self.slopes[low] + self.slopes[low + 1])
        };
        across(0).at_least(across(2)).at_least(self.nearest)
    }

    /// The point to face from this distance, so that opposite sides have equal room.
    pub fn focus_at(&self, distance: S) -> Vec3<S> {
        let middle = |low: usize| {
            (self.reach[low + 1] - self.reach[low]
                + (self.slopes[low] - self.slopes[low + 1]) * distance)
                .half()
        };
        self.origin + self.axes.to_world(Vec3::new(middle(0), middle(2), S::ZERO))
    }

    /// The least distance from some other focus at which they all fit.
    pub fn distance_from(&self, focus: Vec3<S>, is_perspective: bool) -> S {
        let local = self.axes.to_local(focus - self.origin);
        let needs = sideways(local)
            .into_iter()
            .enumerate()
            .filter(|(side, _)| self.slopes[*side] > S::ZERO);
        let least = needs
            .map(|(side, offset)| (self.reach[side] - offset) / self.slopes[side])
            .fold(self.nearest, S::at_least);
        if is_perspective { least - local.z } else { least }
    }
}

impl<S: Scalar> Camera<S> {
    /// This camera, moved or zoomed so that the shapes just fit a viewport of this size.
    ///
    /// A point is a sphere of radius 0. With no shapes it stays as it is.
    pub fn framed(
        &self,
        spheres: &[BoundingSphere<S>],
        boxes: &[BoundingBox<S>],
        viewport: Vec2<S>,
        framing: &Framing<S>,
    ) -> Result<Self> {
        check_viewport(viewport.x, viewport.y)?;
        framing.validate()?;
        let mut camera = self.checked()?;
        let (axes, lens) = (camera.space.camera_axes(camera.rotation), &mut camera.lens);
        let Some(silhouette) =
            Silhouette::of(&axes, lens, spheres, boxes, viewport, framing.padding)?
        else {
            return Ok(*self);
        };
        if framing.mode == FramingMode::Zoom {
            let edges = lens.edges(viewport, framing.padding);
            let mut half_height = S::ZERO;
            each_sphere(spheres, boxes, |shape| {
                let local = axes.to_local(shape.center - self.position);
                let sides = sideways(local).into_iter().zip(edges);
                for (offset, edge) in sides.filter(|(_, edge)| *edge > S::ZERO) {
                    let reach = if lens.is_perspective() {
                        tangent(offset, -local.z, shape.radius)
                    } else {
                        offset + shape.radius
                    };
                    half_height = half_height.at_least(reach / edge);
                }
            });
            if lens.is_perspective() {
                // The tangent of half the widest field of view.
                let fits = half_height < S::from_f64(114.5);
                require!(
                    fits,
                    OutOfRange,
                    "spheres",
                    "and boxes must be ahead of the eye to zoom to"
                );
                lens.fov_degrees = Lens::fov_holding(half_height, S::ONE);
            } else {
                lens.ortho_size = Lens::limited_size(half_height);
            }
            return Ok(camera.reaching(spheres, boxes));
        }
        let mut distance = silhouette.least_distance();
        let is_small_enough = distance < S::LIMIT;
        camera.focus = silhouette.focus_at(distance);
        if !lens.is_perspective() {
            lens.ortho_size = Lens::limited_size(distance / lens.focal());
            // Distance does not show, so the eye backs off only if the near plane would cut a shape.
            distance = (self.position - camera.focus).along(axes.z);
            each_sphere(spheres, boxes, |shape| {
                let clear = (shape.center - camera.focus).along(axes.z) + shape.radius + lens.near;
                distance = distance.at_least(clear);
            });
        }
        camera.position = camera.focus + axes.z.scaled(distance);
        let in_range = is_small_enough && camera.position.all_finite() && camera.focus.all_finite();
        require!(
            in_range,
            OutOfRange,
            "spheres",
            "and boxes are too large to frame with this lens"
        );
        Ok(Self { anchor: camera.position, ..camera }.reaching(spheres, boxes))
    }

    /// This camera with its far plane moved out, if it would cut a shape.
    fn reaching(mut self, spheres: &[BoundingSphere<S>], boxes: &[BoundingBox<S>]) -> Self {
        let forward = self.forward();
        each_sphere(spheres, boxes, |shape| {
            let depth = (shape.center - self.position).along(forward) + shape.radius;
            // A little beyond, where the depth buffer can still tell the two apart.
            self.lens.far = self.lens.far.at_least((depth * S::from_f64(1.01)).at_most(S::LIMIT));
        });
        self
    }
}

/// The slope of the line from the eye that touches the outside of a circle.
fn tangent<S: Scalar>(offset: S, depth: S, radius: S) -> S {
    let (slope, size) = (offset / depth, radius / depth);
    let room = S::ONE - size * size;
    if depth <= radius || room <= S::ZERO {
        S::LIMIT
    } else {
        (slope + size * S::length([slope, room.sqrt()])) / room
    }
}
