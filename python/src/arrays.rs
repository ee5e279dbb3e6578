//! Matrices and the uniform, as numpy arrays.

use camrig::{Affine, Mat4, Uniform};
use numpy::ndarray::aview2;
use numpy::{Element, PyArray1, PyArray2, PyArrayMethods};
use pyo3::prelude::*;

use crate::Any;
use crate::convert::{FromPython, ToPython};

/// An array that takes over the memory of its rows.
pub fn from_rows<T: Element, const N: usize>(
    py: Python<'_>,
    rows: Vec<[T; N]>,
) -> PyResult<Any<'_>> {
    let count = rows.len();
    Ok(PyArray1::from_vec(py, rows.into_flattened()).reshape([count, N])?.into_any())
}

/// Indexed `[row, column]`, and column-major in memory.
#[inline]
fn from_columns<'py, const ROWS: usize>(
    py: Python<'py>,
    columns: &[[f32; ROWS]],
) -> PyResult<Any<'py>> {
    Ok(PyArray2::from_array(py, &aview2(columns).reversed_axes()).into_any())
}

impl ToPython for Mat4 {
    #[inline]
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        from_columns(py, &self.columns)
    }
}

impl FromPython for Mat4 {
    fn read(value: &Any<'_>, name: &str) -> PyResult<Self> {
        let rows = <[[f32; 4]; 4]>::read(value, name)?;
        Ok(Self { columns: std::array::from_fn(|column| rows.map(|row| row[column])) })
    }
}

impl ToPython for Affine {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        from_columns(py, &self.columns)
    }
}

impl ToPython for Uniform {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        Ok(PyArray1::<f32>::from_slice(py, bytemuck::cast_slice(std::slice::from_ref(self)))
            .into_any())
    }
}
