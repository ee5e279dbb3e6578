//! Rotations, as quaternions and as axes.

use core::ops::Mul;

use macro_rules_attribute::apply;

use super::{Numbers, Scalar, Vec3, wrap_degrees};
use crate::Result;

/// A rotation, as a quaternion of length 1.
#[apply(value)]
#[repr(C)]
pub struct Quat<S: Scalar = f32> {
    /// The axis's x, times the sine of half the angle.
    pub x: S,
    /// The axis's y, times the sine of half the angle.
    pub y: S,
    /// The axis's z, times the sine of half the angle.
    pub z: S,
    /// The cosine of half the angle.
    pub w: S,
}

/// Where a rotation takes the X, Y and Z axes.
#[apply(value)]
pub struct Axes<S: Scalar> {
    pub x: Vec3<S>,
    pub y: Vec3<S>,
    pub z: Vec3<S>,
}

impl<S: Scalar> Quat<S> {
    /// No rotation.
    pub const IDENTITY: Self = Self::new(S::ZERO, S::ZERO, S::ZERO, S::ONE);

    /// A quaternion from its parts.
    #[inline(always)]
    pub const fn new(x: S, y: S, z: S, w: S) -> Self {
        Self { x, y, z, w }
    }

    /// A turn about an axis, anticlockwise in a right-handed world. A zero axis gives no turn.
    pub fn from_axis_angle(axis: Vec3<S>, degrees: S) -> Self {
        let (sin, cos) = degrees.half().sin_cos_degrees();
        axis.normalized().map_or(Self::IDENTITY, |axis| Self::from_parts(axis.scaled(sin), cos))
    }

    /// The parts as x, y, z, w.
    #[inline(always)]
    pub const fn to_array(self) -> [S; 4] {
        [self.x, self.y, self.z, self.w]
    }

    /// Applies a function to each part, which may change the scalar.
    pub fn map<T: Scalar>(self, change: impl Fn(S) -> T) -> Quat<T> {
        self.to_array().map(change).into()
    }

    /// The opposite rotation.
    pub fn inverse(self) -> Self {
        Self::from_parts(-self.axis(), self.w)
    }

    /// The same rotation with length 1, or `None` if every part is zero.
    #[inline(never)]
    pub fn normalized(self) -> Option<Self> {
        S::normalized(self.to_array()).map(Self::from)
    }

    #[inline(always)]
    pub(crate) fn from_parts(axis: Vec3<S>, w: S) -> Self {
        Self::new(axis.x, axis.y, axis.z, w)
    }

    #[inline(always)]
    pub(crate) fn axis(self) -> Vec3<S> {
        Vec3::new(self.x, self.y, self.z)
    }

    /// The rotation half of the short way to another.
    pub(crate) fn halfway_to(self, other: Self) -> Self {
        let is_far = S::dot(self.to_array(), other.to_array()) < S::ZERO;
        let other = if is_far { other.map(S::neg) } else { other };
        Self::from_parts(self.axis() + other.axis(), self.w + other.w).normalized().unwrap_or(self)
    }

    /// This rotation and then a roll in degrees about its own Z axis.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn rolled(self, roll: S) -> Self {
        let [sin, _, cos, _] = S::sines_and_cosines([wrap_degrees(roll).half(), S::ZERO]);
        let Self { x, y, z, w } = self;
        let mix = |own: S, other: S| own.scaled(cos) + other.scaled(sin);
        Self::new(mix(x, y), mix(y, -x), mix(z, w), mix(w, -z))
    }

    /// A caller's rotation with length 1.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn checked(self) -> Result<Self> {
        if self.is_unit() {
            return Ok(self);
        }
        core::hint::cold_path();
        let is_finite = self.axis().all_finite() && self.w.all_finite();
        let unit = self.normalized().filter(|_| is_finite);
        unit.ok_or(refusal!(OutOfRange, "rotation", "must be finite and not zero"))
    }

    /// Whether the length is 1 to within rounding.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn is_unit(self) -> bool {
        let Self { x, y, z, w } = self;
        let squares = S::from_fine((w.fine(w) + x.fine(x)) + (y.fine(y) + z.fine(z)));
        S::can_square(self.to_array()) && (squares - S::ONE).abs() <= S::SPACING * S::from_int(12)
    }

    /// In this form, rounding in the length scales all three alike and skews none.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub(crate) fn axes(self) -> Axes<S> {
        let Self { x, y, z, w } = self;
        let (xx, yy, zz, ww) = (x.fine(x), y.fine(y), z.fine(z), w.fine(w));
        let twice = |half: S::Fine| S::from_fine(half + half);
        let pair = |even: S::Fine, odd: S::Fine| (twice(even + odd), twice(even - odd));
        let (xy, yx) = pair(x.fine(y), w.fine(z));
        let (yz, zy) = pair(y.fine(z), w.fine(x));
        let (zx, xz) = pair(x.fine(z), w.fine(y));
        Axes {
            x: Vec3::new(S::from_fine((ww + xx) - (yy + zz)), xy, xz),
            y: Vec3::new(yx, S::from_fine((ww - xx) + (yy - zz)), yz),
            z: Vec3::new(zx, zy, S::from_fine((ww - xx) - (yy - zz))),
        }
    }
}

impl<S: Scalar> Axes<S> {
    /// A world vector in these axes.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn to_local(self, world: Vec3<S>) -> Vec3<S> {
        Vec3::new(world.along(self.x), world.along(self.y), world.along(self.z))
    }

    /// A vector in these axes, in the world.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn to_world(self, local: Vec3<S>) -> Vec3<S> {
        let Self { x, y, z } = self;
        let row = |x, y, z| local.along(Vec3::new(x, y, z));
        Vec3::new(row(x.x, y.x, z.x), row(x.y, y.y, z.y), row(x.z, y.z, z.z))
    }

    /// Whether (right, up, back) axes are rolled beyond the angle with this tangent, rounding apart.
    #[cfg_attr(not(feature = "small"), inline(always))]
    pub fn is_rolled_past(&self, tangent: S) -> bool {
        let (rounding, side, top) = (S::SPACING * S::from_int(16), self.x.y, self.y.y);
        side.abs() > rounding + top.at_least(S::ZERO).scaled(tangent) || top < -rounding
    }

    /// Right-handed axes with this `z`, and `y` as near `up` as it can be. Where `up` lies along
    /// `z`, they stay as near to `self` as they can.
    pub fn aimed(self, z: Vec3<S>, up: Vec3<S>) -> Self {
        let clear = |side: &Vec3<S>| side.largest() > S::SPACING * S::from_int(8);
        let sides = [up.cross(z), z.cross(self.x).cross(z), self.y.cross(z)];
        let side = sides.into_iter().find(clear).and_then(Vec3::normalized).unwrap_or(self.x);
        // A short cross product is mostly rounding, so square the axes up again.
        let y = z.cross(side).normalized().unwrap_or(self.y);
        Self { x: y.cross(z), y, z }
    }

    /// The rotation that gives these right-handed axes.
    pub fn rotation(self) -> Quat<S> {
        let Self { x, y, z } = self;
        // Each is the answer times one of its own parts. The one for the largest part is exact.
        let multiple = if z.z >= S::ZERO && x.x >= -y.y {
            Quat::new(y.z - z.y, z.x - x.z, x.y - y.x, S::ONE + x.x + y.y + z.z)
        } else if z.z >= S::ZERO {
            Quat::new(x.z + z.x, y.z + z.y, S::ONE - x.x - y.y + z.z, x.y - y.x)
        } else if x.x > y.y {
            Quat::new(S::ONE + x.x - y.y - z.z, x.y + y.x, x.z + z.x, y.z - z.y)
        } else {
            Quat::new(x.y + y.x, S::ONE - x.x + y.y - z.z, y.z + z.y, z.x - x.z)
        };
        multiple.normalized().unwrap_or(Quat::IDENTITY)
    }
}

impl<S: Scalar> Default for Quat<S> {
    fn default() -> Self {
        Self::IDENTITY
    }
}

/// The rotation on the right, then the one on the left.
impl<S: Scalar> Mul for Quat<S> {
    type Output = Self;

    #[cfg_attr(not(feature = "small"), inline(always))]
    fn mul(self, other: Self) -> Self {
        let (Self { x, y, z, w }, other) = (self, other.to_array());
        let minus = -self.axis();
        Self::new(
            S::dot([w, minus.z, y, x], other),
            S::dot([z, w, minus.x, y], other),
            S::dot([minus.y, x, w, z], other),
            S::dot([minus.x, minus.y, minus.z, w], other),
        )
    }
}

/// The vector, rotated.
impl<S: Scalar> Mul<Vec3<S>> for Quat<S> {
    type Output = Vec3<S>;

    #[inline]
    fn mul(self, vector: Vec3<S>) -> Vec3<S> {
        self.axes().to_world(vector)
    }
}

impl<S: Scalar> From<[S; 4]> for Quat<S> {
    #[inline(always)]
    fn from([x, y, z, w]: [S; 4]) -> Self {
        Self::new(x, y, z, w)
    }
}

impl<S: Scalar> From<Quat<S>> for [S; 4] {
    #[inline(always)]
    fn from(rotation: Quat<S>) -> Self {
        rotation.to_array()
    }
}
