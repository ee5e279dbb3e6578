//! The types that a setting may have.

use super::{List, Optional, Slot};
use crate::math::{Numbers, Quat, Scalar, Vec2, Vec3};

pub trait Field<S: Scalar> {
    /// How a default of this type is written.
    type Literal;

    fn from_literal(literal: Self::Literal, number: impl Fn(f64) -> S) -> Self;
    /// Whether every number in the value passes the test.
    fn passes(&self, test: impl Fn(S) -> bool) -> bool;
    /// Lends the value to a visitor.
    fn lend(&mut self, show: impl FnOnce(Slot<'_, S>));
}

plain_field!(bool, |value, show| show(Slot::Flag(value)));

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

    fn lend(&mut self, show: impl FnOnce(Slot<'_, S>)) {
        show(Slot::Number(self));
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

    fn lend(&mut self, show: impl FnOnce(Slot<'_, S>)) {
        show(Slot::Count(self));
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

    fn lend(&mut self, show: impl FnOnce(Slot<'_, S>)) {
        lend_parts(self, show);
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

    fn lend(&mut self, show: impl FnOnce(Slot<'_, S>)) {
        lend_parts(self, show);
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

    fn lend(&mut self, show: impl FnOnce(Slot<'_, S>)) {
        show(Slot::Optional(self));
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

    fn lend(&mut self, show: impl FnOnce(Slot<'_, S>)) {
        lend_parts(self, show);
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

    fn lend(&mut self, show: impl FnOnce(Slot<'_, S>)) {
        show(Slot::List(self));
    }
}

fn lend_parts<S: Scalar, V, const N: usize>(vector: &mut V, show: impl FnOnce(Slot<'_, S>))
where
    V: Copy + From<[S; N]> + Into<[S; N]>,
{
    let mut parts = (*vector).into();
    show(Slot::Vector(&mut parts));
    *vector = parts.into();
}
