//! The `camrig._native` extension module.
//!
//! `camrig-bindgen` writes its classes. This crate holds what they share: how values cross.

#![allow(missing_debug_implementations, reason = "Python has its own repr")]

#[macro_use]
mod scalar;
#[macro_use]
mod convert;
#[macro_use]
mod keywords;
#[macro_use]
mod object;
#[macro_use]
mod settings;
#[macro_use]
mod tuples;
mod arrays;
mod batches;
mod errors;
mod film;
mod frames;
mod level;
mod matrices;
mod obstacles;
mod play;
mod presets;
mod readings;
mod rows;
mod shot;
mod table;
mod vectorised;
mod world;

#[allow(unused, non_upper_case_globals, clippy::all, reason = "generated")]
mod classes {
    use camrig::{Rig, Settings};
    use pyo3::prelude::*;
    use pyo3::types::{PyBytes, PyDict, PyTuple, PyType};

    use crate::Any;
    use crate::convert::{FromPython, ToPython};
    use crate::errors::refused;
    use crate::frames::{Column, array};
    use crate::keywords::{Keywords, edited};
    use crate::object::{Either, InScalar, instance};
    use crate::rows::{map_points, read_pair, read_rows};
    use crate::scalar::PyScalar;
    use crate::settings::{Given, SettingsClass, read_settings, tidy};

    include!(concat!(env!("OUT_DIR"), "/classes.rs"));
}

use pyo3::prelude::*;

type Any<'py> = Bound<'py, PyAny>;

// Recycling a matrix trusts its count of references, which only the GIL holds still.
#[pymodule(gil_used = true)]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("BadArgument", errors::bad_argument_class(module.py())?)?;
    module.add_class::<level::Level>()?;
    module.add_class::<obstacles::Obstacles>()?;
    module.add_function(wrap_pyfunction!(presets::load_preset, module)?)?;
    module.add_function(wrap_pyfunction!(presets::save_preset, module)?)?;
    // Set, not added, so that they stay out of `__all__`.
    module.setattr("_film_camera", wrap_pyfunction!(film::_film_camera, module)?)?;
    module.setattr("_film_transform", wrap_pyfunction!(film::_film_transform, module)?)?;
    module.setattr("_film_aims", wrap_pyfunction!(film::_film_aims, module)?)?;
    module.setattr("_film_of", wrap_pyfunction!(film::_film_of, module)?)?;
    module.setattr("_read_table", wrap_pyfunction!(table::_read_table, module)?)?;
    module.setattr("_format_table", wrap_pyfunction!(table::_format_table, module)?)?;
    module.setattr("_overlaps", wrap_pyfunction!(world::_overlaps, module)?)?;
    classes::register(module)
}
