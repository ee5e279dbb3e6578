//! Points and directions in two and three dimensions.

use core::ops::{Add, AddAssign, Div, Mul, Neg, Sub, SubAssign};

use macro_rules_attribute::apply;

use super::Scalar;
use crate::Result;

/// A number or a vector, so that checks and smoothing are written once for both.
pub trait Numbers<S: Scalar>: Copy + PartialEq + Add<Output = Self> + Sub<Output = Self> {
    fn splat(value: S) -> Self;
    fn zip(self, other: Self, combine: impl Fn(S, S) -> S) -> Self;
    fn for_each(&mut self, b: &mut Self, c: Self, change: impl Fn(&mut S, &mut S, S));
    /// Whether every part passes. All are tested, so that the tests need no branches.
    fn all(self, test: impl Fn(S) -> bool) -> bool;

    #[inline(always)]
    fn all_within(self, min: S, max: S) -> bool {
        self.all(|part| (part >= min) & (part <= max))
    }

    #[inline(always)]
    fn all_finite(self) -> bool {
        !S::IS_FLOAT || self.all(|part| part.abs() <= S::LIMIT)
    }
}

impl<S: Scalar> Numbers<S> for S {
    #[inline(always)]
    fn splat(value: S) -> Self {
        value
    }

    #[inline(always)]
    fn zip(self, other: Self, combine: impl Fn(S, S) -> S) -> Self {
        combine(self, other)
    }

    #[inline(always)]
    fn for_each(&mut self, b: &mut Self, c: Self, change: impl Fn(&mut S, &mut S, S)) {
        change(self, b, c);
    }

    #[inline(always)]
    fn all(self, test: impl Fn(S) -> bool) -> bool {
        test(self)
    }
}

/// A stored position after a warp or a rebase.
pub fn shifted<S: Scalar, V: Numbers<S>>(position: V, shift: V) -> Result<V> {
    let moved = position + shift;
    let in_range = moved.all(|part| part.abs() < S::LIMIT);
    require!(in_range, OutOfRange, "shift", "must be finite and keep every position in range");
    Ok(moved)
}

/// A point or direction in a plane, or a pixel.
#[apply(value)]
#[derive(Default)]
#[repr(C)]
pub struct Vec2<S: Scalar = f32> {
    /// The first coordinate.
    pub x: S,
    /// The second coordinate.
    pub y: S,
}

/// A point or direction in space.
#[apply(value)]
#[derive(Default)]
#[repr(C)]
pub struct Vec3<S: Scalar = f32> {
    /// The first coordinate.
    pub x: S,
    /// The second coordinate.
    pub y: S,
    /// The third coordinate.
    pub z: S,
}

macro_rules! vector {
    ($name:ident, $size:literal, $($part:ident),+) => {
        impl<S: Scalar> $name<S> {
            /// The origin.
            pub const ZERO: Self = Self { $($part: S::ZERO),+ };

            /// A vector from its coordinates.
            #[inline(always)]
            pub const fn new($($part: S),+) -> Self {
                Self { $($part),+ }
            }

            /// A vector with one value in each coordinate.
            #[inline(always)]
            pub const fn splat(value: S) -> Self {
                Self { $($part: value),+ }
            }

            /// The coordinates in order.
            #[inline(always)]
            pub const fn to_array(self) -> [S; $size] {
                [$(self.$part),+]
            }

            /// Applies a function to each coordinate, which may change the scalar.
            #[inline(always)]
            pub fn map<T: Scalar>(self, change: impl Fn(S) -> T) -> $name<T> {
                $name { $($part: change(self.$part)),+ }
            }

            /// The dot product.
            #[inline]
            pub fn dot(self, other: Self) -> S {
                S::dot(self.to_array(), other.to_array())
            }

            /// The distance from the origin.
            #[cfg_attr(not(feature = "small"), inline(always))]
            pub fn length(self) -> S {
                S::length(self.to_array())
            }

            /// The same direction with length 1, or `None` for the zero vector.
            #[cfg_attr(not(feature = "small"), inline(always))]
            pub fn normalized(self) -> Option<Self> {
                S::normalized(self.to_array()).map(Self::from)
            }

            /// The point `t` of the way to `other`.
            #[inline]
            pub fn lerp(self, other: Self, t: S) -> Self {
                self.zip(other, |from, to| from.lerp(to, t))
            }

            /// How far this reaches along a direction of length 1.
            #[cfg_attr(not(feature = "small"), inline(always))]
            pub(crate) fn along(self, unit: Self) -> S {
                S::along(self.to_array(), unit.to_array())
            }

            /// The product with a factor, where one of the two is at most 1 in size.
            #[cfg_attr(not(feature = "small"), inline(always))]
            pub(crate) fn scaled(self, factor: S) -> Self {
                self.map(|part| factor.scaled(part))
            }
        }

        impl<S: Scalar> Numbers<S> for $name<S> {
            #[inline(always)]
            fn splat(value: S) -> Self {
                Self::splat(value)
            }

            #[inline(always)]
            fn zip(self, other: Self, combine: impl Fn(S, S) -> S) -> Self {
                Self { $($part: combine(self.$part, other.$part)),+ }
            }

            #[inline(always)]
            fn for_each(&mut self, b: &mut Self, c: Self, change: impl Fn(&mut S, &mut S, S)) {
                $(change(&mut self.$part, &mut b.$part, c.$part);)+
            }

            #[inline(always)]
            fn all(self, test: impl Fn(S) -> bool) -> bool {
                $(test(self.$part))&+
            }
        }

        impl<S: Scalar> From<[S; $size]> for $name<S> {
            #[inline(always)]
            fn from([$($part),+]: [S; $size]) -> Self {
                Self { $($part),+ }
            }
        }

        impl<S: Scalar> From<$name<S>> for [S; $size] {
            #[inline(always)]
            fn from(vector: $name<S>) -> Self {
                vector.to_array()
            }
        }

        impl<S: Scalar> Neg for $name<S> {
            type Output = Self;

            #[inline(always)]
            fn neg(self) -> Self {
                self.map(S::neg)
            }
        }

        vector!(@pair $name, Add add, AddAssign add_assign);
        vector!(@pair $name, Sub sub, SubAssign sub_assign);
        vector!(@scale $name, Mul mul);
        vector!(@scale $name, Div div);
    };
    (@pair $name:ident, $trait:ident $method:ident, $assign_trait:ident $assign:ident) => {
        impl<S: Scalar> $trait for $name<S> {
            type Output = Self;

            #[cfg_attr(not(feature = "small"), inline(always))]
            fn $method(self, other: Self) -> Self {
                self.zip(other, S::$method)
            }
        }

        impl<S: Scalar> $assign_trait for $name<S> {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                *self = self.$method(other);
            }
        }
    };
    (@scale $name:ident, $trait:ident $method:ident) => {
        impl<S: Scalar> $trait<S> for $name<S> {
            type Output = Self;

            #[cfg_attr(not(feature = "small"), inline(always))]
            fn $method(self, factor: S) -> Self {
                self.map(|part| part.$method(factor))
            }
        }
    };
}

vector!(Vec2, 2, x, y);
vector!(Vec3, 3, x, y, z);

impl<S: Scalar> Vec3<S> {
    /// The cross product.
    #[inline]
    pub fn cross(self, other: Self) -> Self {
        Self::new(
            S::dot([self.y, -self.z], [other.z, other.y]),
            S::dot([self.z, -self.x], [other.x, other.z]),
            S::dot([self.x, -self.y], [other.y, other.x]),
        )
    }

    /// The direction of `other` with length 1, or `None` if it is the same point.
    pub(crate) fn direction_to(self, other: Self) -> Option<Self> {
        let span = other - self;
        let saturated = !span.all(|part| part.abs() < S::LIMIT);
        if saturated { other.map(S::half) - self.map(S::half) } else { span }.normalized()
    }

    /// The size of the largest coordinate.
    #[inline]
    pub(crate) fn largest(self) -> S {
        self.x.abs().at_least(self.y.abs()).at_least(self.z.abs())
    }
}
