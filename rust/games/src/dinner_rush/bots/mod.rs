//! Bots with a person's limits: they take time to react and to think, mistime their taps, and
//! forget. Each role's plan reads that role's pane, and what anyone in the kitchen can see.

mod head_chef;
mod helping;
mod limits;
mod line_cook;
mod memory;
mod server;
mod sous_chef;

use kitchen_engine::{Chance, Decision, Level, Tick};

use super::action::Action;
use super::pieces::Role;
use super::tuning::Tuning;
use super::view::View;
use limits::{GLANCE, Limits};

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
    NeverHelp,
    /// Helps before its own work, whenever its hands are empty and another role can use a favour.
    AlwaysHelp,
    /// Taps on the beat of the average, and never looks at what it is timing.
    Rhythm(Role),
}

impl Habit {
    pub const ALL: [Self; 12] = [
        Self::None,
        Self::NoAim,
        Self::ApproveAll,
        Self::DrawnOrder,
        Self::FirstTips,
        Self::OnePace(0),
        Self::OnePace(1),
        Self::OnePace(2),
        Self::NeverHelp,
        Self::AlwaysHelp,
        Self::Rhythm(Role::LineCook),
        Self::Rhythm(Role::SousChef),
    ];
}

/// One bot, at the moment of a choice.
struct Bot<'a> {
    limits: Limits,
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
    mind.limits = mind.limits.or_else(|| Limits::of(level, chance));
    let Some(limits) = mind.limits else { return mash(view, chance) };
    let mut bot = Bot { limits, habit, tuning, view, mind, chance };
    match bot.plan() {
        Some(Plan::Tap(action)) => bot.press(action, bot.soonest(action)),
        Some(Plan::Timed(action, delay)) => {
            bot.press(action, delay.saturating_add_signed(limits.bias))
        }
        Some(Plan::Watch) => Decision::after(GLANCE / 2, None),
        None => Decision::after(GLANCE, None),
    }
}

fn keys_of(role: Role) -> impl Iterator<Item = Action> {
    Action::ALL.into_iter().filter(move |key| key.role() == Some(role))
}

fn place_of(action: Action) -> usize {
    Action::ALL.iter().position(|&key| key == action).unwrap_or(0)
}

impl Bot<'_> {
    /// How long the bot takes to find a key.
    fn hunting(&self, action: Action) -> Tick {
        let uses = self.mind.uses[place_of(action)];
        self.limits.hunting.checked_shr(u32::from(uses / 2)).unwrap_or(0)
    }

    /// The least time in which the bot can press a key.
    fn soonest(&self, action: Action) -> Tick {
        self.limits.reaction + self.hunting(action)
    }

    fn press(&mut self, mut action: Action, delay: Tick) -> Decision<Action> {
        let uses = &mut self.mind.uses[place_of(action)];
        *uses = uses.saturating_add(1);
        if let Some(role) = action.role().filter(|_| self.chance.percent(self.limits.wrong_keys)) {
            action =
                self.chance.pick(&keys_of(role).filter(|&key| key != action).collect::<Vec<_>>());
        }
        let delay = delay.saturating_add_signed(self.chance.error(self.limits.error));
        Decision::after(delay.max(1), Some(action))
    }

    /// Chooses what to do next. A bot with two roles does the more urgent work first.
    fn plan(&mut self) -> Option<Plan> {
        let view = self.view;
        // In the dark nobody can see the dice on the grills or the tray.
        let is_lit = view.day.as_ref().is_none_or(|day| !day.is_dark);
        let (chef, server) = (view.head_chef.as_ref(), view.server.as_ref());
        let (cook, sous) = (view.line_cook.as_ref(), view.sous_chef.as_ref().filter(|_| is_lit));
        let is_first_look = self.mind.last_look.is_none();
        self.listen_and_forget(cook);
        let work = chef
            .and_then(|_| self.flip(is_first_look))
            .or_else(|| self.balance(server?))
            .or_else(|| self.let_go(sous?))
            .or_else(|| self.help_first())
            .or_else(|| self.check(chef?))
            .or_else(|| self.serve(server?))
            .or_else(|| self.call(chef?))
            .or_else(|| self.plate(sous?))
            .or_else(|| self.cook(cook.filter(|_| is_lit)?));
        if work.is_some() {
            self.mind.last_work = view.clock;
        }
        work.or_else(|| self.help_if_idle())
    }
}

fn roles_of(view: &View) -> impl Iterator<Item = Role> {
    let plays = [
        view.head_chef.is_some(),
        view.line_cook.is_some(),
        view.sous_chef.is_some(),
        view.server.is_some(),
    ];
    Role::ALL.into_iter().filter(move |&role| plays[role as usize])
}

fn mash(view: &View, chance: &mut Chance) -> Decision<Action> {
    let keys: Vec<_> = roles_of(view).flat_map(keys_of).collect();
    Decision::after(12 + chance.below(25) as Tick, (!keys.is_empty()).then(|| chance.pick(&keys)))
}
