//! Unordered cards, as bits.
//!
//! Each kind of card owns a run of bits, one for each copy in the deck, and a pile fills that run
//! from its low end. So a card is named by its run's first bit, copies are never told apart, and
//! "which kinds are here" is one mask.

use std::hint::select_unpredictable;
use std::ops::{BitAnd, BitOr, Not};

use borsh::{BorshDeserialize, BorshSerialize};

/// The first bit of a kind's run.
pub type Card = u8;
pub const MAX_CARDS: usize = 120;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Pile(pub u128);

impl Pile {
    pub const EMPTY: Self = Self(0);

    pub fn run(first: Card, copies: u8) -> Self {
        Self(((1 << copies) - 1) << first)
    }

    /// Adds a copy of the kind that owns `run`.
    #[inline]
    pub fn add(&mut self, run: Self) {
        self.0 |= (self.0 & run.0) + run.lowest_bit();
    }

    /// Removes a copy of the kind that owns `run`, if there is one.
    #[inline]
    pub fn remove(&mut self, run: Self) {
        self.0 = self.0 & !run.0 | (self.0 & run.0) >> 1 & run.0;
    }

    fn lowest_bit(self) -> u128 {
        self.0 & self.0.wrapping_neg()
    }

    #[inline]
    pub fn has(self, card: Card) -> bool {
        self.0 >> card & 1 == 1
    }

    #[inline]
    pub fn any(self) -> bool {
        self.0 != 0
    }

    /// The pile, or an empty one if `is_void`.
    #[inline]
    pub fn unless(self, is_void: bool) -> Self {
        Self(self.0 & u128::from(is_void).wrapping_sub(1))
    }

    /// The bit that has `n` set bits below it.
    #[inline(always)]
    pub fn nth(self, n: u32) -> Card {
        let (low, high) = (self.0 as u64, (self.0 >> 64) as u64);
        let (half, n, first) = select_unpredictable(
            n < low.count_ones(),
            (low, n, 0),
            (high, n.wrapping_sub(low.count_ones()), 64),
        );
        first + crate::bits::nth(half, n)
    }

    #[inline]
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    #[inline]
    pub fn first(self) -> Option<Card> {
        self.any().then(|| self.0.trailing_zeros() as Card)
    }

    /// The bits that are set, lowest first.
    #[inline]
    pub fn bits(mut self) -> impl Iterator<Item = Card> + Clone {
        std::iter::from_fn(move || {
            let bit = self.first()?;
            self.0 &= self.0 - 1;
            Some(bit)
        })
    }
}

impl BitAnd for Pile {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Pile {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Not for Pile {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0)
    }
}
