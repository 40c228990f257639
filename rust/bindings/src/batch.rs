//! Many games stepped together, with the results written straight into `NumPy` arrays.

use kitchen_engine::simulation::batch::{AnyBatch, Rows};
use numpy::{PyReadonlyArray1, PyReadwriteArray1, PyReadwriteArray2};
use pyo3::prelude::*;

use crate::errors::{IllegalActionError, OrRaise};

#[pyclass(module = "kitchen.core._native")]
pub struct Batch(pub Box<dyn AnyBatch>);

#[derive(FromPyObject)]
struct Arrays<'py>(
    PyReadwriteArray2<'py, i16>,
    PyReadwriteArray2<'py, bool>,
    PyReadwriteArray2<'py, f32>,
    PyReadwriteArray1<'py, bool>,
    PyReadwriteArray1<'py, i64>,
);

impl Arrays<'_> {
    fn rows(&mut self) -> PyResult<Rows<'_>> {
        Ok(Rows {
            observations: self.0.as_slice_mut()?,
            masks: self.1.as_slice_mut()?,
            rewards: self.2.as_slice_mut()?,
            done: self.3.as_slice_mut()?,
            to_move: self.4.as_slice_mut()?,
        })
    }
}

#[pymethods]
impl Batch {
    fn reset(&mut self, py: Python<'_>, seed: Option<u64>, mut arrays: Arrays) -> PyResult<()> {
        let rows = arrays.rows()?;
        py.detach(|| self.0.reset(seed, rows));
        Ok(())
    }

    fn step(
        &mut self,
        py: Python<'_>,
        actions: PyReadonlyArray1<i64>,
        mut arrays: Arrays,
    ) -> PyResult<()> {
        // A copy, so that no other thread can change an action once it has been checked.
        let (actions, rows) = (actions.as_slice()?.to_vec(), arrays.rows()?);
        py.detach(|| self.0.step(&actions, rows)).map_err(|(at, refusal)| {
            let action = actions[at];
            IllegalActionError::new_err(format!(
                "Action {action} is illegal in game {at}: {refusal}"
            ))
        })
    }

    fn freeze(&self) -> Vec<u8> {
        self.0.freeze()
    }

    fn thaw(&mut self, bytes: &[u8]) -> PyResult<()> {
        self.0.thaw(bytes).or_raise()
    }
}
