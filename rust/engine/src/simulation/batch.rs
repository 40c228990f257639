//! Many games stepped together, for training. Each has its own stream of seeds, so the results are
//! the same on any number of threads.

use std::sync::Arc;

use borsh::{BorshDeserialize, BorshSerialize};
use rayon::ThreadPool;
use rayon::prelude::*;

use crate::game::learning::BEAT;
use crate::{
    Chance, Error, Playable, Refusal, Result, Seat, Setup, Silent, Status, Tick, save::pickle,
};

/// Where a step's results go, with a row for each game. The buffers need not be cleared first.
#[allow(missing_docs)]
pub struct Rows<'a> {
    pub observations: &'a mut [i16],
    pub masks: &'a mut [bool],
    /// For each seat.
    pub rewards: &'a mut [f32],
    pub done: &'a mut [bool],
    pub to_move: &'a mut [i64],
}

impl Rows<'_> {
    /// The rows of the next `games` games.
    fn take(&mut self, games: usize) -> Self {
        #[allow(clippy::mut_mut, reason = "it shortens the slice itself")]
        fn front<'a, T>(all: &mut &'a mut [T], games: usize, of: usize) -> &'a mut [T] {
            let count = all.len() / of * games;
            all.split_off_mut(..count).expect("there are so many rows")
        }
        let of = self.done.len();
        Self {
            observations: front(&mut self.observations, games, of),
            masks: front(&mut self.masks, games, of),
            rewards: front(&mut self.rewards, games, of),
            done: front(&mut self.done, games, of),
            to_move: front(&mut self.to_move, games, of),
        }
    }
}

/// A batch of any game.
pub trait AnyBatch: Send + Sync {
    /// Starts every game afresh. A seed restarts their streams of seeds too.
    fn reset(&mut self, seed: Option<u64>, rows: Rows);
    /// Plays an action in each game, or in none if one is illegal. An error has that game's number.
    fn step(&mut self, actions: &[i64], rows: Rows) -> Result<(), (usize, Refusal)>;
    /// Every game's position, for this release alone to read.
    fn freeze(&self) -> Vec<u8>;
    /// Puts back what `freeze` gave.
    fn thaw(&mut self, bytes: &[u8]) -> Result<()>;
}

#[derive(BorshSerialize, BorshDeserialize)]
struct Table<S> {
    state: S,
    chance: Chance,
    seeds: Chance,
    tick: Tick,
    /// The seat to act. In real time the seats choose in turn, and then `BEAT` ticks pass.
    seat: Seat,
}

impl<S> Table<S> {
    fn new<G: Playable<State = S>>(game: &G, mut seeds: Chance) -> Self {
        let mut chance = Chance::new(seeds.bits());
        let state = game.start(&mut chance, &mut Silent);
        let seat = if let Status::Turn(seat) = game.status(&state) { seat } else { 0 };
        Self { state, chance, seeds, tick: 0, seat }
    }

    fn check<G: Playable<State = S>>(&self, setup: &Setup<G>, number: i64) -> Result<(), Refusal> {
        match usize::try_from(number).ok().and_then(|at| setup.actions.get(at)) {
            Some(&action) => setup.game.check(&self.state, self.seat, action),
            None if G::REAL_TIME && number == setup.actions.len() as i64 => Ok(()),
            None => Err(Refusal { rule: "the pack", why: "This game has no such action" }),
        }
    }

    /// Plays a checked action, and says whether that ended the game.
    #[inline]
    fn play<G: Playable<State = S>>(
        &mut self,
        setup: &Setup<G>,
        number: i64,
        rewards: &mut [f32],
    ) -> bool {
        let (game, before) = (&setup.game, setup.game.team_reward(&self.state));
        if let Some(&action) = setup.actions.get(number as usize) {
            game.apply(&mut self.state, action, &mut self.chance, &mut Silent);
        }
        if G::REAL_TIME {
            self.seat = (self.seat + 1) % setup.seats;
            let until = self.tick + if self.seat == 0 { BEAT } else { 0 };
            while self.tick < until && game.status(&self.state) == Status::Running {
                self.tick += 1;
                game.tick(&mut self.state, &mut self.chance, &mut Silent);
            }
            rewards.fill(game.team_reward(&self.state) - before);
        }
        match game.status(&self.state) {
            Status::Turn(seat) => self.seat = seat,
            Status::Running if !setup.is_cut_short(&self.state, self.tick) => {}
            Status::Over(outcome) if !G::REAL_TIME => {
                (0..)
                    .zip(rewards)
                    .for_each(|(seat, reward)| *reward = outcome.reward(seat, setup.seats));
                return true;
            }
            _ => return true,
        }
        false
    }
}

pub(crate) struct Batch<G: Playable> {
    setup: Arc<Setup<G>>,
    tables: Vec<Table<G::State>>,
    pool: Option<ThreadPool>,
}

impl<G: Playable> Batch<G> {
    pub fn new(setup: Arc<Setup<G>>, count: usize, seed: u64, threads: usize) -> Result<Self> {
        let pool = (threads > 1).then(|| crate::simulation::pool(threads)).transpose()?;
        Ok(Self { tables: Self::tables(&setup.game, count, seed), setup, pool })
    }

    fn tables(game: &G, count: usize, seed: u64) -> Vec<Table<G::State>> {
        (0..count as u64).map(|at| Table::new(game, Chance::stream(seed, at))).collect()
    }

    /// Lets `act` move each game and fill in its rewards. A game that it ends starts again.
    fn each(
        &mut self,
        mut rows: Rows,
        act: impl Fn(&Setup<G>, usize, &mut Table<G::State>, &mut [f32]) -> bool + Sync,
    ) {
        let (setup, count) = (&*self.setup, self.tables.len());
        let widths = [rows.observations.len(), rows.masks.len(), rows.rewards.len()];
        let [numbers, actions, seats] = widths.map(|all| all / count);
        let work = |(first, tables, rows): (usize, &mut [Table<G::State>], Rows)| {
            let mut legal = Vec::new();
            for (at, table) in tables.iter_mut().enumerate() {
                let rewards = &mut rows.rewards[at * seats..][..seats];
                rewards.fill(0.0);
                rows.done[at] = act(setup, first + at, table, rewards);
                if rows.done[at] {
                    *table = Table::new(&setup.game, table.seeds.clone());
                }
                rows.to_move[at] = table.seat.into();
                let row = &mut rows.observations[at * numbers..][..numbers];
                let mask = &mut rows.masks[at * actions..][..actions];
                row.fill(0);
                mask.fill(false);
                setup.observe(&table.state, table.seat, (row, mask), &mut legal);
            }
        };
        let Some(pool) = &self.pool else { return work((0, &mut self.tables, rows)) };
        let share = count.div_ceil(4 * pool.current_num_threads());
        let shares = self.tables.chunks_mut(share).enumerate().map(|(at, tables)| {
            let rows = rows.take(tables.len());
            (at * share, tables, rows)
        });
        let shares: Vec<_> = shares.collect();
        pool.install(|| shares.into_par_iter().for_each(work));
    }
}

impl<G: Playable> AnyBatch for Batch<G> {
    fn reset(&mut self, seed: Option<u64>, rows: Rows) {
        self.each(rows, |setup, at, table, _| {
            let seeds = seed.map_or(table.seeds.clone(), |seed| Chance::stream(seed, at as u64));
            *table = Table::new(&setup.game, seeds);
            false
        });
    }

    fn step(&mut self, actions: &[i64], rows: Rows) -> Result<(), (usize, Refusal)> {
        for (at, (table, &number)) in self.tables.iter().zip(actions).enumerate() {
            table.check(&self.setup, number).map_err(|refusal| (at, refusal))?;
        }
        self.each(rows, |setup, at, table, rewards| table.play(setup, actions[at], rewards));
        Ok(())
    }

    fn freeze(&self) -> Vec<u8> {
        pickle::bytes(&self.tables)
    }

    fn thaw(&mut self, bytes: &[u8]) -> Result<()> {
        let tables: Vec<_> = pickle::read(bytes)?;
        if tables.len() != self.tables.len() {
            return Err(Error::Request("This is a batch of another size.".into()));
        }
        self.tables = tables;
        Ok(())
    }
}
