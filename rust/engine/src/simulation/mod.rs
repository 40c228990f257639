//! Bots playing many games with no screen. A game depends on the run's seed and its own number
//! alone, so the results are the same however the games are shared out.

pub mod batch;
pub mod tally;
mod turns;

use std::ops::Range;
use std::sync::Arc;

use crate::ai::bot::Crew;
use crate::save::Identity;
use crate::session::{MAX_TICKS, Move, Origin};
use crate::setup::Player;
use crate::simulation::tally::{Counts, Histogram, Tally};
use crate::{
    Chance, Error, Halt, Log, Outcome, Playable, Result, Seat, Session, Setup, Silent, Status, Tick,
};

const TIME_FIGURES: [&str; 3] = ["ticks", "decisions", "lost"];

/// What sets a run's games apart from ordinary ones. Such games can't be saved.
#[derive(Clone, Copy, Default)]
pub struct Trial {
    /// A card that seat 0 starts each game with.
    pub held: Option<u8>,
    /// Adds the figure `same_winner`: whether two games between medium bots, on that game's deal
    /// but with other luck afterwards, are won by the same seat.
    pub rematch: bool,
    /// Adds the figure `skilled_won`: whether a hard bot beats medium bots on that game's deal.
    pub skill: bool,
}

/// A series of games between bots.
pub struct Run<'a, G: Playable> {
    halt: &'a Halt,
    setup: Arc<Setup<G>>,
    bots: Vec<Player>,
    seed: u64,
    trial: Trial,
}

struct Watch<'a, G: Playable> {
    game: &'a G,
    notes: G::Notes,
    tables: &'a mut [Counts],
}

impl<G: Playable> Log<G::Event> for Watch<'_, G> {
    #[inline(always)]
    fn tell(&mut self, event: G::Event) {
        self.game.note(event, &mut self.notes, self.tables);
    }
}

/// Buffers that one thread reuses from game to game.
struct Scratch<'a, G: Playable> {
    listed: Vec<G::Action>,
    figures: Vec<i64>,
    /// The current game, if it has been played already and is only to be measured.
    given: Option<&'a Session<G>>,
}

impl<G: Playable> Scratch<'_, G> {
    const EMPTY: Self = Self { listed: Vec::new(), figures: Vec::new(), given: None };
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
        Ok(Self { halt, setup, bots, seed, trial: Trial::default() })
    }

    /// The same games, as a trial.
    #[must_use]
    pub fn on_trial(self, trial: Trial) -> Self {
        Self { trial, ..self }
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
        let probes = [("same_winner", self.trial.rematch), ("skilled_won", self.trial.skill)];
        let mut figures =
            [if G::REAL_TIME { &TIME_FIGURES[..] } else { &turns::FIGURES }, G::FIGURES].concat();
        figures.extend(probes.into_iter().filter(|probe| probe.1).map(|probe| probe.0));
        Tally {
            histograms: vec![Histogram::default(); figures.len()],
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
        let (mut state, mut chance) = self.deal(number);
        let mut watch = Watch { game, notes: game.first_notes(&state), tables };
        scratch.figures.clear();
        let ticks = if G::REAL_TIME {
            self.play_in_time(number, &mut state, &mut chance, &mut watch, scratch, record)
        } else {
            self.play_in_turns(number, &mut state, &mut chance, &mut watch, scratch, record);
            0
        };
        game.sum_up(&state, &watch.notes, watch.tables, &mut scratch.figures);
        self.probe(number, &mut scratch.figures);
        (ticks, state)
    }

    /// The first position of game `number`, and the chance to come.
    #[inline]
    fn deal(&self, number: u64) -> (G::State, Chance) {
        let (game, seed) = (&self.setup.game, self.seed_of(number));
        let mut chance = Chance::new(seed);
        let state = match self.trial.held {
            None => game.start(&mut chance, &mut Silent),
            Some(card) => game.start_holding(
                card,
                &mut Chance::stream(seed, u64::MAX),
                &mut chance,
                &mut Silent,
            ),
        };
        (state, chance)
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

    fn tally_in_order(&self, games: Range<u64>, given: &[&Session<G>], keep_rows: bool) -> Tally {
        let (mut tally, mut scratch) = (self.empty_tally(), Scratch::EMPTY);
        for (at, number) in games.take_while(|_| !self.halt.is_set()).enumerate() {
            scratch.given = given.get(at).copied();
            self.play(number, &mut tally.tables, &mut scratch, |_| ());
            for (histogram, &value) in tally.histograms.iter_mut().zip(&scratch.figures) {
                histogram.add(value);
            }
            if keep_rows {
                tally.rows.push(scratch.figures.clone());
            }
        }
        tally
    }

    /// Plays the games with these numbers.
    pub fn tally(&self, games: Range<u64>, keep_rows: bool) -> Result<Tally> {
        self.need_built_in_bots()?;
        Ok(self.tally_in_order(games, &[], keep_rows))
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
        let (state, chance) = self.deal(number);
        // No seed leads to a stacked deal, so such a game starts as an imagined one does.
        let origin = self.trial.held.map(|_| Arc::new(Origin { state, tick: 0 }));
        let session = Session::seated(
            Arc::clone(&self.setup),
            players.collect(),
            self.seed_of(number),
            origin,
        );
        Session { identity: Identity::fresh(), chance, ..session }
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
