//! Runs on clear floor, creeps among diners, and keeps the dice that pay most and cost least.

use super::Plan::{Tap, Watch};
use super::limits::{REACTION, steer};
use super::{Bot, Habit, Plan};
use crate::dinner_rush::action::Action;
use crate::dinner_rush::pieces::Role;
use crate::dinner_rush::state::{AISLE, Errand, STRETCH};
use crate::dinner_rush::view::ServerPane;

const ROLE: Role = Role::Server;
/// The bot corrects a lean this large before any change of pace.
const DANGER: i32 = 450;
/// The usual ticks between sales. `RESERVE` is how many dice the kitchen needs until the end.
const DISH_TIME: u32 = 2100;
const RESERVE: u32 = 2;

impl Bot<'_> {
    /// The fastest pace from which it can still slow to a creep before the next diners.
    fn best_pace(&self, pane: &ServerPane) -> usize {
        if let Habit::OnePace(pace) = self.habit {
            return pace;
        }
        let is_back = self.view.errand == Errand::Returning;
        let place = (self.view.progress * AISLE / 1000) as i32;
        let is_crowded = |ahead: u32| {
            let there = place
                + if is_back {
                    -((ahead * self.tuning.server.return_haste) as i32)
                } else {
                    ahead as i32
                };
            there >= 0 && pane.crowds.get(there as usize / STRETCH as usize) == Some(&true)
        };
        let braking = |pace: usize| {
            self.tuning.server.gaits()[1..=pace]
                .iter()
                .map(|gait| gait.speed * self.view.walk * (REACTION + 8) / 100)
                .sum::<u32>()
        };
        let is_clear = |pace: &usize| !(0..=braking(*pace)).step_by(50).any(is_crowded);
        // With nothing on the pass or waiting for the tongs, a run is a risk for no gain.
        let has_time = !is_back && self.view.on_the_pass + self.view.queued == 0;
        (1..self.tuning.server.gaits().len() - usize::from(has_time))
            .rev()
            .find(is_clear)
            .unwrap_or(0)
    }

    pub(super) fn balance(&self, pane: &ServerPane) -> Option<Plan> {
        if !matches!(self.view.errand, Errand::Carrying | Errand::Returning) {
            return None;
        }
        let nudge = Tap(if pane.lean > 0 { Action::Left } else { Action::Right });
        let (lean, wanted) = (pane.lean.abs(), self.best_pace(pane));
        match wanted.cmp(&pane.pace) {
            _ if lean >= DANGER => Some(nudge),
            std::cmp::Ordering::Less => Some(Tap(Action::Down)),
            _ if lean >= self.limits.alarm.max(self.tuning.server.nudge / 2) => Some(nudge),
            std::cmp::Ordering::Greater => Some(Tap(Action::Up)),
            std::cmp::Ordering::Equal => None,
        }
    }

    pub(super) fn serve(&mut self, pane: &ServerPane) -> Option<Plan> {
        if self.view.errand != Errand::Tipping {
            self.clear_mind(ROLE);
        }
        match self.view.errand {
            Errand::Free => (!pane.ready.is_empty()).then_some(Tap(Action::Up)),
            Errand::Carrying | Errand::Returning => Some(Watch),
            Errand::Checking => None,
            Errand::Tipping if self.habit == Habit::FirstTips => Some(Tap(Action::Up)),
            Errand::Tipping => {
                if self.has_thought(ROLE, 0, self.limits.pondering) {
                    self.tip(pane)
                } else {
                    Some(Watch)
                }
            }
        }
    }

    fn tip(&self, pane: &ServerPane) -> Option<Plan> {
        let dice = &pane.dish.as_ref()?.stack;
        let view = self.view;
        let time_left = view.sand + view.flips_left as u32 * view.full_sand;
        let dishes_left = if view.timed { time_left / DISH_TIME } else { view.undrawn as u32 };
        let worth = |at: usize| {
            let price = pane.prices[at];
            let cost = u32::from(price.kills).min(dishes_left.saturating_sub(2));
            (3 * i32::from(dice[at].face) - 2 * cost as i32, price.left)
        };
        let best = (0..dice.len()).max_by_key(|&at| worth(at))?;
        // The more dishes there are to come for each die, the better a die must be to keep.
        let to_spare = u32::from(view.dice_left.iter().sum::<u8>()).saturating_sub(RESERVE);
        let least = match to_spare * 10 / dishes_left.max(1) {
            _ if dishes_left < 2 => 1,
            ..12 => 6,
            12..19 => 5,
            _ => 3,
        };
        if pane.may_leave && worth(best).0 < 3 * least - 2 {
            return Some(Tap(Action::Down));
        }
        Some(Tap(steer(pane.chosen, best, dice.len(), [Action::Left, Action::Right, Action::Up])))
    }
}
