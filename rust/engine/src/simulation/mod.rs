//! Bots playing many games with no screen. A game depends on the run's seed and its own number
//! alone, so the results are the same on any number of threads.

pub mod batch;
pub mod tally;

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use rayon::prelude::*;

use crate::ai::bot::Crew;
use crate::save::Identity;
use crate::session::{MAX_TICKS, Move};
use crate::setup::Player;
use crate::simulation::tally::{Counts, Tally};
use crate::{
    Chance, Error, Halt, Level, Log, MAX_SEATS, Outcome, Playable, Result, Seat, Session, Setup,
    Status, Tick, Viewer,
};

/// Winners and starters are places in the player list, and -1 is nobody.
const TURN_FIGURES: [&str; 8] = [
    "winner",
    "winner_seat",
    "winner_turn_order",
    "starter",
    "decisions",
    "turn_limit_hit",
    "lead_changes",
    "draw",
];
const TIME_FIGURES: [&str; 3] = ["ticks", "decisions", "lost"];

/// A series of games between bots.
pub struct Run<'a, G: Playable> {
    halt: &'a Halt,
    setup: Arc<Setup<G>>,
    bots: Vec<Player>,
    seed: u64,
    held: Option<u8>,
}

struct Watch<'a, G: Playable> {
    game: &'a G,
    notes: G::Notes,
    tables: &'a mut [Counts],
}

impl<G: Playable> Log<G::Event> for Watch<'_, G> {
    #[inline]
    fn tell(&mut self, event: G::Event) {
        self.game.note(event, &mut self.notes, self.tables);
    }
}

/// Buffers that one thread reuses from game to game.
struct Scratch<'a, G: Playable> {
    actions: Vec<G::Action>,
    figures: Vec<i64>,
    /// The current game, if it has been played already and is only to be measured.
    given: Option<&'a Session<G>>,
}

impl<G: Playable> Scratch<'_, G> {
    const EMPTY: Self = Self { actions: Vec::new(), figures: Vec::new(), given: None };
}

/// A pool of so many threads.
pub fn pool(threads: usize) -> Result<rayon::ThreadPool> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
    pool.map_err(|error| Error::Request(format!("Can't start {threads} threads: {error}.")))
}

impl<'a, G: Playable> Run<'a, G> {
    /// Checks that every player is a bot.
    pub fn new(
        setup: Arc<Setup<G>>,
        players: &[String],
        seed: u64,
        halt: &'a Halt,
    ) -> Result<Self> {
        let bots = setup.seat_players(players)?;
        if let Some(Player { name, .. }) = bots.iter().find(|player| player.is_person()) {
            return Err(Error::Request(format!(
                "Only bots can be simulated, and \"{name}\" is not one. Try bot:medium."
            )));
        }
        Ok(Self { halt, setup, bots, seed, held: None })
    }

    /// The same games, in which seat 0 starts with this card. They can't be saved.
    #[must_use]
    pub fn holding(self, held: Option<u8>) -> Self {
        Self { held, ..self }
    }

    fn need_built_in_bots(&self) -> Result<()> {
        let is_native = self.bots.iter().all(|bot| bot.level.is_some());
        is_native
            .then_some(())
            .ok_or_else(|| Error::Request("A user's bot can't play here.".into()))
    }

    fn seed_of(&self, number: u64) -> u64 {
        Chance::stream(self.seed, number).bits()
    }

    /// The index of the bot in `seat`. In turn-based games the bots move round a seat each game.
    fn place(&self, number: u64, seat: Seat) -> usize {
        let shift = if G::REAL_TIME { 0 } else { number };
        ((shift + u64::from(seat)) % self.bots.len() as u64) as usize
    }

    fn empty_tally(&self) -> Tally {
        let figures =
            [if G::REAL_TIME { &TIME_FIGURES[..] } else { &TURN_FIGURES }, G::FIGURES].concat();
        Tally {
            histograms: vec![BTreeMap::new(); figures.len()],
            figures,
            tables: self.setup.game.tables(),
            rows: Vec::new(),
        }
    }

    /// Plays game `number`, leaves its figures in `scratch`, and gives its last tick and state.
    fn play(
        &self,
        number: u64,
        tables: &mut [Counts],
        scratch: &mut Scratch<G>,
        record: impl FnMut(Move<G::Action>),
    ) -> (Tick, G::State) {
        let game = &self.setup.game;
        let mut watch = Watch { game, notes: G::Notes::default(), tables };
        let mut chance = Chance::new(self.seed_of(number));
        let mut state = match self.held {
            None => game.start(&mut chance, &mut watch),
            Some(card) => {
                let mut lot = Chance::stream(self.seed_of(number), u64::MAX);
                game.start_holding(card, &mut lot, &mut chance, &mut watch)
            }
        };
        scratch.figures.clear();
        let ticks = if G::REAL_TIME {
            self.play_in_time(number, &mut state, &mut chance, &mut watch, scratch, record)
        } else {
            self.play_in_turns(number, &mut state, &mut chance, &mut watch, scratch, record);
            0
        };
        game.sum_up(&state, &watch.notes, watch.tables, &mut scratch.figures);
        (ticks, state)
    }

    fn play_in_time(
        &self,
        number: u64,
        state: &mut G::State,
        chance: &mut Chance,
        watch: &mut Watch<G>,
        scratch: &mut Scratch<G>,
        mut record: impl FnMut(Move<G::Action>),
    ) -> Tick {
        let game = &self.setup.game;
        let mut crew = Crew::new(self.bots.iter().map(|bot| bot.level), self.seed_of(number));
        let last_tick = scratch.given.map_or(MAX_TICKS, |given| given.tick);
        let (mut tick, mut decisions) = (0, 0);
        loop {
            let taps = match scratch.given {
                None => crew.taps(&self.setup, state, tick),
                Some(given) => {
                    let due = given.moves[decisions..].iter().take_while(|made| made.0 == tick);
                    due.map(|&(_, seat, action)| (seat, action)).collect()
                }
            };
            for (seat, action) in taps {
                if game.status(state) == Status::Running && game.check(state, seat, action).is_ok()
                {
                    game.apply(state, action, chance, watch);
                    record((tick, seat, action));
                    decisions += 1;
                }
            }
            if game.status(state) != Status::Running || tick == last_tick {
                break;
            }
            tick += 1;
            game.tick(state, chance, watch);
        }
        let lost = !matches!(game.status(state), Status::Over(Outcome { winners: 1.., .. }));
        scratch.figures.extend([tick.into(), decisions as i64, lost.into()]);
        tick
    }

    fn play_in_turns(
        &self,
        number: u64,
        state: &mut G::State,
        chance: &mut Chance,
        watch: &mut Watch<G>,
        scratch: &mut Scratch<G>,
        mut record: impl FnMut(Move<G::Action>),
    ) {
        let game = &self.setup.game;
        let levels: [_; MAX_SEATS] = std::array::from_fn(|seat| {
            self.bots[self.place(number, seat as Seat)].level.filter(|_| scratch.given.is_none())
        });
        let mut random = Chance::stream(self.seed_of(number), 0);
        let starter = if let Status::Turn(seat) = game.status(state) { seat } else { 0 };
        let (mut mover, mut leader, mut lead_changes, mut decisions) = (starter, None, 0, 0);
        let mut planned = Vec::new().into_iter();
        let outcome = loop {
            let status = game.status(state);
            if status != Status::Turn(mover)
                && let Some(ahead) = game.leader(state)
            {
                lead_changes +=
                    i64::from(leader.replace(ahead).is_some_and(|before| before != ahead));
            }
            let is_same_turn = status == Status::Turn(mover);
            mover = match status {
                Status::Turn(seat) => seat,
                Status::Over(outcome) => break outcome,
                Status::Running => unreachable!("a game with turns has no clock"),
            };
            let action = match levels[usize::from(mover)] {
                // A seat's legal actions are part of what it knows, so this needs no view.
                Some(Level::Random) => {
                    game.any_action(state, mover, &mut scratch.actions, &mut random)
                }
                None => scratch.given.expect("the moves are given").moves[decisions as usize].2,
                Some(level) => planned
                    .next()
                    .filter(|&action| is_same_turn && game.check(state, mover, action).is_ok())
                    .unwrap_or_else(|| {
                        let view = game.view(state, Viewer::Seat(mover));
                        let budget = self.setup.budget(self.halt);
                        let decision = game.decide(level, &view, budget, &mut random);
                        planned = decision.then.into_iter();
                        decision.action.expect("the mover has a move")
                    }),
            };
            game.apply(state, action, chance, watch);
            record((0, mover, action));
            decisions += 1;
        };
        let (winner, seats) = (outcome.sole_winner(), self.setup.seats);
        scratch.figures.extend([
            winner.map_or(-1, |seat| self.place(number, seat) as i64),
            winner.map_or(-1, i64::from),
            winner.map_or(-1, |seat| ((seat + seats - starter) % seats).into()),
            self.place(number, starter) as i64,
            decisions,
            outcome.at_limit.into(),
            lead_changes,
            winner.is_none().into(),
        ]);
    }

    fn tally_in_order(&self, games: Range<u64>, given: &[&Session<G>], keep_rows: bool) -> Tally {
        let (mut tally, mut scratch) = (self.empty_tally(), Scratch::EMPTY);
        for (at, number) in games.take_while(|_| !self.halt.is_set()).enumerate() {
            scratch.given = given.get(at).copied();
            self.play(number, &mut tally.tables, &mut scratch, |_| ());
            for (histogram, &value) in tally.histograms.iter_mut().zip(&scratch.figures) {
                *histogram.entry(value).or_default() += 1;
            }
            if keep_rows {
                tally.rows.push(scratch.figures.clone());
            }
        }
        tally
    }

    /// Plays the games with these numbers.
    pub fn tally(&self, games: Range<u64>, threads: usize, keep_rows: bool) -> Result<Tally> {
        self.need_built_in_bots()?;
        if threads <= 1 {
            return Ok(self.tally_in_order(games, &[], keep_rows));
        }
        // Make many more chunks than threads, so that one slow game leaves no thread idle.
        let share = ((games.end - games.start) / (threads as u64 * 32)).max(1);
        let starts: Vec<_> = games.clone().step_by(share as usize).collect();
        Ok(pool(threads)?.install(|| {
            let shares = starts.par_iter().with_max_len(1).map(|&start| {
                self.tally_in_order(start..games.end.min(start + share), &[], keep_rows)
            });
            shares.reduce(|| self.empty_tally(), Tally::merge)
        }))
    }

    /// Plays game `number`, and gives the position that it ends in.
    pub fn last_state(&self, number: u64) -> Result<G::State> {
        self.need_built_in_bots()?;
        if self.halt.is_set() {
            return Err(Error::Request("The run was stopped.".into()));
        }
        let mut scratch = Scratch::EMPTY;
        Ok(self.play(number, &mut self.setup.game.tables(), &mut scratch, |_| ()).1)
    }

    /// Game `number` before its first move, for a caller that plays it.
    pub fn opening(&self, number: u64) -> Session<G> {
        let players = (0..self.setup.seats).map(|seat| self.bots[self.place(number, seat)].clone());
        let session =
            Session::seated(Arc::clone(&self.setup), players.collect(), self.seed_of(number), None);
        Session { identity: Identity::fresh(), ..session }
    }

    /// Measures games that were played on from `opening`, the first of which has this number.
    pub fn tally_played(&self, first: u64, games: &[&Session<G>], keep_rows: bool) -> Tally {
        self.tally_in_order(first..first + games.len() as u64, games, keep_rows)
    }

    /// Game `number` with its record, to be saved or replayed.
    pub fn session(&self, number: u64) -> Result<Session<G>> {
        self.need_built_in_bots()?;
        let (mut moves, mut scratch) = (Vec::new(), Scratch::EMPTY);
        let (end, _) = self
            .play(number, &mut self.setup.game.tables(), &mut scratch, |played| moves.push(played));
        let mut session = self.opening(number);
        for (tick, seat, action) in moves {
            session.advance(tick - session.tick);
            session.apply(seat, action)?;
        }
        session.advance(end - session.tick);
        Ok(session)
    }
}
