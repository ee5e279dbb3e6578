//! Rows and the uniform, as numpy arrays.

use camrig::Uniform;
use numpy::{Element, PyArray1, PyArrayMethods};
use pyo3::prelude::*;

use crate::Any;
use crate::convert::ToPython;

/// An array that takes over the memory of its rows.
pub fn from_rows<T: Element, const N: usize>(
    py: Python<'_>,
    rows: Vec<[T; N]>,
) -> PyResult<Any<'_>> {
    let count = rows.len();
    Ok(PyArray1::from_vec(py, rows.into_flattened()).reshape([count, N])?.into_any())
}

impl ToPython for Uniform {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        Ok(PyArray1::<f32>::from_slice(py, bytemuck::cast_slice(std::slice::from_ref(self)))
            .into_any())
    }
}
