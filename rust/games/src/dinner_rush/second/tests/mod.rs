mod guests;
mod properties;
mod rules;
mod twists;

use kitchen_engine::{Game, Tick};

use super::SecondEdition;
use super::action::Action;
use super::state::{Cooked, Errand, Finger};
use super::tuning::{GRILL_PITCH, SAY_TIME};
use crate::dinner_rush::pack::Colour;
use crate::dinner_rush::state::{Card, Dish};
use crate::dinner_rush::tests::{MENU, PAD_THAI, SALAD, STEAK, dice};
use crate::position::Position;

type Kitchen = Position<SecondEdition>;

/// Four players, just after a first flip that drew Pad Thai and then Steak.
fn kitchen(rules: &[(&str, &str)]) -> Kitchen {
    let mut kitchen = Kitchen::new(MENU, rules, 4, 0);
    kitchen.state.chef.deck.retain(|card| ![SALAD, PAD_THAI, STEAK].contains(card));
    kitchen.state.chef.deck.extend([STEAK, PAD_THAI]);
    kitchen.tap(Action::Flip);
    kitchen
}

impl Kitchen {
    #[track_caller]
    fn tap(&mut self, action: Action) {
        self.play_as(self.game.seat_of(action.role()), action);
    }

    /// The rule that forbids a tap.
    #[track_caller]
    fn forbids(&self, action: Action) -> &'static str {
        let seat = self.game.seat_of(action.role());
        self.game.check(&self.state, seat, action).expect_err("it is allowed").rule
    }

    fn wait(&mut self, ticks: Tick) {
        for _ in 0..ticks {
            if self.state.ending.is_none() {
                self.game.tick(&mut self.state, &mut self.chance, &mut self.log);
            }
        }
    }

    fn say(&mut self, parts: usize) {
        for _ in 0..parts {
            self.tap(Action::Say);
            self.wait(SAY_TIME);
        }
    }

    /// Throws one green die at a spot, and waits for it to land.
    fn throw_at(&mut self, spot: i32) {
        self.state.cook.finger = Finger::Pantry { colour: Colour::Green };
        self.tap(Action::Pick);
        self.state.cook.aim.at = spot;
        self.tap(Action::Throw);
        self.wait(self.game.grilling.flight);
    }

    fn throw_on(&mut self, grill: i32) {
        self.throw_at(grill * GRILL_PITCH + GRILL_PITCH / 2);
    }

    /// The Cook passes these dice for Pad Thai, and the Sous-Chef is ready for them.
    fn passed(mut self, names: &str) -> Self {
        self.say(1);
        for (grill, die) in (0..).zip(dice(names)) {
            self.state.cook.pantry[die.colour as usize] -= 1;
            self.state.cook.cooked.push(Cooked { die, grill });
        }
        self.tap(Action::Pass);
        self.wait(100);
        self
    }

    fn carrying(mut self, card: Card, names: &str) -> Self {
        let stack = dice(names);
        stack.iter().for_each(|die| self.state.cook.pantry[die.colour as usize] -= 1);
        self.state.sous.plates -= 1;
        let offsets = stack.iter().map(|_| 0).collect();
        self.state.server.pass.push(Dish {
            card,
            stack,
            offsets,
            tray: dice(""),
            well_cooked: true,
        });
        self.tap(Action::Up);
        self
    }

    fn judged(self, names: &str, verdict: Action) -> Self {
        let mut kitchen = self.carrying(SALAD, names);
        kitchen.state.server.errand = Errand::Checking;
        kitchen.tap(verdict);
        kitchen
    }
}
