//! The rules that the terminal's version adds, or gives a form of its own.

use kitchen_engine::{Game, Viewer};

use super::{Kitchen, kitchen};
use crate::dinner_rush::action::Action::{
    Approve, Ask, Down, Flip, Grip, Pass, Pick, Reject, Say, SendBack, Switch, Throw, Tongs, Up,
};
use crate::dinner_rush::event::Event;
use crate::dinner_rush::pack::Colour::{Brown, Green, Yellow};
use crate::dinner_rush::pieces::{Ending, Role};
use crate::dinner_rush::state::GRILL_PITCH;
use crate::dinner_rush::tests::{PAD_THAI, SALAD, STEAK, dice, middle_of};
use crate::dinner_rush::view::Alarm;

/// How many dice of the first order the Cook can hear or read now, and whether its quality too.
fn words(kitchen: &Kitchen) -> (usize, bool) {
    let order = &kitchen.view(Viewer::Seat(1)).line_cook.unwrap().orders[0];
    (order.stack.iter().flatten().count(), order.quality.is_some())
}

#[test]
fn d7_one_key_calls_a_whole_ticket_and_the_words_fade_unless_they_are_noted() {
    for (notes, kept) in [("off", (0, false)), ("on", (3, true))] {
        let mut kitchen = kitchen(&[("notes", notes)]);
        kitchen.tap(Say);
        for heard in [(0, false), (1, false), (2, false), (3, false), (3, true)] {
            assert_eq!(words(&kitchen), heard);
            kitchen.wait(kitchen.game.say_time());
        }
        assert_eq!(kitchen.log.last(), Some(&Event::Read { card: PAD_THAI }));
        kitchen.wait(kitchen.game.fade_time() - 1);
        assert_eq!(words(&kitchen), (3, true));
        kitchen.wait(1);
        assert_eq!(words(&kitchen), kept);
    }
}

#[test]
fn d7_the_chef_answers_the_cook_before_calling_another_ticket() {
    let mut kitchen = kitchen(&[]).called();
    kitchen.wait(kitchen.game.fade_time());
    kitchen.tap(Ask);
    assert_eq!(kitchen.forbids(Ask), "D7");
    kitchen.tap(Say);
    kitchen.wait(kitchen.game.say_time());
    assert_eq!((words(&kitchen), &kitchen.state.chef.hand[..]), ((1, false), &[STEAK][..]));
    assert!(!kitchen.state.chef.rail[0].is_asked);
}

#[test]
fn d8_a_die_between_grills_is_on_the_floor_for_a_while_even_on_easy() {
    let mut kitchen = kitchen(&[]).called();
    kitchen.throw_at(GRILL_PITCH);
    assert_eq!((kitchen.state.cook.cooked.len(), kitchen.state.cook.pantry[0]), (0, 9));
    kitchen.wait(kitchen.game.tuning.line_cook.fetch_time);
    assert_eq!(kitchen.state.cook.pantry[0], 10);
}

#[test]
fn d9_one_die_too_many_clears_the_grill() {
    for (level, room) in [("easy", 2), ("medium", 1)] {
        let mut kitchen = kitchen(&[("line_cook", level)]).called();
        (0..room).for_each(|_| kitchen.throw_on(2));
        assert_eq!(kitchen.state.cook.cooked.len(), room);
        kitchen.throw_on(2);
        assert_eq!(
            (kitchen.state.cook.cooked.len(), kitchen.state.cook.floor.len()),
            (0, room + 1)
        );
    }
}

#[test]
fn d10_any_set_with_enough_dice_can_be_passed_and_d26_sent_back() {
    assert_eq!(kitchen(&[]).forbids(Pass), "D7");
    assert_eq!(kitchen(&[]).cooked("Y6 G6").forbids(Pass), "D10");
    let mut kitchen = kitchen(&[]).passed("G1 G1 G1");
    assert_eq!(kitchen.state.chef.hand[..], [STEAK]);
    kitchen.tap(SendBack);
    let state = &kitchen.state;
    assert_eq!(state.chef.hand[..], [PAD_THAI, STEAK]);
    assert_eq!((state.cook.pantry, state.sous.plates, state.discarded.len()), ([10; 3], 4, 0));
}

#[test]
fn d11_the_swing_calms_and_a_die_let_go_at_its_end_topples() {
    let mut kitchen = kitchen(&[]).passed("Y6 G6 B6");
    kitchen.tap(Grip { colour: Yellow });
    let first = kitchen.state.sous.tongs.unwrap();
    kitchen.wait(800);
    let speed = kitchen.state.sous.tongs.unwrap().speed.abs();
    assert!(speed == kitchen.game.tongs.least_speed && speed < first.speed.abs());
    kitchen.state.sous.tongs = Some(first);
    kitchen.tap(Tongs);
    assert_eq!(
        (&kitchen.state.discarded[..], kitchen.state.cook.pantry),
        (&[PAD_THAI][..], [10; 3])
    );
}

#[test]
fn d14_and_d24_each_wrong_verdict_costs() {
    let outcome = |stack, verdict| {
        let state = kitchen(&[]).judged(stack, verdict).state;
        (state.sold.len(), state.discarded.len(), state.refunds)
    };
    assert_eq!(outcome("G2 G2", Approve), (1, 0, 0));
    assert_eq!(outcome("G2 G2", Reject), (0, 1, 0));
    assert_eq!(outcome("G1 G2", Reject), (0, 1, 0));
    assert_eq!(outcome("G1 G2", Approve), (0, 1, 1));

    let mut kitchen = kitchen(&[]).judged("G1 G2", Approve);
    assert_eq!(kitchen.game.earnings(&kitchen.state), 0);
    kitchen.state.till.tips = 2 * 60;
    assert_eq!(
        kitchen.game.earnings(&kitchen.state),
        2 * (60 - kitchen.game.tuning.head_chef.refund)
    );
}

#[test]
fn d20_the_server_may_leave_early_once_dice_are_scarce_unless_tips_are_two() {
    for (tips, with_nine, with_eight) in
        [("two-at-first", false, true), ("two", false, false), ("up-to-two", true, true)]
    {
        let mut kitchen = kitchen(&[("tips", tips)]).judged("G2 G6", Approve);
        let may_leave = |kitchen: &Kitchen| kitchen.game.check(&kitchen.state, 3, Down).is_ok();
        kitchen.tip_away(Yellow, 10);
        kitchen.tip_away(Brown, 10);
        kitchen.tip_away(Green, 1);
        assert_eq!(may_leave(&kitchen), with_nine, "{tips}");
        kitchen.tap(Up);
        assert_eq!(may_leave(&kitchen), with_eight, "{tips}");
    }
}

#[test]
fn d20_a_die_that_is_not_kept_goes_back_to_the_pantry() {
    let mut kitchen = kitchen(&[("tips", "up-to-two")]).judged("G2 G6", Approve);
    for action in [Up, Down] {
        kitchen.tap(action);
    }
    assert_eq!((&kitchen.state.tips[..], kitchen.state.cook.pantry[0]), (&dice("G6")[..], 9));
    assert_eq!(kitchen.log.last(), Some(&Event::Tipped { card: SALAD, dollars: 6 }));
}

#[test]
fn d22_no_number_of_stray_flips_throws_the_sand_away() {
    let mut kitchen = kitchen(&[]);
    assert_eq!(kitchen.forbids(Flip), "D22");
    kitchen.wait(1000);
    (0..3).for_each(|_| kitchen.tap(Flip));
    kitchen.wait(kitchen.game.tuning.timer.doubt_time);
    assert_eq!(
        (kitchen.state.sand, kitchen.forbids(Approve)),
        (2000 - kitchen.game.tuning.timer.doubt_time, "D14")
    );
    for action in [Flip, Approve] {
        kitchen.tap(action);
    }
    assert_eq!(
        (kitchen.state.sand, kitchen.state.chef.hand.len()),
        (1000 + kitchen.game.tuning.timer.doubt_time, 4)
    );
}

#[test]
fn d23_a_tip_is_priced_for_everyone_and_clears_the_tickets_that_it_kills() {
    let mut kitchen = kitchen(&[]);
    kitchen.tap(Say);
    kitchen.tip_away(Green, 8);
    let mut kitchen = kitchen.judged("G2 G2", Approve);
    kitchen.tap(Up);
    let price = kitchen.view(Viewer::Screen(0b10)).server.unwrap().prices[0];
    assert!(price.left == 0 && price.kills >= 2);
    kitchen.tap(Up);
    assert_eq!((kitchen.state.chef.hand.len(), kitchen.state.chef.rail.len()), (0, 0));
    assert!(kitchen.log.contains(&Event::Cleared { card: PAD_THAI }));
}

#[test]
fn with_nothing_to_cook_the_sand_races_but_leaves_time_to_flip() {
    let mut kitchen = kitchen(&[]);
    kitchen.state.chef.hand.clear();
    assert_eq!(kitchen.game.view(&kitchen.state, Viewer::Public).alarm, Alarm::Racing);
    kitchen.wait(300);
    assert_eq!(kitchen.game.view(&kitchen.state, Viewer::Public).alarm, Alarm::Now);
    assert!(kitchen.state.sand > kitchen.game.tuning.timer.flip_warning / 2);
    kitchen.wait(kitchen.game.tuning.timer.flip_warning);
    assert_eq!(kitchen.state.ending, Some(Ending::Lost));
}

#[test]
fn d25_a_hand_holds_three_dice_that_head_for_three_grills() {
    let mut kitchen = kitchen(&[]).called().called();
    assert_eq!(kitchen.forbids(Throw), "D8");
    (0..3).for_each(|_| kitchen.tap(Pick { colour: Green }));
    kitchen.tap(Switch);
    assert_eq!(kitchen.forbids(Pick { colour: Green }), "D25");
    kitchen.state.cook.aim.at = middle_of(4);
    kitchen.tap(Throw);
    let marks: Vec<_> = kitchen.state.cook.flights.iter().map(|flight| flight.mark).collect();
    assert_eq!(marks, [4, 5, 0].map(middle_of));
}

#[test]
fn d27_among_diners_a_faster_pace_shakes_more_dishes_off() {
    let mut kitchen = kitchen(&[]).carrying(SALAD, "G2 G2");
    let [creeping, walking, running] = [0, 1, 2].map(|pace| {
        kitchen.successes(200, |kitchen| {
            (kitchen.state.server.pace, kitchen.state.server.crowds) = (pace, u8::MAX);
            kitchen.wait(50);
            kitchen.state.discarded.len() == 1
        })
    });
    assert!(creeping == 0 && walking < running);
}

#[test]
fn d28_the_card_is_down_from_the_grip_until_the_tongs_have_been_still() {
    let is_up = |kitchen: &Kitchen| {
        let pane = kitchen.game.view(&kitchen.state, Viewer::Seat(2)).sous_chef.unwrap();
        pane.dish.unwrap().card.is_some()
    };
    let mut kitchen = kitchen(&[]).passed("Y6 G6 B6");
    assert!(is_up(&kitchen));
    kitchen.release_at(Yellow, 0);
    kitchen.wait(kitchen.game.tuning.sous_chef.look_time - 1);
    assert!(!is_up(&kitchen));
    kitchen.wait(1);
    assert!(is_up(&kitchen));
}

#[test]
fn a_sous_chef_who_presses_nothing_is_what_cost_most() {
    let mut kitchen = kitchen(&[("auto_flip", "on"), ("shift", "short")]).passed("Y6 G6 B6");
    while kitchen.state.ending.is_none() {
        // The Chef and the Cook keep their hands moving.
        for role in [Role::HeadChef, Role::LineCook] {
            kitchen.state.records[role as usize].still = 0;
        }
        kitchen.wait(100);
    }
    assert_eq!(kitchen.game.view(&kitchen.state, Viewer::Public).costs[0].role, Role::SousChef);
}
