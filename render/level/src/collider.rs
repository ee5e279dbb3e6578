//! Sweeping a sphere against triangles.

use std::cell::Cell;

use camrig::{Hit, Obstacles, Scalar, Sweep};
use parry3d_f64::bounding_volume::{Aabb, BoundingVolume};
use parry3d_f64::glamx::{DVec3, Vec3};
use parry3d_f64::partitioning::{Bvh, BvhBuildStrategy};
use parry3d_f64::query::{PointQuery, Ray, RayCast};
use parry3d_f64::shape::{Capsule, Triangle};
use parry3d_f64::utils::morton::morton_encode_u64_unorm;

/// How much each face is enlarged, so that rounding lets no ray between two that share an edge.
const SEAM_OVERLAP: f64 = 1e-9;
/// A rig that rests on a surface may be rounded this many steps of its scalar into it.
const TOUCHING_STEPS: f64 = 16.0;
/// The triangles in a leaf of the tree. With one each, the tree would take ten times their memory.
const LEAF_SIZE: usize = 4;

/// Triangles that stop a camera from either side.
///
/// They enclose nothing: a sweep starts inside only if its sphere cuts one. Sweeps are computed in
/// `f64` for both scalars.
#[derive(Clone, Debug, Default)]
pub struct Collider {
    triangles: Vec<[[f32; 3]; 3]>,
    /// Their indices, with neighbours together. Each leaf is a run of these.
    order: Vec<u32>,
    tree: Bvh,
}

impl Collider {
    /// A collider of triangles in world space, or `None` if a corner is not finite.
    /// Triangles with no area are dropped.
    pub fn new(triangles: impl IntoIterator<Item = [[f32; 3]; 3]>) -> Option<Self> {
        let mut triangles: Vec<_> = triangles.into_iter().collect();
        if !triangles.as_flattened().as_flattened().iter().all(|part| part.is_finite()) {
            return None;
        }
        triangles.retain(|corners| widened(corners).normal().is_some());
        let order = z_order(&triangles);
        let boxes = order.chunks(LEAF_SIZE).map(|leaf| {
            let corners = leaf.iter().flat_map(|&index| triangles[index as usize]);
            Aabb::from_points(corners.map(|corner| Vec3::from(corner).as_dvec3()))
        });
        let tree = Bvh::from_iter(BvhBuildStrategy::Binned, boxes.enumerate());
        Some(Self { triangles, order, tree })
    }

    /// The triangles, in world space.
    pub fn triangles(&self) -> &[[[f32; 3]; 3]] {
        &self.triangles
    }

    /// The least and greatest corners of the box around them, if there are any.
    pub fn bounds(&self) -> Option<[[f32; 3]; 2]> {
        let Aabb { mins, maxs } = self.tree.root_aabb();
        (!self.triangles.is_empty()).then(|| [mins, maxs].map(|corner| corner.as_vec3().into()))
    }
}

impl<S: Scalar> Obstacles<S> for Collider {
    fn sweep(&self, sweep: &Sweep<S>) -> Hit<S> {
        let probe = Probe::new(sweep);
        let (ray, padding) = (probe.ray, probe.radius + probe.slack);
        // Most boxes miss this one, which is far cheaper to test than the ray.
        let swept = Aabb::from_points([ray.origin, ray.point_at(probe.reach)]).loosened(padding);
        let is_on_the_way = |aabb: Aabb| {
            let reach = probe.reach.min(probe.nearest.get());
            aabb.intersects(&swept)
                && aabb.loosened(padding).cast_local_ray(&ray, reach, true).is_some()
        };
        let leaves = self.tree.leaves(|node| is_on_the_way(node.aabb()));
        let indices = leaves.filter_map(|leaf| self.order.chunks(LEAF_SIZE).nth(leaf as usize));
        let triangles = indices.flatten().map(|&index| widened(&self.triangles[index as usize]));
        let mut hit = Hit::Clear;
        for triangle in triangles.filter(|triangle| is_on_the_way(triangle.local_aabb())) {
            let distance = triangle.distance_to_local_point(ray.origin, true);
            if distance < probe.radius - probe.slack {
                return Hit::Inside;
            }
            if let Some(travel) = probe.travel(&triangle, distance) {
                hit = hit.nearer(Hit::At(S::from_f64(travel)));
                probe.nearest.update(|nearest| nearest.min(travel));
            }
        }
        hit
    }

    fn is_empty(&self) -> bool {
        self.triangles.is_empty()
    }
}

/// A sweep in `f64`.
struct Probe {
    ray: Ray,
    reach: f64,
    radius: f64,
    /// An overlap up to this deep is only touching.
    slack: f64,
    /// The shortest travel found so far.
    nearest: Cell<f64>,
}

impl Probe {
    fn new<S: Scalar>(sweep: &Sweep<S>) -> Self {
        let [origin, direction] =
            [sweep.origin, sweep.direction].map(|it| DVec3::from(it.to_array().map(S::to_f64)));
        let float_step = origin.abs().max_element().max(1.0) * f64::from(f32::EPSILON);
        // Fixed point rounds a number this small to 0, and has one step everywhere.
        let is_fixed = S::from_f64(1e-9) == S::ZERO;
        let step = if is_fixed { 1.0 / 65536.0 } else { float_step };
        Self {
            ray: Ray::new(origin, direction),
            reach: sweep.reach.to_f64(),
            radius: sweep.radius.to_f64(),
            slack: TOUCHING_STEPS * step,
            nearest: f64::INFINITY.into(),
        }
    }

    /// How far the sphere goes before a triangle stops it. Its centre starts `distance` away.
    fn travel(&self, triangle: &Triangle, distance: f64) -> Option<f64> {
        if distance - self.radius > self.nearest.get() {
            return None;
        }
        let normal = triangle.normal()?;
        if distance <= self.slack {
            // A ray that starts on the surface is taken to be on its front.
            return (-normal.dot(self.ray.dir) * self.reach > self.slack).then_some(0.0);
        }
        // A slimmer sphere decides whether it hits, so that sliding along a floor is clear.
        let slim = self.cast(triangle, normal, (self.radius - self.slack).max(0.0))?;
        if distance <= self.radius {
            return Some(0.0);
        }
        Some(self.cast(triangle, normal, self.radius).unwrap_or(slim))
    }

    /// Casts the centre at the triangle grown by `radius`: a face on the near side, and three rods.
    fn cast(&self, triangle: &Triangle, normal: DVec3, radius: f64) -> Option<f64> {
        let (ray, center) = (&self.ray, triangle.center());
        let lift = normal * radius * normal.dot(ray.origin - center).signum();
        let [a, b, c] = triangle.vertices().map(|at| at + (at - center) * SEAM_OVERLAP + lift);
        let face = Triangle::new(a, b, c).cast_local_ray(ray, self.reach, true);
        let edges = triangle.edges().into_iter().filter(|_| radius > 0.0);
        let rods = edges.map(|edge| Capsule::new(edge.a, edge.b, radius));
        let rod_hits = rods.filter_map(|rod| rod.cast_local_ray(ray, self.reach, true));
        rod_hits.chain(face).min_by(f64::total_cmp)
    }
}

/// The triangles' indices along a curve that keeps near ones together.
fn z_order(triangles: &[[[f32; 3]; 3]]) -> Vec<u32> {
    let centers = triangles.iter().map(|corners| widened(corners).center());
    let (low, high) = (centers.clone())
        .fold((DVec3::MAX, DVec3::MIN), |(low, high), center| (low.min(center), high.max(center)));
    // Into 0..1 by one scale for all axes, so that a flat level is not sorted by its bumps.
    let scale = 0.999 / (high - low).max_element();
    let codes = centers.map(|center| morton_encode_u64_unorm((center - low) * scale));
    let mut order: Vec<_> = codes.zip(0..).collect();
    order.sort_unstable();
    order.iter().map(|&(_, index)| index).collect()
}

fn widened(corners: &[[f32; 3]; 3]) -> Triangle {
    let [a, b, c] = corners.map(|corner| Vec3::from(corner).as_dvec3());
    Triangle::new(a, b, c)
}
