//! Plays a position to its end with the quick moves of `Search::habit`.

use super::Search;
use crate::{Chance, MAX_SEATS, Seat, Silent, Status};

/// A playout stops after this many decisions, and counts as a shared win.
const LONGEST: u32 = 600;
/// The share of the score lost for each decision, so that a bot prefers a quick win.
const HASTE: f32 = 0.0002;

pub struct Ending {
    /// Each seat's share of the win.
    shares: [f32; MAX_SEATS],
    decisions: u32,
}

impl Ending {
    pub fn score(&self, seat: Seat) -> f32 {
        self.shares[usize::from(seat)] * (1.0 - HASTE * self.decisions as f32)
    }
}

pub fn play_out<G: Search>(
    game: &G,
    state: &mut G::State,
    dice: &mut Chance,
    random: &mut Chance,
) -> Ending {
    let (mut memo, mut decisions) = (G::Memo::default(), 0);
    loop {
        let shares = match game.status(state) {
            Status::Turn(seat) if decisions < LONGEST => {
                let action = game.habit(state, seat, &mut memo, random);
                game.apply(state, action, dice, &mut Silent);
                decisions += 1;
                continue;
            }
            Status::Over(outcome) if outcome.winners != 0 => {
                let share = 1.0 / outcome.winners.count_ones() as f32;
                std::array::from_fn(|seat| f32::from(outcome.winners >> seat & 1) * share)
            }
            _ => [1.0 / f32::from(game.seats()); MAX_SEATS],
        };
        return Ending { shares, decisions };
    }
}
