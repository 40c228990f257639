//! Saves of formats 1 and 2, which had no id, dates, tuning or result.

use std::collections::BTreeMap;

use kitchen_engine::save::{Earlier, Heading, Record, Release, SAVE, StoredMove};
use kitchen_engine::{Result, Seat, Tick, digest};
use serde::Deserialize;

use super::save_3::retire_second_edition;

#[derive(Deserialize)]
struct OldRecord {
    game: String,
    players: Vec<String>,
    seed: String,
    rules: BTreeMap<String, String>,
    rewinds: u32,
    hints: Option<u32>,
    #[serde(default)]
    resigned: Vec<Seat>,
    tick: Tick,
    checksum: String,
    seal: String,
    pack: String,
    moves: Vec<StoredMove>,
}

/// One game's part of `save_2.toml`.
#[derive(Default, Deserialize)]
struct Assumed {
    defaults: BTreeMap<String, String>,
    #[serde(default)]
    tuning: BTreeMap<String, i32>,
}

impl OldRecord {
    fn digest(&self) -> String {
        let Self { players, seed, rules, rewinds, tick, pack, moves, hints, resigned, .. } = self;
        let played = digest(&(players, seed, rules, rewinds, tick, pack, moves));
        if hints.is_none() && resigned.is_empty() {
            played
        } else {
            digest(&(played, hints, resigned))
        }
    }
}

/// The record in today's format, still without its result. Its seal becomes its id, and it is given
/// the `date` of its file.
pub fn migrate(text: &str, date: &str) -> Result<Record> {
    let mut old: OldRecord = serde_json::from_str(text).map_err(|error| SAVE.damaged(error))?;
    let is_sealed = old.seal == old.digest();
    let mut assumed: BTreeMap<String, Assumed> =
        toml::from_str(include_str!("save_2.toml")).expect("the stored samples open with it");
    let Assumed { defaults: mut rules, tuning } = assumed.remove(&old.game).unwrap_or_default();
    let is_first_edition = old.rules.remove("edition").is_none() && old.game == "dinner-rush";
    if is_first_edition {
        // In the first edition the Server had to keep two dice, and the Cook saw the recipe.
        rules.extend([("tips".into(), "two".into()), ("notes".into(), "on".into())]);
    }
    let changed = old.rules.iter().filter(|&(key, value)| rules.get(key) != Some(value));
    let changed = changed.map(|(key, _)| key.clone()).collect();
    rules.extend(old.rules);
    let earlier = is_first_edition.then(|| Earlier {
        edition: 1,
        tick: old.tick,
        moves: std::mem::take(&mut old.moves),
    });
    let heading = Heading {
        game: old.game,
        id: old.seal,
        started: date.into(),
        finished: Some(date.into()),
        players: old.players,
        rules,
        changed,
        tuning,
        revision: 1,
        rewinds: old.rewinds,
        hints: old.hints.unwrap_or(0),
        resigned: old.resigned,
        tick: old.tick,
        checksum: old.checksum,
        ..Heading::default()
    };
    let earlier = earlier.into_iter().collect();
    let record = Record {
        heading,
        release: Release::default(),
        seed: old.seed,
        pack: old.pack,
        earlier,
        moves: old.moves,
    };
    record.check_limits()?;
    is_sealed
        .then(|| retire_second_edition(record))
        .ok_or_else(|| SAVE.damaged("its contents don't match its seal"))
}
