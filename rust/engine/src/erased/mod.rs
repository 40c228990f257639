//! The engine with the game's types erased, for bindings: actions are numbers and views are JSON.

mod session;
mod setup;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;
use serde_json::json;

pub use session::AnySession;
use session::Live;
pub use setup::AnySetup;

use crate::tally::Measure;
use crate::{Result, Session, Setup, pack};

/// Compact JSON.
pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the engine's types are all JSON")
}

type Prepare = fn(&str, &BTreeMap<String, String>, usize) -> Result<Box<dyn AnySetup>>;

/// One game of a catalogue.
pub struct Entry {
    /// The name in commands, packs and saves.
    pub name: &'static str,
    /// Its seats and house rules, as JSON.
    pub facts: fn() -> String,
    /// Checks a pack, and gives its name followed by a preview.
    pub preview: fn(&str) -> Result<Vec<String>>,
    /// Makes a pack, house rules and a number of seats ready to play.
    pub prepare: Prepare,
    /// Opens a save.
    pub load: fn(&str) -> Result<Box<dyn AnySession>>,
}

impl Entry {
    /// The entry for a game.
    pub const fn of<G: Measure>() -> Self {
        Self {
            name: G::NAME,
            facts: || {
                json!({"least": G::SEATS.start(), "most": G::SEATS.end(), "real_time": G::REAL_TIME, "house_rules": G::HOUSE_RULES}).to_string()
            },
            preview: |text| {
                pack::read::<G>(text).map(|(name, pack)| [vec![name], G::preview(&pack)].concat())
            },
            prepare: |pack, rules, seats| {
                Ok(Box::new(Arc::new(Setup::<G>::new(pack, rules, seats)?)))
            },
            load: |text| Ok(Live::boxed(Session::<G>::from_json(text)?)),
        }
    }
}
