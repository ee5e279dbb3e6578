//! Settings classes. One instance serves both scalars and any space.

use camrig::{Settings, Space};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyFloat, PyString, PyTuple};

use crate::Any;
use crate::errors::refused;
use crate::keywords::{Keywords, edited};
use crate::scalar::PyScalar;

/// The keywords that made an instance, still in float64. The rest are left to the defaults of
/// whichever space it is used in.
pub struct Given<T> {
    pub keywords: Py<PyDict>,
    /// What its attributes show.
    pub resolved: T,
}

impl<T: SettingsClass<f32>> Given<T> {
    pub fn new(py: Python<'_>, keywords: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let resolved: T = build(keywords, &Space::default())?;
        resolved.validate().map_err(refused)?;
        let kept = PyDict::new(py);
        for (key, value) in keywords.into_iter().flatten() {
            kept.set_item(key, snapshot(value)?)?;
        }
        Ok(Self { keywords: kept.unbind(), resolved })
    }

    /// An instance with every field of a value from the core.
    pub fn of<S: PyScalar>(py: Python<'_>, settings: &impl Keywords<S>) -> PyResult<Self> {
        let keywords = settings.leaves(py)?;
        if size_of::<S::Element>() == size_of::<f32>() {
            keywords
                .copy()?
                .iter()
                .try_for_each(|(key, value)| keywords.set_item(key, tidy(value)?))?;
        }
        Ok(Self {
            resolved: build(Some(&keywords), &Space::default())?,
            keywords: keywords.unbind(),
        })
    }

    pub fn resolve<S: PyScalar, U: SettingsClass<S>>(
        &self,
        py: Python<'_>,
        space: &Space<S>,
    ) -> PyResult<U> {
        build(Some(self.keywords.bind(py)), space)
    }

    pub fn replaced(&self, py: Python<'_>, changes: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
        let keywords = self.keywords.bind(py).copy()?;
        for (key, value) in changes.into_iter().flatten() {
            // A new lens replaces an earlier `fov_degrees` too.
            if let Ok(nested) = value.getattr("_keys") {
                for stale in nested.try_iter()? {
                    keywords.call_method1("pop", (stale?, py.None()))?;
                }
            }
            keywords.set_item(key, value)?;
        }
        keywords.update_if_missing(changes.unwrap_or(&keywords.copy()?).as_mapping())?;
        Self::new(py, Some(&keywords))
    }

    /// Shows the fields that differ from the defaults.
    pub fn repr(&self, py: Python<'_>) -> PyResult<String> {
        let own_space = self.resolved.own_space().unwrap_or_default();
        let (standard, scaled) = (T::default().leaves(py)?, T::for_space(&own_space).leaves(py)?);
        let mut shown = Vec::new();
        for (key, value) in self.resolved.leaves(py)? {
            if value.ne(standard.get_item(&key)?)? || value.ne(scaled.get_item(&key)?)? {
                shown.push(format!("{key}={}", tidy(value)?.repr()?));
            }
        }
        Ok(format!("{}({})", T::CLASS, shown.join(", ")))
    }
}

pub trait SettingsClass<S: PyScalar>: Keywords<S> + Settings<S> {
    fn from_instance(value: &Any<'_>, space: &Space<S>, name: &str) -> PyResult<Self>;
}

/// The defaults with keywords applied. If those name a space, the defaults are that space's.
fn build<S: PyScalar, T: SettingsClass<S>>(
    keywords: Option<&Bound<'_, PyDict>>,
    space: &Space<S>,
) -> PyResult<T> {
    let mut settings = T::for_space(space);
    let Some(keywords) = keywords else { return Ok(settings) };
    settings.apply(keywords, space)?;
    if let Some(named) = settings.own_space().filter(|named| named != space) {
        settings = T::for_space(&named);
        settings.apply(keywords, &named)?;
    }
    Ok(settings)
}

/// A settings argument and the keywords beside it. They change `current` if no instance is given.
#[inline]
pub fn read_settings<S: PyScalar, T: SettingsClass<S>>(
    instance: Option<&Any<'_>>,
    keywords: Option<&Bound<'_, PyDict>>,
    current: Option<T>,
    space: &Space<S>,
    name: &str,
) -> PyResult<T> {
    match (instance, current) {
        (Some(instance), _) => edited(T::from_instance(instance, space, name)?, keywords),
        (None, Some(current)) => edited(current, keywords),
        (None, None) => build(keywords, space),
    }
}

/// A copy of a checked keyword that a later change to the caller's list or array cannot reach.
fn snapshot(value: Any<'_>) -> PyResult<Any<'_>> {
    let py = value.py();
    if value.is_instance_of::<PyString>() || value.len().is_err() {
        return py.import("copy")?.call_method1("copy", (value,));
    }
    let numbers = (0..value.len()?).map(|index| value.get_item(index)?.extract::<f64>());
    Ok(PyTuple::new(py, numbers.collect::<PyResult<Vec<_>>>()?)?.into_any())
}

/// Each float as the shortest decimal that names the same `f32`: 4.8, not 4.800000190734863.
pub fn tidy(value: Any<'_>) -> PyResult<Any<'_>> {
    let py = value.py();
    if let Ok(number) = value.cast::<PyFloat>() {
        return Ok(PyFloat::new(py, (number.value() as f32).to_string().parse()?).into_any());
    }
    let Ok(numbers) = value.cast::<PyTuple>() else { return Ok(value) };
    Ok(PyTuple::new(py, numbers.iter().map(tidy).collect::<PyResult<Vec<_>>>()?)?.into_any())
}

macro_rules! settings_class {
    ($name:ident, $docs:literal, { $($members:tt)* }) => {
        #[doc = $docs]
        #[pyclass(module = "camrig", frozen)]
        pub struct $name(pub Given<camrig::$name>);

        #[pymethods]
        impl $name {
            #[new]
            #[pyo3(signature = (**keywords))]
            fn new(py: Python<'_>, keywords: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
                Given::new(py, keywords).map(Self)
            }

            /// A copy with these fields changed.
            #[pyo3(signature = (**keywords))]
            fn replace(&self, py: Python<'_>, keywords: Option<&Bound<'_, PyDict>>) -> PyResult<Self> {
                self.0.replaced(py, keywords).map(Self)
            }

            #[classattr]
            fn _keys() -> Vec<&'static str> {
                <camrig::$name as Keywords<f32>>::KEYS.iter().map(|(key, _)| *key).collect()
            }

            /// Each setting's unit, least value and most value.
            #[classattr]
            fn _ranges() -> Vec<(&'static str, &'static str, Option<f64>, Option<f64>)> {
                let mut ranges = Vec::new();
                <camrig::$name>::default().visit(&mut |info, _| {
                    ranges.push((info.name, info.unit.map_or("", camrig::Unit::label), info.min, info.max));
                });
                ranges
            }

            /// Each setting exactly as a rig of this scalar holds it.
            fn _values<'py>(&self, py: Python<'py>, scalar: &str) -> PyResult<Bound<'py, PyDict>> {
                in_named_scalar!(scalar => {
                    let settings: camrig::$name<S> = self.0.resolve(py, &camrig::Space::default())?;
                    settings.validate().map_err(refused)?;
                    settings.leaves(py)
                })
            }

            fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
                self.0.repr(py)
            }

            fn __eq__(&self, other: &Self) -> bool {
                self.0.resolved == other.0.resolved
            }

            fn __getnewargs_ex__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyTuple>, Bound<'py, PyDict>)> {
                Ok((PyTuple::empty(py), self.0.keywords.bind(py).copy()?))
            }

            $($members)*
        }

        impl<S: PyScalar> SettingsClass<S> for camrig::$name<S> {
            fn from_instance(value: &Any<'_>, space: &camrig::Space<S>, name: &str) -> PyResult<Self> {
                match value.cast_exact::<$name>().ok() {
                    Some(instance) => instance.get().0.resolve(value.py(), space),
                    None => settings_class!(@otherwise $name, value, name),
                }
            }
        }

        impl<S: PyScalar> ToPython for camrig::$name<S> {
            fn to_python<'py>(&self, py: Python<'py>) -> PyResult<Any<'py>> {
                Ok(Bound::new(py, $name(Given::of(py, self)?))?.into_any())
            }
        }
    };
    (@otherwise Target, $value:ident, $name:ident) => {
        $crate::rows::read_numbers($value, $name)
    };
    (@otherwise $class:ident, $value:ident, $name:ident) => {
        Err($crate::errors::unexpected($value, $name, concat!("a camrig.", stringify!($class))))
    };
}
