//! The first edition of Dinner Rush, in which the Line Cook saw the recipe. It shares the second
//! edition's set-up, and today's pieces, menu and events.

mod action;
mod play;
mod state;
mod tuning;
mod upgrade;

use std::ops::Deref;

use kitchen_engine::{Chance, Checksum, Log, Refusal, Rules, Seat};

use super::Edition;
use super::second_edition::SecondEdition;
use crate::dinner_rush::event::Event;
use crate::dinner_rush::house_rules::{LINE_COOK, SERVER, SOUS_CHEF};
use action::Action;
use state::State;
use tuning::{CARRIAGE, Carriage, GRILLING, Grilling, TONGS, Tongs};

pub use upgrade::position as upgrade;

pub struct FirstEdition<'a> {
    second: &'a SecondEdition<'a>,
    grilling: Grilling,
    tongs: Tongs,
    carriage: Carriage,
}

impl<'a> Deref for FirstEdition<'a> {
    type Target = SecondEdition<'a>;

    fn deref(&self) -> &Self::Target {
        self.second
    }
}

impl<'a> FirstEdition<'a> {
    pub fn new(second: &'a SecondEdition, rules: &Rules) -> Self {
        Self {
            second,
            grilling: GRILLING[rules.get(&LINE_COOK) as usize],
            tongs: TONGS[rules.get(&SOUS_CHEF) as usize],
            carriage: CARRIAGE[rules.get(&SERVER) as usize],
        }
    }
}

impl Edition for FirstEdition<'_> {
    type State = State;
    type Action = Action;

    fn is_over(state: &State) -> bool {
        state.ending.is_some()
    }

    fn tick(&self, state: &mut State, chance: &mut Chance, log: &mut impl Log<Event>) {
        self.pass_time(state, chance, log);
    }

    fn check(&self, state: &State, seat: Seat, action: Action) -> Result<(), Refusal> {
        self.check_tap(state, seat, action)
    }

    fn apply(
        &self,
        state: &mut State,
        action: Action,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        self.tap(state, action, chance, log);
    }

    fn fingerprint(state: &State, sum: &mut Checksum) {
        state.fingerprint(sum);
    }
}
