//! Luck, as backgammon programs measure it: the chance of winning after a roll or a draw, less the
//! mean over all that could have come. However rough those chances are, it averages zero.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::save::pickle;
use crate::{Chance, MAX_SEATS, Playable, Session, Silent, Status};

type Chances = [f32; MAX_SEATS];

impl<G: Playable> Session<G> {
    fn chances_in(&self, state: &G::State) -> Chances {
        let Status::Over(outcome) = self.setup.game.status(state) else {
            return self.setup.game.chances(state);
        };
        let winners =
            if outcome.winners == 0 { (1 << self.setup.seats) - 1 } else { outcome.winners };
        std::array::from_fn(|seat| f32::from(winners >> seat & 1) / winners.count_ones() as f32)
    }

    /// Adds how much better this position is, for each seat, than those that `other` makes.
    fn add_luck(&self, luck: &mut Chances, mut other: impl FnMut(&mut Chance) -> G::State) {
        let (real, mut known) = (self.chances_in(&self.state), FxHashMap::default());
        let mut chance = Chance::stream(!self.seed, self.moves.len() as u64);
        for _ in 0..G::LUCK_SAMPLES {
            let state = other(&mut chance);
            let mean =
                known.entry(pickle::bytes(&state)).or_insert_with(|| self.chances_in(&state));
            for seat in 0..MAX_SEATS {
                luck[seat] += (real[seat] - mean[seat]) / G::LUCK_SAMPLES as f32;
            }
        }
    }

    /// Each seat's luck in the actions with these numbers. The first of all includes the deal.
    pub fn luck(&self, span: Range<usize>) -> Vec<f32> {
        let (game, mut now, mut luck) = (&self.setup.game, self.restarted(), [0.0; MAX_SEATS]);
        if span.start == 0 {
            now.add_luck(&mut luck, |chance| game.start(chance, &mut Silent));
        }
        now.seek(self, span.start);
        for number in span {
            let (before, dice) = (now.state.clone(), now.chance.clone());
            now.seek(self, number + 1);
            if now.chance != dice || now.settled == number + 1 {
                now.add_luck(&mut luck, |chance| {
                    let mut state = before.clone();
                    game.reshuffle(&mut state, chance);
                    game.apply(&mut state, self.moves[number].2, chance, &mut Silent);
                    state
                });
            }
        }
        luck[..self.setup.seats.into()].to_vec()
    }
}
