//! The levels. Easy and medium are greedy, and hard and expert share a network. None knows a card
//! by its name: they play it in their heads, or go by its `profile`.

pub mod coach;
pub mod features;
pub mod greedy;
pub mod opponent_model;
pub mod plan;
pub mod profile;
pub mod reach;
pub mod reasons;
pub mod relisting;
pub mod search;
pub mod self_play;
pub mod unseen;

use kitchen_engine::{Budget, Chance, Decision, Level};

use crate::takeout::Takeout;
use crate::takeout::action::Action;
use crate::takeout::state::State;
use crate::takeout::tastes::SIX;
use plan::Planner;
use search::NET;

/// How often the easy bot, having no win in sight, plays without thinking.
const EASY_LAPSE_PERCENT: usize = 30;

impl Takeout {
    pub(crate) fn choose(
        &self,
        level: Level,
        state: &State,
        budget: Budget,
        chance: &mut Chance,
    ) -> Decision<Action> {
        let nearly_there = state.player(state.mover).score() == SIX - 1;
        match level {
            Level::Random => Decision::random(self, state, chance),
            Level::Easy if !nearly_there && chance.percent(EASY_LAPSE_PERCENT) => {
                Decision::random(self, state, chance)
            }
            Level::Newcomer | Level::Easy | Level::Medium => Decision::now(self.habit(state)),
            Level::Hard => {
                Decision::whole(&Planner::new(self, &NET, state).plans(state)[0].actions)
            }
            Level::Expert => Decision::whole(&self.study(state, budget, chance).actions),
        }
    }
}
