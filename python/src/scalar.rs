//! The two scalars, as Python chooses and sees them.

use camrig::{Fixed, Scalar, Shape};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::obstacles::Shapes;

pub trait PyScalar: Scalar {
    /// The smallest numpy type that holds every value.
    type Element: numpy::Element + Copy + Send + Into<f64>;
    const NAN: Self::Element;
    /// The magnitudes that fit, for a message.
    const RANGE: &str;

    fn fits(number: f64) -> bool;
    fn to_element(self) -> Self::Element;
    fn shapes(shapes: &Shapes) -> PyResult<&[Shape<Self>]>;

    /// The same numbers, if they need no conversion.
    fn borrowed(_: &[f32]) -> Option<&[Self]> {
        None
    }

    /// The nearest value. NaN is refused first, since fixed point would turn it into 0.
    #[inline(always)]
    fn nearest(number: f64, name: &str) -> PyResult<Self> {
        if Self::fits(number) {
            Ok(Self::from_f64(number))
        } else {
            Err(does_not_fit(number, name, Self::RANGE))
        }
    }
}

#[cold]
fn does_not_fit(number: f64, name: &str, range: &str) -> PyErr {
    PyValueError::new_err(format!("{name} must be finite and within {range}, not {number:?}"))
}

impl PyScalar for f32 {
    type Element = f32;
    const NAN: f32 = f32::NAN;
    const RANGE: &str = "1e12 of zero";

    #[inline(always)]
    fn fits(number: f64) -> bool {
        (number as f32).abs() <= Self::LIMIT
    }

    #[inline(always)]
    fn to_element(self) -> f32 {
        self
    }

    fn shapes(shapes: &Shapes) -> PyResult<&[Shape]> {
        Ok(&shapes.single)
    }

    fn borrowed(numbers: &[f32]) -> Option<&[Self]> {
        Some(numbers)
    }
}

impl PyScalar for Fixed {
    type Element = f64;
    const NAN: f64 = f64::NAN;
    const RANGE: &str = "32768 of zero for scalar=\"fixed\"";

    #[inline(always)]
    fn fits(number: f64) -> bool {
        (-32768.0..32768.0 - 0.5 / 65536.0).contains(&number)
    }

    #[inline(always)]
    fn to_element(self) -> f64 {
        self.to_f64()
    }

    fn shapes(shapes: &Shapes) -> PyResult<&[Shape<Self>]> {
        shapes.fixed.as_deref().map_err(|message| PyValueError::new_err(message.clone()))
    }
}

/// Runs a block with `S` as the scalar that a `scalar=` argument names.
macro_rules! in_named_scalar {
    ($name:expr => $body:block) => {
        match $name {
            "f32" => {
                type S = f32;
                $body
            }
            "fixed" => {
                type S = camrig::Fixed;
                $body
            }
            other => Err(pyo3::exceptions::PyValueError::new_err(format!(
                "scalar must be \"f32\" or \"fixed\", not {other:?}"
            ))),
        }
    };
}

/// Runs a block with `S` as the scalar of an object, and the object itself under a name.
macro_rules! in_own_scalar {
    ($either:expr, $this:ident => $body:block) => {
        match $either {
            Either::Single($this) => {
                type S = f32;
                $body
            }
            Either::Fixed($this) => {
                type S = camrig::Fixed;
                $body
            }
        }
    };
}
