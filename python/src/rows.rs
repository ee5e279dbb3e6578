//! Many points, spheres, boxes or targets at once: a sequence of them, or an array with one a row.

use camrig::{BoundingBox, BoundingSphere, Target, Vec2, Vec3};
use numpy::{PyArray2, PyArrayDescrMethods, PyArrayMethods, PyUntypedArray, PyUntypedArrayMethods};
use pyo3::prelude::*;

use crate::Any;
use crate::arrays::from_rows;
use crate::classes;
use crate::convert::{FromPython, ToPython, read_each, read_into};
use crate::errors::{refused, unexpected};
use crate::scalar::PyScalar;
use crate::settings::SettingsClass;
use crate::vectorised::vectorised;

pub const WIDEST_ROW: usize = 6;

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

pub fn is_one_row(value: &Any<'_>) -> bool {
    value.get_item(0).is_ok_and(|first| first.len().is_err())
}

fn not_rows<S: PyScalar, T: Row<S>>(value: &Any<'_>, name: &str) -> PyErr {
    let (least, most) = T::WIDTH;
    let width = if least == most { most.to_string() } else { format!("{least} to {most}") };
    unexpected(value, name, &format!("rows of {width} numbers"))
}

pub fn read_rows<S: PyScalar, T: Row<S>>(value: &Any<'_>, name: &str) -> PyResult<Vec<T>> {
    fn split<S: PyScalar, T: Row<S>, const WIDTH: usize>(numbers: &[S]) -> Vec<T> {
        numbers.as_chunks::<WIDTH>().0.iter().map(|row| T::from_numbers(row)).collect()
    }
    let value = T::unwrap(value)?;
    // A constant width lets the loop over a row unroll.
    let rows = with_numbers::<S, T, _>(&value, name, |numbers, width| {
        Ok(match width.clamp(T::WIDTH.0, T::WIDTH.1) {
            2 => split::<S, T, 2>(numbers),
            3 => split::<S, T, 3>(numbers),
            4 => split::<S, T, 4>(numbers),
            5 => split::<S, T, 5>(numbers),
            _ => split::<S, T, WIDEST_ROW>(numbers),
        })
    })?;
    if let Some(rows) = rows {
        return Ok(rows);
    }
    if value.cast::<PyUntypedArray>().is_ok_and(|array| array.shape() != [0]) {
        return Err(not_rows::<S, T>(&value, name));
    }
    let items = value.try_iter().map_err(|_| not_rows::<S, T>(&value, name))?;
    read_each(items, |item| T::from_item(item, name))
}

/// Applies a function of one point to one point, giving a tuple, or to many, giving an array.
pub fn map_points<'py, S: PyScalar, T: Row<S>, P: Into<Option<Vec2<S>>>>(
    points: &Any<'py>,
    map: impl Fn(T) -> camrig::Result<P>,
) -> PyResult<Any<'py>> {
    let py = points.py();
    let pixel = |point| map(point).map(Into::into).map_err(refused);
    if is_one_row(points) {
        let none = || (f64::NAN, f64::NAN).into_pyobject(py).map(Bound::into_any);
        return pixel(T::from_item(points, "points")?)?
            .map_or_else(none, |pixel| pixel.to_python(py));
    }
    let points = read_rows(points, "points")?;
    let mut pairs = vec![[S::NAN; 2]; points.len()];
    for (pair, point) in pairs.iter_mut().zip(points) {
        if let Some(pixel) = pixel(point)? {
            *pair = pixel.to_array().map(S::to_element);
        }
    }
    from_rows(py, pairs)
}

/// Lends `work` the numbers and the width of a 2D array, or gives `None` for anything else.
///
/// Packed `float32` is lent as it is to an `f32` rig, and the core then refuses what is not finite.
pub fn with_numbers<S: PyScalar, T: Row<S>, R>(
    value: &Any<'_>,
    name: &str,
    work: impl FnOnce(&[S], usize) -> PyResult<R>,
) -> PyResult<Option<R>> {
    let Ok(array) = value.cast::<PyUntypedArray>() else { return Ok(None) };
    let [_, width] = *array.shape() else { return Ok(None) };
    if !(T::WIDTH.0..=T::WIDTH.1).contains(&width) || !b"fiu".contains(&array.dtype().kind()) {
        return Err(not_rows::<S, T>(value, name));
    }
    let is_packed = array.is_c_contiguous() && array.is_aligned();
    let converted = if is_packed && let Ok(array) = array.cast::<PyArray2<f32>>() {
        let array = array.try_readonly()?;
        if let Some(numbers) = S::borrowed(array.as_slice()?) {
            return work(numbers, width).map(Some);
        }
        convert(array.as_slice()?, name)?
    } else if is_packed && let Ok(array) = array.cast::<PyArray2<f64>>() {
        convert(array.try_readonly()?.as_slice()?, name)?
    } else {
        let packed =
            value.py().import("numpy")?.call_method1("require", (array, "float64", "CAE"))?;
        convert(packed.cast::<PyArray2<f64>>()?.try_readonly()?.as_slice()?, name)?
    };
    work(&converted, width).map(Some)
}

fn convert<S: PyScalar>(numbers: &[impl Copy + Into<f64>], name: &str) -> PyResult<Vec<S>> {
    let mut converted = vec![S::ZERO; numbers.len()];
    let all_fit = vectorised(
        #[inline(always)]
        || {
            let mut all_fit = true;
            for (to, from) in converted.iter_mut().zip(numbers) {
                *to = S::from_f64((*from).into());
                all_fit &= S::fits((*from).into());
            }
            all_fit
        },
    );
    if !all_fit {
        numbers.iter().try_for_each(|number| S::nearest((*number).into(), name).map(drop))?;
    }
    Ok(converted)
}
