//! Plain structs as named tuples.

use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{IntoPyDict, PyTuple};

use crate::Any;

pub struct NamedTuple {
    pub name: &'static str,
    pub docs: &'static str,
    /// Each field's name and docs.
    pub fields: &'static [(&'static str, &'static str)],
    pub class: PyOnceLock<Py<PyAny>>,
}

impl NamedTuple {
    pub fn class<'py>(&self, py: Python<'py>) -> PyResult<&Any<'py>> {
        let class = self.class.get_or_try_init(py, || {
            let names: Vec<_> = self.fields.iter().map(|(name, _)| *name).collect();
            let module = [("module", "camrig")].into_py_dict(py)?;
            let class = py.import("collections")?.call_method(
                "namedtuple",
                (self.name, names),
                Some(&module),
            )?;
            class.setattr("__doc__", self.docs)?;
            for (name, docs) in self.fields {
                class.getattr(*name)?.setattr("__doc__", *docs)?;
            }
            PyResult::Ok(class.unbind())
        })?;
        Ok(class.bind(py))
    }

    /// An instance with these items. The class's own constructor is Python code, and slower.
    pub fn make<'py>(&self, items: Bound<'py, PyTuple>) -> PyResult<Any<'py>> {
        static NEW: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
        let py = items.py();
        let new = NEW.get_or_try_init(py, || {
            py.get_type::<PyTuple>().getattr("__new__").map(Bound::unbind)
        })?;
        new.bind(py).call1((self.class(py)?, items))
    }
}

macro_rules! named_tuple {
    ($static:ident, $name:literal, $docs:literal, [$($generics:tt)*] $type:ty: $($field:ident = $help:literal),+) => {
        pub static $static: $crate::tuples::NamedTuple = $crate::tuples::NamedTuple {
            name: $name,
            docs: $docs,
            fields: &[$((stringify!($field), $help)),+],
            class: pyo3::sync::PyOnceLock::new(),
        };

        impl<$($generics)*> FromPython for $type {
            fn read(value: &Any<'_>, name: &str) -> PyResult<Self> {
                let wrong = || $crate::errors::unexpected(value, name, concat!("(", stringify!($($field),+), ")"));
                if value.len().ok() != Some($static.fields.len()) {
                    return Err(wrong());
                }
                let mut indices = 0..;
                Ok(Self {
                    $($field: FromPython::read(&value.get_item(indices.next()).map_err(|_| wrong())?, name)?,)+
                })
            }
        }
    };
}

macro_rules! to_named_tuple {
    ($static:ident, [$($generics:tt)*] $type:ty: $($field:ident),+) => {
        impl<$($generics)*> ToPython for $type {
            fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
                $static.make(PyTuple::new(py, [$(self.$field.to_python(py)?),+])?)
            }
        }
    };
}
