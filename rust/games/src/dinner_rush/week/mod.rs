//! Restaurant Week, our own campaign: a few short shifts, with a choice before each and a shop after.
//!
//! A day is an ordinary shift whose pack has twists, so the rules of a shift know of no week.

mod card;
mod chooser;
mod feats;
mod lab;
mod offers;
mod pack;
mod play;
mod record;
mod rules;
#[cfg(test)]
mod tests;
mod view;

use std::collections::BTreeMap;
use std::sync::Arc;

use kitchen_engine::dynamic::{AnySession, AnySetup};
use kitchen_engine::save::Identity;
use kitchen_engine::{Error, Result, Setup, Viewer};
use serde::{Deserialize, Serialize};

pub use chooser::Worths;
pub use feats::Deeds;
pub use lab::Crew;
pub use pack::{KIND, Pack};
pub use play::Choice;
pub(crate) use play::{DayLog, Ledger, Phase, Progress};
pub use record::WEEK;
pub use rules::WeekRules;

use super::DinnerRush;
use super::play::Report;

/// The house rules that a crew may set. The grade sets the others.
pub const ASSISTS: [&str; 4] = ["notes", "auto_flip", "speed", "wide"];

/// What a week starts from. A file's seal sees these fields, so those that version 2 lacks are left
/// out when empty.
#[derive(Clone, Default, Serialize, Deserialize)]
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
    /// The cards that no feat had opened when it began.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub locked: Vec<String>,
    /// For a daily week that had been begun before, which try this is.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub attempt: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub venue: Option<String>,
}

/// A week in progress or finished, with the saves of its shifts.
pub struct Week {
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

/// What a finished shift of a week has to report.
pub(crate) fn report_of(shift: &dyn AnySession) -> Option<Report> {
    let mut view: serde_json::Value =
        serde_json::from_str(&shift.view(Viewer::Public).ok()?).ok()?;
    serde_json::from_value(view.pointer_mut("/day/report")?.take()).ok()
}

impl Week {
    /// Starts a week, at its choice of venue or on its first morning.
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
            progress: Progress::new(rules, terms),
            shifts: Vec::new(),
        })
    }

    pub fn rules(&self) -> Arc<WeekRules> {
        Arc::clone(&self.progress.rules)
    }

    /// Returns whether it was allowed.
    pub fn choose(&mut self, choice: Choice) -> bool {
        self.progress.choose(choice)
    }

    pub fn set_rotates(&mut self, rotates: bool) {
        self.progress.terms.rotates = rotates;
    }

    /// Today's shift, before its first move.
    pub fn deal(&self, crew: &[String]) -> Result<Box<dyn AnySession>> {
        let week = &self.progress;
        let setup = Setup::<DinnerRush>::new(&week.shift(), &week.house_rules(), crew.len())?;
        Arc::new(setup).start(crew, week.shift_seed())
    }

    /// Takes note of who sits where and, during a shift, of how it stands.
    pub fn note_shift(&mut self, shift: &dyn AnySession) {
        self.progress.terms.crew = shift.heading().players;
        if self.progress.phase == Phase::Service {
            self.shifts.truncate(self.progress.days.len() - 1);
            self.shifts.push(shift.to_json());
        }
    }

    /// Ends the day with its finished shift. A shift that is lost earns nothing.
    pub fn close_day(&mut self, shift: &dyn AnySession) {
        if let Some(report) = report_of(shift).filter(|_| self.progress.phase == Phase::Service) {
            self.note_shift(shift);
            self.progress.close_day(report);
        }
    }

    /// The saves of its shifts so far.
    pub fn shifts(&self) -> &[String] {
        &self.shifts
    }
}
