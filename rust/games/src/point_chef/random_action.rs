//! Picks a random legal action. The usual choices, a turn's start and a walk's step, need no list.

use std::hint::select_unpredictable;

use kitchen_engine::Chance;

use super::PointChef;
use super::action::Action;
use super::state::{MOST_OUT, Phase, Space, Spaces, State, Worker, each};
use crate::bits::nth;

impl PointChef {
    /// A random way to start a turn.
    #[inline]
    fn random_start(&self, state: &State, chance: &mut Chance) -> Action {
        let in_supply = (0..3).map(|kind| u64::from(state.mine().supply[kind] > 0) << kind).sum();
        let kinds: u64 = select_unpredictable(self.may_place(state).is_ok(), in_supply, 0);
        // For each worker: its steps and its fights, each after the count of choices before them.
        let mut parts: [(u32, Space, Spaces); 2 * MOST_OUT as usize] = [(u32::MAX, 0, 0); _];
        let mut count = kinds.count_ones();
        for (pair, from) in parts.chunks_exact_mut(2).zip(each(state.mine().workers)) {
            let walk = state.walk_from(from);
            for (part, targets) in
                pair.iter_mut().zip([self.steps(state, walk), self.fights(state, walk)])
            {
                *part = (count, from, targets);
                count += targets.count_ones();
            }
        }
        let n = chance.below(count as usize) as u32;
        if count == 0 {
            return Action::Pass;
        }
        let Some(at) = parts.iter().filter(|part| part.0 <= n).count().checked_sub(1) else {
            return Action::Place { worker: Worker::ALL[usize::from(nth(kinds, n))] };
        };
        let (before, from, targets) = parts[at];
        let to = nth(targets, n - before);
        if at % 2 == 0 { Action::Step { from, to } } else { Action::Fight { from, to } }
    }

    /// What a pick from `list_legal` would give.
    #[inline(always)]
    pub(super) fn random_action(
        &self,
        state: &State,
        listed: &mut Vec<Action>,
        chance: &mut Chance,
    ) -> Action {
        match state.phase {
            Phase::Turn => self.random_start(state, chance),
            Phase::Walking => {
                let (from, steps) = (state.walk.at, self.steps(state, state.walk));
                let choices = steps.count_ones() + u32::from(from == state.walk.footing);
                match chance.below(choices as usize) as u32 {
                    n if n == steps.count_ones() => Action::Stop,
                    n => Action::Step { from, to: nth(steps, n) },
                }
            }
            Phase::Spilling { space } => {
                let room = self.spill_room(state, space);
                Action::Spill { to: nth(room, chance.below(room.count_ones() as usize) as u32) }
            }
            _ => {
                listed.clear();
                self.list_legal(state, listed);
                chance.pick(listed)
            }
        }
    }
}
