//! The save format: the rules, the whole pack, the seed and the moves, as JSON.

pub(crate) mod pickle;
mod seal;

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::save::seal::{StoredAction, seal};
use crate::session::{MAX_MOVES, MAX_TICKS, Move};
use crate::{Error, Game, Result, Seat, Session, Setup, Tick, text};

const FORMAT: &str = "kitchen-save";
/// Version 2 adds hints, resigning and users' bots. A game with none of them is still written as
/// version 1, which every release opens.
const VERSION: u64 = 2;

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
    #[serde(default)]
    game: String,
}

#[derive(Serialize, Deserialize)]
struct Record {
    format: String,
    version: u64,
    game: String,
    players: Vec<String>,
    /// Decimal digits, since many JSON tools round large numbers.
    seed: String,
    rules: BTreeMap<String, String>,
    rewinds: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    hints: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    resigned: Vec<Seat>,
    tick: Tick,
    checksum: String,
    seal: String,
    pack: String,
    moves: Vec<Move<StoredAction>>,
}

impl Record {
    fn has_only_moves(&self) -> bool {
        self.hints.is_none() && self.resigned.is_empty()
    }

    fn digest(&self) -> String {
        let first = seal(&(
            &self.players,
            &self.seed,
            &self.rules,
            self.rewinds,
            self.tick,
            &self.pack,
            &self.moves,
        ));
        if self.has_only_moves() { first } else { seal(&(first, self.hints, &self.resigned)) }
    }
}

fn edited(cause: impl std::fmt::Display) -> Error {
    let cause: String = cause.to_string().chars().take(200).collect();
    Error::Save(format!(
        "This save has been edited or damaged: {}.",
        text::printable(&cause).trim_end_matches('.')
    ))
}

pub(crate) fn unknown_edition() -> Error {
    Error::Save(
        "This save is of an edition that this version lacks. It may be from a newer version."
            .into(),
    )
}

/// The house rules of a save, which say its edition.
pub(crate) fn rules_of_save(text: &str) -> Result<BTreeMap<String, String>> {
    #[derive(Deserialize)]
    struct Part {
        rules: BTreeMap<String, String>,
    }
    Ok(serde_json::from_str::<Part>(text).map_err(edited)?.rules)
}

/// The name of the game that a save holds, if this release can read it.
pub fn game_of_save(text: &str) -> Result<String> {
    let foreign = || Error::Save("This is not a Kitchen save.".into());
    let opening: String = text.chars().filter(|c| !c.is_whitespace()).take(24).collect();
    let ours = text.contains(FORMAT) || format!("{{\"format\":\"{FORMAT}").starts_with(&opening);
    let header: Header =
        serde_json::from_str(text).map_err(|error| match (ours, error.is_eof()) {
            (false, _) => foreign(),
            (true, true) => Error::Save("This save is truncated: it ends too early.".into()),
            (true, false) => edited(error),
        })?;
    match header.version {
        _ if header.format != FORMAT => Err(foreign()),
        0 => Err(edited("there is no version 0")),
        1..=VERSION => Ok(header.game),
        newer => Err(Error::Save(format!(
            "This save is from a newer version (format {newer}). Update kitchen-tui to open it."
        ))),
    }
}

impl<G: Game> Session<G> {
    /// The game as a save.
    pub fn to_json(&self) -> String {
        let mut record = Record {
            format: FORMAT.into(),
            version: VERSION,
            game: G::NAME.into(),
            players: self.players.iter().map(|player| player.name.clone()).collect(),
            seed: self.seed.to_string(),
            rules: self.setup.rules.spelled(),
            rewinds: self.rewinds,
            hints: (self.hints > 0).then_some(self.hints),
            resigned: self.resigned.clone(),
            tick: self.tick,
            checksum: format!("{:016x}", self.checksum()),
            seal: String::new(),
            pack: self.setup.pack_text.clone(),
            moves: self
                .moves
                .iter()
                .map(|&(tick, seat, action)| (tick, seat, StoredAction::of(action)))
                .collect(),
        };
        if record.has_only_moves() && self.players.iter().all(|it| it.script().is_none()) {
            record.version = 1;
        }
        record.seal = record.digest();
        crate::dynamic::json(&record)
    }

    /// Replays a save, checking every move and the checksum.
    pub fn from_json(text: &str) -> Result<Self> {
        let record: Record = serde_json::from_str(text).map_err(edited)?;
        if record.moves.len() > MAX_MOVES || record.tick > MAX_TICKS {
            return Err(Error::Save(format!(
                "This save is over the limit of {MAX_MOVES} moves or 24 hours of play."
            )));
        }
        if record.seal != record.digest() {
            return Err(edited("its contents don't match its seal"));
        }
        let setup =
            Setup::<G>::new(&record.pack, &record.rules, record.players.len()).map_err(edited)?;
        let seed = record.seed.parse().map_err(edited)?;
        let mut session = Self::new(Arc::new(setup), &record.players, seed).map_err(edited)?;
        (session.rewinds, session.hints) = (record.rewinds, record.hints.unwrap_or(0));
        for (number, (tick, seat, action)) in (1..).zip(record.moves) {
            session.advance(tick.saturating_sub(session.tick));
            if session.tick != tick {
                return Err(edited(format!("move {number} is out of time")));
            }
            let seat = session.need_seat(seat).map_err(edited)?;
            session
                .apply(seat, action.read().map_err(edited)?)
                .map_err(|refusal| edited(format!("move {number} is illegal: {refusal}")))?;
        }
        session.advance(record.tick.saturating_sub(session.tick));
        if record.checksum != format!("{:016x}", session.checksum()) {
            return Err(edited("its moves don't lead to its checksum"));
        }
        for seat in record.resigned {
            let seat = session.need_seat(seat).map_err(edited)?;
            if G::REAL_TIME || session.resigned.contains(&seat) {
                return Err(edited(format!("seat {seat} can't have resigned")));
            }
            session.resigned.push(seat);
        }
        if session.resigned.len() == record.players.len() {
            return Err(edited("everyone has resigned"));
        }
        Ok(session)
    }
}
