//! A game in progress. Each method forwards to `AnySession`.

use kitchen_engine::dynamic::AnySession;
use kitchen_engine::{Seat, Status, Viewer};
use numpy::PyArray1;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::action::Action;
use crate::errors::{KitchenError, OrRaise};
use crate::halt::Halt;
use crate::setup::Setup;

type Observation<'py> = (Bound<'py, PyArray1<i16>>, Bound<'py, PyArray1<i8>>);

#[pyclass(module = "kitchen.core._native")]
pub struct Session {
    #[pyo3(get)]
    setup: Py<Setup>,
    pub live: Box<dyn AnySession>,
}

impl Session {
    pub fn new(setup: Py<Setup>, live: Box<dyn AnySession>) -> Self {
        Self { setup, live }
    }

    /// Wraps a session whose setup has no Python object yet.
    pub fn wrap(py: Python<'_>, live: Box<dyn AnySession>) -> PyResult<Self> {
        Ok(Self::new(Py::new(py, Setup::wrap(live.setup()))?, live))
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

/// A viewer from Python: a seat, the seats that share a screen, `"everything"`, or the public.
#[derive(FromPyObject)]
enum Eyes {
    Seat(Seat),
    Word(String),
    Screen(Vec<Seat>),
}

impl From<Eyes> for Viewer {
    fn from(eyes: Eyes) -> Self {
        match eyes {
            Eyes::Seat(seat) => Self::Seat(seat),
            Eyes::Screen(seats) => {
                Self::Screen(seats.iter().fold(0, |bits, seat| bits | 1 << seat))
            }
            Eyes::Word(word) if word == "everything" => Self::Everything,
            Eyes::Word(_) => Self::Public,
        }
    }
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
    fn moves(&self) -> usize {
        self.live.moves().0
    }

    #[getter]
    fn settled(&self) -> usize {
        self.live.moves().1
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

    fn describe(&self, action: &Bound<'_, PyAny>) -> PyResult<String> {
        Ok(self.live.describe(self.setup.get().number(action)?))
    }

    fn advance(&mut self, ticks: u32) -> PyResult<()> {
        self.live.advance(ticks).or_raise()
    }

    fn undo(&mut self, runs: Vec<(usize, usize)>) -> PyResult<()> {
        let runs: Vec<_> = runs.into_iter().map(|(start, end)| start..end).collect();
        self.live.undo(&runs).or_raise()
    }

    fn resign(&mut self, seat: Seat) -> PyResult<()> {
        self.live.resign(seat).or_raise()
    }

    fn note_hint(&mut self) {
        self.live.note_hint();
    }

    fn obvious(&self, py: Python<'_>) -> PyResult<Option<&Py<Action>>> {
        self.live.obvious().map(|action| self.setup.get().object(py, action)).transpose()
    }

    fn view(&self, viewer: Eyes) -> PyResult<String> {
        self.live.view(viewer.into()).or_raise()
    }

    fn events(&self, viewer: Eyes, skip: usize) -> String {
        self.live.events(viewer.into(), skip)
    }

    /// `leaning` is a sort of move, and whether the bot is for it or against it.
    #[pyo3(signature = (bot, halt, leaning = None))]
    fn decide(
        &self,
        py: Python<'_>,
        bot: &str,
        halt: &Halt,
        leaning: Option<(String, bool)>,
    ) -> PyResult<Vec<&Py<Action>>> {
        let leaning = leaning
            .as_ref()
            .map(|(sort, is_for)| kitchen_engine::Leaning { sort, is_for: *is_for });
        let actions = py.detach(|| self.live.decide(bot, leaning, &halt.0)).or_raise()?;
        actions.into_iter().map(|action| self.setup.get().object(py, action)).collect()
    }

    fn advise(&self, py: Python<'_>, halt: &Halt) -> Option<String> {
        py.detach(|| self.live.advise(&halt.0))
    }

    /// A quick verdict imagines almost no deals, and looks no turn ahead.
    fn judge(&self, py: Python<'_>, first: usize, is_quick: bool, halt: &Halt) -> Option<String> {
        let usual = kitchen_engine::Budget::usual(&halt.0);
        py.detach(|| self.live.judge(first, if is_quick { usual.of(1) } else { usual }))
    }

    fn luck(&self, py: Python<'_>, start: usize, end: usize) -> Vec<f32> {
        py.detach(|| self.live.luck(start..end))
    }

    /// The winners of a random game from here.
    fn random_winners(&self, seed: u64) -> Vec<u32> {
        self.live.random_ending(seed).iter().flat_map(|it| it.seats()).map(u32::from).collect()
    }

    #[getter]
    fn is_cut_short(&self) -> bool {
        self.live.is_cut_short()
    }

    /// The game in brief, as JSON.
    fn outcome(&self) -> String {
        self.live.heading().outcome()
    }

    fn to_json(&self, py: Python<'_>) -> String {
        py.detach(|| self.live.to_json())
    }

    fn copy(&self, py: Python<'_>) -> Self {
        Self::new(self.setup.clone_ref(py), self.live.copy())
    }

    fn freeze(&self) -> Vec<u8> {
        self.live.freeze()
    }

    fn imagine(&self, py: Python<'_>, seat: Seat, seed: u64) -> PyResult<Self> {
        Ok(Self::new(self.setup.clone_ref(py), self.live.imagine(seat, seed).or_raise()?))
    }

    #[getter]
    fn is_imagined(&self) -> bool {
        self.live.is_imagined()
    }

    /// A seat's observation and its mask, as new arrays.
    fn observe<'py>(&mut self, py: Python<'py>, seat: Seat) -> Observation<'py> {
        let (numbers, actions) = self.setup.get().shapes();
        let (mut row, mut mask) = (vec![0; numbers], vec![false; actions]);
        self.live.observe(seat, &mut row, &mut mask);
        let mask: Vec<i8> = mask.into_iter().map(i8::from).collect();
        (PyArray1::from_slice(py, &row), PyArray1::from_slice(py, &mask))
    }

    fn rewards(&self) -> Vec<f32> {
        self.live.rewards()
    }

    fn is_key_of(&self, seat: Seat, action: &Bound<'_, PyAny>) -> PyResult<bool> {
        Ok(self.live.is_key_of(seat, self.setup.get().number(action)?))
    }

    fn run(&mut self, ticks: u32) {
        self.live.run(ticks);
    }

    fn react(
        &self,
        py: Python<'_>,
        seat: Seat,
        bot: &str,
        seed: u64,
        memory: &[u8],
        lead: u32,
    ) -> PyResult<(Option<&Py<Action>>, Vec<u8>)> {
        let (tap, memory) = self.live.react(seat, bot, seed, memory, lead).or_raise()?;
        Ok((tap.map(|action| self.setup.get().object(py, action)).transpose()?, memory))
    }

    fn seek(&mut self, whole: &Self, position: usize) -> PyResult<()> {
        self.live.seek(&*whole.live, position).or_raise()
    }

    fn take_over(&mut self, players: Vec<String>, is_rewind: bool) -> PyResult<()> {
        self.live.take_over(&players, is_rewind).or_raise()
    }

    fn branch(&mut self) {
        self.live.branch();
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

    #[pyo3(signature = (action, seat, arrived, delay=None))]
    fn tap(
        &mut self,
        action: &Bound<'_, PyAny>,
        seat: Seat,
        arrived: u64,
        delay: Option<u64>,
    ) -> PyResult<bool> {
        self.live.tap(seat, self.setup.get().number(action)?, arrived, delay).or_raise()
    }
}
