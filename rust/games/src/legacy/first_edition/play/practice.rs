//! Drills: the rest of the kitchen feeds one role for as long as its player likes.

use kitchen_engine::{Chance, Log};

use super::{clear_plate, end};
use crate::dinner_rush::event::Event;
use crate::dinner_rush::pieces::{Dish, Ending, Role, Tone};
use crate::legacy::first_edition::FirstEdition;
use crate::legacy::first_edition::state::{Errand, State};
use crate::legacy::first_edition::tuning::{ARRIVAL_TIME, LONGEST_PRACTICE};

impl FirstEdition<'_> {
    pub(super) fn tick_practice(
        &self,
        state: &mut State,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        if state.clock >= LONGEST_PRACTICE {
            return end(state, Ending::Time, log);
        }
        let Some(role) = self.drill else { return };
        if matches!(state.server.errand, Errand::Free | Errand::Returning) {
            recycle(state);
        }
        match role {
            Role::HeadChef => self.feed_head_chef(state, chance),
            Role::LineCook => {
                if let Some(dish) = state.sous.plating.take() {
                    clear_away(state, &dish);
                }
                if !state.chef.rail.is_full()
                    && let Some(card) = state.chef.deck.pop()
                {
                    state.chef.hand.push(card);
                    self.call(state, card, log);
                }
            }
            Role::SousChef => {
                if let Some(dish) = state.server.pass.pop() {
                    clear_away(state, &dish);
                } else if state.dishes().next().is_none()
                    && let Some(mut dish) = self.ready_made(state, chance)
                {
                    dish.tray = dish.stack.take();
                    dish.tray.sort_unstable();
                    dish.offsets.clear();
                    state.sous.queue.push(dish);
                }
            }
            Role::Server => {
                if state.server.errand == Errand::Checking {
                    self.check_dish(state, true, log);
                } else if state.dishes().next().is_none()
                    && let Some(dish) = self.ready_made(state, chance)
                {
                    state.sous.plates -= 1;
                    state.server.pass.push(dish);
                }
            }
        }
    }

    /// A short timer that can't lose the game, and dishes of which some are wrong.
    fn feed_head_chef(&self, state: &mut State, chance: &mut Chance) {
        state.sand = state.sand.saturating_sub(1);
        if state.sand == 0 {
            state.sand = self.sand;
            state.note(Role::HeadChef, Tone::Bad, "Too late: it ran out");
        }
        if state.server.errand == Errand::Tipping {
            state.server.dish.take().inspect(|dish| clear_plate(state, dish));
            (state.server.errand, state.server.left) = (Errand::Returning, ARRIVAL_TIME);
        } else if state.server.errand == Errand::Free
            && let Some(mut dish) = self.ready_made(state, chance)
        {
            match chance.below(4) {
                0 => dish.stack.swap(0, 1),
                1 => dish.stack.iter_mut().for_each(|die| die.face = chance.die()),
                _ => {}
            }
            state.sous.plates -= 1;
            (state.server.errand, state.server.dish, state.server.left) =
                (Errand::Checking, Some(dish), ARRIVAL_TIME);
        }
    }

    fn ready_made(&self, state: &mut State, chance: &mut Chance) -> Option<Dish> {
        let dish = self.recipe(state.chef.deck.pop()?).ready_made(chance);
        dish.stack.iter().for_each(|die| state.cook.pantry[die.colour as usize] -= 1);
        Some(dish)
    }
}

fn clear_away(state: &mut State, dish: &Dish) {
    clear_plate(state, dish);
    state.discarded.push(dish.card);
}

/// Finished cards go under the deck, and tips back to the pantry.
fn recycle(state: &mut State) {
    while let Some(card) = state.sold.pop().or_else(|| state.discarded.pop()) {
        state.chef.deck.insert(0, card);
    }
    state.tips.drain(..).for_each(|die| state.cook.pantry[die.colour as usize] += 1);
}
