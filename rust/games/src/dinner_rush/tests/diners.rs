//! Our extras in the dining room, D29 and D31 to D34.

use kitchen_engine::{Level, Viewer};

use super::twists::menu;
use super::{Kitchen, MENU, PAD_THAI, SALAD, STEAK, dice, kitchen};
use crate::dinner_rush::action::Action::{Approve, Flip, Reject, Up};
use crate::dinner_rush::event::Event;
use crate::dinner_rush::matching::makes;
use crate::dinner_rush::pack::Colour::Green;
use crate::dinner_rush::pieces::{Ending, Role};
use crate::dinner_rush::state::GRILL_PITCH;

const DINERS: &[(&str, &str)] = &[("diners", "on"), ("auto_flip", "on")];

/// Sells the Steak that was drawn and keeps two sixes, and gives the half-dollars that it earned.
fn sell_steak(kitchen: Kitchen) -> (Kitchen, u32) {
    let before = kitchen.game.earnings(&kitchen.state);
    let mut kitchen = kitchen.tipping(STEAK, "G6 Y6 B6");
    kitchen.state.chef.hand.retain(|card| *card != STEAK);
    (0..2).for_each(|_| kitchen.tap(Up));
    let earned = kitchen.game.earnings(&kitchen.state) - before;
    (kitchen, earned)
}

/// What that earns with no extras.
const PLAIN: u32 = 13 + 2 * 12;

#[test]
fn d29_with_prep_every_role_has_work_at_the_bell() {
    for seed in 0..10 {
        let mut kitchen = Kitchen::new(MENU, &[("level", "critic")], 4, seed);
        kitchen.tap(Flip);
        kitchen.wait(1);
        let Kitchen { game, state, .. } = &kitchen;
        let (plated, set) = (&state.server.pass[0], state.sous.plating.as_ref().unwrap());
        assert_eq!(game.ordered(state, plated.card).fault(&plated.stack), None);
        assert!(makes(game.ordered(state, set.card), &set.tray));
        assert_eq!((state.chef.rail.len(), state.chef.hand.len()), (1, game.draws_per_flip));
        assert!(Role::ALL[1..].iter().all(|&role| game.has_work(state, role)));
    }
}

#[test]
fn d29_prep_adds_three_cards_to_a_short_shift_and_no_flip() {
    for (prep, dealt) in [("off", 8), ("on", 11)] {
        let mut kitchen = Kitchen::new(MENU, &[("shift", "short"), ("prep", prep)], 4, 0);
        assert_eq!((kitchen.game.cards_dealt, kitchen.view(Viewer::Public).flips_left), (dealt, 4));
        kitchen.tap(Flip);
        assert_eq!(kitchen.view(Viewer::Public).flips_left, 3);
    }
}

#[test]
fn d31_quick_service_pays_for_the_patience_that_is_left() {
    for (thirds_left, dollars) in [(3, 12), (1, 4), (0, 0)] {
        let mut kitchen = kitchen(DINERS);
        kitchen.state.diners[1].patience = kitchen.game.patience * thirds_left / 3;
        assert_eq!(sell_steak(kitchen).1, PLAIN + 2 * dollars);
    }
}

#[test]
fn d31_patience_runs_down_and_drops_for_the_diner_whose_die_hits_the_floor() {
    let mut kitchen = kitchen(DINERS).called();
    kitchen.throw_at(GRILL_PITCH);
    let left = kitchen.game.patience - kitchen.state.clock;
    let patience = [0, 1].map(|at| kitchen.state.diners[at].patience);
    assert_eq!(patience, [left - kitchen.game.tuning.diners.spill, left]);
}

#[test]
fn d31_only_a_diner_whose_ticket_was_not_called_walks_out_and_that_ends_the_streak() {
    let mut kitchen = kitchen(DINERS).called();
    kitchen.state.streak = 3;
    kitchen.wait(kitchen.game.patience - kitchen.state.clock - 1);
    assert_eq!((kitchen.state.walkouts, kitchen.state.streak), (0, 3));
    kitchen.wait(1);
    let state = &kitchen.state;
    assert_eq!((state.walkouts, state.streak, state.diners[0].card), (1, 0, PAD_THAI));
    assert!(!state.chef.hand.contains(&STEAK) && kitchen.log.contains(&Event::WalkedOut));
}

#[test]
fn d31_a_streak_pays_a_dollar_for_each_dish_before_up_to_five() {
    for (streak, dollars) in [(0, 0), (2, 2), (9, 5)] {
        let mut kitchen = kitchen(DINERS);
        (kitchen.state.streak, kitchen.state.diners[1].patience) = (streak, 0);
        let (kitchen, earned) = sell_steak(kitchen);
        assert_eq!((earned, kitchen.state.streak), (PLAIN + 2 * dollars, streak + 1));
    }
}

#[test]
fn d31_a_lost_dish_ends_the_streak_and_its_diner_goes() {
    let mut kitchen = kitchen(DINERS).checking(STEAK, "G1 Y1 B1");
    kitchen.state.streak = 3;
    kitchen.tap(Reject);
    assert_eq!((kitchen.state.streak, kitchen.state.diners.len()), (0, 1));
}

#[test]
fn d32_a_flip_brings_the_tipped_dice_back_and_the_money_stays() {
    for (deliveries, pantry) in [("off", 28), ("on", 30)] {
        let (mut kitchen, _) = sell_steak(kitchen(&[("deliveries", deliveries)]));
        kitchen.wait(2900);
        kitchen.tap(Flip);
        assert_eq!(kitchen.state.cook.pantry.iter().sum::<u8>(), pantry);
        assert_eq!(kitchen.game.earnings(&kitchen.state), PLAIN);
    }
}

#[test]
fn d32_a_ticket_waits_for_its_dice_only_while_a_delivery_is_still_to_come() {
    for (undrawn, tickets, ending) in [(1, 2, None), (0, 0, Some(Ending::Closed))] {
        let mut kitchen = kitchen(&[("deliveries", "on")]).tipping(SALAD, "G2 G2");
        kitchen.state.chef.deck.truncate(undrawn);
        kitchen.tip_away(Green, 8);
        kitchen.tap(Up);
        assert_eq!(kitchen.view(Viewer::Seat(3)).server.unwrap().prices[0].kills, 2 - tickets);
        kitchen.tap(Up);
        kitchen.wait(1);
        assert_eq!((kitchen.state.chef.hand.len(), kitchen.state.ending), (tickets.into(), ending));
    }
}

#[test]
fn d32_with_no_timer_a_flip_is_due_when_an_order_waits_for_a_delivery() {
    let mut kitchen = kitchen(&[("deliveries", "on"), ("practice", "kitchen")]).called();
    kitchen.tip_away(Green, 10);
    assert_eq!(kitchen.game.hint(&kitchen.state, Role::HeadChef), Some(Flip));
    let mut crew = kitchen.crew(Level::Medium);
    kitchen.run(&mut crew, 100, |_| ());
    assert!(kitchen.log.contains(&Event::Delivered { dice: 10 }));
}

#[test]
fn d33_all_that_is_earned_after_the_last_flip_counts_twice() {
    for (last_orders, undrawn, times) in [("on", 1, 1), ("on", 0, 2), ("off", 0, 1)] {
        let mut kitchen = kitchen(&[("last_orders", last_orders), ("diners", "on")]);
        kitchen.state.chef.deck.truncate(undrawn);
        assert_eq!(sell_steak(kitchen).1, times * (PLAIN + 2 * 12));
    }
}

#[test]
fn d33_last_orders_double_what_a_twist_pays() {
    let [usual, last] = [1, 0].map(|undrawn| {
        let menu = menu(&["sales = 300\ntips = 50\ncritic = 2"]);
        let mut kitchen = Kitchen::new(&menu, &[("last_orders", "on")], 4, 0);
        kitchen.tap(Flip);
        kitchen.state.chef.deck.truncate(undrawn);
        sell_steak(kitchen).1
    });
    assert_eq!((usual, last), (3 * 13 + 12 - 4, 2 * usual));
}

#[test]
fn d33_last_orders_are_announced_at_the_last_flip() {
    let mut kitchen = kitchen(&[("last_orders", "on"), ("auto_flip", "on")]);
    kitchen.state.chef.deck.truncate(3);
    for announced in [false, true] {
        kitchen.wait(3000);
        assert_eq!(kitchen.log.contains(&Event::LastOrders), announced);
    }
}

#[test]
fn d34_a_request_changes_one_colour_or_turns_the_stack_over() {
    let game = kitchen(&[("requests", "on")]).game;
    let stacks =
        ["G6 G6 B6", "B6 G6 B6", "Y6 Y6 B6", "Y6 B6 B6", "Y6 G6 G6", "Y6 G6 Y6", "B6 G6 Y6"];
    let requests = &game.requests[usize::from(PAD_THAI)];
    assert_eq!(requests.len(), stacks.len());
    for (request, stack) in requests.iter().zip(stacks) {
        assert_eq!(request.fault(&dice(stack)), None, "{stack}");
    }
    // The salad is the same upside down, so that is no request.
    assert_eq!(game.requests[usize::from(SALAD)].len(), 4);
}

#[test]
fn d34_a_dish_is_checked_against_the_request_and_not_the_card() {
    for (stack, sold) in [("G6 G6 B6", 1), ("Y6 G6 B6", 0)] {
        let mut kitchen = kitchen(&[("requests", "on")]).checking(PAD_THAI, stack);
        kitchen.state.requests[usize::from(PAD_THAI)] = 1;
        kitchen.tap(Approve);
        assert_eq!(kitchen.state.sold.len(), sold);
    }
}

#[test]
fn d34_some_diners_make_a_request_and_none_does_with_the_rule_off() {
    for (requests, expected) in [("off", 0..=0), ("on", 20..=50)] {
        let mut kitchen = Kitchen::new(MENU, &[("requests", requests)], 4, 0);
        let asking = kitchen.successes(100, |kitchen| {
            kitchen.tap(Flip);
            kitchen.game.ordered(&kitchen.state, kitchen.state.chef.hand[0]).is_special
        });
        assert!(expected.contains(&asking), "{asking}");
    }
}
