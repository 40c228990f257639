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

use std::mem::discriminant;

use kitchen_engine::{Budget, Chance, Decision, Level, Silent};

use crate::takeout::Takeout;
use crate::takeout::action::Action;
use crate::takeout::effects::resolve::Extent;
use crate::takeout::state::State;
use crate::takeout::tastes::SIX;
use plan::Planner;
use search::NET;

/// How often each greedy bot, having no win in sight, takes no care over which card or target.
const EASY_LAPSE_PERCENT: usize = 90;
const MEDIUM_LAPSE_PERCENT: usize = 28;

impl Takeout {
    pub(crate) fn choose(
        &self,
        level: Level,
        state: &State,
        budget: Budget,
        chance: &mut Chance,
    ) -> Decision<Action> {
        match level {
            Level::Random => Decision::random(self, state, chance),
            Level::Newcomer | Level::Easy => self.with_lapses(state, EASY_LAPSE_PERCENT, chance),
            Level::Medium => self.with_lapses(state, MEDIUM_LAPSE_PERCENT, chance),
            Level::Hard => {
                Decision::whole(&Planner::new(self, &NET, state).plans(state)[0].actions)
            }
            Level::Expert => Decision::whole(&self.study(state, budget, chance).actions),
        }
    }

    /// A lapse keeps to the right sort of move, or one rule, such as never to discard, would cure it.
    fn with_lapses(&self, state: &State, percent: usize, chance: &mut Chance) -> Decision<Action> {
        let (habit, mut alike) = (self.habit(state), Vec::new());
        let is_nearly_there = || {
            let mut after = state.clone();
            self.lay(&mut after, habit, Extent::Foreseeable, &mut Chance::new(0), &mut Silent);
            after.player(state.mover).score() >= SIX - 1
        };
        if !chance.percent(percent) || is_nearly_there() {
            return Decision::now(habit);
        }
        self.list_legal(state, &mut alike);
        alike.retain(|action| discriminant(action) == discriminant(&habit));
        Decision::now(chance.pick(&alike))
    }
}
