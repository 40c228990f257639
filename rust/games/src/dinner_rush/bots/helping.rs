//! A bot with no work of its own does its chore, and drops it as soon as work comes.

use kitchen_engine::Tick;

use super::Plan::{Tap, Timed, Watch};
use super::limits::COMMITMENT;
use super::{Bot, Habit, Plan, roles_of};
use crate::dinner_rush::action::Action;
use crate::dinner_rush::pieces::Role;
use crate::dinner_rush::view::ChoreView;

impl Bot<'_> {
    /// The station that the bot is at, if there is helping to be done.
    fn station(&self) -> Option<Role> {
        let view = self.view;
        let own = roles_of(view).next().filter(|_| view.started && view.extras.helping)?;
        Some(view.players[usize::from(view.stations[own as usize].seat)].at)
    }

    pub(super) fn help_first(&self) -> Option<Plan> {
        let role = self.station().filter(|_| self.habit == Habit::AlwaysHelp)?;
        let has_dice = self.view.line_cook.as_ref().is_some_and(|pane| !pane.hand.is_empty());
        self.view.stations[role as usize].helps.filter(|_| !has_dice).and_then(|_| self.help(role))
    }

    pub(super) fn help_if_idle(&self) -> Option<Plan> {
        // A beginner takes a while to think of it.
        let wait = if self.limits.looks_around { 0 } else { self.limits.pondering };
        let is_idle = self.view.clock >= self.mind.last_work + wait;
        self.help(self.station().filter(|_| is_idle && self.habit != Habit::NeverHelp)?)
    }

    fn help(&self, role: Role) -> Option<Plan> {
        let (station, action) = (&self.view.stations[role as usize], Action::Help { role });
        let soonest = self.soonest(action);
        Some(match station.chore {
            None if station.helps.is_none() && self.view.diners.is_empty() => return None,
            None => Tap(action),
            Some(ChoreView { side: -1, .. }) => Tap(Action::Left),
            Some(ChoreView { side: 1, .. }) => Tap(Action::Right),
            Some(ChoreView { due_in, .. })
                if role != Role::Server && due_in <= (soonest + COMMITMENT) as i32 =>
            {
                Timed(action, (due_in.max(0) as Tick).max(soonest))
            }
            Some(_) => Watch,
        })
    }
}
