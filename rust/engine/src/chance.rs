//! Dice and shuffles. Saves depend on every bit of this file, so the tests pin its values.

use std::io;

use borsh::{BorshDeserialize, BorshSerialize};
use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

/// A seeded stream of random numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chance(Xoshiro256PlusPlus);

impl Chance {
    /// The stream that a game with this seed draws from.
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(seed))
    }

    /// One of many streams that are unrelated to `Chance::new(seed)` and to each other.
    pub fn stream(seed: u64, stream: u64) -> Self {
        Self::new(Self::new(seed).bits() ^ Self::new(!stream).bits())
    }

    /// Sixty-four random bits.
    #[inline]
    pub fn bits(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number in `0..bound`, from exactly one draw. The bias is under `bound / 2^64`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.bits()) * bound as u128) >> 64) as usize
    }

    /// A number in `-reach..=reach`.
    #[inline]
    pub fn within(&mut self, reach: i32) -> i32 {
        self.below(2 * reach as usize + 1) as i32 - reach
    }

    /// True `percent` times in a hundred.
    #[inline]
    pub fn percent(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// The roll of one six-sided die.
    #[inline]
    pub fn die(&mut self) -> u8 {
        self.below(6) as u8 + 1
    }

    /// One of `items`, which must not be empty.
    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// A bell-shaped error around zero: twelve uniform draws sum to a deviation of one.
    pub fn error(&mut self, deviation: i32) -> i32 {
        let sum: i32 = (0..12).map(|_| self.within(500)).sum();
        (sum * deviation + 500 * sum.signum()) / 1000
    }
}

impl BorshSerialize for Chance {
    fn serialize<W: io::Write>(&self, writer: &mut W) -> io::Result<()> {
        self.0.state().serialize(writer)
    }
}

impl BorshDeserialize for Chance {
    fn deserialize_reader<R: io::Read>(reader: &mut R) -> io::Result<Self> {
        Ok(Self(Xoshiro256PlusPlus::from_seed(BorshDeserialize::deserialize_reader(reader)?)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rolls_and_shuffles_never_change() {
        let mut chance = Chance::new(0);
        assert_eq!(chance.bits(), 0x5317_5d61_490b_23df);
        assert_eq!([0; 8].map(|_| chance.die()), [3, 3, 1, 3, 1, 6, 6, 2]);
        let mut cards = [0, 1, 2, 3, 4, 5];
        chance.shuffle(&mut cards);
        assert_eq!(cards, [4, 2, 3, 5, 1, 0]);
    }

    #[test]
    fn timing_error_has_the_deviation_asked_for() {
        let mut chance = Chance::new(1);
        let squares: i32 = (0..10_000).map(|_| chance.error(10).pow(2)).sum();
        assert!((95..=105).contains(&(squares / 10_000)));
    }
}
