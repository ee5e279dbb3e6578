//! An `obstacles=` argument: shapes, levels, or a Python function that answers each sweep.

use std::cell::RefCell;
use std::sync::Arc;

use camrig::{Hit, Obstacles as _, Scalar, Shape, Sweep, Vec3};
use camrig_level::Collider;
use numpy::PyArray1;
use pyo3::prelude::*;

use crate::Any;
use crate::convert::ToPython;
use crate::errors::unexpected;
use crate::frames::{Array, Column};
use crate::obstacles::Obstacles;
use crate::play::each_frame;
use crate::scalar::PyScalar;

thread_local! {
    /// What a query raised. The core cannot carry it, so it waits here for the refusal it causes.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

pub fn take_raised() -> Option<PyErr> {
    RAISED.take()
}

pub enum Argument<'py> {
    Nothing,
    Solids(Bound<'py, Obstacles>),
    Query(Py<PyAny>),
}

#[inline]
pub fn read<'py>(value: Option<&Any<'py>>) -> PyResult<Argument<'py>> {
    let Some(value) = value else { return Ok(Argument::Nothing) };
    Ok(match value.cast_exact::<Obstacles>() {
        Ok(obstacles) => Argument::Solids(obstacles.clone()),
        Err(_) if value.is_callable() => Argument::Query(value.clone().unbind()),
        Err(_) => Argument::Solids(Bound::new(value.py(), Obstacles::new(value)?)?),
    })
}

impl Argument<'_> {
    #[inline]
    pub fn world<S: PyScalar>(&self) -> PyResult<World<'_, S>> {
        let empty = World { shapes: &[], levels: &[], query: None };
        Ok(match self {
            Self::Nothing => empty,
            Self::Solids(solids) => {
                let solids = solids.get();
                World { shapes: S::shapes(&solids.converted)?, levels: &solids.levels, query: None }
            }
            Self::Query(query) => World { query: Some(query), ..empty },
        })
    }
}

#[derive(Clone, Copy)]
pub struct World<'a, S: Scalar> {
    shapes: &'a [Shape<S>],
    levels: &'a [Arc<Collider>],
    query: Option<&'a Py<PyAny>>,
}

impl<S: PyScalar> camrig::Obstacles<S> for World<'_, S> {
    fn sweep(&self, sweep: &Sweep<S>) -> Hit<S> {
        let Some(query) = self.query else {
            let hits = self.levels.iter().map(|level| level.sweep(sweep));
            return hits.fold(self.shapes.sweep(sweep), Hit::nearer);
        };
        Python::attach(|py| ask(query.bind(py), sweep)).unwrap_or_else(|error| {
            RAISED.set(Some(error));
            // An impossible distance makes the rig stop, and stay as it was.
            Hit::At(-S::ONE)
        })
    }

    #[inline(always)]
    fn is_empty(&self) -> bool {
        self.shapes.is_empty() && self.levels.is_empty() && self.query.is_none()
    }
}

fn ask<S: PyScalar>(query: &Any<'_>, sweep: &Sweep<S>) -> PyResult<Hit<S>> {
    let answer = query.call1((sweep.to_python(query.py())?,))?;
    if answer.is_none() {
        return Ok(Hit::Clear);
    }
    if answer.extract::<&str>().is_ok_and(|word| word == "inside") {
        return Ok(Hit::Inside);
    }
    match answer.extract::<f64>() {
        // False would read as a wall at no distance.
        Ok(distance) if distance >= 0.0 && answer.extract::<bool>().is_err() => {
            let is_beyond = distance > sweep.reach.to_f64();
            Ok(if is_beyond { Hit::Clear } else { Hit::At(S::from_f64(distance)) })
        }
        _ => {
            let expected = "None, \"inside\" or a distance that is not negative";
            Err(unexpected(&answer, "the answer of obstacles", expected))
        }
    }
}

/// Whether each of these spheres, one a frame, overlaps an obstacle.
#[pyfunction]
pub fn _overlaps<'py>(obstacles: &Any<'py>, spheres: Array<'py>) -> PyResult<Any<'py>> {
    let (py, count) = (obstacles.py(), spheres.as_array().shape()[0]);
    let (obstacles, spheres) = (read(Some(obstacles))?, Column::new(&spheres, "spheres")?);
    let world = obstacles.world::<f32>()?;
    let mut inside = Vec::with_capacity(count);
    let outcome = each_frame(py, 0..count, |frame| {
        let [x, y, z, radius] = std::array::from_fn(|index| spheres.frame(frame)[index] as f32);
        let (origin, direction) = (Vec3::new(x, y, z), Vec3::new(0.0, 1.0, 0.0));
        match world.sweep(&Sweep { origin, direction, reach: 0.0, radius }) {
            Hit::At(distance) if distance < 0.0 => {
                return Err(camrig::refusal!(BadSweep, "obstacles", "gave no answer").into());
            }
            hit => inside.push(hit == Hit::Inside),
        }
        Ok(())
    })?;
    outcome.map_err(|(_, stop)| stop)?;
    Ok(PyArray1::from_vec(py, inside).into_any())
}
