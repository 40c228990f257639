//! A game made ready to play, with one Python object for each of its actions.

use std::collections::BTreeMap;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use kitchen_engine::dynamic::{AnySetup, Deal};
use kitchen_engine::simulation::Trial;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;

use crate::action::Action;
use crate::batch::Batch;
use crate::errors::{IllegalActionError, OrRaise};
use crate::halt::Halt;
use crate::session::Session;

static SETUPS_MADE: AtomicU64 = AtomicU64::new(0);

#[pyclass(frozen, module = "kitchen.core._native")]
pub struct Setup {
    id: u64,
    rules: Box<dyn AnySetup>,
    actions: Vec<PyOnceLock<Py<Action>>>,
    shapes: OnceLock<(usize, usize)>,
}

impl Setup {
    pub fn wrap(rules: Box<dyn AnySetup>) -> Self {
        let (players, hosts) = rules.action_counts();
        let actions = (0..players + hosts).map(|_| PyOnceLock::new()).collect();
        Self {
            id: SETUPS_MADE.fetch_add(1, Ordering::Relaxed),
            rules,
            actions,
            shapes: OnceLock::new(),
        }
    }

    pub fn object(&self, py: Python<'_>, number: u32) -> PyResult<&Py<Action>> {
        self.actions[number as usize].get_or_try_init(py, || {
            let (words, json) = self.rules.describe(number);
            Py::new(py, Action::new(Some((self.id, number)), words, json))
        })
    }

    /// The action's number. An action from another copy of the same game is accepted too.
    pub fn number(&self, action: &Bound<'_, PyAny>) -> PyResult<u32> {
        let foreign = || {
            IllegalActionError::new_err(
                "That is not an action of this game. Use one from legal_actions().",
            )
        };
        let action = action.cast::<Action>().map_err(|_| foreign())?.get();
        if let Some((_, number)) = action.place.filter(|&(setup, _)| setup == self.id) {
            return Ok(number);
        }
        self.rules
            .find(&action.json)
            .filter(|&number| self.rules.describe(number).0 == action.words)
            .ok_or_else(foreign)
    }
}

#[pymethods]
impl Setup {
    #[new]
    fn new(
        game: &str,
        pack: &str,
        rules: BTreeMap<String, String>,
        seats: usize,
    ) -> PyResult<Self> {
        crate::entry(game)?.prepare(pack, &rules, seats).or_raise().map(Self::wrap)
    }

    #[getter]
    fn pack(&self) -> &str {
        self.rules.pack()
    }

    fn every_action(&self, py: Python<'_>) -> PyResult<Vec<&Py<Action>>> {
        (0..self.rules.action_counts().0 as u32).map(|number| self.object(py, number)).collect()
    }

    fn find(&self, py: Python<'_>, json: &str) -> PyResult<Option<&Py<Action>>> {
        self.rules.find(json).map(|number| self.object(py, number)).transpose()
    }

    fn start(this: Py<Self>, players: Vec<String>, seed: u64) -> PyResult<Session> {
        let live = this.get().rules.start(&players, seed).or_raise()?;
        Ok(Session::new(this, live))
    }

    #[getter]
    fn rules(&self) -> BTreeMap<String, String> {
        self.rules.rules()
    }

    #[getter]
    fn seats(&self) -> usize {
        self.rules.seats()
    }

    #[getter]
    fn digests(&self) -> (String, String) {
        self.rules.digests()
    }

    fn freeze(&self) -> (&'static str, Vec<u8>) {
        self.rules.freeze()
    }

    #[staticmethod]
    fn restore(game: &str, frozen: &[u8]) -> PyResult<Self> {
        crate::entry(game)?.thaw(frozen).or_raise().map(Self::wrap)
    }

    fn thaw(this: Py<Self>, bytes: &[u8]) -> PyResult<Session> {
        let live = this.get().rules.thaw(bytes).or_raise()?;
        Ok(Session::new(this, live))
    }

    pub fn shapes(&self) -> (usize, usize) {
        *self.shapes.get_or_init(|| self.rules.shapes())
    }

    fn parts(&self) -> Vec<(String, usize)> {
        self.rules.parts()
    }

    fn batch(&self, count: usize, seed: u64, threads: usize) -> PyResult<Batch> {
        self.rules.batch(count, seed, threads).or_raise().map(Batch)
    }

    fn opening(
        this: Py<Self>,
        players: Vec<String>,
        deal: Terms,
        number: u64,
    ) -> PyResult<Session> {
        let live = this.get().rules.opening(&players, deal_of(deal), number).or_raise()?;
        Ok(Session::new(this, live))
    }

    fn tally(
        &self,
        players: Vec<String>,
        deal: Terms,
        first: u64,
        games: Vec<PyRef<Session>>,
        rows: bool,
    ) -> PyResult<String> {
        let games: Vec<_> = games.iter().map(|game| &*game.live).collect();
        self.rules.tally(&players, deal_of(deal), first, &games, rows).or_raise()
    }

    fn simulate(
        &self,
        players: Vec<String>,
        deal: Terms,
        games: (u64, u64),
        rows: bool,
        halt: &Bound<'_, Halt>,
    ) -> PyResult<String> {
        let (py, halt) = (halt.py(), &halt.get().0);
        py.detach(|| self.rules.simulate(&players, deal_of(deal), games.0..games.1, rows, halt))
            .or_raise()
    }

    fn simulated(
        this: Py<Self>,
        py: Python<'_>,
        players: Vec<String>,
        seed: u64,
        number: u64,
        halt: &Halt,
    ) -> PyResult<Session> {
        let live =
            py.detach(|| this.get().rules.simulated(&players, seed, number, &halt.0)).or_raise()?;
        Ok(Session::new(this, live))
    }
}

/// A run's seed, and then the fields of a `Trial`.
type Terms = (u64, Option<u8>, bool, bool);

fn deal_of((seed, held, rematch, skill): Terms) -> Deal {
    (seed, Trial { held, rematch, skill })
}
