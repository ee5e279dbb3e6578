//! The types and units that a setting may have.

use super::{List, Optional, Space};
use crate::math::{Numbers, Quat, Scalar, Vec2, Vec3};

/// What a setting measures. The docs of every language spell the name out.
#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    /// World units. The declared default is in metres.
    Length,
    Seconds,
    Degrees,
    DegreesPerSecond,
    DegreesPerPixel,
    Pixels,
    /// Units of a 2D world.
    WorldUnits,
    UnitsPerPixel,
}

impl Unit {
    // Always inlined, so that a literal folds and a fixed-point program links no float code.
    #[inline(always)]
    pub fn default_in<S: Scalar>(self, space: &Space<S>, literal: f64) -> S {
        let number = S::from_f64(literal);
        if self == Self::Length { number * space.units_per_meter } else { number }
    }
}

pub trait Field<S: Scalar> {
    /// How a default of this type is written.
    type Literal;

    fn from_literal(literal: Self::Literal, number: impl Fn(f64) -> S) -> Self;
    /// Whether every number in the value passes the test.
    fn passes(&self, test: impl Fn(S) -> bool) -> bool;
}

plain_field!(bool);

impl<S: Scalar> Field<S> for S {
    type Literal = f64;

    #[inline(always)]
    fn from_literal(literal: f64, number: impl Fn(f64) -> S) -> Self {
        number(literal)
    }

    #[inline(always)]
    fn passes(&self, test: impl Fn(S) -> bool) -> bool {
        test(*self)
    }
}

impl<S: Scalar> Field<S> for u32 {
    type Literal = u32;

    fn from_literal(literal: u32, _: impl Fn(f64) -> S) -> Self {
        literal
    }

    fn passes(&self, test: impl Fn(S) -> bool) -> bool {
        test(S::from_int(i32::try_from(*self).unwrap_or(i32::MAX)))
    }
}

impl<S: Scalar> Field<S> for Vec2<S> {
    type Literal = (f64, f64);

    #[inline(always)]
    fn from_literal((x, y): Self::Literal, number: impl Fn(f64) -> S) -> Self {
        Self::new(number(x), number(y))
    }

    #[inline(always)]
    fn passes(&self, test: impl Fn(S) -> bool) -> bool {
        self.all(test)
    }
}

impl<S: Scalar> Field<S> for Vec3<S> {
    type Literal = (f64, f64, f64);

    #[inline(always)]
    fn from_literal((x, y, z): Self::Literal, number: impl Fn(f64) -> S) -> Self {
        Self::new(number(x), number(y), number(z))
    }

    #[inline(always)]
    fn passes(&self, test: impl Fn(S) -> bool) -> bool {
        self.all(test)
    }
}

impl<S: Scalar> Field<S> for Optional<S> {
    type Literal = Option<f64>;

    #[inline(always)]
    fn from_literal(literal: Option<f64>, number: impl Fn(f64) -> S) -> Self {
        match literal {
            Some(literal) => Self::some(number(literal)),
            None => Self::NONE,
        }
    }

    #[inline(always)]
    fn passes(&self, test: impl Fn(S) -> bool) -> bool {
        self.get().is_none_or(test)
    }
}

impl<S: Scalar> Field<S> for Quat<S> {
    type Literal = (f64, f64, f64, f64);

    #[inline(always)]
    fn from_literal((x, y, z, w): Self::Literal, number: impl Fn(f64) -> S) -> Self {
        Self::new(number(x), number(y), number(z), number(w))
    }

    fn passes(&self, test: impl Fn(S) -> bool) -> bool {
        self.to_array().into_iter().all(test)
    }
}

impl<S: Scalar> Field<S> for List<S> {
    type Literal = [f64; 4];

    #[inline(always)]
    fn from_literal([a, b, c, d]: [f64; 4], number: impl Fn(f64) -> S) -> Self {
        Self::new(&[number(a), number(b), number(c), number(d)])
    }

    fn passes(&self, test: impl Fn(S) -> bool) -> bool {
        self.as_slice().iter().copied().all(test)
    }
}
