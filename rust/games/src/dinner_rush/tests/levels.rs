//! The named levels, which are presets of the other house rules.

use std::collections::BTreeMap;

use kitchen_engine::Rules;

use super::{Kitchen, LEVELS, MENU};
use crate::dinner_rush::DinnerRush;

fn game(rules: &[(&str, &str)]) -> DinnerRush {
    Kitchen::new(MENU, rules, 4, 0).game
}

fn extras(game: &DinnerRush) -> [bool; 5] {
    let extras = game.extras;
    [extras.prep, extras.helping, extras.diners, extras.deliveries, extras.last_orders]
}

#[test]
fn with_no_level_the_game_is_the_printed_one() {
    for game in [game(&[]), game(&[("level", "by-the-book")])] {
        assert_eq!((extras(&game), game.extras.requests), ([false; 5], false));
        assert_eq!(
            (game.star_prices, game.sand, game.cards_dealt),
            ([64, 128, 192, 256], 3000, 28)
        );
    }
}

#[test]
fn every_named_level_has_the_extras_and_the_top_two_have_requests() {
    for (at, level) in LEVELS.into_iter().enumerate().skip(1) {
        let game = game(&[("level", level)]);
        assert_eq!((extras(&game), game.extras.requests), ([true; 5], at >= 4), "{level}");
    }
}

#[test]
fn d19_a_level_prices_the_stars_to_suit_it() {
    let game = game(&[("level", "quiet-night"), ("quiet_night.stars", "150")]);
    assert_eq!(game.star_prices, [96, 192, 288, 384]);
}

#[test]
fn the_first_day_is_short_and_assisted_and_deals_the_smallest_recipes() {
    let Kitchen { game, state, .. } = Kitchen::new(MENU, &[("level", "first-day")], 4, 0);
    assert!(game.auto_flip && game.extras.hints && game.extras.notes && game.wide == [true; 4]);
    let mut sizes: Vec<_> = game.recipes.iter().map(|recipe| recipe.stack.len()).collect();
    sizes.sort_unstable();
    let dealt = state.chef.deck.iter().map(|&card| game.recipe(card).stack.len());
    assert_eq!(dealt.sum::<usize>(), sizes[..11].iter().sum::<usize>());
}

#[test]
fn a_table_can_override_one_rule_of_a_level_and_only_that_counts_as_changed() {
    let rules = [("level", "critic"), ("diners", "off"), ("head_chef", "easy"), ("prep", "on")];
    let game = game(&rules);
    assert_eq!(extras(&game), [true, true, false, true, true]);
    assert_eq!((game.draws_per_flip, game.dice_per_grill), (2, 1));
    let chosen = BTreeMap::from(rules.map(|(key, value)| (key.into(), value.into())));
    let changed = Rules::parse::<DinnerRush>(&chosen).unwrap().changed();
    assert!(changed.keys().eq(["diners", "head_chef", "level"]));
}

#[test]
fn a_drill_has_none_of_the_extras_that_involve_other_roles() {
    assert_eq!(extras(&game(&[("level", "critic"), ("practice", "server")])), [false; 5]);
}
