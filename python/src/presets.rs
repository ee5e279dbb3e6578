//! TOML presets, through the core's reader and writer.

use std::{io, path::PathBuf};

use camrig::preset::{Entry, Preset, PresetError, rig_name};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::Any;
use crate::classes::RIG_SETTINGS;
use crate::errors::unexpected;
use crate::settings::{Given, SettingsClass};

/// One rig's settings class.
pub struct Kind {
    pub rig: fn() -> &'static str,
    pub class: for<'py> fn(Python<'py>) -> Any<'py>,
    pub check: fn(&Preset) -> Result<(), PresetError>,
    /// The preset of an instance, or `None` for any other object.
    pub preset: fn(&Any<'_>) -> Option<Preset>,
}

impl Kind {
    pub const fn new<T: SettingsClass<f32>>(
        class: for<'py> fn(Python<'py>) -> Any<'py>,
        preset: fn(&Any<'_>) -> Option<Preset>,
    ) -> Self {
        Self {
            rig: rig_name::<f32, T>,
            class,
            check: |preset| preset.settings::<f32, T>().map(drop),
            preset,
        }
    }
}

macro_rules! rig_settings {
    ($($name:ident),+) => {
        pub static RIG_SETTINGS: &[$crate::presets::Kind] = &[$(
            $crate::presets::Kind::new::<camrig::$name>(
                |py| py.get_type::<$name>().into_any(),
                |value| Some($crate::presets::preset_of(value.py(), &value.cast::<$name>().ok()?.get().0)),
            )
        ),+];
    };
}
pub(crate) use rig_settings;

pub fn preset_of<T: SettingsClass<f32>>(py: Python<'_>, given: &Given<T>) -> Preset {
    let mut preset = Preset::of(&given.resolved);
    // Numbers as they were given, since fixed point can hold digits that f32 cannot.
    for (key, entry) in preset.entries().to_vec() {
        let value = given.keywords.bind(py).get_item(&key).ok().flatten();
        let exact = value.and_then(|value| match entry {
            Entry::Number(_) => value.extract().ok().map(Entry::Number),
            Entry::Numbers(_) => value.extract().ok().map(Entry::Numbers),
            _ => None,
        });
        exact.into_iter().for_each(|exact| preset.set(&key, exact));
    }
    preset
}

fn raised(error: PresetError) -> PyErr {
    match error.io_kind {
        Some(kind) => io::Error::new(kind, error.to_string()).into(),
        None => PyValueError::new_err(error.to_string()),
    }
}

/// The settings in a TOML preset. `kind`, such as `FollowSettings`, insists on one rig.
#[pyfunction]
#[pyo3(signature = (path, kind = None))]
pub fn load_preset<'py>(
    py: Python<'py>,
    path: PathBuf,
    kind: Option<&Any<'py>>,
) -> PyResult<Any<'py>> {
    let preset = Preset::load(&path).map_err(raised)?;
    let kind = match kind {
        Some(class) => {
            (RIG_SETTINGS.iter().find(|kind| (kind.class)(py).is(class))).ok_or_else(|| {
                unexpected(class, "kind", "a rig's settings class, such as camrig.FollowSettings")
            })?
        }
        None => RIG_SETTINGS.iter().find(|kind| Some((kind.rig)()) == preset.rig()).ok_or_else(
            || {
                let rigs: Vec<_> = RIG_SETTINGS.iter().map(|kind| (kind.rig)()).collect();
                let (path, given) = (
                    path.display(),
                    preset.rig().map_or("missing".into(), |rig| format!("{rig:?}")),
                );
                PyValueError::new_err(format!(
                    "{path}: rig is {given}, and must be one of {rigs:?}"
                ))
            },
        )?,
    };
    (kind.check)(&preset).map_err(raised)?;
    let keywords = PyDict::new(py);
    for (key, entry) in preset.entries() {
        let value = match entry {
            Entry::Flag(flag) => flag.into_bound_py_any(py),
            // A count takes only an int, and every other number takes one too.
            Entry::Number(number) if number.fract() == 0.0 => {
                (*number as i64).into_bound_py_any(py)
            }
            Entry::Number(number) => number.into_bound_py_any(py),
            Entry::Numbers(numbers) => PyTuple::new(py, numbers).map(Bound::into_any),
            Entry::Word(word) => word.into_bound_py_any(py),
            Entry::Unset => Ok(py.None().into_bound(py)),
        };
        keywords.set_item(key, value?)?;
    }
    (kind.class)(py).call((), Some(&keywords))
}

/// Writes a rig's settings as a TOML preset. A failure leaves any old file as it was.
#[pyfunction]
pub fn save_preset(settings: &Any<'_>, path: PathBuf) -> PyResult<()> {
    let preset = RIG_SETTINGS.iter().find_map(|kind| (kind.preset)(settings));
    let expected = "a rig's settings, such as follow.settings";
    preset.ok_or_else(|| unexpected(settings, "settings", expected))?.save(path).map_err(raised)
}
