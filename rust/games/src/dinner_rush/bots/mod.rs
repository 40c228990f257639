//! Bots with a person's limits: they take time to react and to think, mistime their taps, and
//! forget. Each role's plan reads that role's pane, and what anyone in the kitchen can see.

mod head_chef;
mod limits;
mod line_cook;
mod memory;
mod server;
mod sous_chef;

use kitchen_engine::{Chance, Decision, Level, Tick};

use super::action::Action;
use super::tuning::Tuning;
use super::view::View;
use crate::dinner_rush::pieces::Role;
use limits::{GLANCE, Limits, REACTION};

pub use memory::Mind;

/// A shortcut that a bot can be made to take, to measure what playing properly is worth.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Habit {
    None,
    NoAim,
    ApproveAll,
    DrawnOrder,
    FirstTips,
    OnePace(usize),
}

impl Habit {
    pub const ALL: [Self; 8] = [
        Self::None,
        Self::NoAim,
        Self::ApproveAll,
        Self::DrawnOrder,
        Self::FirstTips,
        Self::OnePace(0),
        Self::OnePace(1),
        Self::OnePace(2),
    ];
}

/// One bot, at the moment of a choice.
struct Bot<'a> {
    limits: Limits,
    /// How long it holds one part of a card in its head, on average.
    memory: Tick,
    habit: Habit,
    tuning: &'a Tuning,
    view: &'a View<'a>,
    mind: &'a mut Mind,
    chance: &'a mut Chance,
}

enum Plan {
    /// Taps as soon as the bot can react.
    Tap(Action),
    /// Taps after a delay that the bot has chosen.
    Timed(Action, Tick),
    /// Keeps watching this role's work, with no tap yet.
    Watch,
}

pub fn react(
    level: Level,
    habit: Habit,
    tuning: &Tuning,
    view: &View,
    mind: &mut Mind,
    chance: &mut Chance,
) -> Decision<Action> {
    let Some(limits) = Limits::of(level) else { return mash(view, chance) };
    let memory = match level {
        Level::Hard => 4000,
        Level::Medium => 2500,
        _ => 1500,
    };
    let plan = Bot { limits, memory, habit, tuning, view, mind, chance }.plan();
    let mut land = |aim: Tick| aim.saturating_add_signed(chance.error(limits.error)).max(1);
    match plan {
        Some(Plan::Tap(action)) => Decision::after(land(REACTION), Some(action)),
        Some(Plan::Timed(action, delay)) => Decision::after(land(delay), Some(action)),
        Some(Plan::Watch) => Decision::after(GLANCE / 2, None),
        None => Decision::after(GLANCE, None),
    }
}

impl Bot<'_> {
    /// Chooses what to do next. A bot with two roles does the more urgent work first.
    fn plan(&mut self) -> Option<Plan> {
        let view = self.view;
        let free = |role: Role| !view.stations[role as usize].held;
        let (chef, cook) = (view.head_chef.as_ref(), view.line_cook.as_ref());
        let sous = view.sous_chef.as_ref().filter(|_| free(Role::SousChef));
        // In the dark nobody can see the dice on the grills or the tray.
        let is_lit = view.day.as_ref().is_none_or(|day| !day.is_dark);
        let server = view.server.as_ref().filter(|_| free(Role::Server));
        let is_first_look = self.mind.last_look.is_none();
        self.listen_and_forget(cook);
        chef.and_then(|_| self.flip(is_first_look))
            .or_else(|| self.balance(server?))
            .or_else(|| self.let_go(sous.filter(|_| is_lit)?))
            .or_else(|| self.run_the_pass(chef?))
            .or_else(|| self.serve(server?))
            .or_else(|| self.plate(sous.filter(|_| is_lit)?))
            .or_else(|| self.cook(cook.filter(|_| is_lit && free(Role::LineCook))?))
    }
}

fn mash(view: &View, chance: &mut Chance) -> Decision<Action> {
    let plays = [
        view.head_chef.is_some(),
        view.line_cook.is_some(),
        view.sous_chef.is_some(),
        view.server.is_some(),
    ];
    let keys: Vec<_> = Action::ALL.into_iter().filter(|key| plays[key.role() as usize]).collect();
    Decision::after(12 + chance.below(25) as Tick, (!keys.is_empty()).then(|| chance.pick(&keys)))
}
