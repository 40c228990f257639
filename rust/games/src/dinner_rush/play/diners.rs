//! Our extras in the dining room: prep, patience, streaks, deliveries, last orders and requests.

use kitchen_engine::Log;

use super::reactions::Occasion;
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::event::Event;
use crate::dinner_rush::pack::{Colour, Recipe};
use crate::dinner_rush::pieces::{Card, Dish, Role};
use crate::dinner_rush::reactions::Trigger;
use crate::dinner_rush::state::{Diner, State, Till};
use crate::dinner_rush::twists::Effect;

/// One dish for the Server, one for the Sous-Chef and one for the Line Cook.
pub const PREP_CARDS: usize = 3;

/// D34: what a diner can ask of a recipe, which is one die in another colour or the stack upside down.
pub fn special_requests(recipe: &Recipe) -> Vec<Recipe> {
    let mut upside_down = recipe.clone();
    upside_down.stack.reverse();
    let recoloured = (0..recipe.stack.len()).flat_map(|at| {
        Colour::ALL.map(|colour| {
            let mut changed = recipe.clone();
            changed.needs[recipe.stack[at].colour as usize] -= 1;
            changed.needs[colour as usize] += 1;
            changed.stack[at].colour = colour;
            changed
        })
    });
    let colours = |recipe: &Recipe| recipe.stack.iter().map(|die| die.colour).collect::<Vec<_>>();
    let changes =
        recoloured.chain([upside_down]).filter(|changed| colours(changed) != colours(recipe));
    changes.map(|changed| Recipe { is_special: true, ..changed }).collect()
}

impl DinnerRush {
    /// A card as its diner wants it.
    pub(in crate::dinner_rush) fn ordered(&self, state: &State, card: Card) -> &Recipe {
        match state.requests[usize::from(card)] {
            0 => self.recipe(card),
            request => &self.requests[usize::from(card)][usize::from(request) - 1],
        }
    }

    /// A value for `State::requests`, for a card that has just been drawn.
    pub(in crate::dinner_rush) fn draw_request(&self, state: &mut State, card: Card) -> u8 {
        let (luck, count) =
            (&mut state.luck[Role::HeadChef as usize], self.requests[usize::from(card)].len());
        if count > 0 && luck.percent(self.tuning.diners.requests) {
            1 + luck.below(count) as u8
        } else {
            0
        }
    }

    /// D5: draws a card into the Chef's hand, and seats its diner.
    pub(super) fn draw(&self, state: &mut State, log: &mut impl Log<Event>) {
        let Some(card) = state.chef.deck.pop() else { return };
        state.chef.hand.push(card);
        state.chef.known.drawn |= 1 << card;
        state.requests[usize::from(card)] = self.draw_request(state, card);
        if self.extras.diners {
            state.diners.push(Diner { card, number: state.diners_seen, patience: self.patience });
            state.diners_seen += 1;
        }
        log.tell(Event::Drew { card, seat: state.seat_of(Role::HeadChef) });
    }

    /// D29: at the bell one dish is on the pass, one is at the tongs, and one is being read out.
    pub(super) fn prep(&self, state: &mut State, log: &mut impl Log<Event>) {
        for role in [Role::Server, Role::SousChef, Role::LineCook] {
            self.draw(state, log);
            self.clear_dead_tickets(state, log);
            let Some(&card) = state.chef.hand.last() else { continue };
            state.requests[usize::from(card)] = 0;
            let recipe = self.recipe(card);
            if role == Role::LineCook || !recipe.can_be_made_from(state.cook.pantry) {
                if state.chef.rail.is_empty() {
                    self.call(state, state.chef.hand.len() - 1, log);
                }
                continue;
            }
            let mut dish = recipe.ready_made(&mut state.luck[role as usize]);
            dish.stack.iter().for_each(|die| state.cook.pantry[die.colour as usize] -= 1);
            state.chef.hand.pop();
            state.chef.known.called |= 1 << card;
            if role == Role::Server {
                state.sous.plates -= 1;
                state.server.pass.push(dish);
                log.tell(Event::Plated { card });
            } else {
                dish.unstack();
                state.sous.queue.push(dish);
                log.tell(Event::Passed { card });
            }
        }
    }

    /// D32: whether tipped dice will come back. None do after the last flip.
    pub(in crate::dinner_rush) fn is_delivery_to_come(&self, state: &State) -> bool {
        self.extras.deliveries && !state.chef.deck.is_empty()
    }

    /// Whether an order that has been read out can't be made before the next delivery.
    pub(in crate::dinner_rush) fn awaits_a_delivery(&self, state: &State) -> bool {
        let mut orders = state.chef.rail.iter().filter(|&&order| self.is_all_told(order));
        orders.any(|order| !self.ordered(state, order.card).can_be_made_from(state.dice_left()))
    }

    /// D32: the tipped dice go back in the pantry.
    pub(super) fn deliver(state: &mut State, log: &mut impl Log<Event>) {
        let dice = state.tips.len() as u8;
        state.tips.drain(..).for_each(|die| state.cook.pantry[die.colour as usize] += 1);
        if dice > 0 {
            log.tell(Event::Delivered { dice });
        }
    }

    /// D31: a diner whose ticket has not been called by the end of their patience walks out.
    pub(super) fn tick_diners(&self, state: &mut State, log: &mut impl Log<Event>) {
        let before = state.walkouts;
        let State { diners, chef, walkouts, streak, .. } = state;
        diners.retain(|diner| {
            diner.patience = diner.patience.saturating_sub(1);
            let is_leaving = diner.patience == 0 && chef.hand.contains(&diner.card);
            if is_leaving {
                chef.hand.retain(|card| *card != diner.card);
                (*walkouts, *streak) = (*walkouts + 1, 0);
                log.tell(Event::WalkedOut);
            }
            !is_leaving
        });
        (before..state.walkouts).for_each(|_| self.signal(state, Trigger::Walkout, log));
    }

    /// D31: the dollars that a dish would earn now for quick service, and for the streak.
    pub(in crate::dinner_rush) fn bonus_for(&self, state: &State, card: Card) -> (u8, u8) {
        let tuning = self.tuning.diners;
        state.diners.iter().find(|diner| diner.card == card).map_or((0, 0), |diner| {
            let quick = (tuning.quick_bonus * diner.patience).div_ceil(self.patience);
            (quick as u8, state.streak.min(tuning.streak_bonus))
        })
    }

    pub(in crate::dinner_rush) fn is_last_orders(&self, state: &State) -> bool {
        self.extras.last_orders && state.started && !self.untimed && state.chef.deck.is_empty()
    }

    /// Puts money in the till. D33: in last orders, what that earns after any twist counts twice.
    pub(super) fn ring_up(&self, state: &mut State, pay: impl FnOnce(&mut Till)) {
        let (before, old) = (self.gross(state), state.till);
        pay(&mut state.till);
        let is_double = self.is_last_orders(state);
        if is_double {
            state.till.bonus += self.gross(state).saturating_sub(before);
        }
        // A twist that changes prices is credited with what the till would lack without it.
        let cents = |effect, halves: u32| self.twists.scale(effect, 50 * halves as i32);
        let tips = cents(Effect::Tips, state.till.tips - old.tips);
        let sales = cents(Effect::Sales, state.till.sales - old.sales);
        for (card, sign) in state.cards.iter_mut().zip(&self.twists.signs) {
            let own = tips - tips * 100 / sign.prices[0] + sales - sales * 100 / sign.prices[1];
            card.cents += own * (1 + i32::from(is_double));
        }
    }

    /// D15, D18 and D31: sells a dish that has passed its check, less any critic's `fine`.
    pub(super) fn sell(
        &self,
        state: &mut State,
        dish: &Dish,
        fine: u32,
        log: &mut impl Log<Event>,
    ) {
        let (card, quality) = (dish.card, self.recipe(dish.card).quality);
        let patience = self.patience_for(state, card).unwrap_or(1000) / 10;
        let (quick, streak) = self.bonus_for(state, card);
        let bonus = 2 * u32::from(quick + streak);
        self.ring_up(state, |till| {
            till.sales += u32::from(quality);
            till.bonus += bonus;
            till.fines += fine;
        });
        state.sold.push(card);
        state.diners.retain(|diner| diner.card != card);
        state.streak = state.streak.saturating_add(1);
        state.best_streak = state.best_streak.max(state.streak);
        log.tell(Event::Sold { card });
        if bonus > 0 {
            log.tell(Event::Pleased { card, quick, streak });
        }
        let paid = self.twists.stretch(Effect::Sales, quality.into()) + bonus;
        let sale = Occasion { dice: &dish.stack, quality, patience, paid, wasted: None };
        self.trigger(state, Trigger::Sale, sale, log);
    }
}
