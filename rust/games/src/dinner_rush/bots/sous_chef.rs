//! The Sous-Chef bot checks a set, stacks it in order, and lets a wild swing go by.

use kitchen_engine::Tick;

use super::Plan::{Tap, Timed, Watch};
use super::limits::COMMITMENT;
use super::{Bot, Habit, Plan};
use crate::dinner_rush::action::Action;
use crate::dinner_rush::matching::makes;
use crate::dinner_rush::pack::Recipe;
use crate::dinner_rush::pieces::{Die, Role};
use crate::dinner_rush::view::SousChefPane;

const ROLE: Role = Role::SousChef;
/// The bot releases a die once the safe span is this many of its timing errors wide.
const NERVE: i32 = 4;

impl Bot<'_> {
    /// Times the release of the gripped die, on the tongs' current swing.
    pub(super) fn let_go(&mut self, pane: &SousChefPane) -> Option<Plan> {
        let tongs = pane.tongs?;
        if self.habit == Habit::Rhythm(ROLE) {
            let sous = self.tuning.sous_chef;
            return Some(Timed(Action::Tongs, i32::midpoint(sous.soonest, sous.latest) as Tick));
        }
        let stacked = pane.dish.as_ref()?.stack.len() as u64;
        if !self.has_thought(ROLE, 100 + stacked, self.hunting(Action::Tongs)) {
            return Some(Watch);
        }
        let (middle, reaction) = (i32::midpoint(pane.safe.0, pane.safe.1), self.limits.reaction);
        let is_sure = pane.safe.1 - pane.safe.0 >= NERVE * self.limits.error * tongs.speed.abs();
        let delay = Tick::try_from((middle - tongs.at) / tongs.speed).unwrap_or(0);
        let is_time = (reaction..=reaction + COMMITMENT).contains(&delay);
        Some(if is_time && (is_sure || pane.is_calm) { Timed(Action::Tongs, delay) } else { Watch })
    }

    pub(super) fn plate(&mut self, pane: &SousChefPane) -> Option<Plan> {
        let Some(dish) = &pane.dish else {
            self.mind.looked_over = None;
            self.clear_mind(ROLE);
            return None;
        };
        if let Some(card) = dish.card {
            self.mind.order = card.stack.iter().map(|wanted| Some(wanted.colour)).collect();
            if dish.stack.is_empty() && self.mind.looked_over != Some(card.card) {
                return Some(self.look_over(card, &dish.tray));
            }
        }
        let remembered = self.mind.order.get(dish.stack.len()).copied().flatten();
        let colour = remembered.filter(|&colour| dish.tray.iter().any(|die| die.colour == colour));
        // A bot that knows it has forgotten the order waits until it can see the card.
        let last_resort =
            (dish.tray.len() == 1 || dish.card.is_some()).then(|| dish.tray[0].colour);
        Some(colour.or(last_resort).map_or(Watch, |colour| Tap(Action::Grip { colour })))
    }

    /// Colours show at a glance. Faces are checked only when no other set is waiting.
    fn look_over(&mut self, card: &Recipe, tray: &[Die]) -> Plan {
        if !self.has_thought(ROLE, card.card.into(), self.limits.pondering) {
            return Watch;
        }
        let mut seen = self.glance_at(card, self.limits.pondering);
        if self.view.queued > 0 || !self.limits.diligent {
            seen.quality = 0;
            seen.stack.iter_mut().for_each(|wanted| wanted.numbers.clear());
        }
        self.clear_mind(ROLE);
        self.mind.looked_over = makes(&seen, tray).then_some(card.card);
        self.mind.looked_over.map_or(Tap(Action::SendBack), |_| Watch)
    }
}
