use kitchen_engine::{Chance, Game, Viewer};

use super::{Kitchen, MENU, PAD_THAI, SALAD, STEAK, dice, kitchen};
use crate::dinner_rush::action::Action::{
    DieRight, Flip, Left, Mop, NextTicket, No, Pass, Release, Right, Take, Throw, Yes,
};
use crate::dinner_rush::event::{Event, Mishap};
use crate::dinner_rush::pack::Fault;
use crate::dinner_rush::state::{Ending, Errand, Role};
use crate::dinner_rush::tuning::{CARRIAGE, GRILL_PITCH, GRILLING, TONGS, WALK_TIME};

#[test]
fn d1_two_or_three_players_share_the_roles() {
    for (seats, owners) in [(4, [0, 1, 2, 3]), (3, [0, 1, 2, 0]), (2, [0, 1, 0, 1])] {
        let Kitchen { game, state, .. } = Kitchen::new(MENU, &[], seats, 0);
        assert_eq!(Role::ALL.map(|role| game.seat_of(role)), owners);
        assert_eq!(game.check(&state, 1, Flip).unwrap_err().rule, "D1");
    }
}

#[test]
fn d1_a_player_with_two_roles_never_has_two_timed_taps() {
    let mut kitchen = Kitchen::new(MENU, &[], 2, 0);
    kitchen.tap(Flip);
    kitchen.tap(Yes);
    let mut kitchen = kitchen.carrying(SALAD, "G1 G3");
    kitchen.state.sand = 300;
    let before = (kitchen.state.cook.aim.at, kitchen.state.sous.tongs.at);
    kitchen.wait(20);
    assert_eq!((kitchen.state.cook.aim.at, kitchen.state.sous.tongs.at), before);
    assert_eq!([Throw, Release].map(|action| kitchen.forbids(action)), ["D1"; 2]);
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
fn d3_the_group_picks_a_side_and_each_role_its_difficulty() {
    for (side, sum) in [("easy", 284), ("hard", 380)] {
        let recipes = kitchen(&[("recipes", side)]).game.service.recipes;
        assert_eq!(recipes.iter().map(|recipe| u32::from(recipe.quality)).sum::<u32>(), sum);
    }
    let game = kitchen(&[("sous_chef", "hard"), ("server", "medium")]).game;
    assert_eq!((game.tongs.speed, game.carriage.step), (TONGS[1].speed, CARRIAGE[1].step));
    assert_eq!((game.draws_per_flip, game.grilling.dice_per_grill), (2, 2));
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
        kitchen.wait(200);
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
fn d7_the_cook_sees_and_cooks_called_tickets_only() {
    let mut kitchen = kitchen(&[]);
    let seen_by = |kitchen: &Kitchen, seat| {
        let view = serde_json::to_string(&kitchen.game.view(&kitchen.state, Viewer::Seat(seat)));
        let (view, hand) = (view.unwrap(), &kitchen.state.chef.hand);
        hand.iter().filter(|&&card| view.contains(&kitchen.game.recipe(card).name)).count()
    };
    assert_eq!([0, 1, 2, 3].map(|seat| seen_by(&kitchen, seat)), [2, 0, 0, 0]);
    assert_eq!([Throw, Pass].map(|action| kitchen.forbids(action)), ["D7"; 2]);
    assert_eq!(kitchen.game.private_to(Event::Drew { card: 0 }), Some(0));
    kitchen.tap(Yes);
    assert_eq!([0, 1, 2, 3].map(|seat| seen_by(&kitchen, seat)), [2, 1, 0, 0]);
}

#[test]
fn d8_a_die_is_cooked_only_on_a_grill_and_may_be_rerolled() {
    let mut kitchen = kitchen(&[]);
    kitchen.call(SALAD);
    kitchen.throw_at(GRILL_PITCH, 6);
    assert_eq!((kitchen.state.cook.grills.len(), kitchen.state.cook.pantry), (0, [10; 3]));
    for (grill, face) in [(0, 5), (1, 1), (1, 2), (1, 6)] {
        kitchen.cook(grill, face);
    }
    let cook = &kitchen.state.cook;
    let mut faces: Vec<_> = cook.grills.iter().map(|cooked| cooked.die.face).collect();
    faces.sort_unstable();
    assert_eq!((faces, cook.pantry), (vec![5, 6], [8, 10, 10]));
}

#[test]
fn d9_a_crowded_grill_loses_all_its_dice() {
    for (level, cooked) in [("easy", [1, 2, 0]), ("medium", [1, 0, 1]), ("hard", [1, 0, 1])] {
        let mut kitchen = kitchen(&[("line_cook", level)]);
        kitchen.call(STEAK);
        let counts = [0; 3].map(|grill| {
            kitchen.cook(grill, 4);
            kitchen.state.cook.grills.len()
        });
        assert_eq!(counts, cooked);
    }
}

#[test]
fn d9_hard_throws_scatter() {
    let near_the_edge = GRILL_PITCH / 2 + 2 * GRILLING[2].scatter - 10;
    let misses = ["medium", "hard"].map(|level| {
        let missed = |&seed: &u64| {
            let mut kitchen = kitchen(&[("line_cook", level)]);
            kitchen.call(SALAD);
            kitchen.chance = Chance::new(seed);
            kitchen.throw_at(near_the_edge, 1);
            kitchen.state.cook.grills.is_empty()
        };
        (0..20).filter(missed).count()
    });
    assert!(matches!(misses, [0, 4..=16]), "{misses:?}");
}

#[test]
fn d10_the_cook_passes_any_called_recipe_with_its_faces_and_its_card() {
    let mut kitchen = kitchen(&[]);
    kitchen.call(STEAK);
    kitchen.call(SALAD);
    kitchen.tap(NextTicket);
    kitchen.cook(0, 2);
    assert_eq!(kitchen.forbids(Pass), "D10");
    kitchen.cook(1, 5);
    kitchen.tap(Pass);
    let (chef, dish) = (&kitchen.state.chef, &kitchen.state.sous.queue[0]);
    assert_eq!((dish.card, &dish.tray), (SALAD, &dice("G2 G5")));
    assert!(!chef.hand.contains(&SALAD) && chef.rail[..] == [STEAK]);
}

#[test]
fn d11_dice_are_stacked_in_the_order_chosen() {
    let mut kitchen = kitchen(&[]).plating(PAD_THAI, "", "G4 Y4 B4");
    kitchen.tap(DieRight);
    (0..3).for_each(|_| kitchen.release_at(0));
    assert_eq!(kitchen.state.server.pass[0].stack, dice("Y4 G4 B4"));
}

#[test]
fn d11_one_hand_has_half_the_time_over_the_plate() {
    let ticks_over = ["easy", "hard"].map(|level| {
        let mut kitchen = kitchen(&[("sous_chef", level)]);
        let over = |_: &u32| {
            kitchen.wait(1);
            (-600..600).contains(&kitchen.state.sous.tongs.at)
        };
        (0..if level == "easy" { 120 } else { 60 }).filter(over).count()
    });
    assert_eq!(ticks_over, [40, 20]);
}

#[test]
fn d12_a_fallen_stack_is_dropped() {
    let mut kitchen = kitchen(&[]).plating(STEAK, "G5", "Y5 B5");
    kitchen.release_at(900);
    kitchen.assert_dropped(STEAK);
}

#[test]
fn d12_offsets_add_up_and_a_small_die_is_a_poor_base() {
    let mut kitchen = kitchen(&[]).plating(STEAK, "G5", "Y5 Y5");
    // Each die rests on the one below, but together they overhang the green.
    kitchen.release_at(590);
    kitchen.release_at(1100);
    assert!(matches!(kitchen.log.last(), Some(Event::Dropped { mishap: Mishap::Toppled, .. })));
    for (base, holds) in [("G3", true), ("B3", false)] {
        let mut kitchen = super::kitchen(&[]).plating(SALAD, base, "G3");
        kitchen.release_at(550);
        assert_eq!(kitchen.state.discarded.is_empty(), holds);
    }
}

#[test]
fn d12_a_release_on_the_edge_can_turn_a_face() {
    let turned = |&seed: &u64| {
        let mut kitchen = kitchen(&[]).plating(SALAD, "G3", "G3");
        kitchen.chance = Chance::new(seed);
        kitchen.release_at(750);
        kitchen.log.contains(&Event::Dropped {
            card: SALAD,
            by: Role::SousChef,
            mishap: Mishap::Turned,
        })
    };
    assert!((4..=16).contains(&(0..20).filter(turned).count()));
}

#[test]
fn d13_a_dish_falls_unless_the_server_holds_it_up() {
    for attentive in [true, false] {
        let mut kitchen = kitchen(&[("server", "medium")]).carrying(SALAD, "G3 G3");
        for _ in 0..WALK_TIME {
            let server = &kitchen.state.server;
            if attentive && server.lean.abs() > 200 {
                kitchen.tap(if server.lean > 0 { Left } else { Right });
            }
            kitchen.wait(1);
        }
        if attentive {
            assert_eq!(kitchen.state.server.errand, Errand::Checking);
        } else {
            kitchen.assert_dropped(SALAD);
        }
    }
}

#[test]
fn d13_each_harder_carry_and_a_crooked_stack_fall_sooner() {
    let ticks_upright = |level, offset| -> u32 {
        let upright = |seed| {
            let mut kitchen = kitchen(&[("server", level)]).carrying(SALAD, "G3 G3");
            kitchen.state.server.dish.as_mut().unwrap().offsets[1] = offset;
            kitchen.chance = Chance::new(seed);
            while kitchen.state.server.errand == Errand::Carrying {
                kitchen.wait(1);
            }
            kitchen.state.clock
        };
        (0..100).map(upright).sum()
    };
    let [slid, carried, balanced] = ["easy", "medium", "hard"].map(|level| ticks_upright(level, 0));
    assert!(slid > carried && carried > balanced);
    assert!(ticks_upright("easy", 700) < slid);
}

#[test]
fn d14_a_wrong_dish_is_dropped_whatever_the_chef_says() {
    for stack in ["G4 Y4 B4", "Y6 G6 B3", "Y4 G3 B4"] {
        for verdict in [Yes, No] {
            let mut kitchen = kitchen(&[]).checking(PAD_THAI, stack);
            kitchen.tap(verdict);
            kitchen.assert_dropped(PAD_THAI);
        }
    }
}

#[test]
fn d14_the_cook_can_pass_a_wrong_dish() {
    let mut kitchen = kitchen(&[]);
    kitchen.call(SALAD);
    kitchen.cook(0, 1);
    kitchen.cook(1, 1);
    kitchen.tap(Pass);
    assert!(!kitchen.state.sous.queue[0].well_cooked);
}

#[test]
fn d15_two_tips_are_kept_for_good_and_the_rest_goes_back() {
    let mut kitchen = kitchen(&[]).tipping(STEAK, "G3 Y4 B6");
    for action in [Right, Take, Take] {
        kitchen.tap(action);
    }
    let state = &kitchen.state;
    assert_eq!((&state.tips[..], &state.sold[..]), (&dice("Y4 B6")[..], &[STEAK][..]));
    assert_eq!((state.cook.pantry, state.sous.plates), ([10, 9, 9], 4));
}

#[test]
fn d15_the_server_is_warned_when_a_tip_makes_recipes_impossible() {
    let mut kitchen = kitchen(&[]).tipping(STEAK, "G3 Y4 B6");
    (0..8).for_each(|_| kitchen.state.tips.extend(dice("G6")));
    let spoils = kitchen.game.view(&kitchen.state, Viewer::Seat(3)).server.unwrap().spoils;
    assert!(matches!(spoils[..], [1..=28, 0, 0]));
}

#[test]
fn d16_running_out_with_recipes_undrawn_loses() {
    let mut kitchen = kitchen(&[]);
    (0..6).for_each(|_| kitchen.state.tips.extend(dice("G6 Y6 B6")));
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
        assert_eq!(kitchen.game.earnings(&kitchen.state), half_dollars);
    }
}

#[test]
fn d18_a_pip_is_a_dollar_and_a_sale_is_half_the_minimum_quality() {
    let mut kitchen = kitchen(&[]).tipping(STEAK, "G6 Y5 B6");
    kitchen.tap(Take);
    kitchen.tap(Take);
    let view = kitchen.game.view(&kitchen.state, Viewer::Public);
    assert_eq!((view.tips_cents, view.sales_cents), (1100, 650));
}

#[test]
fn d19_each_star_has_its_printed_price() {
    for (side, prices) in [("easy", [64, 128, 192, 256]), ("hard", [74, 148, 222, 296])] {
        let mut kitchen = kitchen(&[("recipes", side)]);
        assert_eq!(kitchen.game.star_prices, prices);
        for (below, price) in (0..).zip(prices) {
            for (dollars, stars) in [(price - 1, below), (price, below + 1)] {
                let halves = [dollars / 2, dollars - dollars / 2];
                let tips = halves.map(|face| format!("G{face}")).join(" ");
                kitchen.state.tips = dice(&tips).into_iter().collect();
                assert_eq!(kitchen.game.stars(&kitchen.state), stars);
            }
        }
    }
}

#[test]
fn d20_only_the_house_rule_lets_the_server_keep_fewer_tips() {
    assert_eq!(kitchen(&[]).tipping(SALAD, "G2 G2").forbids(Mop), "D15");
    let mut kitchen = kitchen(&[("tips", "up-to-two")]).tipping(SALAD, "G2 G2");
    kitchen.tap(Mop);
    assert_eq!(
        (kitchen.state.cook.pantry, kitchen.game.earnings(&kitchen.state)),
        ([10; 3], (0, 4))
    );
}

#[test]
fn d21_the_kitchen_closes_only_when_nothing_can_be_made() {
    for (greens_kept, ending) in [(8, None), (9, Some(Ending::Closed))] {
        let mut kitchen = kitchen(&[]);
        kitchen.state.chef.deck.push(SALAD);
        (0..10).for_each(|_| kitchen.state.tips.extend(dice("Y6 B6")));
        (0..greens_kept).for_each(|_| kitchen.state.tips.extend(dice("G6")));
        kitchen.tap(Yes);
        assert_eq!(kitchen.state.ending, ending);
        assert_eq!(kitchen.game.stars(&kitchen.state), 2);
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
