//! The exceptions that a mistake raises.

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyType};

use crate::Any;

#[cold]
pub fn refused(error: camrig::Error) -> PyErr {
    let raised = (error.kind() == camrig::ErrorKind::BadSweep).then(crate::world::take_raised);
    raised.flatten().unwrap_or_else(|| PyValueError::new_err(error.to_string()))
}

/// Both a `ValueError`, like all bad input here, and the `TypeError` that Python's habits expect.
pub fn bad_argument_class(py: Python<'_>) -> PyResult<&Bound<'_, PyType>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let class = CLASS.get_or_try_init(py, || {
        let members = PyDict::new(py);
        members.set_item("__module__", "camrig")?;
        members.set_item("__doc__", "An argument of the wrong type, or an unknown keyword.")?;
        let bases = (py.get_type::<PyValueError>(), py.get_type::<PyTypeError>());
        let class = py.get_type::<PyType>().call1(("BadArgument", bases, members))?;
        PyResult::Ok(class.cast_into::<PyType>()?.unbind())
    })?;
    Ok(class.bind(py))
}

pub fn bad_argument(py: Python<'_>, message: String) -> PyErr {
    bad_argument_class(py)
        .map_or_else(|error| error, |class| PyErr::from_type(class.clone(), message))
}

/// "`name` must be `expected`, not `value`".
#[cold]
pub fn unexpected(value: &Any<'_>, name: &str, expected: &str) -> PyErr {
    let py = value.py();
    // reprlib shortens a long list.
    match py.import("reprlib").and_then(|reprlib| reprlib.call_method1("repr", (value,))) {
        Ok(shown) => bad_argument(py, format!("{name} must be {expected}, not {shown}")),
        Err(error) => error,
    }
}
