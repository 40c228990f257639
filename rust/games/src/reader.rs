//! Opens stored files of any release. An old one is migrated in memory, and takes its file's `date`.

use kitchen_engine::Result;
use kitchen_engine::dynamic::AnySession;
use kitchen_engine::save::{Heading, Record, SAVE};

use crate::dinner_rush::week::{WEEK, Week};
use crate::legacy::{save_2, save_3, week_1, week_2};

/// Replays a save.
pub fn open_save(text: &str, date: &str) -> Result<Box<dyn AnySession>> {
    let record = match SAVE.version_of(text)? {
        1 | 2 => save_2::migrate(text, date)?,
        3 => save_3::migrate(text)?,
        _ => Record::read(text)?,
    };
    crate::entry(&record.heading.game).ok_or_else(|| SAVE.too_new("another game"))?.open(record)
}

/// A save's heading, with no replay. A save of an earlier format has none.
pub fn heading(text: &str) -> Result<Option<Heading>> {
    (SAVE.version_of(text)? == SAVE.version).then(|| Heading::read(text)).transpose()
}

/// Reads a week, and says whether it had to be migrated.
pub fn open_week(text: &str, date: &str) -> Result<(Week, bool)> {
    Ok(match WEEK.version_of(text)? {
        1 => (week_2::add_reports(week_1::migrate(text, date)?, date), true),
        2 => (week_2::add_reports(Week::from_json(text)?, date), true),
        _ => (Week::from_json(text)?, false),
    })
}
