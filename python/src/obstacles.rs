//! `camrig.Obstacles`: shapes converted once, for rigs of both scalars.

use camrig::{Fixed, Shape};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::Any;
use crate::convert::FromPython;
use crate::errors::{refused, unexpected};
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
    converted: Shapes,
}

#[pymethods]
impl Obstacles {
    #[new]
    fn new(shapes: &Any<'_>) -> PyResult<Self> {
        let py = shapes.py();
        let items =
            shapes.try_iter().map_err(|_| unexpected(shapes, "obstacles", "a list of shapes"))?;
        let shapes = PyTuple::new(py, items.collect::<PyResult<Vec<_>>>()?)?;
        let single = shapes.iter().map(read_shape).collect::<PyResult<_>>()?;
        let fixed = shapes.iter().map(read_shape).collect::<PyResult<_>>();
        let fixed = fixed.map_err(|error| format!("obstacles: {}", error.value(py)));
        Ok(Self { shapes: shapes.unbind(), converted: Shapes { single, fixed } })
    }

    fn __len__(&self) -> usize {
        self.converted.single.len()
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
        _ => return Err(unexpected(it, "each of obstacles", "a Plane, Sphere, Capsule or Box")),
    };
    converted.map_err(refused)
}

/// An `obstacles=` argument.
pub struct Argument<'py>(Option<Bound<'py, Obstacles>>);

#[inline]
pub fn read<'py>(value: Option<&Any<'py>>) -> PyResult<Argument<'py>> {
    let convert = |value: &Any<'py>| match value.cast_exact::<Obstacles>() {
        Ok(obstacles) => Ok(obstacles.clone()),
        Err(_) => Bound::new(value.py(), Obstacles::new(value)?),
    };
    value.map(convert).transpose().map(Argument)
}

impl Argument<'_> {
    #[inline]
    pub fn shapes<S: PyScalar>(&self) -> PyResult<&[Shape<S>]> {
        self.0.as_ref().map_or(Ok(&[]), |obstacles| S::shapes(&obstacles.get().converted))
    }
}
