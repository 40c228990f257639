//! Picks a random legal action. The usual choice, a walk's next step, needs no list.

use kitchen_engine::Chance;

use super::PointChef;
use super::action::Action;
use super::state::{Phase, State};
use crate::bits::nth;

impl PointChef {
    /// What a pick from `list_legal` would give.
    #[inline]
    pub(super) fn random_action(
        &self,
        state: &State,
        listed: &mut Vec<Action>,
        chance: &mut Chance,
    ) -> Action {
        if state.phase != Phase::Walking {
            listed.clear();
            self.list_legal(state, listed);
            return chance.pick(listed);
        }
        let (from, steps) = (state.walk.at, self.steps(state, state.walk));
        let choices = steps.count_ones() + u32::from(from == state.walk.footing);
        match chance.below(choices as usize) as u32 {
            n if n == steps.count_ones() => Action::Stop,
            n => Action::Step { from, to: nth(steps, n) },
        }
    }
}
