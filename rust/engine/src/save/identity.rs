//! A game's id and start date, which stay the same when its file is copied. No rule reads them.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use borsh::{BorshDeserialize, BorshSerialize};

/// The last second of the year 9999. RFC 3339 can't express a later date.
const LAST_SECOND: u64 = 253_402_300_799;

/// A game's id, and when it began.
#[derive(Clone, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct Identity {
    /// Random, so that it tells nothing of the seed.
    pub id: String,
    /// As [`date`] spells it.
    pub started: String,
}

impl Identity {
    /// For a game that begins now.
    ///
    /// # Panics
    /// If the system has no source of random numbers.
    pub fn fresh() -> Self {
        let id = getrandom::u64().expect("the system gives random numbers");
        Self { id: format!("{id:016x}"), started: date(SystemTime::now()) }
    }
}

/// A moment in UTC, as RFC 3339. Every date has the same length, so that they sort as text.
pub fn date(time: SystemTime) -> String {
    let time = time.clamp(UNIX_EPOCH, UNIX_EPOCH + Duration::from_secs(LAST_SECOND));
    humantime::format_rfc3339_nanos(time).to_string()
}
