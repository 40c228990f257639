//! The ability to train agents: what a seat knows, as a fixed row of numbers.

use std::fmt::Display;

use crate::{Chance, Game, Playable, Seat, Setup, Silent, Status, TICKS_PER_SECOND, Tick};

/// The time that passes in one step of a real-time environment. A keyboard allows no faster taps.
pub const BEAT: Tick = 10;
/// An environment cuts a shift short if it has not begun by this tick.
const LONGEST_WAIT: Tick = 30 * TICKS_PER_SECOND;
/// The greatest length of an observation.
const ROOM: usize = 4096;

/// What a game adds for batches and environments.
pub trait Learning: Game {
    /// What `seat` may know, as numbers. Their count is the same in every position.
    fn observe(&self, state: &Self::State, seat: Seat, out: &mut Numbers);
    /// Whether the clock of a real-time game has been started. From then on the game ends by itself.
    fn has_begun(&self, _: &Self::State) -> bool {
        true
    }
    /// What a team has earned so far, in a real-time game. A step's reward is its change.
    fn team_reward(&self, _: &Self::State) -> f32 {
        0.0
    }
}

/// Fills a row of zeros from the left.
pub struct Numbers<'a> {
    row: &'a mut [i16],
    at: usize,
    /// The name and the start of each part, if they are asked for.
    parts: Option<&'a mut Vec<(String, usize)>>,
}

impl Numbers<'_> {
    /// Names the numbers from here to the next part.
    #[inline]
    pub fn part(&mut self, name: impl Display) -> &mut Self {
        if let Some(parts) = &mut self.parts {
            parts.push((name.to_string(), self.at));
        }
        self
    }

    /// The next `width` places, which are still zero.
    #[inline]
    pub fn block(&mut self, width: usize) -> &mut [i16] {
        self.at += width;
        &mut self.row[self.at - width..self.at]
    }

    /// One number, or the largest that fits.
    #[inline]
    pub fn put(&mut self, number: impl TryInto<i16>) {
        self.block(1)[0] = number.try_into().unwrap_or(i16::MAX);
    }

    /// Writes each of `numbers`.
    #[inline]
    pub fn all<N: TryInto<i16>>(&mut self, numbers: impl IntoIterator<Item = N>) {
        numbers.into_iter().for_each(|number| self.put(number));
    }

    /// A one-hot block of `width` numbers, or all zeros for `None`.
    #[inline]
    pub fn one_of(&mut self, width: usize, which: Option<usize>) {
        let block = self.block(width);
        if let Some(which) = which {
            block[which] = 1;
        }
    }

    /// `count` slots. Each has a one and then `width` numbers for an item, or is all zeros.
    ///
    /// # Panics
    /// If `write` gives another count of numbers.
    pub fn slots<T>(
        &mut self,
        count: usize,
        width: usize,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Numbers, T),
    ) {
        for (row, item) in self.block(count * (1 + width)).chunks_mut(1 + width).zip(items) {
            row[0] = 1;
            let mut slot = Numbers { row, at: 1, parts: None };
            write(&mut slot, item);
            assert_eq!(slot.at, 1 + width, "an item fills its slot");
        }
    }
}

impl<G: Playable> Setup<G> {
    /// The name and the start of each part of an observation, and its whole length.
    pub(crate) fn parts(&self) -> (Vec<(String, usize)>, usize) {
        let mut parts = Vec::new();
        let mut numbers = Numbers { row: &mut [0; ROOM], at: 0, parts: Some(&mut parts) };
        self.game.observe(&self.game.start(&mut Chance::new(0), &mut Silent), 0, &mut numbers);
        let length = numbers.at;
        (parts, length)
    }

    /// The lengths of an observation and a mask. In real time the mask's last entry means "wait".
    pub(crate) fn shapes(&self) -> (usize, usize) {
        (self.parts().1, self.actions.len() + usize::from(G::REAL_TIME))
    }

    pub(crate) fn is_cut_short(&self, state: &G::State, tick: Tick) -> bool {
        tick >= LONGEST_WAIT && !self.game.has_begun(state)
    }

    /// Writes a seat's observation and mask into buffers that must start as zeros.
    #[inline]
    pub(crate) fn observe(
        &self,
        state: &G::State,
        seat: Seat,
        (row, mask): (&mut [i16], &mut [bool]),
        legal: &mut Vec<G::Action>,
    ) {
        self.game.observe(state, seat, &mut Numbers { row, at: 0, parts: None });
        legal.clear();
        if [Status::Turn(seat), Status::Running].contains(&self.game.status(state)) {
            self.game.legal_actions(state, seat, legal);
        }
        for action in &*legal {
            mask[self.numbers[action] as usize] = true;
        }
        mask[self.actions.len()..].fill(true);
    }
}
