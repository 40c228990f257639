//! Each effect that is a rule of its own, and that any mix of them plays to an end.

use std::fmt::Write;

use kitchen_engine::conformance::{check_game, session};
use kitchen_engine::{Chance, Game, Viewer};

use super::Kitchen;
use super::crew::{everything_is_in_one_place, play_clumsily};
use crate::dinner_rush::action::Action;
use crate::dinner_rush::pack::Colour;
use crate::dinner_rush::pieces::{Dice, Dish};
use crate::dinner_rush::tests::{LEVELS, MENU, SALAD, STEAK, dice, middle_of};
use crate::dinner_rush::twists::{EFFECTS, Effect, ROLES};

pub fn menu(twists: &[&str]) -> String {
    twists.iter().fold(MENU.into(), |mut text, effects| {
        _ = write!(text, "\n[[twist]]\nname = 'A'\nrole = 'server'\n{effects}");
        text
    })
}

/// A menu with every effect at one of its limits.
pub fn extreme_menu(seed: u64) -> String {
    let mut random = Chance::new(seed);
    let effects =
        EFFECTS.map(|(key, least, most)| format!("{key} = {}", random.pick(&[least, most])));
    menu(&[&effects.join("\n")])
}

fn twisted(twists: &[&str]) -> Kitchen {
    let mut kitchen = Kitchen::new(&menu(twists), &[], 4, 0);
    kitchen.tap(Action::Flip);
    kitchen
}

#[test]
fn percentages_multiply_and_amounts_add_within_their_limits() {
    let kitchen = twisted(&["sales = 150\nbrown = -5", "sales = 120\nbrown = -5"]);
    assert_eq!(kitchen.game.twists.get(Effect::Sales), 180);
    assert_eq!(kitchen.state.dice_left(), [10, 10, 3]);
}

#[test]
fn a_cold_grill_cooks_nothing_and_a_burnt_hand_holds_one_die() {
    let mut kitchen = twisted(&["grills_out = 1\nhandful = -2"]).called();
    kitchen.throw_at(middle_of(2));
    assert_eq!(kitchen.state.cook.floor[0].0, Colour::Green);
    kitchen.tap(Action::Pick { colour: Colour::Green });
    assert_eq!(kitchen.forbids(Action::Pick { colour: Colour::Green }), "D25");
}

#[test]
fn a_critic_fines_any_total_but_the_exact_one() {
    let game = twisted(&["critic = 3"]).game;
    let total = |sum: u8| {
        let mut stack = dice("G1 G1");
        stack[0].face = sum - 1;
        game.critics_fine(SALAD, &stack)
    };
    let quality = game.recipe(SALAD).quality;
    assert_eq!((total(quality), total(quality + 1)), (0, 6));
}

#[test]
fn a_party_waits_for_its_second_dish_but_not_for_ever() {
    let plated = || Dish {
        card: SALAD,
        stack: dice("G1 G1"),
        offsets: [0, 0].into_iter().collect(),
        tray: Dice::new(),
        well_cooked: true,
    };
    let mut kitchen = twisted(&["party = 2"]);
    kitchen.state.server.pass.push(plated());
    assert_eq!(kitchen.forbids(Action::Up), "a twist");
    kitchen.state.server.pass.push(plated());
    assert_eq!(kitchen.game.party_lacks(&kitchen.state), 0);
    kitchen.state.server.pass.pop();
    kitchen.wait(2500);
    kitchen.tap(Action::Up);
}

#[test]
fn the_lights_are_out_for_their_share_of_the_time() {
    let mut kitchen = twisted(&["dark = 25"]);
    let dark = (0..1600).filter(|_| {
        kitchen.wait(1);
        kitchen.game.view(&kitchen.state, Viewer::Public).day.unwrap().is_dark
    });
    assert_eq!(dark.count(), 400);
}

#[test]
fn any_mix_of_extremes_conforms_and_loses_nothing() {
    for seed in 0..12 {
        let (menu, rules) = (extreme_menu(seed), [("level", LEVELS[seed as usize % 6])]);
        let seats = 2 + (seed / 2 % 3) as u8;
        check_game(session(&menu, &rules, seats, seed), everything_is_in_one_place);
        play_clumsily(Kitchen::new(&menu, &rules, seats, seed), 8000);
    }
}

#[test]
fn a_drill_skips_a_recipe_that_the_pantry_is_too_small_for() {
    let menu = menu(&["green = -7"])
        .replace(r#"["green", "green"]"#, r#"["green", "green", "green", "green"]"#);
    for role in ROLES {
        let mut kitchen = Kitchen::new(&menu, &[("practice", role)], 4, 0);
        kitchen.state.chef.deck = [STEAK, SALAD].into_iter().collect();
        kitchen.wait(3);
        everything_is_in_one_place(&kitchen.game, &kitchen.state);
        let ordered = kitchen.state.chef.rail.iter().map(|order| order.card);
        let fed: Vec<_> = ordered.chain(kitchen.state.dishes().map(|dish| dish.card)).collect();
        assert_eq!(fed, [STEAK], "{role}");
    }
}
