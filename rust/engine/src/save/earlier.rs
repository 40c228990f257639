//! Real-time games that began under rules which have since been retired.
//!
//! The old rules replay the old moves, and one function turns their position into today's. So
//! today's screens can draw any moment of the game, and today's rules can go on from it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{SAVE, StoredMove};
use crate::{Chance, Game, Playable, Result, Rules, Session, Tick};

/// The part of a game that was played under retired rules.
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
    /// Replays `earlier` from `seed` up to the tick `until`, checking each move.
    fn upgrade(
        game: &G,
        rules: &Rules,
        seed: u64,
        earlier: &Earlier,
        until: Tick,
    ) -> Result<Upgraded<G>>;
}

/// A [`Retired::upgrade`].
pub type Upgrade<G> = fn(&G, &Rules, u64, &Earlier, Tick) -> Result<Upgraded<G>>;

/// How much of an `Earlier` a session has played.
#[derive(Clone)]
pub(crate) struct Past {
    pub earlier: Arc<Earlier>,
    pub until: Tick,
    pub checksum: u64,
}

impl Past {
    pub fn edition(&self) -> u32 {
        self.earlier.edition
    }

    pub fn moves(&self) -> &[StoredMove] {
        let moves = &self.earlier.moves;
        &moves[..moves.partition_point(|&(tick, ..)| tick <= self.until)]
    }

    pub fn played(&self) -> Earlier {
        Earlier { edition: self.edition(), tick: self.until, moves: self.moves().to_vec() }
    }
}

impl<G: Playable> Session<G> {
    /// Goes to a moment of the part that was played under retired rules.
    pub(crate) fn enter_past(&mut self, earlier: Arc<Earlier>, until: Tick) -> Result<()> {
        let upgrade = self.setup.upgrade.ok_or_else(|| SAVE.too_new("another edition"))?;
        let Upgraded { state, chance, events, checksum } =
            upgrade(&self.setup.game, &self.setup.rules, self.seed, &earlier, until)?;
        (self.state, self.chance, self.events, self.tick) = (state, chance, events, until);
        self.moves.clear();
        self.past = Some(Past { earlier, until, checksum });
        Ok(())
    }
}
