//! The engine with the game's types erased, for bindings: actions are numbers and views are JSON.

use std::any::Any;
use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use serde::Serialize;
use serde_json::json;

use crate::scheduler::{Micros, Scheduler};
use crate::simulation::Run;
use crate::tally::Measure;
use crate::{
    Chance, Error, Level, Result, Seat, Session, Setup, Status, Tick, Viewer, pack, setup,
};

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

/// A [`Setup`] of any game.
pub trait AnySetup: Send + Sync {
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
    ) -> Result<String>;
    /// One game of a run, with its record.
    fn simulated(&self, players: &[String], seed: u64, number: u64) -> Result<Box<dyn AnySession>>;
}

impl<G: Measure> AnySetup for Arc<Setup<G>> {
    fn action_count(&self) -> usize {
        self.actions.len()
    }

    fn describe(&self, action: u32) -> (String, String) {
        let action = self.actions[action as usize];
        (self.game.describe(action), json(&action))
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
    ) -> Result<String> {
        Ok(json(&Run::new(Arc::clone(self), players, seed)?.tally(games, threads, rows)?))
    }

    fn simulated(&self, players: &[String], seed: u64, number: u64) -> Result<Box<dyn AnySession>> {
        Ok(Live::boxed(Run::new(Arc::clone(self), players, seed)?.session(number)?))
    }
}

/// A [`Session`] of any game, with its clock. The methods are those of [`Session`] and
/// [`Scheduler`], and a seat of `None` is the seat to move.
#[allow(missing_docs)]
pub trait AnySession: Any + Send + Sync {
    fn setup(&self) -> Box<dyn AnySetup>;
    /// The players, seed, rules and pack's name, as JSON.
    fn facts(&self) -> String;
    fn status(&self) -> Status;
    fn position(&self) -> usize;
    fn checksum(&self) -> u64;
    fn legal_actions(&mut self, seat: Option<Seat>) -> Result<&[u32]>;
    fn check(&self, seat: Option<Seat>, action: u32) -> Result<()>;
    fn apply(&mut self, seat: Option<Seat>, action: u32) -> Result<()>;
    fn advance(&mut self, ticks: Tick) -> Result<()>;
    fn undo(&mut self) -> Result<()>;
    fn view(&self, viewer: Viewer) -> Result<String>;
    /// The viewer's events after the first `skip`, with their words, as JSON.
    fn events(&self, viewer: Viewer, skip: usize) -> String;
    /// A bot's action, its chance of winning and the decisions that it played out.
    fn decide(&self, seat: Option<Seat>, bot: &str) -> Result<(Option<u32>, Option<f32>, u64)>;
    /// The review of the move with this number, as JSON.
    fn judge(&self, number: usize, budget: u32) -> Option<String>;
    fn to_json(&self) -> String;
    fn copy(&self) -> Box<dyn AnySession>;
    /// Moves a copy of `whole` to one of its positions.
    fn seek(&mut self, whole: &dyn AnySession, position: usize) -> Result<()>;
    /// Gives the seats to other players, which counts as a rewind.
    fn take_over(&mut self, players: &[String]) -> Result<()>;
    fn pause(&mut self);
    fn resume(&mut self, now: Micros);
    /// The pace and the countdown, as JSON.
    fn pump(&mut self, now: Micros) -> String;
    fn tap(&mut self, seat: Seat, action: u32, arrived: Micros) -> Result<bool>;
}

struct Live<G: Measure> {
    session: Session<G>,
    clock: Scheduler<G>,
    actions: Vec<G::Action>,
    numbers: Vec<u32>,
}

impl<G: Measure> Live<G> {
    fn boxed(session: Session<G>) -> Box<dyn AnySession> {
        Box::new(Self {
            clock: Scheduler::new(&session),
            session,
            actions: Vec::new(),
            numbers: Vec::new(),
        })
    }

    fn seat(&self, seat: Option<Seat>) -> Result<Seat> {
        match (seat, self.session.status()) {
            (Some(seat), _) => self.session.need_seat(seat),
            (None, Status::Turn(seat)) => Ok(seat),
            (None, Status::Over(_)) => Ok(0),
            (None, Status::Running) => {
                Err(Error::Request(format!("{} has no turns, so say which seat: seat=0.", G::NAME)))
            }
        }
    }

    fn action(&self, number: u32) -> G::Action {
        self.session.setup.actions[number as usize]
    }
}

impl<G: Measure> AnySession for Live<G> {
    fn setup(&self) -> Box<dyn AnySetup> {
        Box::new(Arc::clone(&self.session.setup))
    }

    fn facts(&self) -> String {
        let Session { setup, players, seed, rewinds, .. } = &self.session;
        let names: Vec<_> = players.iter().map(|player| &player.name).collect();
        json!({
            "game": G::NAME, "players": names, "titles": setup::titles(players), "seed": seed, "rewinds": rewinds,
            "rules": setup.rules.spelled(), "pack_name": setup.pack_name, "pack": setup.pack_text,
        })
        .to_string()
    }

    fn status(&self) -> Status {
        self.session.status()
    }

    fn position(&self) -> usize {
        self.session.position()
    }

    fn checksum(&self) -> u64 {
        self.session.checksum()
    }

    fn legal_actions(&mut self, seat: Option<Seat>) -> Result<&[u32]> {
        self.session.legal_actions(self.seat(seat)?, &mut self.actions);
        self.numbers.clear();
        self.numbers.extend(self.actions.iter().map(|action| self.session.setup.numbers[action]));
        Ok(&self.numbers)
    }

    fn check(&self, seat: Option<Seat>, action: u32) -> Result<()> {
        Ok(self.session.check(self.seat(seat)?, self.action(action))?)
    }

    fn apply(&mut self, seat: Option<Seat>, action: u32) -> Result<()> {
        Ok(self.session.apply(self.seat(seat)?, self.action(action))?)
    }

    fn advance(&mut self, ticks: Tick) -> Result<()> {
        if !G::REAL_TIME {
            return Err(Error::Request(format!(
                "{} is played in turns, and has no time to advance.",
                G::NAME
            )));
        }
        self.session.advance(ticks);
        Ok(())
    }

    fn undo(&mut self) -> Result<()> {
        Ok(self.session.undo()?)
    }

    fn view(&self, viewer: Viewer) -> Result<String> {
        if let Viewer::Seat(seat) = viewer {
            self.session.need_seat(seat)?;
        }
        Ok(json(&self.session.view(viewer)))
    }

    fn events(&self, viewer: Viewer, skip: usize) -> String {
        let (game, names) = (&self.session.setup.game, setup::titles(&self.session.players));
        let told = self
            .session
            .events(viewer)
            .skip(skip)
            .map(|(tick, event)| (tick, game.narrate(event, &names), event));
        json(&told.collect::<Vec<_>>())
    }

    fn decide(&self, seat: Option<Seat>, bot: &str) -> Result<(Option<u32>, Option<f32>, u64)> {
        let level = Level::of(bot)?
            .ok_or_else(|| Error::Request("A person makes their own moves.".into()))?;
        let decision = self.session.decide(self.seat(seat)?, level)?;
        Ok((
            decision.action.map(|action| self.session.setup.numbers[&action]),
            decision.win_chance,
            decision.played_out,
        ))
    }

    fn judge(&self, number: usize, budget: u32) -> Option<String> {
        let &(_, seat, played) = self.session.moves.get(number)?;
        let mut before = self.session.restarted();
        before.seek(&self.session, number);
        let game = &self.session.setup.game;
        let judged = game.judge(
            &before.state,
            played,
            budget,
            &mut Chance::stream(self.session.seed, number as u64),
        )?;
        let verdict = json!({
            "number": number, "seat": seat, "played": game.describe(played), "best": game.describe(judged.best),
            "cost": judged.cost, "chances": judged.chances,
        });
        Some(verdict.to_string())
    }

    fn to_json(&self) -> String {
        self.session.to_json()
    }

    fn copy(&self) -> Box<dyn AnySession> {
        Self::boxed(self.session.clone())
    }

    fn seek(&mut self, whole: &dyn AnySession, position: usize) -> Result<()> {
        let whole = (whole as &dyn Any).downcast_ref::<Self>().map(|live| &live.session);
        let same = |whole: &&Session<G>| {
            Arc::ptr_eq(&whole.setup, &self.session.setup)
                && whole.seed == self.session.seed
                && whole.moves.starts_with(&self.session.moves)
        };
        let whole = whole
            .filter(same)
            .ok_or_else(|| Error::Request("These are two different games.".into()))?;
        self.session.seek(whole, position);
        Ok(())
    }

    fn take_over(&mut self, players: &[String]) -> Result<()> {
        self.session.players = self.session.setup.seat_players(players)?;
        self.session.rewinds += 1;
        Ok(())
    }

    fn pause(&mut self) {
        self.clock.pause();
    }

    fn resume(&mut self, now: Micros) {
        self.clock.resume(&self.session, now);
    }

    fn pump(&mut self, now: Micros) -> String {
        json(&(self.clock.pump(&mut self.session, now), self.clock.countdown()))
    }

    fn tap(&mut self, seat: Seat, action: u32, arrived: Micros) -> Result<bool> {
        let (seat, action) = (self.session.need_seat(seat)?, self.action(action));
        Ok(self.clock.tap(&mut self.session, seat, action, arrived)?)
    }
}
