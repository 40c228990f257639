//! Each effect that is a rule of its own, and that any mix of them plays to an end.

use std::fmt::Write;

use kitchen_engine::conformance::{check_game, session};
use kitchen_engine::{Chance, Game, Viewer};

use super::Kitchen;
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::action::Action;
use crate::dinner_rush::pack::Colour;
use crate::dinner_rush::pieces::{Dice, Dish};
use crate::dinner_rush::state::GRILL_PITCH;
use crate::dinner_rush::tests::{MENU, SALAD, dice};
use crate::dinner_rush::twists::{EFFECTS, Effect};

fn menu(twists: &[&str]) -> String {
    twists.iter().fold(MENU.into(), |mut text, effects| {
        _ = write!(text, "\n[[twist]]\nname = 'A'\nrole = 'server'\n{effects}");
        text
    })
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
    let mut kitchen = twisted(&["grills_out = 1\nhandful = -2"]);
    kitchen.throw_at(2 * GRILL_PITCH + GRILL_PITCH / 2);
    assert_eq!(kitchen.state.cook.floor[0].0, Colour::Green);
    kitchen.tap(Action::Pick);
    assert_eq!(kitchen.forbids(Action::Pick), "D25");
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
fn any_mix_of_extremes_conforms() {
    for seed in 0..12 {
        let mut random = Chance::new(seed);
        let effects =
            EFFECTS.map(|(key, least, most)| format!("{key} = {}", random.pick(&[least, most])));
        check_game(session::<DinnerRush>(&menu(&[&effects.join("\n")]), &[], 4, seed), |_, _| {});
    }
}
