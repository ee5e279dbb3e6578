//! Matrices as numpy arrays: indexed `[row, column]`, and column-major in memory.
//!
//! Making an array takes longer than a camera's whole frame, so one that Python has finished with
//! is filled in again, as `zip` does with its tuples.

use std::cell::{Cell, RefCell};
use std::thread::LocalKey;

use camrig::{Affine, Mat4, Matrices};
use numpy::ndarray::aview2;
use numpy::npyffi::{NPY_ARRAY_F_CONTIGUOUS, NPY_ARRAY_OWNDATA, NPY_ARRAY_WRITEABLE};
use numpy::{PyArray2, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::Any;
use crate::classes::Matrices_TUPLE;
use crate::convert::{FromPython, ToPython};

/// The last few results, oldest first from `next`. A game may still hold those of its last frame.
struct Recent<T> {
    slots: [RefCell<Option<T>>; 8],
    next: Cell<usize>,
}

impl<T> Recent<T> {
    const fn new() -> Self {
        Self { slots: [const { RefCell::new(None) }; 8], next: Cell::new(0) }
    }
}

/// The oldest result if `refill` can use it, or else a new one in its place.
#[inline(always)]
fn recycled<'py, T>(
    recent: &'static LocalKey<Recent<T>>,
    refill: impl FnOnce(&T) -> Option<Any<'py>>,
    make: impl FnOnce() -> PyResult<(Any<'py>, T)>,
) -> PyResult<Any<'py>> {
    recent.with(|recent| {
        let slot = &recent.slots[recent.next.replace(recent.next.get().wrapping_add(1)) % 8];
        if let Some(result) = slot.borrow().as_ref().and_then(refill) {
            return Ok(result);
        }
        let (result, kept) = make()?;
        slot.replace(Some(kept));
        Ok(result)
    })
}

/// An array, with what it was like when it was made.
struct Kept {
    array: Py<PyArray2<f32>>,
    /// Holding it keeps another dtype from taking its address.
    dtype: Py<PyAny>,
}

impl Kept {
    fn new<const ROWS: usize>(py: Python<'_>, columns: &[[f32; ROWS]]) -> Self {
        let array = PyArray2::from_array(py, &aview2(columns).reversed_axes());
        Self { dtype: array.dtype().into_any().unbind(), array: array.unbind() }
    }

    /// Fills it in, if it has no more than this many owners and nobody altered its form in place.
    #[inline(always)]
    fn refill<const ROWS: usize>(
        &self,
        py: Python<'_>,
        columns: &[[f32; ROWS]],
        owners: isize,
    ) -> Option<()> {
        const FORM: i32 = NPY_ARRAY_F_CONTIGUOUS | NPY_ARRAY_OWNDATA | NPY_ARRAY_WRITEABLE;
        let array = self.array.bind(py);
        // SAFETY: it is a live array, and this thread holds the GIL.
        let fields = unsafe { &(*array.as_array_ptr()).fields };
        let is_as_made = fields.flags & FORM == FORM
            && fields.descr.cast() == self.dtype.as_ptr()
            && fields.weakreflist.is_null()
            && array.shape() == [ROWS, columns.len()];
        let numbers = columns.as_flattened();
        // SAFETY: it owns that many packed floats, which no view or buffer shares.
        (is_as_made && count_owners(array) == owners).then(|| unsafe {
            array.data().copy_from_nonoverlapping(numbers.as_ptr(), numbers.len())
        })
    }
}

#[inline(always)]
fn count_owners(object: &Any<'_>) -> isize {
    // SAFETY: it is a live object.
    unsafe { pyo3::ffi::Py_REFCNT(object.as_ptr()) }
}

macro_rules! as_array {
    ($($matrix:ty),+) => {$(
        impl ToPython for $matrix {
            #[inline]
            fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
                thread_local!(static RECENT: Recent<Kept> = const { Recent::new() });
                let shared = |kept: &Kept| kept.array.bind(py).clone().into_any();
                let refill = |kept: &Kept| kept.refill(py, &self.columns, 1).map(|()| shared(kept));
                recycled(&RECENT, refill, || {
                    let kept = Kept::new(py, &self.columns);
                    Ok((shared(&kept), kept))
                })
            }
        }
    )+};
}

as_array!(Mat4, Affine);

impl ToPython for Matrices {
    #[inline]
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        thread_local!(static RECENT: Recent<(Py<PyAny>, [Kept; 2])> = const { Recent::new() });
        let refill = |(pair, [forward, inverse]): &(Py<PyAny>, [Kept; 2])| {
            let pair = Some(pair.bind(py)).filter(|pair| count_owners(pair) == 1)?;
            // The pair owns its arrays too.
            forward.refill(py, &self.view_projection.columns, 2)?;
            inverse.refill(py, &self.inverse_view_projection.columns, 2).map(|()| pair.clone())
        };
        let make = || {
            let kept = [&self.view_projection, &self.inverse_view_projection]
                .map(|it| Kept::new(py, &it.columns));
            let pair = Matrices_TUPLE.make(PyTuple::new(py, kept.iter().map(|it| &it.array))?)?;
            Ok((pair.clone(), (pair.unbind(), kept)))
        };
        recycled(&RECENT, refill, make)
    }
}

impl FromPython for Mat4 {
    fn read(value: &Any<'_>, name: &str) -> PyResult<Self> {
        let rows = <[[f32; 4]; 4]>::read(value, name)?;
        Ok(Self { columns: std::array::from_fn(|column| rows.map(|row| row[column])) })
    }
}
