//! A game in progress, with its types erased.

use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

use serde_json::json;

use super::{AnySetup, json};
use crate::ai::bot::Hand;
use crate::game::coach::Verdict;
use crate::save::{Heading, Identity, Past};
use crate::scheduler::{Micros, Scheduler};
use crate::{
    Budget, Error, Halt, Leaning, Level, Outcome, Playable, Result, Seat, Session, Setup, Status,
    Tick, Viewer, save::pickle, setup,
};

/// A [`Session`] of any game, with its clock. The methods are those of [`Session`] and
/// [`Scheduler`], and a seat of `None` is the seat to move.
#[allow(missing_docs)]
pub trait AnySession: Any + Send + Sync {
    fn setup(&self) -> Box<dyn AnySetup>;
    /// What everyone at the table knows of the game, as JSON.
    fn facts(&self) -> String;
    fn status(&self) -> Status;
    fn position(&self) -> usize;
    /// How many moves there have been, and how many of them fair undo can't take back.
    fn moves(&self) -> (usize, usize);
    fn checksum(&self) -> u64;
    fn legal_actions(&mut self, seat: Option<Seat>) -> Result<&[u32]>;
    /// An action in words, with the players' names.
    fn describe(&self, action: u32) -> String;
    fn apply(&mut self, seat: Option<Seat>, action: u32) -> Result<()>;
    fn advance(&mut self, ticks: Tick) -> Result<()>;
    fn undo(&mut self, runs: &[Range<usize>]) -> Result<()>;
    fn resign(&mut self, seat: Seat) -> Result<()>;
    /// Counts a hint in the record.
    fn note_hint(&mut self);
    fn obvious(&self) -> Option<u32>;
    fn view(&self, viewer: Viewer) -> Result<String>;
    /// The viewer's events after the first `skip`, with their words, as JSON.
    fn events(&self, viewer: Viewer, skip: usize) -> String;
    /// The actions of a bot's next whole move.
    fn decide(&self, bot: &str, leaning: Option<Leaning>, halt: &Halt) -> Result<Vec<u32>>;
    /// The coach's best moves for the seat to move, as JSON.
    fn advise(&self, halt: &Halt) -> Option<String>;
    /// The review of the whole move that starts with the action of this number, as JSON.
    fn judge(&self, first: usize, budget: Budget) -> Option<String>;
    fn luck(&self, span: Range<usize>) -> Vec<f32>;
    fn random_ending(&self, seed: u64) -> Option<Outcome>;
    /// Whether an environment should give up on a shift that has not ended.
    fn is_cut_short(&self) -> bool;
    fn heading(&self) -> Heading;
    fn to_json(&self) -> String;
    fn copy(&self) -> Box<dyn AnySession>;
    /// The game and its real-time bots, for [`AnySetup::thaw`].
    fn freeze(&self) -> Vec<u8>;
    fn imagine(&self, seat: Seat, seed: u64) -> Result<Box<dyn AnySession>>;
    fn is_imagined(&self) -> bool;
    /// Writes a seat's observation and mask into buffers that must start as zeros.
    fn observe(&mut self, seat: Seat, row: &mut [i16], mask: &mut [bool]);
    /// For each seat, the result of a contest or else a team's takings so far.
    fn rewards(&self) -> Vec<f32>;
    fn is_key_of(&self, seat: Seat, action: u32) -> bool;
    /// Lets time pass with the built-in bots at work.
    fn run(&mut self, ticks: Tick);
    /// A real-time bot's tap, which will be played in `lead` ticks, and its updated memory.
    /// `memory` is empty at first.
    fn react(
        &self,
        seat: Seat,
        bot: &str,
        seed: u64,
        memory: &[u8],
        lead: Tick,
    ) -> Result<(Option<u32>, Vec<u8>)>;
    /// Moves a copy of `whole` to one of its positions.
    fn seek(&mut self, whole: &dyn AnySession, position: usize) -> Result<()>;
    /// Gives the seats to other players.
    fn take_over(&mut self, players: &[String], is_rewind: bool) -> Result<()>;
    /// Gives this copy a new identity, so that it counts separately from the original.
    fn branch(&mut self);
    fn pause(&mut self);
    fn resume(&mut self, now: Micros);
    /// Catches up with the time `now`, and returns the pace and the countdown as JSON.
    fn pump(&mut self, now: Micros) -> String;
    fn tap(
        &mut self,
        seat: Seat,
        action: u32,
        arrived: Micros,
        delay: Option<Micros>,
    ) -> Result<bool>;
}

fn level_of<G: Playable>(bot: &str) -> Result<Level> {
    let level = Level::of(bot)?;
    level.ok_or_else(|| Error::Request("A person makes their own moves.".into()))?.check::<G>()
}

pub struct Live<G: Playable> {
    pub session: Session<G>,
    clock: Scheduler<G>,
    actions: Vec<G::Action>,
    numbers: Vec<u32>,
}

impl<G: Playable> Live<G> {
    pub fn boxed(session: Session<G>) -> Box<dyn AnySession> {
        Box::new(Self::new(session))
    }

    fn new(session: Session<G>) -> Self {
        Self { clock: Scheduler::new(&session), session, actions: Vec::new(), numbers: Vec::new() }
    }

    pub fn thaw(setup: Arc<Setup<G>>, bytes: &[u8]) -> Result<Box<dyn AnySession>> {
        let (session, crew) = pickle::read(bytes)?;
        let mut live = Self::new(Session::thaw(setup, session)?);
        live.clock.crew = crew;
        Ok(Box::new(live))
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
        self.session.setup.action(number)
    }
}

impl<G: Playable> AnySession for Live<G> {
    fn setup(&self) -> Box<dyn AnySetup> {
        Box::new(Arc::clone(&self.session.setup))
    }

    fn facts(&self) -> String {
        let Session { setup, players, rewinds, hints, resigned, .. } = &self.session;
        let names: Vec<_> = players.iter().map(|player| &player.name).collect();
        json!({
            "game": G::NAME, "players": names, "titles": setup::titles(players), "rewinds": rewinds,
            "hints": hints, "resigned": resigned,
            "rules": setup.rules.stored.chosen(), "pack_name": setup.pack_name, "cards": setup.game.card_names(),
        })
        .to_string()
    }

    fn status(&self) -> Status {
        self.session.status()
    }

    fn position(&self) -> usize {
        self.session.position()
    }

    fn moves(&self) -> (usize, usize) {
        let earlier = self.session.past.as_ref().map_or(0, Past::moves);
        (earlier + self.session.moves.len(), self.session.settled)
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

    fn describe(&self, action: u32) -> String {
        self.session.setup.game.describe(self.action(action), &setup::titles(&self.session.players))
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

    fn undo(&mut self, runs: &[Range<usize>]) -> Result<()> {
        Ok(self.session.undo(runs)?)
    }

    fn resign(&mut self, seat: Seat) -> Result<()> {
        Ok(self.session.resign(self.session.need_seat(seat)?)?)
    }

    fn note_hint(&mut self) {
        self.session.hints = self.session.hints.saturating_add(1);
    }

    fn obvious(&self) -> Option<u32> {
        let Session { setup, state, .. } = &self.session;
        let action = (!self.session.is_over()).then(|| setup.game.obvious(state))??;
        Some(setup.numbers[&action])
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

    fn decide(&self, bot: &str, leaning: Option<Leaning>, halt: &Halt) -> Result<Vec<u32>> {
        if let Some(Leaning { sort, .. }) = leaning.filter(|it| !G::SORTS.contains(&it.sort)) {
            return Err(Error::Request(format!("{} has no sort of move called {sort}.", G::NAME)));
        }
        let budget = Budget { leaning, ..self.session.setup.budget(halt) };
        let decision = self.session.decide(self.seat(None)?, level_of::<G>(bot)?, budget)?;
        let actions = decision.action.iter().chain(&decision.then);
        Ok(actions.map(|action| self.session.setup.numbers[action]).collect())
    }

    fn advise(&self, halt: &Halt) -> Option<String> {
        Some(json(&self.session.advise(&[], Budget::usual(halt))?.best))
    }

    fn luck(&self, span: Range<usize>) -> Vec<f32> {
        self.session.luck(span.start..span.end.min(self.session.moves.len()))
    }

    fn random_ending(&self, seed: u64) -> Option<Outcome> {
        self.session.random_ending(seed)
    }

    fn is_cut_short(&self) -> bool {
        let Session { setup, state, tick, .. } = &self.session;
        !self.session.is_over() && setup.is_cut_short(state, *tick)
    }

    fn judge(&self, first: usize, budget: Budget) -> Option<String> {
        let Verdict { span, seat, advice } = self.session.judge(first, budget)?;
        Some(json(&json!({
            "start": span.start, "end": span.end, "seat": seat,
            "played": advice.played?, "best": advice.best,
        })))
    }

    fn heading(&self) -> Heading {
        self.session.heading()
    }

    fn to_json(&self) -> String {
        self.session.to_json()
    }

    fn copy(&self) -> Box<dyn AnySession> {
        Self::boxed(self.session.clone())
    }

    fn freeze(&self) -> Vec<u8> {
        pickle::bytes(&(self.session.freeze(), &self.clock.crew))
    }

    fn imagine(&self, seat: Seat, seed: u64) -> Result<Box<dyn AnySession>> {
        Ok(Self::boxed(self.session.imagine(self.session.need_seat(seat)?, seed)))
    }

    fn is_imagined(&self) -> bool {
        self.session.origin.is_some()
    }

    fn observe(&mut self, seat: Seat, row: &mut [i16], mask: &mut [bool]) {
        self.session.setup.observe(&self.session.state, seat, (row, mask), &mut self.actions);
    }

    fn rewards(&self) -> Vec<f32> {
        let Session { setup, state, .. } = &self.session;
        let reward = |seat| match self.session.status() {
            Status::Over(outcome) if !G::REAL_TIME => outcome.reward(seat, setup.seats),
            _ => setup.game.team_reward(state),
        };
        (0..setup.seats).map(reward).collect()
    }

    fn is_key_of(&self, seat: Seat, action: u32) -> bool {
        self.session.setup.game.is_key_of(seat, self.action(action))
    }

    fn run(&mut self, ticks: Tick) {
        (0..ticks).for_each(|_| self.clock.tick(&mut self.session));
    }

    fn react(
        &self,
        seat: Seat,
        bot: &str,
        seed: u64,
        memory: &[u8],
        lead: Tick,
    ) -> Result<(Option<u32>, Vec<u8>)> {
        let Session { setup, state, tick, .. } = &self.session;
        let mut hand = match memory {
            [] => Hand::new(self.session.need_seat(seat)?, level_of::<G>(bot)?, seed),
            _ => pickle::read(memory)?,
        };
        let tap = hand.answer(&setup.game, state, *tick, lead);
        Ok((tap.map(|action| setup.numbers[&action]), pickle::bytes(&hand)))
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

    fn take_over(&mut self, players: &[String], is_rewind: bool) -> Result<()> {
        self.session.players = self.session.setup.seat_players(players)?;
        self.session.rewinds += u32::from(is_rewind);
        // The clock holds the bots of a real-time game.
        self.clock = Scheduler::new(&self.session);
        Ok(())
    }

    fn branch(&mut self) {
        self.session.identity = Identity::fresh();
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

    fn tap(
        &mut self,
        seat: Seat,
        action: u32,
        arrived: Micros,
        delay: Option<Micros>,
    ) -> Result<bool> {
        let (seat, action) = (self.session.need_seat(seat)?, self.action(action));
        Ok(self.clock.tap(&mut self.session, seat, action, arrived, delay)?)
    }
}
