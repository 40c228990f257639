//! A game made ready to play, with its types erased.

use std::any::Any;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use super::{AnySession, Live, json};
use crate::save::pickle;
use crate::simulation::batch::{AnyBatch, Batch};
use crate::simulation::{Run, Trial};
use crate::{Error, Halt, MAX_SEATS, Playable, Result, Session, Setup};

/// A run's seed, and how its games differ from ordinary ones.
pub type Deal = (u64, Trial);

/// A [`Setup`] of any game.
pub trait AnySetup: Send + Sync {
    /// The whole text of its pack.
    fn pack(&self) -> &str;
    /// How many actions players have, and how many a host has. They are numbered in that order.
    fn action_counts(&self) -> (usize, usize);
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
        deal: Deal,
        games: Range<u64>,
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
    /// One game of a run before its first move, for a caller that plays it.
    fn opening(&self, players: &[String], deal: Deal, number: u64) -> Result<Box<dyn AnySession>>;
    /// The tally of such games, once played, as JSON. They are numbered on from `first`.
    fn tally(
        &self,
        players: &[String],
        deal: Deal,
        first: u64,
        games: &[&dyn AnySession],
        rows: bool,
    ) -> Result<String>;
    /// Its game's name, and the bytes from which [`Entry::thaw`](super::Entry::thaw) makes it again.
    fn freeze(&self) -> (&'static str, Vec<u8>);
    /// How many play.
    fn seats(&self) -> usize;
    /// Every house rule, and the tuning numbers that were changed.
    fn rules(&self) -> BTreeMap<String, String>;
    /// The digests of its pack and of its tuning, as a result has them.
    fn digests(&self) -> (String, String);
    /// The game that [`AnySession::freeze`] gave these bytes for.
    fn thaw(&self, bytes: &[u8]) -> Result<Box<dyn AnySession>>;
    /// The lengths of an observation and of a mask.
    fn shapes(&self) -> (usize, usize);
    /// The name and the start of each part of an observation.
    fn parts(&self) -> Vec<(String, usize)>;
    /// Many games, to be stepped together.
    fn batch(&self, count: usize, seed: u64, threads: usize) -> Result<Box<dyn AnyBatch>>;
}

impl<G: Playable> AnySetup for Arc<Setup<G>> {
    fn pack(&self) -> &str {
        &self.pack_text
    }

    fn action_counts(&self) -> (usize, usize) {
        (self.actions.len(), self.host_actions.len())
    }

    fn describe(&self, action: u32) -> (String, String) {
        let action = self.action(action);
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
        (seed, trial): Deal,
        games: Range<u64>,
        rows: bool,
        halt: &Halt,
    ) -> Result<String> {
        let run = Run::new(Arc::clone(self), players, seed, halt)?.on_trial(trial);
        Ok(json(&run.tally(games, rows)?))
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

    fn opening(&self, players: &[String], deal: Deal, number: u64) -> Result<Box<dyn AnySession>> {
        Ok(Live::boxed(
            Run::new(Arc::clone(self), players, deal.0, &Halt::default())?
                .on_trial(deal.1)
                .opening(number),
        ))
    }

    fn tally(
        &self,
        players: &[String],
        deal: Deal,
        first: u64,
        games: &[&dyn AnySession],
        rows: bool,
    ) -> Result<String> {
        let ours =
            games.iter().map(|&game| Some(&(game as &dyn Any).downcast_ref::<Live<G>>()?.session));
        let ours: Option<Vec<_>> = ours.collect();
        let games = ours.ok_or_else(|| Error::Request("These are two different games.".into()))?;
        let halt = Halt::default();
        Ok(json(
            &Run::new(Arc::clone(self), players, deal.0, &halt)?
                .on_trial(deal.1)
                .tally_played(first, &games, rows),
        ))
    }

    fn freeze(&self) -> (&'static str, Vec<u8>) {
        (G::NAME, pickle::bytes(&(&self.pack_text, &self.rules.stored, self.seats)))
    }

    fn seats(&self) -> usize {
        self.seats.into()
    }

    fn rules(&self) -> BTreeMap<String, String> {
        self.rules.stored.chosen()
    }

    fn digests(&self) -> (String, String) {
        (self.pack_digest.clone(), self.rules.stored.tuning_digest())
    }

    fn thaw(&self, bytes: &[u8]) -> Result<Box<dyn AnySession>> {
        Live::thaw(Arc::clone(self), bytes)
    }

    fn shapes(&self) -> (usize, usize) {
        Setup::shapes(self)
    }

    fn parts(&self) -> Vec<(String, usize)> {
        Setup::parts(self).0
    }

    fn batch(&self, count: usize, seed: u64, threads: usize) -> Result<Box<dyn AnyBatch>> {
        Ok(Box::new(Batch::new(Arc::clone(self), count, seed, threads)?))
    }
}
