//! What holds in every shift, at every level and with any extras.

use kitchen_engine::conformance::{check_game, session};
use proptest::prelude::*;

use super::crew::{everything_is_in_one_place, play_clumsily};
use super::{Kitchen, LEVELS, MENU, PAD_THAI, SALAD, kitchen};
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::state::State;
use crate::dinner_rush::twists::ROLES;
use crate::position::seeded;

/// A few rules to lay over a level's own.
fn house_rules() -> impl Strategy<Value = Vec<(&'static str, &'static str)>> {
    let printed = vec![
        ("recipes", "hard"),
        ("head_chef", "hard"),
        ("line_cook", "medium"),
        ("sous_chef", "hard"),
        ("server", "hard"),
        ("tips", "two"),
        ("shift", "short"),
        ("auto_flip", "on"),
    ];
    let extras = vec![
        "prep",
        "helping",
        "diners",
        "deliveries",
        "last_orders",
        "requests",
        "simple",
        "notes",
        "hints",
    ];
    let switches = prop::collection::vec(prop::sample::select(&["off", "on"][..]), extras.len());
    let (printed, extras) =
        (prop::sample::subsequence(printed, 0..=4), prop::sample::subsequence(extras, 0..=5));
    (printed, extras, switches).prop_map(|(printed, extras, switches)| {
        printed.into_iter().chain(extras.into_iter().zip(switches)).collect()
    })
}

fn no_ticket_is_dead(game: &DinnerRush, state: &State) {
    everything_is_in_one_place(game, state);
    let called = state.chef.rail.iter().map(|order| &order.card);
    assert!(called.chain(&state.chef.hand).all(|&card| game.can_make(state, card)));
}

proptest! {
    #![proptest_config(seeded(3))]

    #[test]
    fn every_level_conforms(seed: u64, rules in house_rules()) {
        for (level, seats) in LEVELS.into_iter().zip((2..=4).cycle().skip(seed as usize % 3)) {
            let rules = [&rules[..], &[("level", level)]].concat();
            check_game(session(MENU, &rules, seats, seed), no_ticket_is_dead);
        }
    }

    #[test]
    fn a_busy_kitchen_loses_no_die_or_plate(seed: u64, rules in house_rules()) {
        for (level, seats) in LEVELS.into_iter().zip((2..=4).cycle().skip(seed as usize % 3)) {
            let rules = [&rules[..], &[("level", level)]].concat();
            let kitchen = play_clumsily(Kitchen::new(MENU, &rules, seats, seed), 20_000);
            no_ticket_is_dead(&kitchen.game, &kitchen.state);
            prop_assert!(kitchen.state.cook.throws > 0);
        }
    }
}

#[test]
fn a_drill_keeps_its_role_fed() {
    for (at, role) in ROLES.into_iter().enumerate() {
        let rules = [("practice", role), ("level", "quiet-night")];
        let state = play_clumsily(Kitchen::new(MENU, &rules, 4, 1), 20_000).state;
        assert!(state.stations[at].best_streak >= 5 && state.ending.is_none(), "{role}");
    }
}

#[test]
fn one_roles_taps_do_not_change_anothers_dice() {
    let kitchens = [kitchen(&[]).called(), kitchen(&[]).called().carrying(SALAD, "G2 G2")];
    let [one, other] = kitchens.map(|mut kitchen| {
        (0..3).for_each(|grill| kitchen.throw_on(grill));
        kitchen.state.cook.dice_for(PAD_THAI)
    });
    assert_eq!((one.len(), one), (3, other));
}
