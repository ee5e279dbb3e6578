//! The loop behind `simulate`.

use std::ops::Range;
use std::time::{Duration, Instant};

use camrig::ErrorKind;
use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use crate::Any;
use crate::convert::{FromPython, ToPython};
use crate::film::{Loaded, Reel};
use crate::frames::{Stop, reserved};
use crate::scalar::PyScalar;
use crate::shot::Shot;

/// How long a loop may go without a look at Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(50);
const FRAMES_BETWEEN_CLOCKS: usize = 64;

/// Calls `step` for each frame without the GIL. A refused frame is returned with its index.
#[inline(always)]
pub fn each_frame(
    py: Python<'_>,
    frames: Range<usize>,
    mut step: impl FnMut(usize) -> Result<(), Stop> + Send,
) -> PyResult<Result<(), (usize, Stop)>> {
    let Range { start: mut next, end: count } = frames;
    while next < count {
        let reached = py.detach(|| {
            let (started, mut start) = (Instant::now(), next);
            while start < count && started.elapsed() < PATIENCE {
                let end = count.min(start + FRAMES_BETWEEN_CLOCKS);
                for frame in start..end {
                    step(frame).map_err(|stop| (frame, stop))?;
                }
                start = end;
            }
            Ok(start)
        });
        match reached {
            Ok(frame) => next = frame,
            Err(refusal) => return Ok(Err(refusal)),
        }
        py.check_signals()?;
    }
    Ok(Ok(()))
}

/// An argument's array, its kind and its coordinates.
type Argument = (&'static str, &'static str, usize);
/// The cameras' dimensions, each call of a frame, and each reading's name and numpy type.
pub type Script = (usize, Vec<(&'static str, Vec<Argument>)>, Vec<(&'static str, &'static str)>);

/// What a loop is given. `camrig._take` makes it, and says what each part is.
#[derive(FromPyObject)]
pub struct Take<'py> {
    pub scalar: String,
    pub dimensions: usize,
    count: usize,
    reading_width: usize,
    pub arrays: Bound<'py, PyDict>,
    films: Vec<Any<'py>>,
    pub obstacles: Option<Any<'py>>,
    pub at_rest: bool,
    pub is_guided: bool,
    pauses: Vec<usize>,
    on_pause: Any<'py>,
    refusal: Any<'py>,
}

impl<'py> Take<'py> {
    pub fn sources<S: PyScalar, C: Shot<S> + FromPython>(
        &self,
    ) -> PyResult<Vec<Loaded<'py, S, C>>> {
        self.films.iter().map(Loaded::new).collect()
    }

    /// A film for each of the cameras that `step` gives, and the readings that it adds.
    #[inline(always)]
    pub fn play<
        S: PyScalar,
        T: FromPython + ToPython + Send,
        C: Shot<S> + ToPython,
        const N: usize,
    >(
        &self,
        mut rig: T,
        mut step: impl FnMut(&mut T, usize, &mut Vec<f64>) -> Result<[C; N], Stop> + Send,
    ) -> PyResult<Any<'py>> {
        let py = self.refusal.py();
        let reels = (0..N).map(|_| Reel::with_capacity(self.count));
        let mut reels = reels.collect::<Result<Vec<_>, _>>()?;
        let (mut readings, mut start) = (reserved(self.count * self.reading_width)?, 0);
        for &end in self.pauses.iter().chain([&self.count]) {
            let outcome = each_frame(
                py,
                start..end,
                #[inline(always)]
                |frame| {
                    let cameras = step(&mut rig, frame, &mut readings)?;
                    for (reel, camera) in reels[..N].iter_mut().zip(&cameras) {
                        reel.push(camera)?;
                    }
                    Ok(())
                },
            )?;
            outcome.map_err(|(frame, stop)| self.error(frame, stop))?;
            if end < self.count {
                let paused = rig.to_python(py)?;
                self.on_pause.call1((&paused, end))?;
                rig = T::read(&paused, "rig")?;
                reels.iter_mut().for_each(Reel::check_next);
            }
            start = end;
        }
        let films = reels.into_iter().map(|reel| reel.into_python(py));
        let films = PyTuple::new(py, films.collect::<PyResult<Vec<_>>>()?)?;
        Ok((films, PyArray1::from_vec(py, readings)).into_pyobject(py)?.into_any())
    }

    #[cold]
    fn error(&self, frame: usize, stop: Stop) -> PyErr {
        // The query's own exception goes to the caller as it is.
        let is_raised = matches!(stop, Stop::Refused(error) if error.kind() == ErrorKind::BadSweep);
        if is_raised || matches!(stop, Stop::OutOfMemory) {
            return stop.into();
        }
        let message = PyErr::from(stop).value(self.refusal.py()).to_string();
        self.refusal.call1((frame, message)).map_or_else(|error| error, PyErr::from_value)
    }
}
