//! Restaurant Week: its rules, a week in progress, and bots that play many. Data crosses as JSON.

use std::collections::BTreeMap;
use std::sync::Arc;

use kitchen_games::dinner_rush::week;
use kitchen_games::reader;
use pyo3::prelude::*;

use crate::errors::{KitchenError, OrRaise};
use crate::halt::Halt;
use crate::session::Session;

fn or_raise<T>(json: serde_json::Result<T>) -> PyResult<T> {
    json.map_err(|error| KitchenError::new_err(error.to_string()))
}

/// The menus that a week's pack names.
#[pyfunction]
pub fn menus_of_week(pack: &str) -> PyResult<Vec<String>> {
    Ok(week::Pack::read(pack).or_raise()?.days.into_iter().map(|day| day.menu).collect())
}

#[pyclass(frozen, module = "kitchen.core._native")]
pub struct WeekRules(Arc<week::WeekRules>);

#[pymethods]
impl WeekRules {
    #[new]
    fn new(pack: &str, menus: BTreeMap<String, String>) -> PyResult<Self> {
        Ok(Self(Arc::new(week::WeekRules::new(pack, menus).or_raise()?)))
    }

    #[classattr]
    const ASSISTS: [&'static str; 4] = week::ASSISTS;

    fn contents(&self) -> String {
        self.0.contents()
    }

    /// Each feat's standing after some weeks' deeds.
    fn standings(&self, deeds: &str) -> PyResult<String> {
        let deeds: Vec<week::Deeds> = or_raise(serde_json::from_str(deeds))?;
        or_raise(serde_json::to_string(&self.0.pack.standings(&deeds)))
    }

    fn locked(&self, deeds: &str) -> PyResult<Vec<String>> {
        let deeds: Vec<week::Deeds> = or_raise(serde_json::from_str(deeds))?;
        Ok(self.0.pack.locked(&deeds))
    }

    fn digest(&self) -> PyResult<String> {
        self.0.digest().or_raise()
    }
}

#[pyclass(module = "kitchen.core._native")]
pub struct Week {
    week: week::Week,
    /// Whether it was read from a file of an earlier format.
    #[pyo3(get)]
    is_migrated: bool,
}

#[pymethods]
impl Week {
    #[new]
    fn new(rules: &WeekRules, terms: &str) -> PyResult<Self> {
        let week = week::Week::new(Arc::clone(&rules.0), or_raise(serde_json::from_str(terms))?);
        Ok(Self { week: week.or_raise()?, is_migrated: false })
    }

    #[staticmethod]
    fn load(py: Python<'_>, text: &str, modified: i128) -> PyResult<Self> {
        let read = py.detach(|| reader::open_week(text, &crate::date(modified)));
        read.or_raise().map(|(week, is_migrated)| Self { week, is_migrated })
    }

    fn rules(&self) -> WeekRules {
        WeekRules(self.week.rules())
    }

    fn view(&self) -> String {
        self.week.view()
    }

    fn choose(&mut self, choice: &str) -> PyResult<bool> {
        Ok(self.week.choose(or_raise(serde_json::from_str(choice))?))
    }

    fn set_rotates(&mut self, rotates: bool) {
        self.week.set_rotates(rotates);
    }

    fn deal(&self, py: Python<'_>, crew: Vec<String>) -> PyResult<Session> {
        Session::wrap(py, self.week.deal(&crew).or_raise()?)
    }

    fn note_shift(&mut self, shift: &Session) {
        self.week.note_shift(&*shift.live);
        self.week.touch();
    }

    fn close_day(&mut self, shift: &Session) {
        self.week.close_day(&*shift.live);
    }

    fn shifts(&self) -> Vec<String> {
        self.week.shifts().to_vec()
    }

    fn to_json(&self) -> PyResult<String> {
        self.week.to_json().or_raise()
    }
}

#[pyclass(frozen, module = "kitchen.core._native")]
pub struct WeekCrew(week::Crew);

#[pymethods]
impl WeekCrew {
    #[new]
    fn new(
        rules: &WeekRules,
        players: Vec<String>,
        grade: usize,
        house_rules: BTreeMap<String, String>,
        is_first_week: bool,
        threads: usize,
    ) -> PyResult<Self> {
        week::Crew::new(Arc::clone(&rules.0), players, grade, house_rules, is_first_week, threads)
            .or_raise()
            .map(Self)
    }

    fn trials(
        &self,
        py: Python<'_>,
        hands: Vec<Vec<String>>,
        rounds: u64,
        halt: &Halt,
    ) -> PyResult<Vec<Vec<u32>>> {
        py.detach(|| self.0.trials(&hands, rounds, &halt.0)).or_raise()
    }

    #[pyo3(signature = (seed, count, worths, halt))]
    fn play_weeks(
        &self,
        py: Python<'_>,
        seed: u64,
        count: u64,
        worths: Option<&str>,
        halt: &Halt,
    ) -> PyResult<String> {
        let worths: Option<week::Worths> = or_raise(worths.map(serde_json::from_str).transpose())?;
        let weeks = py.detach(|| self.0.play_weeks(seed, 0..count, worths.as_ref(), &halt.0));
        or_raise(serde_json::to_string(&weeks.or_raise()?))
    }
}
