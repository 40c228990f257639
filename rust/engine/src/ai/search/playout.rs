//! Playing a position to its end by habit.

use super::Search;
use crate::{Chance, MAX_SEATS, Seat, Silent, Status};

/// A playout this long is going round in circles, and counts as shared.
const LONGEST: u32 = 600;
/// Per decision played: a quick win beats a slow one, so a bot that is far ahead gets on with it.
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
    whim: &mut Chance,
) -> Ending {
    let (mut memo, mut decisions) = (G::Memo::default(), 0);
    loop {
        let shares = match game.status(state) {
            Status::Turn(seat) if decisions < LONGEST => {
                let action = game.habit(state, seat, &mut memo, whim);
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
