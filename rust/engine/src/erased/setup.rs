//! A game made ready to play, whichever it is.

use std::ops::Range;
use std::sync::Arc;

use super::{AnySession, Live, json};
use crate::simulation::Run;
use crate::tally::Measure;
use crate::{Halt, MAX_SEATS, Result, Session, Setup};

/// A [`Setup`] of any game.
pub trait AnySetup: Send + Sync {
    /// The whole text of its pack.
    fn pack(&self) -> &str;
    /// How many actions there are. Their numbers start at zero.
    fn action_count(&self) -> usize;
    /// An action in words and as JSON.
    fn describe(&self, action: u32) -> (String, String);
    /// The number of the action with this JSON.
    fn find(&self, action: &str) -> Option<u32>;
    /// Starts a game.
    fn start(&self, players: &[String], seed: u64) -> Result<Box<dyn AnySession>>;
    /// Plays a run's games with these numbers, and gives their tally as JSON.
    fn simulate(
        &self,
        players: &[String],
        seed: u64,
        games: Range<u64>,
        threads: usize,
        rows: bool,
        halt: &Halt,
    ) -> Result<String>;
    /// One game of a run, with its record.
    fn simulated(
        &self,
        players: &[String],
        seed: u64,
        number: u64,
        halt: &Halt,
    ) -> Result<Box<dyn AnySession>>;
}

impl<G: Measure> AnySetup for Arc<Setup<G>> {
    fn pack(&self) -> &str {
        &self.pack_text
    }

    fn action_count(&self) -> usize {
        self.actions.len()
    }

    fn describe(&self, action: u32) -> (String, String) {
        let action = self.actions[action as usize];
        let names: [_; MAX_SEATS] = std::array::from_fn(|seat| format!("player {}", seat + 1));
        (self.game.describe(action, &names), json(&action))
    }

    fn find(&self, action: &str) -> Option<u32> {
        self.numbers.get(&serde_json::from_str(action).ok()?).copied()
    }

    fn start(&self, players: &[String], seed: u64) -> Result<Box<dyn AnySession>> {
        Ok(Live::boxed(Session::new(Arc::clone(self), players, seed)?))
    }

    fn simulate(
        &self,
        players: &[String],
        seed: u64,
        games: Range<u64>,
        threads: usize,
        rows: bool,
        halt: &Halt,
    ) -> Result<String> {
        Ok(json(&Run::new(Arc::clone(self), players, seed, halt)?.tally(games, threads, rows)?))
    }

    fn simulated(
        &self,
        players: &[String],
        seed: u64,
        number: u64,
        halt: &Halt,
    ) -> Result<Box<dyn AnySession>> {
        Ok(Live::boxed(Run::new(Arc::clone(self), players, seed, halt)?.session(number)?))
    }
}
