//! A save's fields, and the digests ("seals") that show whether it has been altered.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Earlier, Release, SAVE};
use crate::session::{MAX_MOVES, MAX_TICKS};
use crate::setup::{self, Player};
use crate::{Error, Result, Seat, StoredRules, Tick, digest};

/// An action as JSON, so that a seal depends on no game's types and an action can gain a field.
#[derive(Clone, Deserialize)]
pub struct StoredAction(pub Map<String, Value>);

/// A move's tick, seat and action.
pub type StoredMove = (Tick, Seat, StoredAction);

impl StoredAction {
    pub(crate) fn of(action: impl Serialize) -> Self {
        let Ok(Value::Object(fields)) = serde_json::to_value(action) else {
            unreachable!("an action is a JSON object")
        };
        Self(fields)
    }

    /// The action as a game's own type.
    pub fn read<A: DeserializeOwned>(&self) -> Result<A> {
        A::deserialize(&self.0).map_err(|error| SAVE.damaged(error))
    }
}

/// The order of an action's keys. Any others follow alphabetically.
const KEY_ORDER: [&str; 8] = ["do", "worker", "from", "to", "card", "seat", "dish", "give"];

/// Writes the keys in a fixed order, so that reordering them in a file does not break its seal.
impl Serialize for StoredAction {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let known = KEY_ORDER.iter().filter_map(|&key| self.0.get_key_value(key));
        let others = self.0.iter().filter(|(key, _)| !KEY_ORDER.contains(&key.as_str()));
        serializer.collect_map(known.chain(others))
    }
}

/// How a game stands, as judged by the release that it was played in.
#[derive(Clone, Default, Serialize, Deserialize)]
#[allow(missing_docs, reason = "docs/files.md describes each field")]
pub struct GameResult {
    pub over: bool,
    pub winners: Vec<Seat>,
    pub points: u32,
    pub stars: u8,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub assisted: Vec<Seat>,
    pub rated: bool,
    pub why_unrated: String,
    pub edition: u32,
    pub pack_name: String,
    pub pack_digest: String,
    pub tuning_digest: String,
}

/// The part of a save that lists and score tables need. It can be read without a replay.
#[derive(Clone, Default, Serialize, Deserialize)]
#[allow(missing_docs, reason = "docs/files.md describes each field")]
pub struct Heading {
    pub format: String,
    pub version: u64,
    pub game: String,
    pub id: String,
    pub started: String,
    pub finished: Option<String>,
    pub players: Vec<String>,
    pub result: GameResult,
    pub rules: BTreeMap<String, String>,
    pub changed: Vec<String>,
    pub tuning: BTreeMap<String, i32>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub retired_tuning: BTreeMap<String, i32>,
    pub revision: u32,
    pub rewinds: u32,
    pub hints: u32,
    pub resigned: Vec<Seat>,
    pub tick: Tick,
    pub checksum: String,
    pub moves_seal: String,
    pub seal: String,
}

/// A whole save.
#[derive(Serialize, Deserialize)]
pub struct Record {
    /// Its fields come first, at the top level.
    #[serde(flatten)]
    pub heading: Heading,
    /// The release that wrote it. No seal covers this, and nothing reads it.
    #[serde(skip_deserializing)]
    pub release: Release,
    /// Decimal digits, since many JSON tools round large numbers.
    pub seed: String,
    /// The whole text of the pack.
    pub pack: String,
    /// The parts that were played under retired rules, the oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub earlier: Vec<Earlier>,
    /// In order, with the bots' moves.
    pub moves: Vec<StoredMove>,
}

impl Heading {
    /// Reads the heading of a save of format 3 or later, and checks its seal.
    pub fn read(text: &str) -> Result<Self> {
        let heading: Self = serde_json::from_str(text).map_err(|error| SAVE.damaged(error))?;
        heading.check()?;
        Ok(heading)
    }

    fn digest(&self) -> String {
        digest(&Self { seal: String::new(), ..self.clone() })
    }

    fn check(&self) -> Result<()> {
        if self.seal != self.digest() {
            return Err(SAVE.damaged("its contents don't match its seal"));
        }
        let mut named =
            self.result.winners.iter().chain(&self.resigned).chain(&self.result.assisted);
        if named.any(|&seat| usize::from(seat) >= self.players.len()) {
            return Err(SAVE.damaged("it names a seat that it lacks"));
        }
        Ok(())
    }

    pub(crate) fn stored_rules(&self) -> StoredRules {
        let Self { rules, tuning, retired_tuning, changed, revision, .. } = self.clone();
        StoredRules { house_rules: rules, tuning, retired_tuning, changed, revision }
    }

    /// The game in brief, as JSON.
    pub fn outcome(&self) -> String {
        let players: Vec<_> = self.players.iter().map(|name| Player::named(name)).collect();
        let changed = self.stored_rules().changes();
        let result = &self.result;
        json!({
            "game": self.game, "id": self.id, "finished": self.finished, "players": self.players,
            "titles": setup::titles(&players), "house_rules": changed, "rewinds": self.rewinds,
            "hints": self.hints, "resigned": self.resigned, "is_over": result.over,
            "winners": result.winners, "points": result.points, "stars": result.stars,
            "assisted": result.assisted, "why_unrated": result.why_unrated, "edition": result.edition,
            "pack_name": result.pack_name, "pack_digest": result.pack_digest,
            "tuning_digest": result.tuning_digest,
        })
        .to_string()
    }
}

impl Record {
    /// Reads a save in today's format, and checks its seals.
    pub fn read(text: &str) -> Result<Self> {
        let record: Self = serde_json::from_str(text).map_err(|error| SAVE.damaged(error))?;
        record.check_limits()?;
        record.heading.check()?;
        if record.heading.moves_seal != record.digest_of_moves() {
            return Err(SAVE.damaged("its moves don't match their seal"));
        }
        Ok(record)
    }

    /// Refuses a save that would take long to replay.
    pub fn check_limits(&self) -> Result<()> {
        let parts = self.earlier.iter().map(|old| (old.moves.len(), old.tick));
        let mut parts = parts.chain([(self.moves.len(), self.heading.tick)]);
        if parts.any(|(moves, tick)| moves > MAX_MOVES || tick > MAX_TICKS) {
            return Err(Error::Save(format!(
                "This save is over the limit of {MAX_MOVES} moves or 24 hours of play."
            )));
        }
        Ok(())
    }

    fn digest_of_moves(&self) -> String {
        digest(&(&self.seed, &self.pack, &self.earlier, &self.moves))
    }

    pub(crate) fn sealed(mut self) -> Self {
        self.heading.moves_seal = self.digest_of_moves();
        self.heading.seal = self.heading.digest();
        self
    }
}
