//! Restaurant Week, our own campaign: a few short shifts, with a choice before each and a shop after.
//!
//! A day is an ordinary shift whose pack has twists, so the rules of a shift know of no week.

mod lab;
mod pack;
mod play;
mod record;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

use kitchen_engine::dynamic::{AnySession, AnySetup};
use kitchen_engine::save::Identity;
use kitchen_engine::{Error, Result, Setup};
use serde::{Deserialize, Serialize};

pub use lab::{Crew, Worths};
pub use pack::{KIND, Pack, WeekRules};
pub(crate) use play::{DayLog, Ledger, Phase, Progress};
pub use record::WEEK;

use super::DinnerRush;

/// The house rules that a crew may set. The grade sets the others.
pub const ASSISTS: [&str; 4] = ["notes", "auto_flip", "speed", "wide"];

/// What a crew chooses as it starts a week.
#[derive(Clone, Serialize, Deserialize)]
pub struct Terms {
    pub seed: u64,
    /// Counted from 1.
    pub grade: usize,
    /// The date of a daily week, or nothing.
    pub daily: String,
    /// The players, in their seats of the latest day.
    pub crew: Vec<String>,
    pub assists: BTreeMap<String, String>,
    /// Whether everyone moves round a seat each morning.
    pub rotates: bool,
    /// Whether its pack was the built-in one. Such weeks count together, however that is retuned.
    pub is_built_in: bool,
}

/// A week in progress or finished, with the saves of its shifts.
pub struct Week {
    pub terms: Terms,
    pub(crate) identity: Identity,
    /// When it was last stored.
    pub(crate) played: String,
    pub(crate) pack_digest: String,
    pub(crate) progress: Progress,
    /// One for each day that has had its shift dealt.
    pub(crate) shifts: Vec<String>,
}

pub(crate) fn check_grade(rules: &WeekRules, grade: usize) -> Result<()> {
    let top = rules.pack.grades.len();
    let problem = || Error::Request(format!("There is no grade {grade}. They go from 1 to {top}."));
    (1..=top).contains(&grade).then_some(()).ok_or_else(problem)
}

impl Week {
    /// Starts a week, on its first morning.
    pub fn new(rules: Arc<WeekRules>, mut terms: Terms) -> Result<Self> {
        check_grade(&rules, terms.grade)?;
        let changed = kitchen_engine::Rules::parse::<DinnerRush>(&terms.assists)?.changed();
        if let Some(other) = changed.keys().find(|key| !ASSISTS.contains(&key.as_str())) {
            return Err(Error::Request(format!(
                "A week's grade sets {other}. It takes only these rules: {}.",
                ASSISTS.join(", ")
            )));
        }
        terms.assists = changed;
        Ok(Self {
            identity: Identity::fresh(),
            played: String::new(),
            pack_digest: rules.digest()?,
            progress: Progress::new(rules, terms.seed, terms.grade),
            shifts: Vec::new(),
            terms,
        })
    }

    pub fn rules(&self) -> Arc<WeekRules> {
        Arc::clone(&self.progress.rules)
    }

    /// Takes the named card, or leaves the shop if `name` is empty. Returns whether it was allowed.
    pub fn choose(&mut self, name: &str) -> bool {
        self.progress.choose(name)
    }

    /// Today's shift, before its first move.
    pub fn deal(&self, crew: &[String]) -> Result<Box<dyn AnySession>> {
        let mut rules = self.progress.rules.pack.grades[self.terms.grade - 1].rules.clone();
        rules.extend(self.terms.assists.clone());
        let setup = Setup::<DinnerRush>::new(&self.progress.shift(), &rules, crew.len())?;
        Arc::new(setup).start(crew, self.progress.shift_seed())
    }

    /// Takes note of who sits where and, during a shift, of how it stands.
    pub fn note_shift(&mut self, shift: &dyn AnySession) {
        self.terms.crew = shift.heading().players;
        if self.progress.phase == Phase::Service {
            self.shifts.truncate(self.progress.days.len() - 1);
            self.shifts.push(shift.to_json());
        }
    }

    /// Ends the day with its finished shift. A shift that is lost earns nothing.
    pub fn close_day(&mut self, shift: &dyn AnySession) {
        let result = shift.heading().result;
        if result.over && self.progress.phase == Phase::Service {
            self.note_shift(shift);
            self.progress.close_day(if result.winners.is_empty() { 0 } else { result.points });
        }
    }

    /// The saves of its shifts so far.
    pub fn shifts(&self) -> &[String] {
        &self.shifts
    }
}
