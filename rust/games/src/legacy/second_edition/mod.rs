//! The second edition of Dinner Rush, which had a cursor at every station and none of our extras.
//! It shares today's pieces, menu, twists and events.

mod action;
mod play;
pub mod state;
mod tuning;
mod upgrade;

use kitchen_engine::{Chance, Checksum, Log, Refusal, Result, Rules, Seat, TICKS_PER_SECOND, Tick};

use super::Edition;
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::event::Event;
use crate::dinner_rush::house_rules::{LINE_COOK, SERVER, SOUS_CHEF, TIMER};
use crate::dinner_rush::pack::Recipe;
use crate::dinner_rush::pieces::{Card, Cards, Role};
use crate::dinner_rush::twists::{Effect, Twists};
use action::Action;
use state::State;
use tuning::{Carriage, Throwing, Tongs, Tuning};

pub use upgrade::position as upgrade;

/// The rules in force. What the printed rules settle is read from today's game.
pub struct SecondEdition<'a> {
    pub today: &'a DinnerRush,
    twists: &'a Twists,
    pub drill: Option<Role>,
    pub wide: Option<Role>,
    pub sand: Tick,
    throwing: Throwing,
    tongs: Tongs,
    carriage: Carriage,
    tuning: Tuning,
}

/// The place after or before `at` in a ring of `count`.
pub fn turn(at: usize, forward: bool, count: usize) -> usize {
    (at + if forward { 1 } else { count - 1 }) % count
}

impl<'a> SecondEdition<'a> {
    pub fn new(today: &'a DinnerRush, rules: &Rules) -> Result<Self> {
        let choice = |rule| rules.get(rule) as usize;
        let tuning: Tuning = rules.retired_tuning(include_str!("tuning.toml"))?;
        let Tuning { line_cook: cook, sous_chef: sous, server, .. } = tuning;
        let throwing = [cook.easy, cook.medium, cook.hard][choice(&LINE_COOK)];
        let (tongs, twists) = ([sous.easy, sous.hard][choice(&SOUS_CHEF)], &today.twists);
        Ok(Self {
            today,
            twists,
            drill: today.drill,
            wide: Role::ALL.into_iter().find(|&role| today.wide[role as usize]),
            sand: match today.drill {
                Some(_) => tuning.practice.drill_sand,
                None => rules.get(&TIMER) * TICKS_PER_SECOND,
            },
            throwing: Throwing {
                scatter: twists.scale(Effect::Scatter, throwing.scatter),
                jostle: twists.scale(Effect::Scatter, throwing.jostle),
                bounce: twists.scale(Effect::Scatter, throwing.bounce as i32).min(50) as usize,
                flight: throwing.flight,
            },
            tongs: Tongs {
                first_speed: twists.scale(Effect::Swing, tongs.first_speed),
                least_speed: twists.scale(Effect::Swing, tongs.least_speed),
            },
            carriage: [server.easy, server.medium, server.hard][choice(&SERVER)],
            tuning,
        })
    }

    fn seat_of(&self, role: Role) -> Seat {
        self.today.first_seats()[role as usize]
    }

    pub fn shares_a_player(&self, role: Role, other: Role) -> bool {
        role != other && self.seat_of(role) == self.seat_of(other)
    }

    /// Whether a seat may tap for a role at all.
    pub fn check_role(&self, role: Role, seat: Seat, has_begun: bool) -> Result<(), Refusal> {
        let is_free = self.drill.is_none_or(|drilled| drilled == role);
        Refusal::unless(
            self.seat_of(role) == seat && is_free && has_begun,
            "D1",
            "Not that role's turn",
        )
    }

    pub fn recipe(&self, card: Card) -> &Recipe {
        self.today.recipe(card)
    }

    /// The event of drawing a card, which only the Head Chef sees.
    pub fn drew(&self, card: Card) -> Event {
        Event::Drew { card, seat: self.seat_of(Role::HeadChef) }
    }

    pub fn deal(&self, chance: &mut Chance) -> Cards {
        let mut deck: Cards = self.today.recipes.iter().map(|recipe| recipe.card).collect();
        chance.shuffle(&mut deck);
        deck.truncate(self.today.cards_dealt);
        deck
    }

    /// A speed, slowed if this role has the `wide` assist.
    pub fn eased(&self, role: Role, speed: i32) -> i32 {
        let share = if self.wide == Some(role) { self.tuning.assists.wide } else { 100 };
        (speed * share + 50 * speed.signum()) / 100
    }
}

impl Edition for SecondEdition<'_> {
    type State = State;
    type Action = Action;

    fn is_over(state: &State) -> bool {
        state.ending.is_some()
    }

    fn tick(&self, state: &mut State, _: &mut Chance, log: &mut impl Log<Event>) {
        self.pass_time(state, log);
    }

    fn check(&self, state: &State, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.check_tap(state, seat, action)
    }

    fn apply(&self, state: &mut State, action: Action, _: &mut Chance, log: &mut impl Log<Event>) {
        self.tap(state, action, log);
    }

    fn fingerprint(state: &State, sum: &mut Checksum) {
        state.fingerprint(sum);
    }
}
