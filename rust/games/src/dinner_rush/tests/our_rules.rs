//! The rules that the terminal's version adds, or gives a form of its own.

use kitchen_engine::{Game, Viewer};

use super::{Kitchen, kitchen};
use crate::dinner_rush::action::Action::{
    Approve, Ask, Down, Flip, Pass, Pick, Reject, Right, Say, SendBack, Throw, TicketDown, Tongs,
    Up,
};
use crate::dinner_rush::event::Event;
use crate::dinner_rush::pieces::{Ending, Role};
use crate::dinner_rush::state::{GRILL_PITCH, STRETCH};
use crate::dinner_rush::tests::{MENU, PAD_THAI, SALAD, STEAK, dice};
use crate::dinner_rush::view::Alarm;

/// The parts that the Cook can still hear, and those in the notes.
fn words(kitchen: &Kitchen) -> [Vec<u8>; 2] {
    let pane = kitchen.game.view(&kitchen.state, Viewer::Seat(1)).line_cook.unwrap();
    [
        pane.heard.iter().map(|words| words.part).collect(),
        pane.notes.iter().map(|words| words.part).collect(),
    ]
}

#[test]
fn d7_a_card_is_read_a_part_to_a_tap_and_the_words_fade_unless_they_are_noted() {
    for (notes, kept) in [("off", vec![]), ("on", vec![0, 1, 2, 3, 4])] {
        let mut kitchen = kitchen(&[("notes", notes)]);
        let chef = kitchen.game.tuning.head_chef;
        let words_time = chef.say_time + chef.fade_time;
        kitchen.tap(Say);
        assert_eq!((kitchen.forbids(Say), &words(&kitchen)[0][..]), ("D7", &[0][..]));
        kitchen.wait(words_time);
        kitchen.say(4);
        assert_eq!(kitchen.log.last(), Some(&Event::Read { card: PAD_THAI }));
        kitchen.wait(words_time);
        assert_eq!(words(&kitchen), [vec![], kept]);
    }
}

#[test]
fn d7_asking_turns_the_chef_back_to_the_cooks_ticket() {
    let mut kitchen = kitchen(&[]);
    kitchen.say(5);
    kitchen.tap(TicketDown);
    kitchen.tap(Ask);
    assert_eq!((kitchen.state.chef.chosen, kitchen.forbids(Ask)), (Some(PAD_THAI), "D7"));
    kitchen.say(1);
    assert_eq!((words(&kitchen)[0].last(), kitchen.state.chef.asked), (Some(&1), None));
}

#[test]
fn d8_a_die_between_grills_is_on_the_floor_for_a_while_even_on_easy() {
    let mut kitchen = kitchen(&[]);
    kitchen.throw_at(GRILL_PITCH);
    assert_eq!((kitchen.state.cook.cooked.len(), kitchen.state.cook.pantry[0]), (0, 9));
    kitchen.wait(kitchen.game.tuning.line_cook.fetch_time);
    assert_eq!(kitchen.state.cook.pantry[0], 10);
}

#[test]
fn d9_one_die_too_many_clears_the_grill() {
    for (level, room) in [("easy", 2), ("medium", 1)] {
        let mut kitchen = kitchen(&[("line_cook", level)]);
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
fn d10_any_set_can_be_passed_and_d26_sent_back() {
    assert_eq!(kitchen(&[]).forbids(Pass), "D7");
    let mut kitchen = kitchen(&[]).passed("G1 G1");
    assert_eq!(kitchen.state.chef.hand[..], [STEAK]);
    kitchen.tap(SendBack);
    let state = &kitchen.state;
    assert_eq!(state.chef.hand[..], [PAD_THAI, STEAK]);
    assert_eq!((state.cook.pantry, state.sous.plates, state.discarded.len()), ([10; 3], 4, 0));
}

#[test]
fn d11_the_swing_calms_and_a_die_let_go_at_its_end_topples() {
    let mut kitchen = kitchen(&[]).passed("Y6 G6 B6");
    kitchen.tap(Tongs);
    let first = kitchen.state.sous.tongs.unwrap();
    kitchen.wait(kitchen.game.tuning.sous_chef.lift_time + 400);
    assert!(2 * kitchen.state.sous.tongs.unwrap().speed.abs() < first.speed);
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
    kitchen.state.tips.extend([dice("Y6")[0]; 10]);
    assert_eq!(
        kitchen.game.earnings(&kitchen.state),
        2 * (60 - kitchen.game.tuning.head_chef.refund)
    );
}

#[test]
fn d20_the_server_may_leave_early_unless_tips_are_two() {
    assert_eq!(kitchen(&[("tips", "two")]).judged("G2 G6", Approve).forbids(Down), "D15");
    let mut kitchen = kitchen(&[]).judged("G2 G6", Approve);
    for action in [Right, Up, Down] {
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
    kitchen.say(1);
    kitchen.state.tips.extend([dice("G1")[0]; 8]);
    kitchen.state.cook.pantry[0] = 2;
    let mut kitchen = kitchen.judged("G2 G2", Approve);
    kitchen.tap(Up);
    let price = kitchen.game.view(&kitchen.state, Viewer::Seat(1)).price.unwrap();
    assert!(price.left == 0 && price.kills >= 2);
    kitchen.tap(Up);
    assert_eq!((kitchen.state.chef.hand.len(), kitchen.state.cook.ticket), (0, None));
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
    let mut kitchen = kitchen(&[]);
    assert_eq!(kitchen.forbids(Throw), "D8");
    (0..3).for_each(|_| kitchen.tap(Pick));
    assert_eq!(kitchen.forbids(Pick), "D25");
    kitchen.state.cook.aim.at = 1000;
    kitchen.tap(Throw);
    let marks: Vec<_> = kitchen.state.cook.flights.iter().map(|flight| flight.mark).collect();
    assert_eq!(marks, [1000, 1000 + GRILL_PITCH, 1000 - GRILL_PITCH]);
}

#[test]
fn d27_among_diners_a_faster_pace_shakes_more_dishes_off() {
    let falls = |pace| {
        let fell = |&seed: &u64| {
            let mut kitchen = Kitchen::new(MENU, &[], 4, seed);
            kitchen.tap(Flip);
            let mut kitchen = kitchen.carrying(SALAD, "G2 G2");
            (kitchen.state.server.pace, kitchen.state.server.crowds) = (pace, u8::MAX);
            kitchen.wait(50);
            assert!(kitchen.state.server.place < STRETCH);
            kitchen.state.discarded.len() == 1
        };
        (0..200).filter(fell).count()
    };
    assert!(falls(0) == 0 && falls(1) < falls(2));
}

#[test]
fn d28_the_card_is_down_from_the_grip_until_the_tongs_have_been_still() {
    let is_up = |kitchen: &Kitchen| {
        let pane = kitchen.game.view(&kitchen.state, Viewer::Seat(2)).sous_chef.unwrap();
        pane.dish.unwrap().card.is_some()
    };
    let mut kitchen = kitchen(&[]).passed("Y6 G6 B6");
    assert!(is_up(&kitchen));
    kitchen.tap(Tongs);
    kitchen.wait(kitchen.game.tuning.sous_chef.lift_time);
    kitchen.state.sous.tongs.as_mut().unwrap().at = 0;
    kitchen.tap(Tongs);
    kitchen.wait(
        kitchen.game.tuning.sous_chef.settle_time + kitchen.game.tuning.sous_chef.look_time - 1,
    );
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
