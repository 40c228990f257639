//! The limits that bots share with people, and the ways in which they aim their taps.

use kitchen_engine::{Level, Tick};

use crate::dinner_rush::pieces::Swing;

pub const REACTION: Tick = 25;
/// A bot commits to no timed tap farther off than this, so that it can see to other work.
pub const PATIENCE: Tick = 90;
/// How often a bot with nothing to do looks up.
pub const GLANCE: Tick = 8;

#[derive(Clone, Copy)]
pub struct Limits {
    /// The deviation of its timing, in ticks.
    pub error: i32,
    /// The bot passes a dish that is at most this many dollars short of the best tips.
    pub content: u8,
    /// How long it takes to read a die and choose the next throw.
    pub pondering: Tick,
    /// The lean of the stack at which the Server corrects it.
    pub alarm: i32,
    /// Whether it uses a lull to plan ahead.
    pub diligent: bool,
}

impl Limits {
    /// `None` for a bot that only mashes keys.
    pub fn of(level: Level) -> Option<Self> {
        Some(match level {
            Level::Random => return None,
            Level::Easy => {
                Self { error: 10, content: 3, pondering: 310, alarm: 400, diligent: false }
            }
            Level::Medium => {
                Self { error: 6, content: 0, pondering: 130, alarm: 220, diligent: true }
            }
            Level::Hard | Level::Expert => {
                Self { error: 3, content: 0, pondering: 90, alarm: 160, diligent: true }
            }
        })
    }
}

/// The ticks until a swing next passes one of `spots`, if a person could catch it.
pub fn time_to(mut swing: Swing, earliest: Tick, spots: &[i32]) -> Option<Tick> {
    (1..=earliest + PATIENCE).find(|&ticks| {
        swing.advance();
        ticks >= earliest.max(REACTION)
            && spots.iter().any(|spot| (swing.at - spot).abs() * 2 <= swing.speed.abs())
    })
}

/// The tap that brings a cursor nearer to `to` in a ring of `count`, or `there` on arrival.
pub fn steer<A>(from: usize, to: usize, count: usize, [back, forward, there]: [A; 3]) -> A {
    match (to + count - from) % count {
        0 => there,
        ahead if ahead <= count / 2 => forward,
        _ => back,
    }
}
