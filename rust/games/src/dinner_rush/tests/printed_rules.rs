//! The printed rules. `our_rules` has those that the terminal's version adds.

use kitchen_engine::{Chance, Game, Viewer};

use super::{Kitchen, MENU, PAD_THAI, SALAD, STEAK, dice, kitchen, kitchen_for};
use crate::dinner_rush::action::Action::{Approve, Flip, Keep, Left, Pick, Reject, Right, Up};
use crate::dinner_rush::event::{Event, Mishap};
use crate::dinner_rush::pack::Colour::{Brown, Green, Yellow};
use crate::dinner_rush::pack::Fault;
use crate::dinner_rush::pieces::{Ending, Role};
use crate::dinner_rush::state::Errand;

#[test]
fn d1_two_or_three_players_share_the_roles() {
    for (seats, owners) in [(4, [0, 1, 2, 3]), (3, [0, 1, 2, 0]), (2, [0, 1, 0, 1])] {
        let Kitchen { game, state, .. } = Kitchen::new(MENU, &[], seats, 0);
        assert_eq!(Role::ALL.map(|role| state.seat_of(role)), owners);
        assert_eq!(game.check(&state, 1, Flip).unwrap_err().rule, "D1");
    }
}

#[test]
fn d2_the_kitchen_starts_stocked_with_the_timer_run_out() {
    let mut kitchen = Kitchen::new(MENU, &[], 4, 0);
    kitchen.wait(10);
    let state = &kitchen.state;
    assert_eq!((state.chef.deck.len(), state.cook.pantry, state.sous.plates), (28, [10; 3], 4));
    assert_eq!((state.sand, state.ending), (0, None));
    assert_ne!(state.chef.deck, Kitchen::new(MENU, &[], 4, 1).state.chef.deck);
    kitchen.tap(Flip);
    assert_eq!(kitchen.state.sand, 3000);
}

#[test]
fn d2_a_fifth_dish_waits_for_a_plate() {
    let mut kitchen = kitchen(&[]);
    let dish = kitchen.dish(SALAD, "", "G3 G3");
    kitchen.state.sous.queue.push(dish);
    for plates in [0, 1] {
        kitchen.state.sous.plates = plates;
        kitchen.wait(1);
        assert_eq!(kitchen.state.sous.plating.is_some(), plates == 1);
    }
}

#[test]
fn d4_a_recipe_asks_for_order_numbers_and_quality() {
    let game = kitchen(&[]).game;
    let faults = ["Y4 G4 B4", "G4 Y4 B4", "Y6 G6 B3", "Y4 G3 B4"]
        .map(|stack| game.recipe(PAD_THAI).fault(&dice(stack)));
    assert_eq!(faults, [None, Some(Fault::Order), Some(Fault::Numbers), Some(Fault::Quality)]);
}

#[test]
fn d5_a_flip_draws_two_or_three_or_what_is_left() {
    for (level, drawn) in [("easy", 2), ("hard", 3)] {
        let mut kitchen = kitchen(&[("head_chef", level)]);
        assert_eq!(kitchen.state.chef.hand.len(), drawn);
        kitchen.state.chef.deck.truncate(1);
        kitchen.wait(2500);
        kitchen.tap(Flip);
        assert_eq!(kitchen.state.chef.hand.len(), drawn + 1);
    }
}

#[test]
fn d6_a_flip_with_four_seconds_left_leaves_twenty_six() {
    let mut kitchen = kitchen(&[]);
    kitchen.wait(2600);
    kitchen.tap(Flip);
    assert_eq!(kitchen.state.sand, 2600);
}

#[test]
fn d11_dice_are_stacked_in_the_order_chosen() {
    let mut kitchen = kitchen(&[]).plating(PAD_THAI, "", "G4 Y4 B4");
    for colour in [Yellow, Green, Brown] {
        kitchen.release_at(colour, 0);
    }
    assert_eq!(kitchen.state.server.pass[0].stack, dice("Y4 G4 B4"));
}

#[test]
fn d12_a_fallen_stack_is_dropped() {
    let mut kitchen = kitchen(&[]).plating(STEAK, "G5", "Y5 B5");
    kitchen.release_at(Yellow, 900);
    kitchen.assert_dropped(STEAK);
}

#[test]
fn d12_offsets_add_up_and_a_small_die_is_a_poor_base() {
    let mut kitchen = kitchen(&[]).plating(STEAK, "G5", "Y5 Y5");
    // Each die rests on the one below, but together they overhang the green.
    kitchen.release_at(Yellow, 590);
    kitchen.release_at(Yellow, 1100);
    assert!(matches!(kitchen.log.last(), Some(Event::Dropped { mishap: Mishap::Toppled, .. })));
    for (base, holds) in [("G3", true), ("B3", false)] {
        let mut kitchen = super::kitchen(&[]).plating(SALAD, base, "G3");
        kitchen.release_at(Green, 550);
        assert_eq!(kitchen.state.discarded.is_empty(), holds);
    }
}

#[test]
fn d12_a_release_on_the_edge_can_turn_a_face() {
    let turned = |&seed: &u64| {
        let mut kitchen = kitchen(&[]).plating(SALAD, "G3", "G3");
        kitchen.state.luck[Role::SousChef as usize] = Chance::new(seed);
        kitchen.release_at(Green, 750);
        kitchen.log.contains(&Event::Dropped {
            card: SALAD,
            by: Role::SousChef,
            mishap: Mishap::Turned,
        })
    };
    assert!((4..=16).contains(&(0..20).filter(turned).count()));
}

#[test]
fn d14_a_wrong_dish_is_dropped_whatever_the_chef_says() {
    for stack in ["G4 Y4 B4", "Y6 G6 B3", "Y4 G3 B4"] {
        for verdict in [Approve, Reject] {
            let mut kitchen = kitchen(&[]).checking(PAD_THAI, stack);
            kitchen.tap(verdict);
            kitchen.assert_dropped(PAD_THAI);
        }
    }
}

#[test]
fn d15_two_tips_are_kept_for_good_and_the_rest_goes_back() {
    let mut kitchen = kitchen(&[]).tipping(STEAK, "G3 Y4 B6");
    for action in [Keep { colour: Yellow }, Up] {
        kitchen.tap(action);
    }
    let state = &kitchen.state;
    assert_eq!((&state.tips[..], &state.sold[..]), (&dice("Y4 B6")[..], &[STEAK][..]));
    assert_eq!((state.cook.pantry, state.sous.plates), ([10, 9, 9], 4));
}

#[test]
fn d16_running_out_with_recipes_undrawn_loses() {
    let mut kitchen = kitchen(&[]);
    kitchen.state.till.tips = 2 * 108;
    kitchen.wait(2999);
    assert_eq!((kitchen.winners(), kitchen.game.stars(&kitchen.state)), (None, 1));
    kitchen.wait(1);
    assert_eq!((kitchen.winners(), kitchen.game.stars(&kitchen.state)), (Some(vec![]), 0));
}

#[test]
fn d17_after_the_last_draw_the_sand_runs_out_and_only_checked_dishes_count() {
    let checked = kitchen(&[]).tipping(STEAK, "G5 Y2 B6");
    let unchecked = kitchen(&[]).checking(STEAK, "G5 Y2 B6");
    for (mut kitchen, half_dollars) in [(checked, (22, 13)), (unchecked, (0, 0))] {
        kitchen.state.chef.deck.clear();
        kitchen.wait(200);
        assert_eq!(kitchen.forbids(Flip), "D17");
        kitchen.wait(2800);
        assert_eq!(kitchen.winners(), Some(vec![0, 1, 2, 3]));
        assert_eq!(kitchen.game.tips_and_sales(&kitchen.state), half_dollars);
    }
}

#[test]
fn d18_a_pip_is_a_dollar_and_a_sale_is_half_the_minimum_quality() {
    let mut kitchen = kitchen(&[]).tipping(STEAK, "G6 Y5 B6");
    kitchen.tap(Up);
    kitchen.tap(Up);
    let view = kitchen.game.view(&kitchen.state, Viewer::Public);
    assert_eq!(view.earned_cents, 1200 + 650);
}

#[test]
fn d19_each_star_has_its_printed_price() {
    for (side, prices) in [("easy", [64, 128, 192, 256]), ("hard", [74, 148, 222, 296])] {
        let mut kitchen = kitchen(&[("recipes", side)]);
        assert_eq!(kitchen.game.star_prices, prices);
        for (below, price) in (0..).zip(prices) {
            for (dollars, stars) in [(price - 1, below), (price, below + 1)] {
                kitchen.state.till.tips = 2 * dollars;
                assert_eq!(kitchen.game.stars(&kitchen.state), stars);
            }
        }
    }
}

#[test]
fn assists_flip_the_timer_and_hold_the_last_grain() {
    for (rule, value) in [("auto_flip", "on"), ("wide", "head-chef")] {
        let mut kitchen = kitchen(&[(rule, value)]);
        kitchen.wait(3050);
        assert_eq!(kitchen.state.ending, None);
        kitchen.wait(100);
        assert_eq!(kitchen.state.ending, (rule == "wide").then_some(Ending::Lost));
    }
}

#[test]
fn d1_a_server_stands_still_while_their_other_role_needs_them() {
    let moves = |kitchen: &mut Kitchen| {
        let place = kitchen.state.server.place;
        kitchen.wait(5);
        kitchen.state.server.place > place
    };
    for seats in 2..=4 {
        let mut kitchen = kitchen_for(seats, &[]).called().carrying(SALAD, "G1 G3");
        kitchen.tap(Pick { colour: Green });
        assert_eq!(moves(&mut kitchen), seats != 2, "the Cook serves between two");
        kitchen.tap(Left);
        assert!(moves(&mut kitchen));
        kitchen.state.sand = kitchen.game.tuning.timer.flip_warning;
        assert_eq!(moves(&mut kitchen), seats != 3, "the Chef serves among three");
    }
}

#[test]
fn d3_the_group_picks_a_side_and_each_role_its_difficulty() {
    for (side, sum) in [("easy", 284), ("hard", 380)] {
        let recipes = kitchen(&[("recipes", side)]).game.recipes;
        assert_eq!(recipes.iter().map(|recipe| u32::from(recipe.quality)).sum::<u32>(), sum);
    }
    let game = kitchen(&[("sous_chef", "hard"), ("server", "medium")]).game;
    assert_eq!(game.tongs.least_speed, game.tuning.sous_chef.hard.least_speed);
    assert_eq!(game.carriage.step, game.tuning.server.medium.step);
    assert_eq!((game.draws_per_flip, game.dice_per_grill), (2, 2));
}

#[test]
fn d13_a_dish_falls_unless_the_server_holds_it_up() {
    for is_attentive in [true, false] {
        let mut kitchen = kitchen(&[("server", "medium")]).carrying(SALAD, "G3 G3");
        kitchen.state.server.crowds = 0;
        while kitchen.state.server.errand == Errand::Carrying {
            let lean = kitchen.state.server.lean;
            if is_attentive && lean.abs() > 200 {
                kitchen.tap(if lean > 0 { Left } else { Right });
            }
            kitchen.wait(1);
        }
        if is_attentive {
            assert_eq!(kitchen.state.server.errand, Errand::Checking);
        } else {
            kitchen.assert_dropped(SALAD);
        }
    }
}

#[test]
fn d21_the_kitchen_closes_only_when_nothing_can_be_made() {
    for (greens_kept, ending) in [(8, None), (9, Some(Ending::Closed))] {
        let mut kitchen = kitchen(&[]);
        kitchen.state.chef.hand.clear();
        kitchen.state.chef.deck.push(SALAD);
        for (colour, kept) in [(Green, greens_kept), (Yellow, 10), (Brown, 10)] {
            kitchen.tip_away(colour, kept);
        }
        kitchen.state.till.tips = 2 * 128;
        kitchen.wait(1);
        assert_eq!((kitchen.state.ending, kitchen.game.stars(&kitchen.state)), (ending, 2));
    }
}
