//! A game's line in a catalogue.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::json;

use super::{AnySession, AnySetup, Live};
use crate::pack::label;
use crate::save::{Record, Retired, Upgrade, pickle};
use crate::{Playable, Result, Seat, Session, Setup, StoredRules};

type Chosen = BTreeMap<String, String>;

/// What can be done with a game before it has a setup or a session.
pub trait Entry: Sync {
    /// The name in commands, packs and saves.
    fn name(&self) -> &'static str;
    /// Its seats, abilities, house rules and tuning, as JSON.
    fn facts(&self) -> String;
    /// Checks a pack, and gives its label, a preview and its contents as JSON.
    fn preview(&self, pack: &str) -> Result<String>;
    /// Makes a pack, house rules and a number of seats ready to play.
    fn prepare(&self, pack: &str, rules: &Chosen, seats: usize) -> Result<Box<dyn AnySetup>>;
    /// The setup that [`AnySetup::freeze`] gave these bytes for.
    fn thaw(&self, bytes: &[u8]) -> Result<Box<dyn AnySetup>>;
    /// Replays a save.
    fn open(&self, record: Record) -> Result<Box<dyn AnySession>>;
}

/// The [`Entry`] of the game `G`.
pub struct Listed<G: Playable>(Option<Upgrade<G>>);

impl<G: Playable> Listed<G> {
    /// For a game that has had one edition.
    pub const GAME: Self = Self(None);

    /// For a game whose older saves are read by the rules `R`.
    pub const fn with_retired<R: Retired<G>>() -> Self {
        Self(Some(R::upgrade))
    }
}

impl<G: Playable> Entry for Listed<G> {
    fn name(&self) -> &'static str {
        G::NAME
    }

    fn facts(&self) -> String {
        json!({
            "least": G::SEATS.start(), "most": G::SEATS.end(), "edition": G::EDITION,
            "real_time": G::REAL_TIME, "has_coach": G::HAS_COACH, "house_rules": G::HOUSE_RULES,
            "tuning": G::tuning(),
        })
        .to_string()
    }

    fn preview(&self, pack: &str) -> Result<String> {
        let (label, pack) = label::read::<G>(pack)?;
        let (lines, contents) = (G::preview(&pack), G::contents(&pack));
        Ok(json!({"label": label, "preview": lines, "contents": contents}).to_string())
    }

    fn prepare(&self, pack: &str, rules: &Chosen, seats: usize) -> Result<Box<dyn AnySetup>> {
        Ok(Box::new(Arc::new(Setup::<G>::new(pack, rules, seats)?)))
    }

    fn thaw(&self, bytes: &[u8]) -> Result<Box<dyn AnySetup>> {
        let (pack, rules, seats): (String, StoredRules, Seat) = pickle::read(bytes)?;
        let mut setup = Setup::restore(&pack, rules, seats.into())?;
        setup.upgrade = self.0;
        Ok(Box::new(Arc::new(setup)))
    }

    fn open(&self, record: Record) -> Result<Box<dyn AnySession>> {
        Ok(Live::boxed(Session::from_record(record, self.0)?))
    }
}
