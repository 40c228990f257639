//! The six tastes, and `any`, which stands for one that a meal lacks.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Serialize, Serializer};

/// The word for each bit.
pub const WORDS: [&str; 7] = ["sweet", "sour", "salty", "spicy", "bitter", "cold", "any"];
/// How many tastes a whole meal has.
pub const SIX: u8 = 6;

/// One bit for each taste, and one for `any`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Tastes(pub u8);

impl Tastes {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self(0b11_1111);

    pub fn missing(self) -> Self {
        Self(Self::ALL.0 & !self.0)
    }

    /// How many of the six it has.
    #[inline]
    pub fn count(self) -> u8 {
        (self.0 & Self::ALL.0).count_ones() as u8
    }

    /// One if it has `any`, or else zero.
    #[inline]
    pub fn wild(self) -> u8 {
        self.0 >> SIX
    }

    /// How many tastes a dish with these adds to a meal that lacks `wanted`.
    #[inline]
    pub fn gain(self, wanted: Self) -> u8 {
        Self(self.0 & wanted.0).count() + self.wild()
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        (0..).zip(WORDS).filter(move |(bit, _)| self.0 >> bit & 1 == 1).map(|(_, name)| name)
    }
}

impl Serialize for Tastes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.names())
    }
}
