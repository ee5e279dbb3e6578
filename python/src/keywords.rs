//! A struct's fields by name, with nested settings flattened.

use camrig::Space;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::Any;
use crate::errors::bad_argument;
use crate::scalar::PyScalar;

pub trait Keywords<S: PyScalar>: Copy {
    const CLASS: &str;
    /// Each key, and whether it names a whole nested struct.
    const KEYS: &[(&str, bool)];

    /// Sets a field, if there is one of that name. A nested struct's defaults are in `space`.
    fn set(&mut self, key: &str, value: &Any<'_>, space: &Space<S>) -> PyResult<bool>;
    /// Each field that is not a nested struct.
    fn leaves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>>;
    fn own_space(&self) -> Option<Space<S>>;

    /// Sets fields by keyword: whole structs first, so that a field of one can be given beside it.
    fn apply(&mut self, keywords: &Bound<'_, PyDict>, space: &Space<S>) -> PyResult<()> {
        for groups in [true, false] {
            for (key, value) in keywords {
                let key = key.extract::<&str>()?;
                if Self::KEYS.contains(&(key, true)) == groups && !self.set(key, &value, space)? {
                    return Err(unknown_key(keywords.py(), Self::CLASS, key, Self::KEYS)?);
                }
            }
        }
        Ok(())
    }
}

fn unknown_key(py: Python<'_>, owner: &str, key: &str, keys: &[(&str, bool)]) -> PyResult<PyErr> {
    let keys: Vec<_> = keys.iter().map(|(key, _)| *key).collect();
    let close: Vec<String> =
        py.import("difflib")?.call_method1("get_close_matches", (key, &keys, 1))?.extract()?;
    let hint = close
        .first()
        .map_or_else(|| format!("It has {}.", keys.join(", ")), |it| format!("Did you mean {it}?"));
    Ok(bad_argument(py, format!("{owner} has no field {key}. {hint}")))
}

/// A value with some of its fields changed.
pub fn edited<S: PyScalar, T: Keywords<S>>(
    mut value: T,
    keywords: Option<&Bound<'_, PyDict>>,
) -> PyResult<T> {
    if let Some(keywords) = keywords {
        value.apply(keywords, &value.own_space().unwrap_or_default())?;
    }
    Ok(value)
}

macro_rules! keywords {
    ($name:ident, [$($space:ident)?], $($key:ident = $how:ident $($path:ident).+),+) => {
        impl<S: PyScalar> Keywords<S> for camrig::$name<S> {
            const CLASS: &str = stringify!($name);
            const KEYS: &[(&str, bool)] = &[$((stringify!($key), keywords!(@is_group $how))),+];

            fn set(&mut self, key: &str, value: &Any<'_>, space: &camrig::Space<S>) -> PyResult<bool> {
                match key {
                    $(stringify!($key) => self.$($path).+ = keywords!(@read $how value key space)?,)+
                    _ => return Ok(false),
                }
                Ok(true)
            }

            fn leaves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
                let leaves = PyDict::new(py);
                $(if !keywords!(@is_group $how) {
                    leaves.set_item(stringify!($key), self.$($path).+.to_python(py)?)?;
                })+
                Ok(leaves)
            }

            fn own_space(&self) -> Option<camrig::Space<S>> {
                None $(.or(Some(self.$space)))?
            }
        }
    };
    (@is_group group) => { true };
    (@is_group $how:ident) => { false };
    (@read group $value:ident $key:ident $space:ident) => { SettingsClass::from_instance($value, $space, $key) };
    (@read pair $value:ident $key:ident $space:ident) => { read_pair($value, $key) };
    (@read leaf $value:ident $key:ident $space:ident) => { FromPython::read($value, $key) };
}
