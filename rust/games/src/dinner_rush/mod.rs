//! Dinner Rush, by John du Bois: a real-time cooperative game for two to four.
//!
//! `play` has the rulebook, with a file for each role. `week` is our own campaign.
//! Labels such as D7 are the numbered rules in the game's `rules.md`.

mod action;
mod bots;
pub(crate) mod event;
pub(crate) mod house_rules;
mod imagine;
mod lab;
pub(crate) mod matching;
pub(crate) mod pack;
pub(crate) mod pieces;
mod play;
mod reactions;
pub(crate) mod records;
pub(crate) mod state;
#[cfg(test)]
mod tests;
mod tuning;
pub(crate) mod twists;
mod view;
pub mod week;

use std::ops::RangeInclusive;

use kitchen_engine::{
    Budget, Chance, Checksum, Decision, Game, HouseRule, Level, Log, Outcome, RealTime, Refusal,
    Result, Rules, Score, Seat, Status, Tick, Viewer, lacks,
};

use action::Action;
use bots::{Habit, Mind};
use event::Event;
use pack::{Pack, Recipe};
use pieces::{Ending, Role};
use play::Extras;
use state::State;
use tuning::{Carriage, Throwing, Tongs, Tuning};
use twists::Twists;
use view::View;

/// Dinner Rush with its menu, house rules and tuning.
pub struct DinnerRush {
    pub(crate) recipes: Vec<Recipe>,
    /// For each card, the special requests that can be made of it.
    requests: Vec<Vec<Recipe>>,
    pub(crate) seats: Seat,
    /// The price of each star, in dollars.
    star_prices: [u32; 4],
    /// How long a diner waits.
    patience: Tick,
    pub(crate) cards_dealt: usize,
    pub(crate) draws_per_flip: usize,
    pub(crate) dice_per_grill: usize,
    /// D20: with no more dice than this in the game, the Server may keep fewer than two.
    pub(crate) scarce_dice: u8,
    pub(crate) sand: Tick,
    /// For each role, whether a house rule widens its windows.
    pub(crate) wide: [bool; 4],
    pub(crate) auto_flip: bool,
    extras: Extras,
    pub(crate) untimed: bool,
    pub(crate) drill: Option<Role>,
    habit: Habit,
    /// Each role's part of the tuning at its level, with the twists applied.
    throwing: Throwing,
    tongs: Tongs,
    carriage: Carriage,
    tuning: Tuning,
    pub(crate) twists: Twists,
}

impl Game for DinnerRush {
    const NAME: &'static str = "dinner-rush";
    const SEATS: RangeInclusive<Seat> = 2..=4;
    const EDITION: u32 = 3;
    const HOUSE_RULES: &'static [HouseRule] = house_rules::ALL;
    const PACK_KEYS: &'static [&'static str] =
        &["recipe", "stars", "colours", "pictures", "twist", "day"];

    type Pack = Pack;
    type State = State;
    type Action = Action;
    type Event = Event;
    type View<'a> = View<'a>;

    fn read_pack(root: &kitchen_engine::pack::Table) -> Pack {
        pack::read(root)
    }

    fn preview(pack: &Pack) -> Vec<String> {
        pack::preview(pack)
    }

    fn contents(pack: &Pack) -> impl serde::Serialize {
        pack.contents()
    }

    fn tuning() -> &'static str {
        tuning::text()
    }

    fn new(pack: Pack, rules: &Rules, seats: Seat) -> Result<Self> {
        Self::prepare(pack, rules, seats)
    }

    fn start(&self, chance: &mut Chance, _: &mut impl Log<Event>) -> State {
        self.set_up(chance)
    }

    fn status(&self, state: &State) -> Status {
        state.ending.map_or(Status::Running, |ending| {
            let winners = if ending == Ending::Lost { 0 } else { (1 << self.seats) - 1 };
            Status::Over(Outcome { winners, at_limit: false })
        })
    }

    fn score(&self, state: &State) -> Score {
        self.points_and_stars(state)
    }

    fn every_action(&self) -> Vec<Action> {
        Action::ALL.to_vec()
    }

    fn host_actions(&self) -> Vec<Action> {
        (0..self.seats).flat_map(Action::of_a_host).collect()
    }

    fn legal_actions(&self, state: &State, seat: Seat, out: &mut Vec<Action>) {
        out.extend(
            Action::ALL.into_iter().filter(|&action| self.check(state, seat, action).is_ok()),
        );
    }

    fn check(&self, state: &State, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.check_tap(state, seat, action)
    }

    fn apply(&self, state: &mut State, action: Action, _: &mut Chance, log: &mut impl Log<Event>) {
        self.tap(state, action, log);
    }

    fn view(&self, state: &State, viewer: Viewer) -> View<'_> {
        self.show(state, viewer)
    }

    fn imagine(&self, state: &State, seat: Seat, chance: &mut Chance) -> State {
        self.imagine_for(state, seat, chance)
    }

    fn fingerprint(&self, state: &State, sum: &mut Checksum) {
        state.fingerprint(sum);
    }

    fn card_names(&self) -> Vec<&str> {
        self.recipes.iter().map(|recipe| recipe.name.as_str()).collect()
    }

    fn describe(&self, action: Action, _: &[String]) -> String {
        action.describe()
    }

    fn narrate(&self, event: Event, _: &[String]) -> String {
        self.tell(event)
    }

    fn private_to(&self, event: Event) -> Option<Seat> {
        if let Event::Drew { seat, .. } = event { Some(seat) } else { None }
    }

    fn decide(
        &self,
        level: Level,
        view: &View,
        _: Budget,
        chance: &mut Chance,
    ) -> Decision<Action> {
        self.react(level, view, &mut Mind::default(), chance)
    }
}

impl RealTime for DinnerRush {
    type Mind = Mind;

    fn tick(&self, state: &mut State, _: &mut Chance, log: &mut impl Log<Event>) {
        self.pass_time(state, log);
    }

    fn is_key_of(&self, seat: Seat, action: Action) -> bool {
        action.role().is_some_and(|role| self.first_seats()[role as usize] == seat)
    }

    fn at_rest(&self, state: &State) -> Vec<u32> {
        state.dice_at_rest()
    }

    fn react(
        &self,
        level: Level,
        view: &View,
        mind: &mut Mind,
        chance: &mut Chance,
    ) -> Decision<Action> {
        bots::react(level, self.habit, &self.tuning, view, mind, chance)
    }
}

lacks!(DinnerRush: Coach);
