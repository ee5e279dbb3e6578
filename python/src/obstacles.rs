//! `camrig.Obstacles`: shapes converted once, for rigs of both scalars.

use std::sync::Arc;

use camrig::{Fixed, Shape};
use camrig_level::Collider;
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::Any;
use crate::convert::FromPython;
use crate::errors::{refused, unexpected};
use crate::level::Level;
use crate::scalar::PyScalar;

pub struct Shapes {
    pub single: Vec<Shape>,
    /// Or why they do not fit, which matters only to a fixed-point rig.
    pub fixed: Result<Vec<Shape<Fixed>>, String>,
}

/// Shapes that a camera stays out of. One set serves rigs of both scalars.
#[pyclass(module = "camrig", frozen)]
pub struct Obstacles {
    /// The shapes, in the order given.
    #[pyo3(get)]
    shapes: Py<PyTuple>,
    pub converted: Shapes,
    pub levels: Vec<Arc<Collider>>,
}

#[pymethods]
impl Obstacles {
    #[new]
    pub fn new(shapes: &Any<'_>) -> PyResult<Self> {
        let py = shapes.py();
        let items: Vec<_> = if shapes.is_exact_instance_of::<Level>() {
            vec![shapes.clone()]
        } else {
            let expected = "a list of shapes, a Level or a function";
            let items = shapes.try_iter().map_err(|_| unexpected(shapes, "obstacles", expected))?;
            items.collect::<PyResult<_>>()?
        };
        let levels = items.iter().filter_map(|item| item.cast_exact::<Level>().ok());
        let levels = levels.map(|level| level.get().collider.clone()).collect();
        let solids = || items.iter().filter(|item| !item.is_exact_instance_of::<Level>()).cloned();
        let single = solids().map(read_shape).collect::<PyResult<_>>()?;
        let fixed = solids().map(read_shape).collect::<PyResult<_>>();
        let fixed = fixed.map_err(|error| format!("obstacles: {}", error.value(py)));
        Ok(Self {
            shapes: PyTuple::new(py, items)?.unbind(),
            converted: Shapes { single, fixed },
            levels,
        })
    }

    fn __len__(&self) -> usize {
        self.converted.single.len() + self.levels.len()
    }

    fn __repr__(&self, py: Python<'_>) -> PyResult<String> {
        Ok(format!("Obstacles({})", self.shapes.bind(py).to_list().repr()?))
    }

    fn __eq__(&self, py: Python<'_>, other: &Self) -> PyResult<bool> {
        self.shapes.bind(py).eq(&other.shapes)
    }

    fn __getnewargs__(&self, py: Python<'_>) -> (Py<PyTuple>,) {
        (self.shapes.clone_ref(py),)
    }
}

fn read_shape<S: PyScalar>(shape: Any<'_>) -> PyResult<Shape<S>> {
    fn field<T: FromPython>(shape: &Any<'_>, name: &str) -> PyResult<T> {
        T::read(&shape.getattr(name)?, name)
    }
    let it = &shape;
    let converted = match shape.get_type().name()?.to_str()? {
        "Plane" => Shape::plane(field(it, "normal")?, field(it, "distance")?),
        "Sphere" => Shape::sphere(field(it, "center")?, field(it, "radius")?),
        "Capsule" => Shape::capsule(field(it, "start")?, field(it, "end")?, field(it, "radius")?),
        "Box" => {
            Shape::cuboid(field(it, "center")?, field(it, "half_extents")?, field(it, "rotation")?)
        }
        _ => {
            return Err(unexpected(
                it,
                "each of obstacles",
                "a Plane, Sphere, Capsule, Box or Level",
            ));
        }
    };
    converted.map_err(refused)
}
