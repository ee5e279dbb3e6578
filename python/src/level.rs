//! `camrig.Level`: a glTF file's triangles, as an obstacle.

use std::path::PathBuf;
use std::sync::Arc;

use camrig_level::Collider;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// The triangles of a `.gltf` or `.glb` file. Give it as `obstacles`, alone or among shapes.
#[pyclass(module = "camrig", frozen)]
pub struct Level {
    /// The file that it was read from. A pickle holds only this.
    #[pyo3(get)]
    path: PathBuf,
    /// What the file uses that was left out, such as animations.
    #[pyo3(get)]
    unsupported: Vec<String>,
    pub collider: Arc<Collider>,
}

#[pymethods]
impl Level {
    #[new]
    fn new(py: Python<'_>, path: PathBuf) -> PyResult<Self> {
        // So that a missing file raises what `open` would.
        py.import("os")?.call_method1("stat", (path.as_os_str(),))?;
        let level = py.detach(|| camrig_level::Level::load(&path));
        let level = level.map_err(|error| PyValueError::new_err(error.to_string()))?;
        let unsupported = level.unsupported.into_iter().collect();
        Ok(Self { path: std::path::absolute(path)?, unsupported, collider: level.collider.into() })
    }

    fn __repr__(&self) -> String {
        format!("Level({:?})", self.path)
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.collider.triangles() == other.collider.triangles()
    }

    fn __getnewargs__(&self) -> (PathBuf,) {
        (self.path.clone(),)
    }
}
