//! A game in progress. Each method forwards to `AnySession`.

use kitchen_engine::erased::AnySession;
use kitchen_engine::{Seat, Status, Viewer};
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::action::Action;
use crate::errors::{KitchenError, OrRaise};
use crate::setup::Setup;

#[pyclass(module = "kitchen._core")]
pub struct Session {
    #[pyo3(get)]
    setup: Py<Setup>,
    live: Box<dyn AnySession>,
}

impl Session {
    pub fn new(setup: Py<Setup>, live: Box<dyn AnySession>) -> Self {
        Self { setup, live }
    }
}

fn seat(number: Option<&Bound<'_, PyAny>>) -> PyResult<Option<Seat>> {
    number
        .map(|number| {
            number
                .extract()
                .map_err(|_| KitchenError::new_err(format!("There is no seat {number:?}.")))
        })
        .transpose()
}

fn viewer(number: Option<&Bound<'_, PyAny>>, everything: bool) -> PyResult<Viewer> {
    Ok(if everything {
        Viewer::Everything
    } else {
        seat(number)?.map_or(Viewer::Public, Viewer::Seat)
    })
}

#[pymethods]
impl Session {
    #[getter]
    fn is_over(&self) -> bool {
        matches!(self.live.status(), Status::Over(_))
    }

    #[getter]
    fn to_move(&self) -> Option<Seat> {
        if let Status::Turn(seat) = self.live.status() { Some(seat) } else { None }
    }

    #[getter]
    fn winners(&self) -> Vec<usize> {
        if let Status::Over(outcome) = self.live.status() {
            outcome.seats().map(usize::from).collect()
        } else {
            Vec::new()
        }
    }

    #[getter]
    fn position(&self) -> usize {
        self.live.position()
    }

    #[getter]
    fn checksum(&self) -> u64 {
        self.live.checksum()
    }

    fn facts(&self) -> String {
        self.live.facts()
    }

    #[pyo3(signature = (number, /))]
    fn legal_actions<'py>(
        &mut self,
        py: Python<'py>,
        number: Option<&Bound<'py, PyAny>>,
    ) -> PyResult<Bound<'py, PyList>> {
        let (setup, list) = (self.setup.get(), PyList::empty(py));
        for &action in self.live.legal_actions(seat(number)?).or_raise()? {
            list.append(setup.object(py, action)?)?;
        }
        Ok(list)
    }

    #[pyo3(signature = (action, number, /))]
    fn apply(
        &mut self,
        action: &Bound<'_, PyAny>,
        number: Option<&Bound<'_, PyAny>>,
    ) -> PyResult<()> {
        self.live.apply(seat(number)?, self.setup.get().number(action)?).or_raise()
    }

    fn check(&self, action: &Bound<'_, PyAny>) -> PyResult<()> {
        self.live.check(None, self.setup.get().number(action)?).or_raise()
    }

    fn advance(&mut self, ticks: u32) -> PyResult<()> {
        self.live.advance(ticks).or_raise()
    }

    fn undo(&mut self) -> PyResult<()> {
        self.live.undo().or_raise()
    }

    fn view(&self, seat: Option<&Bound<'_, PyAny>>, everything: bool) -> PyResult<String> {
        self.live.view(viewer(seat, everything)?).or_raise()
    }

    fn events(
        &self,
        seat: Option<&Bound<'_, PyAny>>,
        everything: bool,
        skip: usize,
    ) -> PyResult<String> {
        Ok(self.live.events(viewer(seat, everything)?, skip))
    }

    fn decide(&self, py: Python<'_>, bot: &str) -> PyResult<(&Py<Action>, Option<f32>, u64)> {
        let (action, win_chance, played_out) =
            py.detach(|| self.live.decide(None, bot)).or_raise()?;
        let action = action.ok_or_else(|| KitchenError::new_err("The bot has no move."))?;
        Ok((self.setup.get().object(py, action)?, win_chance, played_out))
    }

    fn judge(&self, py: Python<'_>, number: usize, budget: u32) -> Option<String> {
        py.detach(|| self.live.judge(number, budget))
    }

    fn to_json(&self, py: Python<'_>) -> String {
        py.detach(|| self.live.to_json())
    }

    fn copy(&self, py: Python<'_>) -> Self {
        Self::new(self.setup.clone_ref(py), self.live.copy())
    }

    fn seek(&mut self, whole: &Self, position: usize) -> PyResult<()> {
        self.live.seek(&*whole.live, position).or_raise()
    }

    fn take_over(&mut self, players: Vec<String>) -> PyResult<()> {
        self.live.take_over(&players).or_raise()
    }

    fn pause(&mut self) {
        self.live.pause();
    }

    fn resume(&mut self, now: u64) {
        self.live.resume(now);
    }

    fn pump(&mut self, now: u64) -> String {
        self.live.pump(now)
    }

    fn tap(&mut self, action: &Bound<'_, PyAny>, seat: Seat, arrived: u64) -> PyResult<bool> {
        self.live.tap(seat, self.setup.get().number(action)?, arrived).or_raise()
    }
}
