//! Flips late, checks each dish, answers the Cook, and calls what pays best for the dice left.

use kitchen_engine::Tick;

use super::Plan::{Tap, Timed};
use super::limits::{PATIENCE, REACTION, steer};
use super::{Bot, Habit, Plan};
use crate::dinner_rush::action::Action;
use crate::dinner_rush::pack::Ingredient;
use crate::dinner_rush::pieces::{Role, best_tips};
use crate::dinner_rush::view::{DishView, HeadChefPane, Ticket};

const ROLE: Role = Role::HeadChef;

impl Bot<'_> {
    /// Plans a flip if one is due. The first look follows a countdown, so needs no reaction time.
    pub(super) fn flip(&self, is_first_look: bool) -> Option<Plan> {
        let view = self.view;
        if !view.started {
            return Some(Tap(Action::Flip));
        }
        let margin = 3 * self.limits.error as Tick + 3;
        let soonest = if is_first_look { 0 } else { REACTION };
        let is_due =
            view.timed && !view.auto_flip && view.undrawn > 0 && view.sand <= margin + 2 * PATIENCE;
        is_due.then(|| Timed(Action::Flip, view.sand.saturating_sub(margin).max(soonest)))
    }

    pub(super) fn run_the_pass(&mut self, pane: &HeadChefPane) -> Option<Plan> {
        if let Some(dish) = &pane.checking {
            return if pane.covered > 0 { Some(Plan::Watch) } else { self.judge(dish) };
        }
        let at = self.next_to_read(pane)?;
        let (keys, tickets) = ([Action::TicketUp, Action::TicketDown, Action::Say], &pane.tickets);
        // While the Cook is busy, the bot only gets the next ticket ready.
        let is_wanted = tickets[at].called || !tickets.iter().any(|ticket| ticket.called);
        match steer(pane.chosen, at, tickets.len(), keys) {
            Action::Say => (is_wanted && pane.speaking < REACTION / 2).then_some(Tap(Action::Say)),
            action => Some(Tap(action)),
        }
    }

    fn judge(&mut self, dish: &DishView) -> Option<Plan> {
        let card = dish.card?;
        if self.habit == Habit::ApproveAll {
            return Some(Tap(Action::Approve));
        }
        let reading = REACTION * dish.stack.len() as Tick + self.limits.pondering;
        if !self.has_thought(ROLE, 1 + u64::from(card.card), reading) {
            return Some(Plan::Watch);
        }
        let is_right = self.glance_at(card, self.limits.pondering).fault(&dish.stack).is_none();
        Some(Tap(if is_right { Action::Approve } else { Action::Reject }))
    }

    fn next_to_read(&mut self, pane: &HeadChefPane) -> Option<usize> {
        let tickets = &pane.tickets;
        if pane.is_reading {
            self.clear_mind(ROLE);
            return Some(pane.chosen);
        }
        let owed = tickets.iter().position(|ticket| {
            ticket.called && (!ticket.told || Some(ticket.recipe.card) == pane.asked)
        });
        if owed.is_none() && !self.limits.diligent && tickets.iter().any(|ticket| ticket.called) {
            self.clear_mind(ROLE);
            return None;
        }
        if !self.has_thought(ROLE, 100 + u64::from(owed.is_some()), self.limits.pondering) {
            return None;
        }
        let mut open = (0..tickets.len()).filter(|&at| !tickets[at].called);
        match self.habit {
            _ if owed.is_some() => owed,
            Habit::DrawnOrder => open.next(),
            _ => open.max_by_key(|&at| self.worth(&tickets[at])),
        }
    }

    /// A ticket's value in half-dollars, less penalties for difficulty and for scarce colours.
    fn worth(&self, ticket: &Ticket) -> i32 {
        let (recipe, left) = (ticket.recipe, self.view.dice_left);
        let tips = best_tips(recipe.stack.iter().map(Ingredient::best_face));
        let bother = |wanted: &Ingredient| {
            let fuss = if wanted.numbers.is_empty() { 0 } else { 4 / wanted.numbers.len() as i32 };
            let scarcity = left.iter().max().map_or(0, |most| most - left[wanted.colour as usize]);
            2 + fuss + i32::from(scarcity)
        };
        i32::from(recipe.quality + 2 * tips) + 8 * i32::from(ticket.in_stock)
            - recipe.stack.iter().map(bother).sum::<i32>()
    }
}
