//! Keys act at once or are kept, and no rhythm passes a check.

use super::{Kitchen, PAD_THAI, SALAD, STEAK, dice, kitchen, middle_of};
use crate::dinner_rush::action::Action::{
    Call, Grip, Keep, Pass, Pick, Say, Switch, Throw, TicketDown, Tongs, Up,
};
use crate::dinner_rush::event::Event;
use crate::dinner_rush::pack::Colour::{self, Brown, Green, Yellow};
use crate::dinner_rush::state::{AISLE, Errand, GRILL_PITCH};

/// The longest that a key may wait.
const A_MOMENT: u32 = 30;

fn hand(kitchen: &Kitchen) -> Vec<Colour> {
    kitchen.state.cook.hand.iter().map(|die| die.colour).collect()
}

/// Pad Thai's three dice, just thrown. They will all land on grills.
fn just_thrown() -> Kitchen {
    let steady = [("line_cook.easy.bounce", "0"), ("line_cook.easy.jostle", "0")];
    let mut kitchen = kitchen(&steady).called();
    for colour in [Yellow, Green, Brown] {
        kitchen.tap(Pick { colour });
    }
    kitchen.state.cook.aim.at = middle_of(0);
    kitchen.tap(Throw);
    kitchen
}

#[test]
fn d25_a_colours_key_takes_a_new_die_until_the_order_has_all_its_dice() {
    let mut kitchen = kitchen(&[]).cooked("G1 Y1");
    kitchen.tap(Pick { colour: Green });
    assert_eq!((hand(&kitchen), kitchen.state.cook.pantry), (vec![Green], [8, 9, 10]));
    assert_eq!(kitchen.state.cook.dice_for(PAD_THAI), dice("G1 Y1"));
}

#[test]
fn d25_a_reroll_is_one_key_and_takes_the_colours_worst_die() {
    for faces in ["G5 G2", "G2 G5"] {
        let mut kitchen = kitchen(&[]);
        kitchen.state.chef.hand[0] = SALAD;
        let mut kitchen = kitchen.cooked(faces);
        kitchen.tap(Pick { colour: Green });
        assert_eq!((hand(&kitchen), kitchen.state.cook.pantry), (vec![Green], [8, 10, 10]));
        assert_eq!(kitchen.state.cook.dice_for(SALAD), dice("G5"));
    }
}

#[test]
fn d25_a_colour_that_the_order_lacks_swaps_out_a_wrong_die() {
    let mut kitchen = kitchen(&[]).cooked("Y1 G6 G3");
    kitchen.tap(Pick { colour: Brown });
    assert_eq!((hand(&kitchen), kitchen.state.cook.pantry), (vec![Brown], [9, 9, 9]));
    assert_eq!(kitchen.state.cook.dice_for(PAD_THAI), dice("Y1 G6"));
}

#[test]
fn d25_a_wrong_die_in_a_full_hand_is_swapped_too() {
    let mut kitchen = kitchen(&[]).called();
    for colour in [Yellow, Green, Green, Brown] {
        kitchen.tap(Pick { colour });
    }
    assert_eq!((hand(&kitchen), kitchen.state.cook.pantry), (vec![Yellow, Green, Brown], [9; 3]));
}

#[test]
fn d10_the_cook_has_two_orders_and_may_pass_the_second_first() {
    let mut kitchen = kitchen(&[("head_chef", "hard")]).cooked("Y6").cooked("G5 Y5 B5");
    assert_eq!((kitchen.forbids(Call { ticket: 0 }), kitchen.forbids(Pass)), ("D7", "D10"));
    for action in [Switch, Pass] {
        kitchen.tap(action);
    }
    let (set, cook) = (&kitchen.state.sous.queue[0], &kitchen.state.cook);
    assert_eq!((set.card, &set.tray), (STEAK, &dice("G5 Y5 B5")));
    assert_eq!((cook.dice_for(PAD_THAI), kitchen.forbids(Switch)), (dice("Y6"), "D10"));
}

#[test]
fn d10_one_order_can_take_the_last_die_of_a_colour_from_the_other() {
    let mut kitchen = kitchen(&[]).called().cooked("G5");
    kitchen.tip_away(Green, 9);
    kitchen.tap(Pick { colour: Green });
    assert_eq!((hand(&kitchen), kitchen.state.cook.cooked.len()), (vec![Green], 0));
    assert_eq!(kitchen.forbids(Pick { colour: Green }), "D15");
}

#[test]
fn d10_a_set_waits_on_the_grills_while_two_wait_for_the_tongs() {
    let mut kitchen = kitchen(&[]).cooked("Y6 G6 B6");
    let set = kitchen.dish(SALAD, "", "G3 G3");
    kitchen.state.sous.queue.extend([set.clone(), set]);
    assert_eq!(kitchen.forbids(Pass), "D10");
    kitchen.wait(1);
    kitchen.tap(Pass);
}

#[test]
fn a_pass_that_is_pressed_while_dice_are_in_the_air_is_kept() {
    let mut kitchen = just_thrown();
    kitchen.tap(Pass);
    assert!(kitchen.state.sous.queue.is_empty());
    kitchen.wait(A_MOMENT);
    assert_eq!(kitchen.log.last(), Some(&Event::Passed { card: PAD_THAI }));
}

#[test]
fn kept_keys_are_played_in_order_and_one_that_no_longer_applies_is_dropped() {
    let mut kitchen = just_thrown();
    for action in [Pick { colour: Brown }, Pass, Pick { colour: Green }] {
        kitchen.tap(action);
    }
    assert!(hand(&kitchen).is_empty());
    kitchen.wait(A_MOMENT);
    assert_eq!((hand(&kitchen), kitchen.state.chef.rail.len()), (vec![Brown, Green], 1));
}

#[test]
fn the_key_to_take_a_dish_is_kept_while_the_server_returns() {
    for (is_pressed, errand) in [(true, Errand::Carrying), (false, Errand::Free)] {
        let mut kitchen = kitchen(&[]).tipping(SALAD, "G3 G3");
        let next = kitchen.dish(STEAK, "G5 Y5 B5", "");
        kitchen.state.server.pass.push(next);
        kitchen.state.server.place = AISLE;
        (0..2).for_each(|_| kitchen.tap(Keep { colour: Green }));
        if is_pressed {
            kitchen.tap(Up);
        }
        assert_eq!(kitchen.state.server.errand, Errand::Returning);
        kitchen.wait(A_MOMENT);
        assert_eq!(kitchen.state.server.errand, errand);
    }
}

#[test]
fn d7_each_ticket_has_a_key_and_the_hand_can_be_turned() {
    for keys in [&[Call { ticket: 1 }][..], &[TicketDown, Say]] {
        let mut kitchen = kitchen(&[]);
        assert_eq!(kitchen.forbids(Call { ticket: 2 }), "D7");
        for &key in keys {
            kitchen.tap(key);
        }
        assert_eq!(kitchen.log.last(), Some(&Event::Called { card: STEAK }));
    }
}

#[test]
fn d7_a_second_call_is_taken_at_once_and_read_after_the_first() {
    let mut kitchen = kitchen(&[]);
    (0..2).for_each(|_| kitchen.tap(Say));
    for told in [[5, 0], [5, 5]] {
        kitchen.wait(5 * kitchen.game.say_time() - 1);
        assert_eq!([0, 1].map(|at| kitchen.state.chef.rail[at].told), told);
    }
}

#[test]
fn d11_of_two_dice_in_a_colour_the_tongs_grip_the_one_that_suits_the_place() {
    // On the Hard side, the salad's top die must show 5 or 6.
    for tray in ["G2 G5", "G5 G2"] {
        let mut kitchen = kitchen(&[("recipes", "hard")]).plating(SALAD, "", tray);
        (0..2).for_each(|_| kitchen.release_at(Green, 0));
        assert_eq!(kitchen.state.server.pass[0].stack, dice("G2 G5"));
    }
}

#[test]
fn d11_no_fixed_delay_after_a_grip_plates_a_dish_as_watching_does() {
    let mut kitchen = kitchen(&[]).plating(STEAK, "", "G5 Y5 B5");
    let mut plated = |wait: &dyn Fn(&mut Kitchen)| {
        kitchen.successes(40, |kitchen| {
            [Green, Yellow, Brown].into_iter().all(|colour| {
                kitchen.tap(Grip { colour });
                wait(kitchen);
                kitchen.tap(Tongs);
                kitchen.state.discarded.is_empty()
            })
        })
    };
    let watching = plated(&|kitchen| {
        let tongs = kitchen.state.sous.tongs.unwrap();
        kitchen.wait((tongs.at / tongs.speed).unsigned_abs());
    });
    let blind = (0..400).step_by(5).map(|delay| plated(&|kitchen| kitchen.wait(delay))).max();
    assert!(watching == 40 && blind <= Some(12), "{watching} and {blind:?}");
}

#[test]
fn d8_no_fixed_beat_of_throws_lands_the_dice_as_watching_does() {
    let mut kitchen = kitchen(&[("practice", "kitchen")]).called();
    let start = kitchen.state.clone();
    // Each run starts with a throw that is dead centre. Ten runs of ten more are counted.
    let mut landed = |wait: &dyn Fn(&mut Kitchen)| {
        kitchen.state = start.clone();
        let mut landed = 0;
        for _ in 0..10 {
            kitchen.state.cook.cooked.clear();
            kitchen.throw_on(1);
            for _ in 0..10 {
                kitchen.state.cook.cooked.clear();
                kitchen.state.cook.floor.clear();
                (kitchen.state.cook.pantry, kitchen.state.cook.misses) = ([10; 3], 0);
                kitchen.tap(Pick { colour: Green });
                wait(&mut kitchen);
                kitchen.tap(Throw);
                kitchen.wait(kitchen.game.tuning.line_cook.flight);
                landed += 1 - kitchen.state.cook.misses;
            }
        }
        landed
    };
    let watching = landed(&|kitchen| {
        while (kitchen.state.cook.aim.at % GRILL_PITCH - middle_of(0)).abs() > 10 {
            kitchen.wait(1);
        }
    });
    let blind = (0..300).step_by(3).map(|beat| landed(&|kitchen| kitchen.wait(beat))).max();
    assert!(watching == 100 && blind <= Some(60), "{watching} and {blind:?}");
}
