mod bots;
mod clock;
mod crew;
mod diners;
mod guests;
mod helping;
mod hints;
mod levels;
mod old_saves;
mod our_rules;
mod players;
mod printed_rules;
mod properties;
mod quick_hands;
mod reactions;
mod secrets;
pub mod tuning;
mod twists;

use kitchen_engine::{Chance, Game, RealTime, Seat, Tick, Viewer};

use super::DinnerRush;
use super::action::Action;
use super::pack::Colour;
use super::pieces::{Card, Dice, Die, Dish, Role};
use super::state::{Cooked, Errand, GRILL_PITCH};
use super::view::View;
use crate::position::Position;

pub const MENU: &str =
    include_str!("../../../../../python/kitchen/games/dinner_rush/packs/house-menu.toml");
/// Green, green: 4 on the Easy side.
const SALAD: Card = 2;
/// Yellow, green, and a brown that shows 4, 5 or 6: 12.
const PAD_THAI: Card = 15;
/// Green, yellow, brown: 13.
const STEAK: Card = 16;
const LEVELS: [&str; 6] =
    ["by-the-book", "first-day", "quiet-night", "full-house", "saturday-rush", "critic"];

type Kitchen = Position<DinnerRush>;

/// Four players, just after a first flip that drew Pad Thai and then Steak.
fn kitchen(rules: &[(&str, &str)]) -> Kitchen {
    kitchen_for(4, rules)
}

fn kitchen_for(seats: Seat, rules: &[(&str, &str)]) -> Kitchen {
    let mut kitchen = Kitchen::new(MENU, rules, seats, 0);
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

fn middle_of(grill: i32) -> i32 {
    grill * GRILL_PITCH + GRILL_PITCH / 2
}

impl Kitchen {
    fn sender_of(&self, action: Action) -> Seat {
        match action {
            Action::Hop { seat, .. } | Action::Assist { seat, .. } => seat,
            _ => self.state.seat_of(action.role().unwrap()),
        }
    }

    #[track_caller]
    fn tap(&mut self, action: Action) {
        self.play_as(self.sender_of(action), action);
    }

    /// The rule that forbids a tap.
    #[track_caller]
    fn forbids(&self, action: Action) -> &'static str {
        let seat = self.sender_of(action);
        self.game.check(&self.state, seat, action).expect_err("it is allowed").rule
    }

    fn wait(&mut self, ticks: Tick) {
        for _ in 0..ticks {
            if self.state.ending.is_none() {
                self.game.tick(&mut self.state, &mut self.chance, &mut self.log);
            }
        }
    }

    fn view(&self, viewer: Viewer) -> View<'_> {
        self.game.view(&self.state, viewer)
    }

    /// How often `trial` succeeds in so many tries from this position, each with other luck.
    fn successes(&mut self, tries: u64, mut trial: impl FnMut(&mut Self) -> bool) -> usize {
        let start = self.state.clone();
        let succeeds = |&seed: &u64| {
            self.state.luck = Role::ALL.map(|role| Chance::stream(seed, role as u64));
            let is_a_success = trial(self);
            self.state = start.clone();
            self.log.clear();
            is_a_success
        };
        (0..tries).filter(succeeds).count()
    }

    /// The Chef calls the first ticket, and reads it to the end.
    fn called(mut self) -> Self {
        self.tap(Action::Call { ticket: 0 });
        let end = self.game.read_by(*self.state.chef.rail.last().unwrap());
        self.wait(end - self.state.clock);
        self
    }

    /// Throws one green die at a spot, and waits for it to land.
    fn throw_at(&mut self, spot: i32) {
        self.tap(Action::Pick { colour: Colour::Green });
        self.state.cook.aim.at = spot;
        self.tap(Action::Throw);
        self.wait(self.game.tuning.line_cook.flight);
    }

    fn throw_on(&mut self, grill: i32) {
        self.throw_at(middle_of(grill));
    }

    /// The Chef calls the first ticket, and these dice are on the grills for it.
    fn cooked(self, names: &str) -> Self {
        let mut kitchen = self.called();
        let (card, cook) = (kitchen.state.chef.rail.last().unwrap().card, &mut kitchen.state.cook);
        for (grill, die) in (cook.cooked.len() as u8..).zip(dice(names)) {
            cook.pantry[die.colour as usize] -= 1;
            cook.cooked.push(Cooked { die, grill, card, is_turned: false });
        }
        kitchen
    }

    /// The Cook passes these dice for Pad Thai, and the Sous-Chef is ready for them.
    fn passed(self, names: &str) -> Self {
        let mut kitchen = self.cooked(names);
        kitchen.tap(Action::Pass);
        kitchen.wait(1);
        kitchen
    }

    /// Takes so many dice of a colour out of play, as earlier tips.
    fn tip_away(&mut self, colour: Colour, count: u8) {
        self.state.cook.pantry[colour as usize] -= count;
        self.state.tips.extend((0..count).map(|_| Die { colour, face: 1 }));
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

    /// Grips a die, and lets it go at this distance from the middle of the plate.
    fn release_at(&mut self, colour: Colour, offset: i32) {
        self.tap(Action::Grip { colour });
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
