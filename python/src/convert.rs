//! Numbers, flags, options and sequences, to and from Python.

use camrig::{List, Optional, Quat, Vec2, Vec3};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyTuple};

use crate::Any;
use crate::errors::unexpected;
use crate::scalar::PyScalar;

pub trait FromPython: Sized {
    /// The value of the argument or setting `name`, which any error mentions.
    fn read(value: &Any<'_>, name: &str) -> PyResult<Self>;
}

pub trait ToPython {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>>;
}

impl<S: PyScalar> FromPython for S {
    #[inline(always)]
    fn read(value: &Any<'_>, name: &str) -> PyResult<Self> {
        S::nearest(value.extract().map_err(|_| unexpected(value, name, "a number"))?, name)
    }
}

impl<S: PyScalar> ToPython for S {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.to_f64().into_bound_py_any(py)
    }
}

macro_rules! primitive {
    ($($type:ty: $expected:literal),+) => {$(
        impl FromPython for $type {
            fn read(value: &Any<'_>, name: &str) -> PyResult<Self> {
                value.extract().map_err(|_| unexpected(value, name, $expected))
            }
        }

        impl ToPython for $type {
            fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
                self.into_bound_py_any(py)
            }
        }
    )+};
}

primitive!(
    bool: "True or False",
    i32: "a whole number of 32 bits",
    u32: "a whole number from 0 to 2**32 - 1",
    u64: "a whole number from 0 to 2**64 - 1"
);

impl ToPython for () {
    #[inline(always)]
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        Ok(py.None().into_bound(py))
    }
}

impl<T: FromPython> FromPython for Option<T> {
    fn read(value: &Any<'_>, name: &str) -> PyResult<Self> {
        (!value.is_none()).then(|| T::read(value, name)).transpose()
    }
}

impl<T: ToPython> ToPython for Option<T> {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.as_ref().map_or_else(|| ().to_python(py), |value| value.to_python(py))
    }
}

impl<S: PyScalar> FromPython for Optional<S> {
    fn read(value: &Any<'_>, name: &str) -> PyResult<Self> {
        Option::read(value, name).map(Self::from)
    }
}

impl<S: PyScalar> ToPython for Optional<S> {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.get().to_python(py)
    }
}

impl<T: FromPython + Copy + Default, const N: usize> FromPython for [T; N] {
    #[inline]
    fn read(value: &Any<'_>, name: &str) -> PyResult<Self> {
        let mut items = [T::default(); N];
        read_into(value, name, N, &mut items).map(|_| items)
    }
}

/// Fills at least `least` of `items` from any sequence, and says how many.
#[inline]
pub fn read_into<T: FromPython>(
    value: &Any<'_>,
    name: &str,
    least: usize,
    items: &mut [T],
) -> PyResult<usize> {
    let most = items.len();
    let wrong = || {
        let count = if least == most { most.to_string() } else { format!("{least} to {most}") };
        unexpected(value, name, &format!("a sequence of {count} values"))
    };
    let tuple = value.cast_exact::<PyTuple>().ok();
    let count = tuple.map_or_else(|| value.len().ok(), |tuple| Some(tuple.len()));
    let count = count.filter(|count| (least..=most).contains(count)).ok_or_else(wrong)?;
    for (index, item) in items.iter_mut().enumerate().take(count) {
        *item = match tuple {
            Some(tuple) => T::read(&*tuple.get_borrowed_item(index)?, name)?,
            None => T::read(&value.get_item(index).map_err(|_| wrong())?, name)?,
        };
    }
    Ok(count)
}

impl<T: FromPython> FromPython for Vec<T> {
    fn read(value: &Any<'_>, name: &str) -> PyResult<Self> {
        let items = value.try_iter().map_err(|_| unexpected(value, name, "a list"))?;
        read_each(items, |item| T::read(item, name))
    }
}

/// Not `collect`, whose size hint is a call to Python's `operator.length_hint` in an abi3 build.
pub fn read_each<T>(
    items: Bound<'_, PyIterator>,
    read: impl Fn(&Any<'_>) -> PyResult<T>,
) -> PyResult<Vec<T>> {
    let mut values = Vec::new();
    for item in items {
        values.push(read(&item?)?);
    }
    Ok(values)
}

impl<T: ToPython> ToPython for [T] {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        let items = self.iter().map(|item| item.to_python(py)).collect::<PyResult<Vec<_>>>()?;
        Ok(PyTuple::new(py, items)?.into_any())
    }
}

impl<S: PyScalar> FromPython for List<S> {
    fn read(value: &Any<'_>, name: &str) -> PyResult<Self> {
        let mut list = Self::new(&[]);
        list.count = read_into(value, name, 1, &mut list.values)? as u32;
        Ok(list)
    }
}

impl<S: PyScalar> ToPython for List<S> {
    fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
        self.as_slice().to_python(py)
    }
}

macro_rules! as_tuple {
    ($($type:ident: $size:literal),+) => {$(
        impl<S: PyScalar> FromPython for $type<S> {
            #[inline]
            fn read(value: &Any<'_>, name: &str) -> PyResult<Self> {
                <[S; $size]>::read(value, name).map(Self::from)
            }
        }

        impl<S: PyScalar> ToPython for $type<S> {
            fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
                Ok(PyTuple::new(py, self.to_array().map(S::to_f64))?.into_any())
            }
        }
    )+};
}

as_tuple!(Vec2: 2, Vec3: 3, Quat: 4);

/// An enum as a string.
macro_rules! choice {
    ($type:ty: $($variant:ident = $text:literal),+) => {
        impl FromPython for $type {
            fn read(value: &Any<'_>, name: &str) -> PyResult<Self> {
                match value.extract::<&str>() {
                    $(Ok($text) => Ok(Self::$variant),)+
                    _ => Err($crate::errors::unexpected(value, name, &format!("one of {:?}", [$($text),+]))),
                }
            }
        }

        impl ToPython for $type {
            fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
                let text = match self { $(Self::$variant => $text,)+ };
                Ok(pyo3::types::PyString::new(py, text).into_any())
            }
        }
    };
}
