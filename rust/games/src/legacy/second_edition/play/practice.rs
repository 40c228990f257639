//! Drills: the rest of the kitchen feeds one role for as long as its player likes.

use kitchen_engine::Log;

use super::clear_plate;
use crate::dinner_rush::event::Event;
use crate::dinner_rush::matching::makes;
use crate::dinner_rush::pieces::{Dish, Ending, Role, Tone};
use crate::legacy::second_edition::SecondEdition;
use crate::legacy::second_edition::state::{Errand, State};

impl SecondEdition<'_> {
    pub(super) fn tick_practice(&self, state: &mut State, log: &mut impl Log<Event>) {
        if state.clock >= self.tuning.practice.longest {
            return self.end(state, Ending::Time, log);
        }
        let Some(role) = self.drill else { return };
        if state.server.errand != Errand::Tipping {
            recycle(state);
        }
        match role {
            Role::HeadChef => self.feed_head_chef(state),
            Role::LineCook => self.feed_line_cook(state, log),
            Role::SousChef => self.feed_sous_chef(state),
            Role::Server if state.server.errand == Errand::Checking => {
                self.check_dish(state, true, log);
            }
            Role::Server => {
                if state.dishes().next().is_none()
                    && let Some(dish) = self.next_dish(state, role, false)
                {
                    state.sous.plates -= 1;
                    state.server.pass.push(dish);
                }
            }
        }
    }

    /// The next card, cooked and stacked. If it `may_be_wrong`, it is about one time in three.
    fn next_dish(&self, state: &mut State, role: Role, may_be_wrong: bool) -> Option<Dish> {
        let (recipe, luck) = (self.recipe(state.chef.deck.pop()?), &mut state.luck[role as usize]);
        let mut dish = recipe.ready_made(luck);
        dish.stack.iter().for_each(|die| state.cook.pantry[die.colour as usize] -= 1);
        match luck.below(5) {
            0 if may_be_wrong => dish.stack.swap(0, 1),
            1 | 2 if may_be_wrong => dish.stack[0].face = luck.die(),
            _ => {}
        }
        dish.well_cooked = makes(recipe, &dish.stack);
        Some(dish)
    }

    /// A short timer that can't lose the game, and dishes to judge.
    fn feed_head_chef(&self, state: &mut State) {
        state.sand = state.sand.saturating_sub(1);
        if state.sand == 0 {
            state.sand = self.sand;
            state.note(Role::HeadChef, Tone::Bad, "Too late: it ran out");
        }
        if state.server.errand == Errand::Checking || state.server.halted > 0 {
            return;
        }
        state.server.dish.take().inspect(|dish| clear_plate(state, dish));
        state.server.errand = Errand::Free;
        if let Some(dish) = self.next_dish(state, Role::HeadChef, true) {
            state.sous.plates -= 1;
            let (server, cover) =
                (&mut state.server, self.tuning.head_chef.uncover_time * dish.stack.len() as u32);
            (server.errand, server.dish, server.halted) = (Errand::Checking, Some(dish), cover);
        }
    }

    /// A Chef who reads each card once, and again if asked, and a verdict on each set.
    fn feed_line_cook(&self, state: &mut State, log: &mut impl Log<Event>) {
        if let Some(dish) = state.sous.plating.take() {
            let (tone, text) = if dish.well_cooked {
                (Tone::Good, "Just right!")
            } else {
                (Tone::Bad, "Not what was read")
            };
            state.note(Role::LineCook, tone, text);
            clear_away(state, &dish);
        }
        if state.chef.hand.is_empty() {
            state.chef.hand.extend(state.chef.deck.pop());
        }
        let chef = &state.chef;
        if let Some(&card) = chef.hand.first()
            && chef.speaking == 0
            && (chef.rail.is_empty() || chef.reading.is_some() || chef.asked.is_some())
        {
            self.say(state, card, log);
        }
    }

    fn feed_sous_chef(&self, state: &mut State) {
        state.discarded.extend(state.chef.hand.take());
        state.chef.chosen = None;
        if let Some(dish) = state.server.pass.pop() {
            if self.recipe(dish.card).fault(&dish.stack).is_some() {
                state.note(Role::SousChef, Tone::Bad, "Not like the card");
            }
            clear_away(state, &dish);
        } else if state.dishes().next().is_none()
            && let Some(mut dish) = self.next_dish(state, Role::SousChef, true)
        {
            dish.tray = dish.stack.take();
            dish.tray.sort_unstable();
            dish.offsets.clear();
            state.sous.queue.push(dish);
        }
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
        state.chef.told[usize::from(card)] = 0;
    }
    state.tips.drain(..).for_each(|die| state.cook.pantry[die.colour as usize] += 1);
}
