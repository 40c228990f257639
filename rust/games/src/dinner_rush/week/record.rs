//! A week's file: its pack and menus, each day's offers and ledger, and each shift as a save.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::SystemTime;

use kitchen_engine::save::{Format, Identity, Release, date};
use kitchen_engine::{Result, digest};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::play::MOST_OVERTIME;
use super::{DayLog, Phase, Progress, Terms, Week, WeekRules, check_grade};

/// Stored weeks.
pub const WEEK: Format = Format { mark: "kitchen-week", noun: "week", version: 3 };

#[derive(Serialize, Deserialize)]
struct Record {
    format: String,
    version: u64,
    #[serde(skip_deserializing)]
    release: Release,
    id: String,
    started: String,
    played: String,
    terms: Terms,
    phase: Phase,
    days: Vec<DayLog>,
    pack_digest: String,
    seal: String,
    pack: String,
    menus: BTreeMap<String, String>,
    /// Each shift's save. Saves have their own seals, so `seal` leaves them out.
    shifts: Vec<Box<RawValue>>,
}

impl Record {
    fn digest(&self) -> String {
        let Self { id, started, played, terms, phase, days, pack_digest, pack, menus, .. } = self;
        digest(&(id, started, played, terms, phase, days, pack_digest, pack, menus))
    }
}

impl Week {
    /// Dates the week as played now. A migration keeps its file's date instead.
    pub fn touch(&mut self) {
        self.played = date(SystemTime::now());
    }

    /// The week as a file.
    pub fn to_json(&self) -> Result<String> {
        let shifts = self.shifts.iter().map(|save| RawValue::from_string(save.clone()));
        let Progress { rules, terms, phase, days } = self.progress.clone();
        let mut record = Record {
            format: WEEK.mark.into(),
            version: WEEK.version,
            release: Release::default(),
            id: self.identity.id.clone(),
            started: self.identity.started.clone(),
            played: self.played.clone(),
            terms,
            phase,
            days,
            pack_digest: self.pack_digest.clone(),
            seal: String::new(),
            pack: rules.text.clone(),
            menus: rules.menus.clone(),
            shifts: shifts.collect::<Result<_, _>>().map_err(|error| WEEK.damaged(error))?,
        };
        record.seal = record.digest();
        serde_json::to_string(&record).map_err(|error| WEEK.damaged(error))
    }

    /// Reads a week in today's format, or in version 2, which has only fewer fields. Its shifts are not replayed.
    pub(crate) fn from_json(text: &str) -> Result<Self> {
        let record: Record = serde_json::from_str(text).map_err(|error| WEEK.damaged(error))?;
        if record.seal != record.digest() {
            return Err(WEEK.damaged("its contents don't match its seal"));
        }
        let Record { id, started, played, terms, phase, days, pack_digest, .. } = record;
        let rules =
            WeekRules::new(&record.pack, record.menus).map_err(|error| WEEK.damaged(error))?;
        check_grade(&rules, terms.grade).map_err(|error| WEEK.damaged(error))?;
        let closed = days.iter().filter(|day| day.ledger.is_some()).count();
        let most_days = rules.pack.days.len() + MOST_OVERTIME - usize::from(phase == Phase::Shop);
        if !(1..=most_days).contains(&days.len())
            || !(closed..=days.len()).contains(&record.shifts.len())
        {
            return Err(WEEK.damaged("its days don't fit its pack and its shifts"));
        }
        let progress = Progress { rules: Arc::new(rules), terms, phase, days };
        let shifts = record.shifts.iter().map(|save| save.get().into()).collect();
        Ok(Self { identity: Identity { id, started }, played, pack_digest, progress, shifts })
    }
}
