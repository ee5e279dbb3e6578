//! Planes, spheres, capsules and boxes that answer a sweep.

use macro_rules_attribute::apply;

use super::{Hit, Obstacles, Sweep};
use crate::Result;
use crate::math::{Axes, Numbers, Quat, Scalar, Vec3};

/// Only a sweep that grazes a curve needs more than a few steps, and it then stops a little short.
const MAX_STEPS: usize = 32;

/// A solid that a camera stays out of.
#[apply(value)]
pub struct Shape<S: Scalar = f32> {
    center: Vec3<S>,
    core: Core<S>,
    /// How far the surface stands off the core. For a plane, its distance from the origin.
    thickness: S,
    /// How far it reaches from the centre along each of the world's axes.
    bound: Vec3<S>,
}

#[apply(value)]
enum Core<S: Scalar> {
    HalfSpace { normal: Vec3<S> },
    Segment { axis: Vec3<S>, half_length: S },
    Cuboid { axes: Axes<S>, half_extents: Vec3<S> },
}

impl<S: Scalar> Shape<S> {
    /// The half of space where `dot(normal, p) < distance`. The normal points into the open.
    pub fn plane(normal: Vec3<S>, distance: S) -> Result<Self> {
        require_finite!(normal, distance);
        let unit = normal.normalized().ok_or(refusal!(OutOfRange, "normal", "must not be zero"))?;
        let distance = distance / normal.along(unit);
        require_finite!(distance);
        Ok(Self {
            center: Vec3::ZERO,
            core: Core::HalfSpace { normal: unit },
            thickness: distance,
            bound: Vec3::splat(S::LIMIT),
        })
    }

    /// A ball.
    pub fn sphere(center: Vec3<S>, radius: S) -> Result<Self> {
        require_finite!(center);
        Self::capsule(center, center, radius)
    }

    /// Everything within `radius` of the line from `start` to `end`.
    pub fn capsule(start: Vec3<S>, end: Vec3<S>, radius: S) -> Result<Self> {
        require_finite!(start, end);
        require_not_negative!(radius);
        let center = start.lerp(end, S::ONE.half());
        let axis = start.direction_to(end).unwrap_or(Vec3::ZERO);
        let half_length = (end - center).length();
        Ok(Self {
            center,
            core: Core::Segment { axis, half_length },
            thickness: radius,
            bound: padded((end - center).map(S::abs) + Vec3::splat(radius)),
        })
    }

    /// A box, turned about its centre by `rotation`.
    pub fn cuboid(center: Vec3<S>, half_extents: Vec3<S>, rotation: Quat<S>) -> Result<Self> {
        require_finite!(center);
        require_not_negative!(half_extents);
        let axes = rotation.checked()?.axes();
        let [x, y, z] = [axes.x, axes.y, axes.z].map(|axis| axis.map(S::abs));
        Ok(Self {
            center,
            core: Core::Cuboid { axes, half_extents },
            thickness: S::ZERO,
            bound: padded(x * half_extents.x + y * half_extents.y + z * half_extents.z),
        })
    }
}

/// A bound with room for the rounding in a shape's axes.
fn padded<S: Scalar>(bound: Vec3<S>) -> Vec3<S> {
    bound + Vec3::splat(bound.largest().halved(10))
}

impl<S: Scalar> Core<S> {
    /// The signed distance of a point from the core, and how fast that falls along `direction`.
    fn approach(&self, point: Vec3<S>, direction: Vec3<S>) -> (S, S) {
        let (away, direction) = match *self {
            Self::HalfSpace { normal } => return (point.along(normal), -direction.along(normal)),
            Self::Segment { axis, half_length } => {
                let nearest = point.along(axis).clamped(-half_length, half_length);
                (point - axis.scaled(nearest), direction)
            }
            Self::Cuboid { ref axes, half_extents } => {
                let (beyond, direction) = in_octant(axes, half_extents, point, direction);
                if beyond.all(|part| part <= S::ZERO) {
                    return if beyond.x >= beyond.y.at_least(beyond.z) {
                        (beyond.x, -direction.x)
                    } else if beyond.y >= beyond.z {
                        (beyond.y, -direction.y)
                    } else {
                        (beyond.z, -direction.z)
                    };
                }
                (beyond.map(|part| part.at_least(S::ZERO)), direction)
            }
        };
        let length = away.length();
        // A short fixed-point vector has too few digits to divide as it is.
        let closing = if length > if S::IS_FLOAT { S::ZERO } else { S::ONE } {
            away.along(direction) / length
        } else {
            away.normalized().map_or(S::ZERO, |normal| direction.along(normal))
        };
        (length, -closing)
    }
}

/// How far a point is beyond a box's faces, and a direction, mirrored into the octant where every
/// coordinate is positive.
#[cfg_attr(not(feature = "small"), inline(always))]
#[cfg_attr(feature = "small", inline(never))]
fn in_octant<S: Scalar>(
    axes: &Axes<S>,
    half_extents: Vec3<S>,
    point: Vec3<S>,
    direction: Vec3<S>,
) -> (Vec3<S>, Vec3<S>) {
    let point = axes.to_local(point);
    let mirror = |step: S, at: S| if at < S::ZERO { -step } else { step };
    (point.map(S::abs) - half_extents, axes.to_local(direction).zip(point, mirror))
}

impl<S: Scalar> Obstacles<S> for Shape<S> {
    #[inline(always)]
    fn sweep(&self, sweep: &Sweep<S>) -> Hit<S> {
        if self.is_far_from(sweep) { Hit::Clear } else { self.trace(sweep) }
    }
}

impl<S: Scalar> Shape<S> {
    /// Most shapes are nowhere near the box round the path.
    #[cfg_attr(not(feature = "small"), inline(always))]
    #[cfg_attr(feature = "small", inline(never))]
    fn is_far_from(&self, sweep: &Sweep<S>) -> bool {
        let Sweep { origin, direction, reach, radius } = *sweep;
        let end = origin + direction.scaled(reach);
        let (low, high) = (origin.zip(end, S::at_most), origin.zip(end, S::at_least));
        let gap = (low - self.center).zip(self.center - high, S::at_least) - self.bound;
        if gap.x > radius || gap.y > radius || gap.z > radius {
            return true;
        }
        // No box holds a plane, but the path's lower end tells.
        let Core::HalfSpace { normal } = self.core else { return false };
        let fall = reach.scaled(direction.along(normal)).at_most(S::ZERO);
        origin.along(normal) + fall - radius > self.thickness
    }

    // Newton's method. The distance to a convex shape is convex along a line, so a step to the
    // tangent plane never passes the surface, and lands on a flat face at once.
    #[cfg_attr(not(feature = "small"), inline(never))]
    fn trace(&self, sweep: &Sweep<S>) -> Hit<S> {
        let start = sweep.origin - self.center;
        let touching = sweep.origin.largest().at_least(start.largest()).position_error();
        let mut travel = S::ZERO;
        for step in 0..MAX_STEPS {
            let point = start + sweep.direction.scaled(travel);
            let (distance, closing) = self.core.approach(point, sweep.direction);
            let gap = distance - self.thickness - sweep.radius;
            if step == 0 && gap < -touching {
                return Hit::Inside;
            }
            let deepest = gap - (sweep.reach - travel).scaled(closing);
            if deepest >= -touching || (closing <= S::ZERO && step == 0) {
                return Hit::Clear;
            }
            if closing > S::ZERO {
                travel = (travel + gap / closing).clamped(S::ZERO, sweep.reach);
            }
            if gap <= touching {
                break;
            }
        }
        Hit::At(travel)
    }
}

impl<S: Scalar> Obstacles<S> for [Shape<S>] {
    #[cfg_attr(not(feature = "small"), inline(always))]
    fn sweep(&self, sweep: &Sweep<S>) -> Hit<S> {
        let mut nearest = Hit::Clear;
        for shape in self {
            if !shape.is_far_from(sweep) {
                nearest = nearest.nearer(shape.trace(sweep));
            }
        }
        nearest
    }

    fn is_empty(&self) -> bool {
        <[_]>::is_empty(self)
    }
}

impl<S: Scalar, const N: usize> Obstacles<S> for [Shape<S>; N] {
    #[inline(always)]
    fn sweep(&self, sweep: &Sweep<S>) -> Hit<S> {
        self.as_slice().sweep(sweep)
    }

    fn is_empty(&self) -> bool {
        N == 0
    }
}
