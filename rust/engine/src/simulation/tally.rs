//! What a simulation counts. Its size does not depend on the number of games.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::{Chance, Game, Log, Seat};

/// A table of counts, such as plays and wins for each card.
#[derive(Clone, Serialize)]
pub struct Counts {
    name: &'static str,
    rows: Vec<String>,
    columns: &'static [&'static str],
    cells: Vec<u64>,
}

impl Counts {
    /// A table of zeros.
    pub fn new(
        name: &'static str,
        rows: impl Iterator<Item = String>,
        columns: &'static [&'static str],
    ) -> Self {
        let rows: Vec<_> = rows.collect();
        Self { name, cells: vec![0; rows.len() * columns.len()], rows, columns }
    }

    /// Counts one more.
    #[inline]
    pub fn add(&mut self, row: usize, column: usize) {
        self.cells[row * self.columns.len() + column] += 1;
    }
}

/// The ability to be studied: what the lab counts in a game, beyond who won and how soon.
pub trait Measure: Game {
    /// The names of the figures that `sum_up` gives for each game.
    const FIGURES: &'static [&'static str];
    /// Notes kept during one game.
    type Notes: Default;

    /// Sets up the table as `start` does, except that seat 0 holds a copy of `card`, which `lot`
    /// picks. A game with no hands starts as usual.
    fn start_holding(
        &self,
        _card: u8,
        _lot: &mut Chance,
        chance: &mut Chance,
        log: &mut impl Log<Self::Event>,
    ) -> Self::State {
        self.start(chance, log)
    }
    /// Changes the order of the cards still to come that nobody has seen.
    fn reshuffle(&self, _: &mut Self::State, _: &mut Chance) {}
    /// The notes to start a game with, given its first position.
    fn first_notes(&self, _: &Self::State) -> Self::Notes {
        Self::Notes::default()
    }
    /// The game's tables, empty.
    fn tables(&self) -> Vec<Counts>;
    /// Takes note of an event.
    fn note(&self, event: Self::Event, notes: &mut Self::Notes, tables: &mut [Counts]);
    /// Appends the figures of a finished game.
    fn sum_up(
        &self,
        state: &Self::State,
        notes: &Self::Notes,
        tables: &mut [Counts],
        figures: &mut Vec<i64>,
    );
    /// The seat that is ahead alone, if any.
    fn leader(&self, _: &Self::State) -> Option<Seat> {
        None
    }
}

/// How many games had each value of a figure.
#[derive(Clone, Default)]
pub(crate) struct Histogram {
    /// The counts from -1 upwards, where most figures lie. A search would slow random play.
    small: Vec<u64>,
    large: BTreeMap<i64, u64>,
}

impl Histogram {
    const SMALL: i64 = 1024;

    #[inline]
    pub fn add(&mut self, value: i64) {
        if (-1..Self::SMALL).contains(&value) {
            let at = (value + 1) as usize;
            if at >= self.small.len() {
                self.small.resize(at + 1, 0);
            }
            self.small[at] += 1;
        } else {
            *self.large.entry(value).or_default() += 1;
        }
    }

    fn counts(&self) -> BTreeMap<i64, u64> {
        let small = (-1..).zip(self.small.iter().copied()).filter(|&(_, games)| games > 0);
        small.chain(self.large.clone()).collect()
    }
}

impl Serialize for Histogram {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.counts().serialize(serializer)
    }
}

/// The results of a run of games.
#[derive(Serialize)]
pub struct Tally {
    pub(crate) figures: Vec<&'static str>,
    pub(crate) histograms: Vec<Histogram>,
    pub(crate) tables: Vec<Counts>,
    /// Each game's figures, in order, if they were asked for.
    pub(crate) rows: Vec<Vec<i64>>,
}

impl Tally {
    /// One figure of each game, in order, if the rows were kept.
    pub fn column(&self, figure: &str) -> Vec<i64> {
        let at = self.figures.iter().position(|&name| name == figure);
        self.rows.iter().filter_map(|row| Some(row[at?])).collect()
    }
}
