//! The Head Chef flips the timer, calls tickets and checks dishes.

use std::cmp::Reverse;

use kitchen_engine::{Log, Refusal};

use super::{drop_dish, end};
use crate::dinner_rush::event::{Event, Mishap};
use crate::dinner_rush::pieces::{Card, Cards, Ending, Role, Tone};
use crate::legacy::first_edition::FirstEdition;
use crate::legacy::first_edition::action::Action;
use crate::legacy::first_edition::state::{Errand, State};
use crate::legacy::first_edition::tuning::{
    APOLOGY_TIME, DARING_FLIP, FLIP_TIME, LAST_GRAIN, RETURN_TIME, SECOND_LOOK, URGE_TIME,
};
use crate::legacy::second_edition::turn;

const ROLE: Role = Role::HeadChef;

impl FirstEdition<'_> {
    /// The Chef's cards, dearest first, with those that can no longer be made at the end.
    fn tickets(&self, state: &State) -> Cards {
        let (mut cards, dice) = (state.chef.hand.clone(), state.dice_left());
        cards.sort_unstable_by_key(|&card| {
            (!self.recipe(card).can_be_made_from(dice), Reverse(self.recipe(card).quality), card)
        });
        cards
    }

    /// D21: whether the Chef may close the kitchen.
    fn may_close(&self, state: &State) -> bool {
        let dice = state.dice_left();
        let mut waiting = state.chef.deck.iter().chain(&state.chef.hand);
        self.drill.is_none()
            && state.dishes().next().is_none()
            && !waiting.any(|&card| self.recipe(card).can_be_made_from(dice))
    }

    pub(super) fn check_head_chef(&self, state: &State, action: Action) -> Result<(), Refusal> {
        let chef = &state.chef;
        let called = chef.chosen.is_some_and(|card| chef.rail.contains(&card));
        match action {
            Action::Flip => {
                Refusal::unless(!chef.deck.is_empty(), "D17", "No more flips")?;
                Refusal::unless(chef.flipping == 0, "D6", "Only just flipped")
            }
            Action::Yes | Action::No if state.server.errand == Errand::Checking => {
                Refusal::unless(state.server.left == 0, "D14", "Look at the dish first")
            }
            Action::Yes if self.may_close(state) => Ok(()),
            Action::Yes if called => Refusal::unless(chef.urging == 0, "D7", "Catch your breath"),
            Action::Yes => {
                Refusal::unless(chef.chosen.is_some(), "D7", "No ticket to call")?;
                Refusal::unless(!chef.rail.is_full(), "D7", "The rail is full")
            }
            Action::No => Refusal::unless(called, "D7", "It is not on the rail"),
            _ => Refusal::unless(chef.hand.len() > 1, "D7", "No other ticket"),
        }
    }

    pub(super) fn tap_head_chef(
        &self,
        state: &mut State,
        action: Action,
        log: &mut impl Log<Event>,
    ) {
        match (action, state.chef.chosen) {
            (Action::Flip, _) => self.flip(state, log),
            (Action::Yes | Action::No, _) if state.server.errand == Errand::Checking => {
                self.check_dish(state, action == Action::Yes, log);
            }
            (Action::Yes, _) if self.may_close(state) => end(state, Ending::Closed, log),
            (Action::Yes, Some(card)) if state.chef.rail.contains(&card) => {
                state.chef.urging = URGE_TIME;
                state.note(ROLE, Tone::Plain, "Hurry up, Cook!");
            }
            (Action::Yes, Some(card)) => self.call(state, card, log),
            (Action::No, Some(card)) => {
                state.chef.rail.retain(|called| *called != card);
                state.note(ROLE, Tone::Plain, "Off the rail");
                self.follow_rail(state);
            }
            (_, chosen) => {
                let tickets = self.tickets(state);
                let at = tickets.iter().position(|&card| Some(card) == chosen).unwrap_or(0);
                state.chef.chosen =
                    Some(tickets[turn(at, action == Action::TicketDown, tickets.len())]);
            }
        }
    }

    /// D5 and D6: flips the timer and draws new orders.
    fn flip(&self, state: &mut State, log: &mut impl Log<Event>) {
        let sand_is_still = self.today.untimed && self.drill.is_none();
        let wasted = if sand_is_still { 0 } else { state.sand };
        state.sand = self.sand - wasted;
        state.chef.wasted += wasted;
        (state.chef.flipping, state.chef.last_grain) = (FLIP_TIME, 0);
        match wasted {
            _ if !state.started => state.note(ROLE, Tone::Plain, "Service begins!"),
            0..=DARING_FLIP => state.note(ROLE, Tone::Good, "A daring flip!"),
            _ => state.note(ROLE, Tone::Bad, "Early: sand wasted"),
        }
        state.started = true;
        log.tell(Event::Flipped { wasted });
        if self.drill.is_none() {
            for _ in 0..self.today.draws_per_flip {
                let Some(card) = state.chef.deck.pop() else { break };
                state.chef.hand.push(card);
                state.chef.known.drawn |= 1 << card;
                log.tell(self.drew(card));
            }
            self.keep_a_ticket_chosen(state);
        }
    }

    pub(super) fn keep_a_ticket_chosen(&self, state: &mut State) {
        if !state.chef.chosen.is_some_and(|card| state.chef.hand.contains(&card)) {
            state.chef.chosen = self.tickets(state).first().copied();
        }
    }

    /// D7: calls a ticket.
    pub(super) fn call(&self, state: &mut State, card: Card, log: &mut impl Log<Event>) {
        state.chef.rail.push(card);
        state.chef.known.called |= 1 << card;
        state.note(ROLE, Tone::Plain, "Order in!");
        self.follow_rail(state);
        log.tell(Event::Called { card });
    }

    /// D14. The card decides, and a Chef who judges wrongly costs the Server time.
    pub(super) fn check_dish(&self, state: &mut State, accepted: bool, log: &mut impl Log<Event>) {
        let Some(dish) = state.server.dish.clone() else { return };
        match (self.recipe(dish.card).fault(&dish.stack), accepted) {
            (None, true) => {
                state.sold.push(dish.card);
                (state.server.errand, state.server.kept, state.server.chosen) =
                    (Errand::Tipping, 0, 0);
                state.note(ROLE, Tone::Good, "Service!");
                log.tell(Event::Sold { card: dish.card });
            }
            (None, false) => {
                state.server.left = SECOND_LOOK;
                state.note(ROLE, Tone::Bad, "Look again: it's right");
            }
            (Some(fault), _) => {
                let by = if dish.well_cooked { Role::SousChef } else { Role::LineCook };
                drop_dish(state, &dish, by, Mishap::Wrong(fault), log);
                (state.server.errand, state.server.dish) = (Errand::Returning, None);
                state.server.left = RETURN_TIME + if accepted { APOLOGY_TIME } else { 0 };
                let (tone, text) = if accepted {
                    (Tone::Bad, "Wrong dish: sent back")
                } else {
                    (Tone::Good, "Well spotted")
                };
                state.note(ROLE, tone, text);
            }
        }
    }

    /// D16 and D17: runs the sand for one tick, and ends the shift when that is due.
    pub(super) fn tick_head_chef(&self, state: &mut State, log: &mut impl Log<Event>) {
        state.chef.flipping = state.chef.flipping.saturating_sub(1);
        state.chef.urging = state.chef.urging.saturating_sub(1);
        if self.today.untimed {
            return;
        }
        state.sand = state.sand.saturating_sub(1);
        if state.sand > 0 {
            return;
        }
        if state.chef.deck.is_empty() {
            end(state, Ending::Time, log);
        } else if self.today.auto_flip {
            self.flip(state, log);
        } else if self.wide == Some(ROLE) && state.chef.last_grain < LAST_GRAIN {
            state.chef.last_grain += 1;
        } else {
            end(state, Ending::Lost, log);
        }
    }
}
