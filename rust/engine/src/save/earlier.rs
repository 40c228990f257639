//! Real-time games that began under rules which have since been retired.
//!
//! The old rules replay the old moves, and one function turns their position into today's. So
//! today's screens can draw any moment of the game, and today's rules can go on from it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{SAVE, StoredMove};
use crate::{Chance, Game, Playable, Result, Rules, Session, Tick};

/// The part of a game that was played under one retired edition.
#[derive(Clone, Serialize, Deserialize)]
pub struct Earlier {
    /// Which rules those were.
    pub edition: u32,
    /// The time at which this part ends.
    pub tick: Tick,
    /// The moves, as that edition's actions.
    pub moves: Vec<StoredMove>,
}

/// An old position and its events, in today's types.
pub struct Upgraded<G: Game> {
    /// The position, with the same pieces in the same places.
    pub state: G::State,
    /// The random number generator's state at that position.
    pub chance: Chance,
    /// The events up to that position.
    pub events: Vec<(Tick, G::Event)>,
    /// The position's checksum under the retired rules.
    pub checksum: u64,
}

/// Retired rules of the game `G`. They can replay a record, and can't start a game.
pub trait Retired<G: Game> {
    /// Replays each of `parts` in turn from `seed`, checking each move.
    fn upgrade(game: &G, rules: &Rules, seed: u64, parts: &[Earlier]) -> Result<Upgraded<G>>;
}

/// A [`Retired::upgrade`].
pub type Upgrade<G> = fn(&G, &Rules, u64, &[Earlier]) -> Result<Upgraded<G>>;

impl Earlier {
    /// As much of a game's `parts` as had been played by the tick `until`.
    pub fn up_to(parts: &[Self], until: Tick) -> Vec<Self> {
        let mut played: Vec<Self> = Vec::new();
        for part in parts {
            let moves = part.moves.iter().take_while(|&&(tick, ..)| tick <= until);
            let moves: Vec<_> = moves.cloned().collect();
            if played.last().is_none_or(|last| last.tick < until || !moves.is_empty()) {
                played.push(Self { edition: part.edition, tick: part.tick.min(until), moves });
            }
        }
        played
    }
}

/// The retired parts of a game, as far as a session has played them. There is at least one.
#[derive(Clone)]
pub(crate) struct Past {
    pub parts: Arc<[Earlier]>,
    pub checksum: u64,
}

impl Past {
    /// The edition that the game began under.
    pub fn edition(&self) -> u32 {
        self.parts[0].edition
    }

    pub fn until(&self) -> Tick {
        self.parts[self.parts.len() - 1].tick
    }

    pub fn moves(&self) -> usize {
        self.parts.iter().map(|part| part.moves.len()).sum()
    }
}

impl<G: Playable> Session<G> {
    /// Goes to the end of these parts, which were played under retired rules. There may be none.
    pub(crate) fn enter_past(&mut self, parts: Vec<Earlier>) -> Result<()> {
        let Some(last) = parts.last() else { return Ok(()) };
        let upgrade = self.setup.upgrade.ok_or_else(|| SAVE.too_new("another edition"))?;
        let Upgraded { state, chance, events, checksum } =
            upgrade(&self.setup.game, &self.setup.rules, self.seed, &parts)?;
        (self.state, self.chance, self.events, self.tick) = (state, chance, events, last.tick);
        self.moves.clear();
        self.past = Some(Past { parts: parts.into(), checksum });
        Ok(())
    }

    pub(crate) fn earlier(&self) -> Vec<Earlier> {
        self.past.as_ref().map_or_else(Vec::new, |past| past.parts.to_vec())
    }
}
