//! Runs on clear floor, creeps among diners, and keeps the dice that pay most and cost least.

use super::Plan::{Tap, Watch};
use super::{Bot, Habit, Plan};
use crate::dinner_rush::action::Action;
use crate::dinner_rush::pieces::Role;
use crate::dinner_rush::state::{AISLE, Errand, STRETCH};
use crate::dinner_rush::view::ServerPane;

const ROLE: Role = Role::Server;
/// The bot corrects a lean this large before any change of pace.
const DANGER: i32 = 450;
/// The usual ticks between sales. `RESERVE` is how many dice the kitchen needs until the end.
const DISH_TIME: u32 = 1800;
const RESERVE: u32 = 3;

impl Bot<'_> {
    /// The fastest pace from which it can still slow to a creep before the next diners.
    fn best_pace(&self, pane: &ServerPane) -> usize {
        if let Habit::OnePace(pace) = self.habit {
            return pace;
        }
        let (view, gaits) = (self.view, self.tuning.server.gaits());
        let place = view.progress * AISLE / 1000;
        let is_crowded =
            |ahead: u32| pane.crowds.get(((place + ahead) / STRETCH) as usize) == Some(&true);
        let braking = |pace: usize| {
            let speeds = gaits[1..=pace].iter().map(|gait| gait.speed * view.walk);
            speeds.sum::<u32>() * (self.limits.reaction + 8) / 100
        };
        let is_clear = |pace: &usize| !(0..=braking(*pace)).step_by(50).any(is_crowded);
        // A run is a risk, which is worth taking only if diners or other dishes are waiting.
        let is_hurried = self.limits.diligent && (view.extras.diners || view.on_the_pass > 0);
        (1..gaits.len() - usize::from(!is_hurried)).rev().find(is_clear).unwrap_or(0)
    }

    pub(super) fn balance(&self, pane: &ServerPane) -> Option<Plan> {
        if self.view.errand != Errand::Carrying {
            return None;
        }
        let nudge = Tap(if pane.lean > 0 { Action::Left } else { Action::Right });
        let (lean, wanted) = (pane.lean.abs(), self.best_pace(pane));
        let is_elsewhere =
            self.view.players[usize::from(self.view.stations[ROLE as usize].seat)].at != ROLE;
        Some(match wanted.cmp(&pane.pace) {
            _ if lean >= DANGER || is_elsewhere => nudge,
            std::cmp::Ordering::Less => Tap(Action::Down),
            _ if lean >= self.limits.alarm.max(self.tuning.server.nudge / 2) => nudge,
            std::cmp::Ordering::Greater => Tap(Action::Up),
            std::cmp::Ordering::Equal => Watch,
        })
    }

    pub(super) fn serve(&mut self, pane: &ServerPane) -> Option<Plan> {
        if self.view.errand != Errand::Tipping {
            self.clear_mind(ROLE);
        }
        let is_ready =
            !pane.ready.is_empty() && self.view.day.as_ref().is_none_or(|day| day.party_lacks == 0);
        let errand = self.view.errand;
        match errand {
            Errand::Free => is_ready.then_some(Tap(Action::Up)),
            Errand::Returning => is_ready.then_some(Watch),
            Errand::Carrying | Errand::Checking => None,
            Errand::Tipping if self.habit == Habit::FirstTips => {
                Some(Tap(Action::Keep { colour: pane.dish.as_ref()?.stack[0].colour }))
            }
            Errand::Tipping if self.has_thought(ROLE, 0, self.limits.pondering) => self.tip(pane),
            Errand::Tipping => Some(Watch),
        }
    }

    fn tip(&self, pane: &ServerPane) -> Option<Plan> {
        let (dice, view) = (&pane.dish.as_ref()?.stack, self.view);
        // With deliveries no tip costs anything, and a beginner doesn't think of the cost.
        if view.extras.deliveries || !self.limits.looks_around {
            return Some(Tap(Action::Up));
        }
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
        let is_poor = pane.may_leave && worth(best).0 < 3 * least - 2;
        Some(Tap(if is_poor { Action::Down } else { Action::Keep { colour: dice[best].colour } }))
    }
}
