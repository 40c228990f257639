mod clock;
pub(super) mod properties;
mod rules;

use kitchen_engine::{Game, Tick};

use super::DinnerRush;
use super::action::Action;
use super::pack::Colour;
use super::state::{Card, Dice, Die, Dish, Errand};
use super::tuning::{GRILL_PITCH, SETTLE_TIME};
use crate::position::Position;

pub(super) const MENU: &str =
    include_str!("../../../../../python/kitchen/games/dinner_rush/packs/house-menu.toml");
/// Green, green: 4 on the Easy side.
pub(super) const SALAD: Card = 2;
/// Yellow, green, and a brown that shows 4, 5 or 6: 12.
pub(super) const PAD_THAI: Card = 15;
/// Green, yellow, brown: 13.
pub(super) const STEAK: Card = 16;

type Kitchen = Position<DinnerRush>;

/// Four players, just after the first flip.
fn kitchen(rules: &[(&str, &str)]) -> Kitchen {
    let mut kitchen = Kitchen::new(MENU, rules, 4, 0);
    kitchen.state.chef.deck.retain(|card| ![SALAD, PAD_THAI, STEAK].contains(card));
    kitchen.tap(Action::Flip);
    kitchen
}

/// Dice named as in "G5 Y3".
pub(super) fn dice(names: &str) -> Dice {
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
        self.game
            .check(&self.state, self.game.seat_of(action.role()), action)
            .expect_err("it is allowed")
            .rule
    }

    fn wait(&mut self, ticks: Tick) {
        for _ in 0..ticks {
            if self.state.ending.is_none() {
                self.game.tick(&mut self.state, &mut self.chance, &mut self.log);
            }
        }
    }

    fn call(&mut self, card: Card) {
        self.state.chef.hand.push(card);
        self.state.chef.chosen = Some(card);
        self.tap(Action::Yes);
    }

    /// Throws at a spot, and waits for the die to land with this face up.
    fn throw_at(&mut self, spot: i32, face: u8) {
        self.state.cook.aim.at = spot;
        self.tap(Action::Throw);
        self.wait(self.game.grilling.flight - 1);
        self.load_dice(&[face]);
        self.wait(1);
    }

    fn cook(&mut self, grill: i32, face: u8) {
        self.throw_at(grill * GRILL_PITCH + GRILL_PITCH / 2, face);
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

    fn release_at(&mut self, offset: i32) {
        self.wait(SETTLE_TIME);
        self.state.sous.tongs.at = offset;
        self.tap(Action::Release);
    }

    fn carrying(mut self, card: Card, stack: &str) -> Self {
        let dish = self.dish(card, stack, "");
        self.state.server.pass.push(dish);
        self.tap(Action::Take);
        self
    }

    fn checking(self, card: Card, stack: &str) -> Self {
        let mut kitchen = self.carrying(card, stack);
        (kitchen.state.server.errand, kitchen.state.server.left) = (Errand::Checking, 0);
        kitchen
    }

    fn tipping(self, card: Card, stack: &str) -> Self {
        let mut kitchen = self.checking(card, stack);
        kitchen.tap(Action::Yes);
        kitchen
    }

    #[track_caller]
    fn assert_dropped(&self, card: Card) {
        let state = &self.state;
        assert_eq!((&state.discarded[..], self.game.earnings(state)), (&[card][..], (0, 0)));
        assert_eq!((state.cook.pantry, state.sous.plates), ([10; 3], 4));
    }
}
