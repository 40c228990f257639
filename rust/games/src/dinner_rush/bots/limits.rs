//! The limits that bots share with people, and the ways in which they aim their taps.

use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::{Chance, Level, Tick};

/// A bot commits to no timed tap much farther off than it needs, so that it can see to other work.
pub const COMMITMENT: Tick = 30;
/// How often a bot with nothing to do looks up.
pub const GLANCE: Tick = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Limits {
    pub reaction: Tick,
    /// The deviation of its timing, and how late it steadily is, in ticks.
    pub error: i32,
    pub bias: i32,
    /// The bot passes a dish that is at most this many dollars short of the best tips.
    pub content: u8,
    /// How long it takes to read a die or a card, and choose.
    pub pondering: Tick,
    /// How long it holds one part of a card in its head, on average.
    pub memory: Tick,
    /// The lean of the stack at which the Server corrects it.
    pub alarm: i32,
    /// Whether it uses a lull to plan ahead.
    pub diligent: bool,
    /// How long it takes to find a key for the first time. That halves with every second use.
    pub hunting: Tick,
    /// How many of its taps in a hundred are on another of its role's keys.
    pub wrong_keys: usize,
    /// Whether it looks at what the other stations are doing.
    pub looks_around: bool,
}

const MEDIUM: Limits = Limits {
    reaction: 25,
    error: 6,
    bias: 0,
    content: 0,
    pondering: 130,
    memory: 2500,
    alarm: 220,
    diligent: true,
    hunting: 0,
    wrong_keys: 0,
    looks_around: true,
};
const EASY: Limits = Limits {
    error: 10,
    content: 3,
    pondering: 310,
    memory: 1500,
    alarm: 400,
    diligent: false,
    ..MEDIUM
};
const HARD: Limits = Limits { error: 3, pondering: 90, memory: 4000, alarm: 160, ..MEDIUM };

impl Limits {
    /// `None` for a bot that only mashes keys.
    pub fn of(level: Level, chance: &mut Chance) -> Option<Self> {
        match level {
            Level::Random => None,
            Level::Newcomer => Some(Self::newcomer(chance)),
            Level::Easy => Some(EASY),
            Level::Medium => Some(MEDIUM),
            Level::Hard | Level::Expert => Some(HARD),
        }
    }

    /// One beginner. docs/balance.md says where each range comes from.
    fn newcomer(chance: &mut Chance) -> Self {
        let mut between =
            |least: i32, most: i32| least + chance.below((most - least + 1) as usize) as i32;
        // Half of what is remembered goes in 5 to 34 s, and usually in 7. The mean is 1.44 times that.
        let half_life = if between(0, 1) == 0 { between(500, 700) } else { between(700, 3400) };
        Self {
            reaction: between(35, 65) as Tick,
            error: between(5, 12),
            bias: between(-8, 8),
            pondering: between(150, 400) as Tick,
            memory: (half_life * 144 / 100) as Tick,
            alarm: between(250, 450),
            hunting: 92,
            wrong_keys: between(1, 5) as usize,
            looks_around: false,
            ..EASY
        }
    }
}
