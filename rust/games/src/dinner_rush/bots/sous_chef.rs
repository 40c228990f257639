//! The Sous-Chef bot checks a set, stacks it in order, and hurries only if the Server needs it.

use super::Plan::{Tap, Timed, Watch};
use super::limits::{REACTION, steer, time_to};
use super::{Bot, Plan};
use crate::dinner_rush::action::Action;
use crate::dinner_rush::matching::{assign, makes};
use crate::dinner_rush::pack::Recipe;
use crate::dinner_rush::pieces::{Die, Role};
use crate::dinner_rush::state::Errand;
use crate::dinner_rush::view::SousChefPane;

const ROLE: Role = Role::SousChef;
/// A hurried bot releases a die once the safe span is this many of its timing errors wide.
const NERVE: i32 = 6;

impl Bot<'_> {
    /// Whether the Server will soon be wanting a dish.
    fn is_hurried(&self) -> bool {
        self.view.on_the_pass == 0 && self.view.errand != Errand::Carrying
    }

    /// Times the release of the gripped die, on the tongs' current swing.
    pub(super) fn let_go(&self, pane: &SousChefPane) -> Option<Plan> {
        let tongs = pane.tongs.filter(|_| pane.busy == 0)?;
        let middle = i32::midpoint(pane.safe.0, pane.safe.1);
        let is_sure = pane.safe.1 - pane.safe.0 >= NERVE * self.limits.error * tongs.speed.abs();
        let is_coming = (middle - tongs.at).signum() == tongs.speed.signum();
        if !is_coming || !(pane.is_calm || (is_sure && self.is_hurried())) {
            return None;
        }
        let before_it_turns = ((middle - tongs.at) / tongs.speed) as u32 + 1;
        let delay =
            time_to(tongs, REACTION, &[middle]).filter(|&delay| delay <= before_it_turns)?;
        Some(Timed(Action::Tongs, delay))
    }

    pub(super) fn plate(&mut self, pane: &SousChefPane) -> Option<Plan> {
        let Some(dish) = &pane.dish else {
            self.mind.looked_over = None;
            self.clear_mind(ROLE);
            return None;
        };
        if pane.tongs.is_some() || pane.busy > REACTION / 2 {
            return Some(Watch);
        }
        if let Some(card) = dish.card {
            self.mind.order = card.stack.iter().cloned().map(Some).collect();
            if dish.stack.is_empty() && self.mind.looked_over != Some(card.card) {
                return Some(self.look_over(card, &dish.tray));
            }
        }
        let next = match self.mind.order.get(dish.stack.len()..) {
            _ if dish.tray.len() == 1 => Some(0),
            Some(rest @ [Some(_), ..]) => {
                let rest: Vec<_> = rest.iter().flatten().cloned().collect();
                assign(&rest, &dish.tray)[0].or(dish.card.map(|_| 0))
            }
            _ => dish.card.map(|_| 0),
        };
        // A bot that knows it has forgotten the order waits until it can see the card.
        let keys = [Action::DieLeft, Action::DieRight, Action::Tongs];
        Some(next.map_or(Watch, |next| Tap(steer(pane.chosen, next, dish.tray.len(), keys))))
    }

    /// Colours show at a glance. Faces are checked only when there is time to spare.
    fn look_over(&mut self, card: &Recipe, tray: &[Die]) -> Plan {
        if !self.has_thought(ROLE, card.card.into(), self.limits.pondering) {
            return Watch;
        }
        let mut seen = self.glance_at(card, self.limits.pondering);
        if self.view.queued > 0 || self.is_hurried() {
            seen.quality = 0;
            seen.stack.iter_mut().for_each(|wanted| wanted.numbers.clear());
        }
        self.clear_mind(ROLE);
        self.mind.looked_over = makes(&seen, tray).then_some(card.card);
        self.mind.looked_over.map_or(Tap(Action::SendBack), |_| Watch)
    }
}
