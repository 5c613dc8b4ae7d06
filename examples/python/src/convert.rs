//! The library's values and errors, as Python's.

use pyo3::{exceptions::PyValueError, prelude::*, sync::PyOnceLock};
use serde::{Serialize, de::DeserializeOwned};

pub fn value_error(error: impl ToString) -> PyErr {
    PyValueError::new_err(error.to_string())
}

/// The same dicts and lists that the command line's JSON would give.
pub fn plain<'py>(py: Python<'py>, value: &impl Serialize) -> PyResult<Bound<'py, PyAny>> {
    static LOADS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    LOADS.import(py, "json", "loads")?.call1((stored(value)?,))
}

/// A value for a pickle, in one of the library's formats, which every later release reads.
pub fn stored(value: &impl Serialize) -> PyResult<String> {
    serde_json::to_string(value).map_err(value_error)
}

pub fn restored<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    serde_json::from_str(json).map_err(|error| value_error(format!("can't unpickle it: {error}")))
}
