//! Flips late, checks each dish, answers the Cook, and calls what pays best for the dice left.

use kitchen_engine::Tick;

use super::Plan::{Tap, Timed, Watch};
use super::{Bot, Habit, Plan};
use crate::dinner_rush::action::Action;
use crate::dinner_rush::pack::Ingredient;
use crate::dinner_rush::pieces::{Role, best_tips};
use crate::dinner_rush::state::RAIL;
use crate::dinner_rush::view::{HeadChefPane, Ticket};

const ROLE: Role = Role::HeadChef;
/// The bot turns to the timer this long before it means to flip, which is longer than any tap takes.
const READYING: Tick = 60;
/// How many tickets have keys of their own.
const KEYED: usize = 3;

impl Bot<'_> {
    /// Plans a flip if one is due. The first look follows a countdown, so needs no reaction time.
    pub(super) fn flip(&self, is_first_look: bool) -> Option<Plan> {
        let (view, limits) = (self.view, self.limits);
        let pane = view.head_chef.as_ref()?;
        let is_stalled = (view.uncalled == 0 && pane.called.is_empty()) || pane.awaits_a_delivery;
        if !view.started || (!view.timed && view.drill.is_none() && view.undrawn > 0 && is_stalled)
        {
            return (view.started || !view.auto_flip).then_some(Tap(Action::Flip));
        }
        // A beginner doesn't dare the last grain, and leaves time for a second try.
        let caution = if limits.looks_around { 0 } else { limits.pondering };
        let margin = 5 * limits.error as Tick + 3 + caution;
        let soonest = if is_first_look { 0 } else { self.soonest(Action::Flip) };
        let is_due = view.sand <= margin + READYING + 2 * soonest + limits.hunting;
        (is_due && view.timed && !view.auto_flip && view.undrawn > 0)
            .then(|| Timed(Action::Flip, view.sand.saturating_sub(margin).max(soonest)))
    }

    pub(super) fn check(&mut self, pane: &HeadChefPane) -> Option<Plan> {
        let dish = pane.checking.as_ref()?;
        let card = dish.card?;
        if self.habit == Habit::ApproveAll {
            return Some(Tap(Action::Approve));
        }
        let reading = self.limits.reaction * dish.stack.len() as Tick + self.limits.pondering;
        if !self.has_thought(ROLE, card.card.into(), reading) {
            return Some(Watch);
        }
        let is_right = self.glance_at(card, self.limits.pondering).fault(&dish.stack).is_none();
        Some(Tap(if is_right { Action::Approve } else { Action::Reject }))
    }

    pub(super) fn call(&mut self, pane: &HeadChefPane) -> Option<Plan> {
        if pane.called.iter().any(|order| order.is_asked) {
            return Some(Tap(Action::Say));
        }
        // Without notes, a second order would only be forgotten until the first is on the grills.
        let is_welcome = pane.called.iter().all(|order| {
            self.limits.diligent
                && !order.is_being_read
                && (self.view.extras.notes || order.is_down)
        });
        if pane.tickets.is_empty() || pane.called.len() == RAIL || !is_welcome {
            self.clear_mind(ROLE);
            return None;
        }
        if !self.has_thought(ROLE, 100 + pane.called.len() as u64, self.limits.pondering) {
            return Some(Watch);
        }
        let count = pane.tickets.len();
        let worth = |at: &usize| (self.worth(&pane.tickets[*at]), pane.tickets[*at].recipe.card);
        Some(Tap(match (0..count).max_by_key(worth).filter(|_| self.habit != Habit::DrawnOrder) {
            Some(at) if at >= KEYED && count - at <= at - KEYED + 1 => Action::TicketUp,
            Some(at) if at >= KEYED => Action::TicketDown,
            at => Action::Call { ticket: at.unwrap_or(0) as u8 },
        }))
    }

    /// A ticket's value in half-dollars, less penalties for difficulty and for scarce colours. While
    /// the kitchen can serve everyone, a diner who has waited counts for more.
    fn worth(&self, ticket: &Ticket) -> i32 {
        let (recipe, left) = (ticket.recipe, self.view.dice_left);
        let tips = best_tips(recipe.stack.iter().map(Ingredient::best_face));
        let bother = |wanted: &Ingredient| {
            let fuss = if wanted.numbers.is_empty() { 0 } else { 4 / wanted.numbers.len() as i32 };
            let scarcity = left.iter().max().map_or(0, |most| most - left[wanted.colour as usize]);
            2 + fuss + i32::from(scarcity)
        };
        let waited =
            ticket.patience.filter(|_| self.view.uncalled <= KEYED).map_or(0, |left| 1000 - left);
        i32::from(recipe.quality + 2 * tips) + 8 * i32::from(ticket.in_stock) + waited as i32 / 15
            - recipe.stack.iter().map(bother).sum::<i32>()
    }
}
