//! Lets Python stop a search or a simulation that runs on another thread.

use pyo3::prelude::*;

#[pyclass(frozen, module = "kitchen.core._native")]
pub struct Halt(pub kitchen_engine::Halt);

#[pymethods]
impl Halt {
    #[new]
    fn new() -> Self {
        Self(kitchen_engine::Halt::default())
    }

    fn set(&self) {
        self.0.set();
    }

    #[getter]
    fn is_set(&self) -> bool {
        self.0.is_set()
    }
}
