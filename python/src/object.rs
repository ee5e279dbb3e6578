//! Classes that hold a core value in one scalar or the other.

use pyo3::PyClass;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::Any;
use crate::errors::unexpected;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Either<A, B> {
    Single(A),
    Fixed(B),
}

/// A rig's state is private, so its pickle is tied to this version.
const VERSION: &str = env!("CARGO_PKG_VERSION");

impl<A: Serialize + DeserializeOwned, B: Serialize + DeserializeOwned> Either<A, B> {
    pub fn scalar(&self) -> &'static str {
        if matches!(self, Self::Single(_)) { "f32" } else { "fixed" }
    }

    pub fn pickle(&self) -> PyResult<(&'static str, Vec<u8>)> {
        let state = postcard::to_allocvec(self)
            .map_err(|error| PyValueError::new_err(error.to_string()))?;
        Ok((VERSION, state))
    }

    pub fn unpickle(version: &str, state: &[u8]) -> PyResult<Self> {
        if version != VERSION {
            let message = format!(
                "this was pickled by camrig {version}, and {VERSION} cannot read its state"
            );
            return Err(PyValueError::new_err(message));
        }
        postcard::from_bytes(state)
            .map_err(|error| PyValueError::new_err(format!("damaged pickle: {error}")))
    }
}

/// A class whose core value a function of the same scalar may change.
pub trait InScalar<T> {
    fn in_scalar(&mut self, name: &str) -> PyResult<&mut T>;
}

pub fn instance<'a, 'py, T: PyClass>(
    value: &'a Any<'py>,
    name: &str,
) -> PyResult<&'a Bound<'py, T>> {
    value.cast().map_err(|_| unexpected(value, name, &format!("a camrig.{}", <T as PyClass>::NAME)))
}

pub fn other_scalar(name: &str) -> PyErr {
    PyValueError::new_err(format!("{name} has another scalar: give both the same scalar="))
}

pub fn repr(object: &Any<'_>, attributes: &[&str]) -> PyResult<String> {
    let show = |name: &&str| {
        Ok(format!("{name}={}", crate::settings::tidy(object.getattr(*name)?)?.repr()?))
    };
    let shown = attributes.iter().chain(&["scalar"]).map(show).collect::<PyResult<Vec<_>>>()?;
    Ok(format!("{}({})", object.get_type().name()?, shown.join(", ")))
}

macro_rules! object_class {
    ($name:ident, [$($frozen:ident)?], $docs:literal, [$($shown:literal),*], { $($members:tt)* }) => {
        #[doc = $docs]
        #[pyclass(module = "camrig" $(, $frozen)?)]
        pub struct $name(pub Either<camrig::$name, camrig::$name<camrig::Fixed>>);

        #[pymethods]
        impl $name {
            /// The number type that this computes in.
            #[getter]
            fn scalar(&self) -> &'static str {
                self.0.scalar()
            }

            fn __repr__(this: &Bound<'_, Self>) -> PyResult<String> {
                $crate::object::repr(this, &[$($shown),*])
            }

            fn __eq__(&self, other: &Self) -> bool {
                self.0 == other.0
            }

            fn __copy__(&self) -> Self {
                Self(self.0.clone())
            }

            fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Any<'py>, (&'static str, Vec<u8>))> {
                Ok((py.get_type::<Self>().getattr("_unpickle")?, self.0.pickle()?))
            }

            #[classmethod]
            fn _unpickle(_class: &Bound<'_, PyType>, version: &str, state: &[u8]) -> PyResult<Self> {
                Either::unpickle(version, state).map(Self)
            }

            $($members)*
        }

        object_class!(@scalar $name, Single, f32);
        object_class!(@scalar $name, Fixed, camrig::Fixed);
    };
    (@scalar $name:ident, $variant:ident, $scalar:ty) => {
        impl From<camrig::$name<$scalar>> for $name {
            fn from(value: camrig::$name<$scalar>) -> Self {
                Self(Either::$variant(value))
            }
        }

        impl ToPython for camrig::$name<$scalar> {
            #[inline(always)]
            fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
                Ok(Bound::new(py, $name::from(self.clone()))?.into_any())
            }
        }

        impl FromPython for camrig::$name<$scalar> {
            #[inline]
            fn read(value: &Any<'_>, name: &str) -> PyResult<Self> {
                match &$crate::object::instance::<$name>(value, name)?.try_borrow()?.0 {
                    Either::$variant(value) => Ok(value.clone()),
                    _ => Err($crate::object::other_scalar(name)),
                }
            }
        }

        impl InScalar<camrig::$name<$scalar>> for $name {
            fn in_scalar(&mut self, name: &str) -> PyResult<&mut camrig::$name<$scalar>> {
                match &mut self.0 {
                    Either::$variant(value) => Ok(value),
                    _ => Err($crate::object::other_scalar(name)),
                }
            }
        }
    };
}

/// An object with public fields, which never changes.
macro_rules! record_class {
    ($name:ident, $docs:literal, $shown:tt, { $($members:tt)* }) => {
        object_class!($name, [frozen], $docs, $shown, {
            /// A copy with these fields changed.
            #[pyo3(signature = (**keywords))]
            fn replace(&self, keywords: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
                in_own_scalar!(&self.0, this => { Ok(edited(*this, keywords)?.into()) })
            }

            $($members)*
        });
    };
}
