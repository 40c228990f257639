mod clock;
mod guests;
mod old_saves;
mod our_rules;
mod printed_rules;
mod properties;
pub mod tuning;
mod twists;

use kitchen_engine::{Game, RealTime, Tick};

use super::DinnerRush;
use super::action::Action;
use super::pack::Colour;
use super::pieces::{Card, Dice, Die, Dish};
use super::state::{Cooked, Errand, Finger, GRILL_PITCH};
use crate::position::Position;

pub const MENU: &str =
    include_str!("../../../../../python/kitchen/games/dinner_rush/packs/house-menu.toml");
/// Green, green: 4 on the Easy side.
const SALAD: Card = 2;
/// Yellow, green, and a brown that shows 4, 5 or 6: 12.
const PAD_THAI: Card = 15;
/// Green, yellow, brown: 13.
const STEAK: Card = 16;

type Kitchen = Position<DinnerRush>;

/// Four players, just after a first flip that drew Pad Thai and then Steak.
fn kitchen(rules: &[(&str, &str)]) -> Kitchen {
    let mut kitchen = Kitchen::new(MENU, rules, 4, 0);
    kitchen.state.chef.deck.retain(|card| ![SALAD, PAD_THAI, STEAK].contains(card));
    kitchen.state.chef.deck.extend([STEAK, PAD_THAI]);
    kitchen.tap(Action::Flip);
    kitchen
}

/// Dice named as in "G5 Y3".
fn dice(names: &str) -> Dice {
    let die = |name: &str| Die {
        colour: Colour::ALL["GYB".find(&name[..1]).unwrap()],
        face: name[1..].parse().unwrap(),
    };
    names.split_whitespace().map(die).collect()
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
            self.wait(self.game.tuning.head_chef.say_time);
        }
    }

    /// Throws one green die at a spot, and waits for it to land.
    fn throw_at(&mut self, spot: i32) {
        self.state.cook.finger = Finger::Pantry { colour: Colour::Green };
        self.tap(Action::Pick);
        self.state.cook.aim.at = spot;
        self.tap(Action::Throw);
        self.wait(self.game.throwing.flight);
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

    fn dish(&mut self, card: Card, stack: &str, tray: &str) -> Dish {
        let (stack, tray) = (dice(stack), dice(tray));
        stack.iter().chain(&tray).for_each(|die| self.state.cook.pantry[die.colour as usize] -= 1);
        self.state.sous.plates -= 1;
        Dish { card, offsets: stack.iter().map(|_| 0).collect(), stack, tray, well_cooked: true }
    }

    fn plating(mut self, card: Card, stack: &str, tray: &str) -> Self {
        self.state.sous.plating = Some(self.dish(card, stack, tray));
        self
    }

    /// Grips the chosen die, and lets it go at this distance from the middle of the plate.
    fn release_at(&mut self, offset: i32) {
        self.wait(self.state.sous.busy);
        self.tap(Action::Tongs);
        self.wait(self.state.sous.busy);
        self.state.sous.tongs.as_mut().unwrap().at = offset;
        self.tap(Action::Tongs);
    }

    fn carrying(mut self, card: Card, stack: &str) -> Self {
        let dish = self.dish(card, stack, "");
        self.state.server.pass.push(dish);
        self.tap(Action::Up);
        self
    }

    fn checking(self, card: Card, stack: &str) -> Self {
        let mut kitchen = self.carrying(card, stack);
        kitchen.state.server.errand = Errand::Checking;
        kitchen
    }

    fn tipping(self, card: Card, stack: &str) -> Self {
        let mut kitchen = self.checking(card, stack);
        kitchen.tap(Action::Approve);
        kitchen
    }

    fn judged(self, stack: &str, verdict: Action) -> Self {
        let mut kitchen = self.checking(SALAD, stack);
        kitchen.tap(verdict);
        kitchen
    }

    #[track_caller]
    fn assert_dropped(&self, card: Card) {
        let state = &self.state;
        assert_eq!((&state.discarded[..], self.game.tips_and_sales(state)), (&[card][..], (0, 0)));
        assert_eq!((state.cook.pantry, state.sous.plates), ([10; 3], 4));
    }
}
