//! A run's arrays, read one frame at a time without the GIL.

use std::collections::TryReserveError;

use camrig::Bounds;
use numpy::{PyReadonlyArray3, PyUntypedArrayMethods};
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::refused;
use crate::rows::{Row, WIDEST_ROW};
use crate::scalar::PyScalar;

/// Why a frame could not be played.
pub enum Stop {
    Refused(camrig::Error),
    /// The argument of this name is outside its scalar's range.
    DoesNotFit(&'static str),
    OutOfMemory,
}

/// A failed allocation would otherwise end the interpreter.
impl From<TryReserveError> for Stop {
    fn from(_: TryReserveError) -> Self {
        Self::OutOfMemory
    }
}

pub fn reserved<T>(capacity: usize) -> Result<Vec<T>, Stop> {
    let mut empty = Vec::new();
    empty.try_reserve_exact(capacity)?;
    Ok(empty)
}

impl From<camrig::Error> for Stop {
    fn from(error: camrig::Error) -> Self {
        Self::Refused(error)
    }
}

impl From<Stop> for PyErr {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Refused(error) => refused(error),
            Stop::DoesNotFit(name) => PyValueError::new_err(format!("{name} is out of range")),
            Stop::OutOfMemory => PyMemoryError::new_err("there is no memory for a run this long"),
        }
    }
}

/// A packed array indexed `[frame, row, number]`. With one frame, that serves for all.
pub type Array<'py> = PyReadonlyArray3<'py, f64>;

pub fn array<'py>(arrays: &Bound<'py, PyDict>, name: &str) -> PyResult<Option<Array<'py>>> {
    arrays.get_item(name)?.map(|array| array.extract()).transpose()
}

/// One argument's value on every frame.
#[derive(Clone, Copy)]
pub struct Column<'a> {
    name: &'static str,
    numbers: &'a [f64],
    /// The numbers from one frame to the next, in one frame, and in one row.
    stride: usize,
    per_frame: usize,
    width: usize,
}

impl<'a> Column<'a> {
    pub fn new(array: &'a Array<'_>, name: &'static str) -> PyResult<Self> {
        let (frames, rows, width) = (array.shape()[0], array.shape()[1], array.shape()[2]);
        let per_frame = rows * width;
        let stride = if frames == 1 { 0 } else { per_frame };
        Ok(Self { name, numbers: array.as_slice()?, stride, per_frame, width })
    }

    pub fn optional(array: &'a Option<Array<'_>>, name: &'static str) -> PyResult<Option<Self>> {
        array.as_ref().map(|array| Self::new(array, name)).transpose()
    }

    pub fn required(array: &'a Option<Array<'_>>, name: &'static str) -> PyResult<Self> {
        let missing = || PyValueError::new_err(format!("{name} is missing"));
        Self::optional(array, name)?.ok_or_else(missing)
    }

    #[inline(always)]
    pub fn frame(&self, frame: usize) -> &'a [f64] {
        &self.numbers[frame * self.stride..][..self.per_frame]
    }

    #[inline(always)]
    fn convert<S: PyScalar, T: Row<S>>(&self, row: &[f64]) -> Result<T, Stop> {
        let mut numbers = [S::ZERO; WIDEST_ROW];
        numbers.iter_mut().zip(row).for_each(|(to, from)| *to = S::from_f64(*from));
        let fits = row.iter().fold(true, |fits, number| fits & S::fits(*number));
        fits.then(|| T::from_numbers(&numbers[..row.len()])).ok_or(Stop::DoesNotFit(self.name))
    }

    #[inline(always)]
    pub fn number<S: PyScalar>(&self, frame: usize) -> Result<S, Stop> {
        let number = self.numbers[frame * self.stride];
        S::fits(number).then(|| S::from_f64(number)).ok_or(Stop::DoesNotFit(self.name))
    }

    #[inline(always)]
    pub fn flag(&self, frame: usize) -> bool {
        self.numbers[frame * self.stride] != 0.0
    }

    #[inline(always)]
    pub fn whole<T: TryFrom<i64>>(&self, frame: usize) -> Result<T, Stop> {
        let number = self.numbers[frame * self.stride] as i64;
        number.try_into().map_err(|_| Stop::DoesNotFit(self.name))
    }

    #[inline(always)]
    pub fn point<S: PyScalar, T: Row<S>>(&self, frame: usize) -> Result<T, Stop> {
        self.convert(&self.numbers[frame * self.stride..][..T::WIDTH.0])
    }

    /// NaN stands for a point that is absent.
    #[inline(always)]
    pub fn optional_point<S: PyScalar, T: Row<S>>(&self, frame: usize) -> Result<Option<T>, Stop> {
        (!self.numbers[frame * self.stride].is_nan()).then(|| self.point(frame)).transpose()
    }

    /// The room, the previous room and the progress. NaN stands for no bounds.
    #[inline(always)]
    pub fn bounds<S: PyScalar>(&self, frame: usize) -> Result<Option<Bounds<S>>, Stop> {
        let row = self.frame(frame);
        if row[0].is_nan() {
            return Ok(None);
        }
        let (room, previous) = (self.convert(&row[..4])?, self.convert(&row[4..8])?);
        Ok(Some(Bounds { room, previous, progress: S::from_f64(row[8]) }))
    }

    /// Fills `rows` with those that are present, once if they are the same on every frame.
    #[inline(always)]
    pub fn rows<'r, S: PyScalar, T: Row<S>>(
        &self,
        frame: usize,
        rows: &'r mut Vec<T>,
    ) -> Result<&'r [T], Stop> {
        if self.stride == 0 && !rows.is_empty() {
            return Ok(rows);
        }
        rows.clear();
        for row in self.frame(frame).chunks_exact(self.width) {
            if !row[0].is_nan() {
                rows.push(self.convert(&row[..self.width.min(T::WIDTH.1)])?);
            }
        }
        Ok(rows)
    }
}
