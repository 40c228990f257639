//! An action as Python holds it.

use std::hash::{Hash, Hasher};

use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyDict, PyType};

/// One choice of a player. `str(action)` says what it is.
#[pyclass(frozen, eq, hash, module = "kitchen")]
pub struct Action {
    /// Its setup's id and its action number in that setup. An unpickled action has none.
    pub place: Option<(u64, u32)>,
    pub words: String,
    #[pyo3(get, name = "_json")]
    pub json: String,
    /// Its kind and its fields, once asked for.
    pub parts: PyOnceLock<(Py<PyAny>, Py<PyDict>)>,
}

impl PartialEq for Action {
    fn eq(&self, other: &Self) -> bool {
        self.json == other.json && self.words == other.words
    }
}

impl Hash for Action {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.json.hash(state);
    }
}

impl Action {
    pub fn new(place: Option<(u64, u32)>, words: String, json: String) -> Self {
        Self { place, words, json, parts: PyOnceLock::new() }
    }

    fn parts(&self, py: Python<'_>) -> PyResult<&(Py<PyAny>, Py<PyDict>)> {
        self.parts.get_or_try_init(py, || {
            let fields = py.import("json")?.call_method1("loads", (&self.json,))?;
            Ok((fields.call_method1("pop", ("do",))?.unbind(), fields.cast_into()?.unbind()))
        })
    }
}

#[pymethods]
impl Action {
    /// What sort of action it is, such as `serve` or `step`.
    #[getter]
    fn kind(&self, py: Python<'_>) -> PyResult<&Py<PyAny>> {
        Ok(&self.parts(py)?.0)
    }

    /// What it acts on, by the numbers that views use.
    #[getter]
    fn fields<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        self.parts(py)?.1.bind(py).copy()
    }

    #[classmethod]
    #[pyo3(name = "_restore")]
    fn restore(_: &Bound<'_, PyType>, words: String, json: String) -> Self {
        Self::new(None, words, json)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (&str, &str))> {
        let restore = py.get_type::<Self>().getattr(intern!(py, "_restore"))?;
        Ok((restore, (&self.words, &self.json)))
    }

    fn __str__(&self) -> &str {
        &self.words
    }

    fn __repr__(&self) -> String {
        format!("<Action: {}>", self.words)
    }
}
