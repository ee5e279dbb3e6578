//! The loop behind `simulate`.

use std::time::{Duration, Instant};

use camrig::ErrorKind;
use pyo3::prelude::*;

use crate::Any;
use crate::convert::ToPython;
use crate::film::{Reel, Shot};
use crate::frames::Stop;
use crate::scalar::PyScalar;

/// How long a loop may go without a look at Ctrl-C.
const PATIENCE: Duration = Duration::from_millis(50);
const FRAMES_BETWEEN_CLOCKS: usize = 64;

/// Calls `step` for each frame without the GIL. A refused frame is returned with its index.
#[inline(always)]
pub fn each_frame(
    py: Python<'_>,
    count: usize,
    mut step: impl FnMut(usize) -> Result<(), Stop> + Send,
) -> PyResult<Result<(), (usize, Stop)>> {
    let mut next = 0;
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

/// The cameras that `step` gives. `refusal(frame, message)` makes the error for a bad frame.
#[inline(always)]
pub fn play<'py, S: PyScalar, C: Shot<S> + ToPython>(
    count: usize,
    refusal: &Any<'py>,
    mut step: impl FnMut(usize) -> Result<C, Stop> + Send,
) -> PyResult<Any<'py>> {
    let py = refusal.py();
    let mut reel = Reel::with_capacity(count);
    let outcome = each_frame(
        py,
        count,
        #[inline(always)]
        |frame| {
            reel.push(step(frame)?);
            Ok(())
        },
    )?;
    match outcome {
        Ok(()) => reel.into_python(py),
        // The query's own exception goes to the caller as it is.
        Err((_, stop @ Stop::Refused(error))) if error.kind() == ErrorKind::BadSweep => {
            Err(stop.into())
        }
        Err((frame, stop)) => {
            let message = PyErr::from(stop).value(py).to_string();
            Err(PyErr::from_value(refusal.call1((frame, message))?))
        }
    }
}
