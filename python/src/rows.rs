//! Many points, spheres, boxes or targets at once: a sequence of them, or an array with one a row.

use camrig::{BoundingBox, BoundingSphere, Target, Vec2, Vec3};
use numpy::{
    Element, PyArray1, PyArray2, PyArrayDescrMethods, PyArrayMethods, PyUntypedArray,
    PyUntypedArrayMethods,
};
use pyo3::prelude::*;

use crate::Any;
use crate::classes;
use crate::convert::{FromPython, ToPython, read_into};
use crate::errors::{refused, unexpected};
use crate::scalar::PyScalar;
use crate::settings::SettingsClass;

const WIDEST_ROW: usize = 6;

/// A value that is written as a few numbers.
pub trait Row<S: PyScalar>: Sized {
    /// The least and most numbers that it takes.
    const WIDTH: (usize, usize);

    /// `numbers` has a length within `WIDTH`.
    fn from_numbers(numbers: &[S]) -> Self;

    fn from_item(item: &Any<'_>, name: &str) -> PyResult<Self> {
        read_numbers(item, name)
    }

    /// The sequence of rows that an object stands for, if it is not one itself.
    fn unwrap<'py>(value: &Any<'py>) -> PyResult<Any<'py>> {
        Ok(value.clone())
    }
}

pub fn read_numbers<S: PyScalar, T: Row<S>>(item: &Any<'_>, name: &str) -> PyResult<T> {
    let mut numbers = [S::ZERO; WIDEST_ROW];
    let count = read_into(item, name, T::WIDTH.0, &mut numbers[..T::WIDTH.1])?;
    Ok(T::from_numbers(&numbers[..count]))
}

impl<S: PyScalar> Row<S> for Vec2<S> {
    const WIDTH: (usize, usize) = (2, 2);

    #[inline(always)]
    fn from_numbers(numbers: &[S]) -> Self {
        Self::new(numbers[0], numbers[1])
    }
}

impl<S: PyScalar> Row<S> for Vec3<S> {
    const WIDTH: (usize, usize) = (3, 3);

    #[inline(always)]
    fn from_numbers(numbers: &[S]) -> Self {
        Self::new(numbers[0], numbers[1], numbers[2])
    }
}

impl<S: PyScalar> Row<S> for BoundingSphere<S> {
    const WIDTH: (usize, usize) = (3, 4);

    #[inline(always)]
    fn from_numbers(numbers: &[S]) -> Self {
        Self {
            center: Vec3::from_numbers(numbers),
            radius: numbers.get(3).copied().unwrap_or(S::ZERO),
        }
    }
}

impl<S: PyScalar> Row<S> for camrig::RailPoint<S> {
    const WIDTH: (usize, usize) = (3, 4);

    fn from_numbers(numbers: &[S]) -> Self {
        Self {
            position: Vec3::from_numbers(numbers),
            roll: numbers.get(3).copied().unwrap_or(S::ZERO),
        }
    }
}

impl<S: PyScalar> Row<S> for camrig::Rect<S> {
    const WIDTH: (usize, usize) = (4, 4);

    fn from_numbers(numbers: &[S]) -> Self {
        Self::new(numbers[0], numbers[1], numbers[2], numbers[3])
    }
}

impl<S: PyScalar> Row<S> for BoundingBox<S> {
    const WIDTH: (usize, usize) = (6, 6);

    #[inline(always)]
    fn from_numbers(numbers: &[S]) -> Self {
        Self { min: Vec3::from_numbers(numbers), max: Vec3::from_numbers(&numbers[3..]) }
    }
}

impl<S: PyScalar> Row<S> for Target<S> {
    const WIDTH: (usize, usize) = (2, 5);

    #[inline(always)]
    fn from_numbers(numbers: &[S]) -> Self {
        let mut target = Self::from(Vec2::from_numbers(numbers));
        let rest = [&mut target.radius, &mut target.weight, &mut target.presence];
        rest.into_iter().zip(&numbers[2..]).for_each(|(field, number)| *field = *number);
        target
    }

    fn from_item(item: &Any<'_>, name: &str) -> PyResult<Self> {
        Self::from_instance(item, &camrig::Space::default(), name)
    }

    fn unwrap<'py>(value: &Any<'py>) -> PyResult<Any<'py>> {
        if value.is_exact_instance_of::<classes::TargetSet>() {
            value.getattr("targets")
        } else {
            Ok(value.clone())
        }
    }
}

/// Two numbers, or one that serves for both.
pub fn read_pair<S: PyScalar>(value: &Any<'_>, name: &str) -> PyResult<Vec2<S>> {
    if value.len().is_ok() {
        Vec2::read(value, name)
    } else {
        S::read(value, name).map(|both| Vec2::new(both, both))
    }
}

pub fn read_rows<S: PyScalar, T: Row<S>>(value: &Any<'_>, name: &str) -> PyResult<Vec<T>> {
    map_rows(&T::unwrap(value)?, name, Ok)
}

/// Applies a function of one point to one point, giving a tuple, or to many, giving an array.
pub fn map_points<'py, S: PyScalar, T: Row<S>, P: Into<Option<Vec2<S>>>>(
    points: &Any<'py>,
    map: impl Fn(T) -> camrig::Result<P>,
) -> PyResult<Any<'py>> {
    let py = points.py();
    let pixel = |point| map(point).map(Into::into).map_err(refused);
    let is_one_point = points.get_item(0).is_ok_and(|first| first.len().is_err());
    if is_one_point {
        let none = || (f64::NAN, f64::NAN).into_pyobject(py).map(Bound::into_any);
        return pixel(T::from_item(points, "points")?)?
            .map_or_else(none, |pixel| pixel.to_python(py));
    }
    let pairs = map_rows(points, "points", |point| {
        Ok(pixel(point)?.map_or([S::NAN; 2], |pixel| pixel.to_array().map(S::to_element)))
    })?;
    let count = pairs.len();
    Ok(PyArray1::from_vec(py, pairs.into_flattened()).reshape([count, 2])?.into_any())
}

#[inline(always)]
fn map_rows<S: PyScalar, T: Row<S>, R>(
    value: &Any<'_>,
    name: &str,
    map: impl Fn(T) -> PyResult<R>,
) -> PyResult<Vec<R>> {
    let wrong = || {
        let (least, most) = T::WIDTH;
        let width = if least == most { most.to_string() } else { format!("{least} to {most}") };
        unexpected(value, name, &format!("rows of {width} numbers"))
    };
    let Ok(array) = value.cast::<PyUntypedArray>() else {
        return value
            .try_iter()
            .map_err(|_| wrong())?
            .map(|item| map(T::from_item(&item?, name)?))
            .collect();
    };
    match *array.shape() {
        [0] => return Ok(Vec::new()),
        [_, width]
            if (T::WIDTH.0..=T::WIDTH.1).contains(&width)
                && b"fiu".contains(&array.dtype().kind()) => {}
        _ => return Err(wrong()),
    }
    let is_packed = array.is_c_contiguous() && array.is_aligned();
    if is_packed && let Ok(array) = array.cast::<PyArray2<f32>>() {
        return map_array(array, name, map);
    }
    let require = value.py().import("numpy")?.getattr("require")?;
    map_array(require.call1((array, "float64", "CAE"))?.cast::<PyArray2<f64>>()?, name, map)
}

#[inline(always)]
fn map_array<S: PyScalar, T: Row<S>, R>(
    array: &Bound<'_, PyArray2<impl Element + Copy + Into<f64>>>,
    name: &str,
    map: impl Fn(T) -> PyResult<R>,
) -> PyResult<Vec<R>> {
    // A constant width, where there is only one, lets the loop over a row unroll.
    let width = if T::WIDTH.0 == T::WIDTH.1 { T::WIDTH.0 } else { array.shape()[1] };
    let mut results = Vec::with_capacity(array.shape()[0]);
    for row in array.try_readonly()?.as_slice()?.chunks_exact(width) {
        let mut numbers = [S::ZERO; WIDEST_ROW];
        for (number, element) in numbers.iter_mut().zip(row) {
            *number = S::nearest((*element).into(), name)?;
        }
        results.push(map(T::from_numbers(&numbers[..width]))?);
    }
    Ok(results)
}
