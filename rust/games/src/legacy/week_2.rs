//! Weeks of formats 1 and 2 kept no report of each day, which feats and the debrief read.

use crate::dinner_rush::week::{Week, report_of};
use crate::reader::open_save;

/// Replays each finished day for its report. A day whose save is damaged keeps its money, and
/// the damage is named when that save is opened.
pub fn add_reports(mut week: Week, date: &str) -> Week {
    for (day, save) in week.progress.days.iter_mut().zip(&week.shifts) {
        if day.ledger.is_some() {
            day.report = open_save(save, date).ok().and_then(|shift| report_of(&*shift));
        }
    }
    week
}
