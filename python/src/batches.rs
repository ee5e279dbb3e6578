//! Methods of one point, applied to whole arrays. Each gives `None` when it is given one point.

use std::mem::MaybeUninit;

use camrig::{Frustum, Ray, Vec2, Vec3, View};
use numpy::{PyArray1, PyArray2, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyFloat, PyInt, PyTuple};

use crate::Any;
use crate::classes::Ray_TUPLE;
use crate::errors::refused;
use crate::rows::{Row, is_one_row, read_rows, with_numbers};
use crate::scalar::PyScalar;
use crate::vectorised::{BLOCK, in_blocks};

pub fn project<'py, S: PyScalar>(view: &View<S>, points: &Any<'py>) -> PyResult<Option<Any<'py>>> {
    with_numbers::<S, Vec3<S>, _>(points, "points", |numbers, _| {
        let (view, rows) = (*view, numbers.as_chunks().0);
        // numpy's own memory comes in huge pages, where a long `Vec` would fault on each small one.
        // SAFETY: the array is new and packed, and is dropped unread unless each entry is written.
        let (pixels, unwritten) = unsafe {
            let pixels = PyArray2::<S::Element>::new(points.py(), [rows.len(), 2], false);
            let unwritten = std::slice::from_raw_parts_mut(pixels.data().cast(), rows.len());
            (pixels, unwritten)
        };
        let store = |pixel: Vec2<S>, ahead| {
            let shown = |part: S| if ahead { part.to_element() } else { S::NAN };
            MaybeUninit::new(pixel.to_array().map(shown))
        };
        in_blocks(
            rows,
            unwritten,
            #[inline(always)]
            |rows, pixels| view.project_each(rows, pixels, store),
        )
        .map_err(refused)?;
        Ok(pixels.into_any())
    })
}

pub fn ray<'py, S: PyScalar>(
    view: &View<S>,
    x: &Any<'py>,
    y: &Any<'py>,
) -> PyResult<Option<Any<'py>>> {
    let is_number = |it: &Any<'_>| {
        it.is_instance_of::<PyFloat>() || it.is_instance_of::<PyInt>() || it.len().is_err()
    };
    if is_number(x) && is_number(y) {
        return Ok(None);
    }
    let (py, numpy) = (x.py(), x.py().import("numpy")?);
    let both = numpy.call_method1("broadcast_arrays", (x, y)).map_err(|error| {
        PyValueError::new_err(format!("x and y must have matching shapes: {}", error.value(py)))
    })?;
    let pairs = numpy.call_method1("stack", (both, -1))?;
    let mut shape: Vec<usize> = pairs.getattr("shape")?.extract()?;
    shape.pop();
    shape.push(3);
    let pixels: Vec<Vec2<S>> = read_rows(&pairs.call_method1("reshape", (-1, 2))?, "x and y")?;
    let rays = pixels.iter().map(|pixel| view.ray(pixel.x, pixel.y));
    let rays: Vec<_> = rays.collect::<camrig::Result<_>>().map_err(refused)?;
    let array = |part: fn(&Ray<S>) -> Vec3<S>| {
        let rows: Vec<_> = rays.iter().map(|ray| part(ray).to_array().map(S::to_element)).collect();
        PyArray1::from_vec(py, rows.into_flattened()).reshape(shape.as_slice())
    };
    let parts = PyTuple::new(py, [array(|ray| ray.origin)?, array(|ray| ray.direction)?])?;
    Ray_TUPLE.make(parts).map(Some)
}

pub fn sees_point<'py, S: PyScalar>(
    frustum: &Frustum<S>,
    point: &Any<'py>,
) -> PyResult<Option<Any<'py>>> {
    if is_one_row(point) {
        return Ok(None);
    }
    let points: Vec<Vec3<S>> = read_rows(point, "point")?;
    let mut seen = vec![false; points.len()];
    for (seen, point) in seen.iter_mut().zip(points) {
        *seen = frustum.sees_point(point).map_err(refused)?;
    }
    Ok(Some(PyArray1::from_vec(point.py(), seen).into_any()))
}

pub fn sees_spheres<'py, S: PyScalar>(
    frustum: &Frustum<S>,
    spheres: &Any<'py>,
) -> PyResult<Option<Any<'py>>> {
    cull::<S, _, 4>(
        spheres,
        "spheres",
        #[inline(always)]
        |block, seen| frustum.sees_spheres(block, seen),
    )
}

pub fn sees_boxes<'py, S: PyScalar>(
    frustum: &Frustum<S>,
    boxes: &Any<'py>,
) -> PyResult<Option<Any<'py>>> {
    cull::<S, _, 6>(
        boxes,
        "boxes",
        #[inline(always)]
        |block, seen| frustum.sees_boxes(block, seen),
    )
}

/// Tests an array of whole rows a block at a time, with no copy of it.
fn cull<'py, S: PyScalar, T: Row<S> + Copy, const WIDTH: usize>(
    shapes: &Any<'py>,
    name: &str,
    test: impl Fn(&[T], &mut [bool]) -> camrig::Result + Sync,
) -> PyResult<Option<Any<'py>>> {
    let seen = with_numbers::<S, T, _>(shapes, name, |numbers, width| {
        if width != WIDTH {
            return Ok(None);
        }
        let rows = numbers.as_chunks::<WIDTH>().0;
        let mut seen = vec![false; rows.len()];
        in_blocks(
            rows,
            &mut seen,
            #[inline(always)]
            |rows, seen| {
                let mut block = [T::from_numbers(&rows[0]); BLOCK];
                for (shape, row) in block.iter_mut().zip(rows) {
                    *shape = T::from_numbers(row);
                }
                test(&block[..rows.len()], seen)
            },
        )
        .map_err(refused)?;
        Ok(Some(seen))
    })?;
    Ok(seen.flatten().map(|seen| PyArray1::from_vec(shapes.py(), seen).into_any()))
}
