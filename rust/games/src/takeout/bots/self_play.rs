//! A game of self-play, and what the network should learn from it.

use kitchen_engine::ai::network::{Example, Features, Net, SelfPlay};
use kitchen_engine::{Chance, MAX_SEATS, Silent};

use super::plan::{Planner, share};
use crate::takeout::Takeout;
use crate::takeout::state::State;

/// The λ of TD(λ): how much of a later prediction error is passed back to the move before.
const LAMBDA: f32 = 0.7;
const EXPLORE_PERCENT: usize = 4;
const LONGEST: u32 = 80;

struct Move {
    /// The features of the position after the move, unless the move ended the game.
    features: Option<Features>,
    /// The chance of the best move that there was.
    best: f32,
    played_best: bool,
}

impl SelfPlay for Takeout {
    fn inputs(&self) -> usize {
        let (state, mut features) = (State::default(), Features::default());
        self.describe_position(&state, &self.unseen(&state), &mut features);
        features.inputs()
    }

    fn practise(&self, net: &Net, chance: &mut Chance) -> Vec<Example> {
        let mut state = self.set_up(|_| (), chance, &mut Silent);
        let mut moves: [Vec<Move>; MAX_SEATS] = Default::default();
        while state.outcome.is_none() && state.turns < LONGEST {
            let planner = Planner::new(self, net, &state);
            let plans = planner.plans(&state);
            let at =
                if chance.percent(EXPLORE_PERCENT) { chance.below(plans.len().min(8)) } else { 0 };
            let actions = &plans[at].actions;
            let after = planner.after(&state, actions);
            // A card that was seen before it was drawn is weighed by the plays that follow.
            let is_learned = after.outcome.is_none() && after.has_drawn == state.has_drawn;
            let features = is_learned.then(|| planner.features(&after));
            moves[usize::from(state.mover)].push(Move {
                features,
                best: plans[0].chance,
                played_best: at == 0,
            });
            for &action in actions {
                self.play(&mut state, action, chance, &mut Silent);
            }
        }
        let mut examples = Vec::new();
        for (seat, moves) in (0..self.seats).zip(moves) {
            let mut target =
                state.outcome.map_or(1.0 / f32::from(self.seats), |outcome| share(outcome, seat));
            for Move { features, best, played_best } in moves.into_iter().rev() {
                examples.extend(features.map(|found| (found.active().into(), target)));
                target = if played_best { best + LAMBDA * (target - best) } else { best };
            }
        }
        examples
    }
}
