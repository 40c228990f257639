//! An action as Python holds it.

use std::hash::{Hash, Hasher};

use pyo3::prelude::*;

/// One choice of a player. `str(action)` says what it is.
#[pyclass(frozen, eq, hash, module = "kitchen")]
pub struct Action {
    /// Which setup `number` belongs to.
    pub setup: u64,
    #[pyo3(get, name = "_number")]
    pub number: u32,
    pub words: String,
    #[pyo3(get, name = "_json")]
    pub json: String,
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

#[pymethods]
impl Action {
    fn __str__(&self) -> &str {
        &self.words
    }

    fn __repr__(&self) -> String {
        format!("<Action: {}>", self.words)
    }
}
