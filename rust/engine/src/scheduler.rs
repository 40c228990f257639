//! Turns wall-clock time and stamped key presses into ticks and moves.
//!
//! A key can be handled after later ticks have been drawn. The scheduler then rolls back to the
//! tick at which it arrived and plays forward again, so the result never depends on frames.

use std::collections::VecDeque;

use serde::Serialize;

use crate::ai::bot::Crew;
use crate::session::{Checkpoint, MAX_TICKS, Move};
use crate::{Game, HouseRule, Playable, RealTime, Refusal, Seat, Session, Tick};

/// Wall-clock time in microseconds, from any origin.
pub type Micros = u64;

const TICK: Micros = 10_000;
/// A longer gap between two calls is a stall, in which no game time passes.
const STALL: Micros = 400_000;
/// The same key again this soon is the keyboard repeating a held key.
const KEY_REPEAT: Micros = 100_000;
const COUNTDOWN: Micros = 3_000_000;
/// How far back a late tap can reach. An ending is not final until this much time has passed.
const HISTORY: Tick = 60;
/// The most that a guest's tap is dated back for the time that it spent on its way.
const MOST_DELAY: Micros = 250_000;

/// What the clock is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    /// Stopped by a player.
    Paused,
    /// Stopped because the program was not run for a while.
    Stalled,
    /// About to run.
    Countdown,
    /// Ticks are passing.
    Running,
    /// The game is over, and no late tap can change that.
    Ended,
}

/// The start of a tick, before any tap.
type Moment<G> = (Checkpoint<<G as Game>::State>, Crew<<G as Game>::Action, <G as RealTime>::Mind>);

/// The clock of a real-time session, with its bots.
pub struct Scheduler<G: Playable> {
    pace: Pace,
    /// The moment at which `base` ticks had passed.
    origin: Micros,
    base: Tick,
    latest: Micros,
    tick_length: Micros,
    pub(crate) crew: Crew<G::Action, G::Mind>,
    history: VecDeque<Moment<G>>,
    /// People's taps since the oldest checkpoint, in order of arrival.
    taps: Vec<Move<G::Action>>,
    last_pressed: Vec<(G::Action, Micros)>,
}

impl<G: Playable> Scheduler<G> {
    /// A paused clock for `session`.
    pub fn new(session: &Session<G>) -> Self {
        Self {
            pace: Pace::Paused,
            origin: 0,
            base: session.tick,
            latest: 0,
            tick_length: TICK * 100 / Micros::from(session.setup.rules.get(&HouseRule::SPEED)),
            crew: Crew::new(session.players.iter().map(|player| player.level), session.seed),
            history: VecDeque::new(),
            taps: Vec::new(),
            last_pressed: Vec::new(),
        }
    }

    /// Stops time.
    pub fn pause(&mut self) {
        self.pace = Pace::Paused;
    }

    /// Starts time after a countdown.
    pub fn resume(&mut self, session: &Session<G>, now: Micros) {
        (self.pace, self.origin, self.base, self.latest) =
            (Pace::Countdown, now + COUNTDOWN, session.tick, now);
        self.taps.clear();
        self.history.clear();
        self.history.push_back((session.checkpoint(), self.crew.clone()));
    }

    /// Whole seconds left of the countdown, rounded up.
    pub fn countdown(&self) -> u64 {
        self.origin.saturating_sub(self.latest).div_ceil(1_000_000)
    }

    fn tick_at(&self, time: Micros) -> Tick {
        let passed = time.saturating_sub(self.origin) / self.tick_length;
        (Micros::from(self.base) + passed).min(MAX_TICKS.into()) as Tick
    }

    /// Catches the session up with the time.
    pub fn pump(&mut self, session: &mut Session<G>, now: Micros) -> Pace {
        if !matches!(self.pace, Pace::Countdown | Pace::Running) {
            return self.pace;
        }
        if now > self.latest + STALL {
            self.pace = Pace::Stalled;
            return self.pace;
        }
        self.latest = self.latest.max(now);
        if self.latest >= self.origin {
            let target = self.tick_at(self.latest);
            while session.tick < target && !session.is_over() {
                self.step(session);
            }
            let settled = session.is_over() && target > session.tick + HISTORY;
            self.pace = if settled { Pace::Ended } else { Pace::Running };
        }
        self.pace
    }

    /// Lets the bots end this tick, and starts the next. It needs no wall clock.
    pub fn tick(&mut self, session: &mut Session<G>) {
        for (seat, action) in self.crew.taps(&session.setup, &session.state, session.tick) {
            // A bot's mistimed key is refused like anyone's.
            session.apply(seat, action).ok();
        }
        session.advance(1);
    }

    fn step(&mut self, session: &mut Session<G>) {
        self.tick(session);
        self.history.push_back((session.checkpoint(), self.crew.clone()));
        if self.history.len() > HISTORY as usize {
            self.history.pop_front();
            let oldest = self.history[0].0.tick;
            self.taps.retain(|&(tick, ..)| tick >= oldest);
        }
    }

    fn is_held(&mut self, action: G::Action, arrived: Micros) -> bool {
        let Some((_, last)) = self.last_pressed.iter_mut().find(|(key, _)| *key == action) else {
            self.last_pressed.push((action, arrived));
            return false;
        };
        arrived < std::mem::replace(last, arrived) + KEY_REPEAT
    }

    /// Plays a key at the tick when it `arrived`. Held keys, and keys while the clock is stopped,
    /// do nothing and give `Ok(false)`.
    ///
    /// At a table with guests the tap is dated back by up to `delay` more. It goes to the earliest
    /// such tick that undoes nothing that the other players have already seen.
    pub fn tap(
        &mut self,
        session: &mut Session<G>,
        seat: Seat,
        action: G::Action,
        arrived: Micros,
        delay: Option<Micros>,
    ) -> Result<bool, Refusal> {
        if self.is_held(action, arrived)
            || self.pump(session, arrived) != Pace::Running
            || arrived < self.origin
        {
            return Ok(false);
        }
        let meant = self.tick_at(arrived.saturating_sub(delay.unwrap_or(0).min(MOST_DELAY)));
        let (earliest, now) = (meant.clamp(self.history[0].0.tick, session.tick), session.tick);
        let seen = delay.map(|_| self.sights(session, earliest));
        for tick in earliest..now {
            let place = self.insert((tick, seat, action));
            let verdict = self.replay(session, tick, place);
            if seen
                .as_ref()
                .is_none_or(|seen| without(seen, self.sights(session, earliest)).is_empty())
            {
                return verdict;
            }
            self.taps.remove(place);
            _ = self.replay(session, tick, usize::MAX);
        }
        let place = self.insert((now, seat, action));
        self.replay(session, now, place)
    }

    fn insert(&mut self, tap: Move<G::Action>) -> usize {
        let place = self.taps.partition_point(|&(other, ..)| other <= tap.0);
        self.taps.insert(place, tap);
        place
    }

    /// The index in `history` of the checkpoint for `tick`, or the earlier if two share it.
    fn moment_of(&self, tick: Tick) -> usize {
        self.history.partition_point(|(point, _)| point.tick < tick).min(self.history.len() - 1)
    }

    /// Goes back to `tick` and plays forward again, giving the verdict on the tap at `place`.
    fn replay(
        &mut self,
        session: &mut Session<G>,
        tick: Tick,
        place: usize,
    ) -> Result<bool, Refusal> {
        let from = self.moment_of(tick);
        self.history.truncate(from + 1);
        let (point, crew) = self.history[from].clone();
        let start = point.tick;
        session.restore(point);
        self.crew = crew;

        let mut verdict = Ok(true);
        for at in self.taps.partition_point(|&(other, ..)| other < start)..self.taps.len() {
            let (due, seat, action) = self.taps[at];
            while session.tick < due && !session.is_over() {
                self.step(session);
            }
            let result = session.apply(seat, action);
            if at == place {
                verdict = result.map(|()| true);
            }
        }
        let target = self.tick_at(self.latest);
        while session.tick < target && !session.is_over() {
            self.step(session);
        }
        verdict
    }

    /// What has happened and what has landed since `tick`. An ending is left out, since hosts
    /// don't show one until it is final.
    fn sights(&self, session: &Session<G>, tick: Tick) -> Vec<String> {
        let (game, from) = (&session.setup.game, self.moment_of(tick));
        let states = self.history.range(from..).map(|(point, _)| &point.state);
        let resting: Vec<_> =
            states.chain([&session.state]).map(|state| game.at_rest(state)).collect();
        let mut sights = Vec::new();
        for pair in resting.windows(2) {
            sights.extend(without(&pair[1], pair[0].clone()).iter().map(u32::to_string));
        }
        let events = &session.events[self.history[from].0.events..];
        let shown = events.len().saturating_sub(usize::from(session.is_over()));
        sights.extend(events[..shown].iter().map(|(_, event)| format!("{event:?}")));
        sights
    }
}

/// `all` less one copy for each of `taken`.
fn without<T: PartialEq + Clone>(all: &[T], mut taken: Vec<T>) -> Vec<T> {
    let mut is_left = |item: &&T| {
        let at = taken.iter().position(|other| other == *item);
        at.map(|at| taken.swap_remove(at)).is_none()
    };
    all.iter().filter(|item| is_left(item)).cloned().collect()
}
