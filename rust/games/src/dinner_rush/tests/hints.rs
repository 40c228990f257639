//! The next key, for a beginner.

use kitchen_engine::{Level, Seat, Viewer};
use serde_json::{Value, json};

use super::{Kitchen, LEVELS, MENU, SALAD, kitchen, kitchen_for};
use crate::dinner_rush::action::Action::{self, Left, Pick, Right, SendBack, Throw, Tongs};
use crate::dinner_rush::pack::Colour::{Green, Yellow};
use crate::dinner_rush::pieces::{Ending, Role};
use crate::dinner_rush::state::{Errand, GRILL_PITCH};

/// Whether this is a good moment for a key. Only throws and releases have bad ones.
fn is_well_timed(kitchen: &Kitchen, action: Action) -> bool {
    let Kitchen { game, state, .. } = kitchen;
    match action {
        Throw => {
            let (aim, room) =
                (state.cook.aim, kitchen.view(Viewer::Everything).line_cook.unwrap().room);
            let has_room = room[(aim.at / GRILL_PITCH) as usize % room.len()] > 0;
            (aim.at % GRILL_PITCH - GRILL_PITCH / 2).abs() <= aim.speed.abs()
                && (has_room || room == [0; 6])
        }
        Tongs => {
            let (dish, tongs) = (state.sous.plating.as_ref().unwrap(), state.sous.tongs.unwrap());
            let (low, high) = game.sure_span(dish, dish.tray[state.sous.chosen]);
            (tongs.at - i32::midpoint(low, high)).abs() <= tongs.speed.abs()
        }
        _ => true,
    }
}

/// Presses the key that one of a seat's roles is told to, and nothing else.
fn follow_a_hint(kitchen: &mut Kitchen, seat: Seat) {
    let Kitchen { game, state, .. } = &*kitchen;
    let is_walking = state.server.errand == Errand::Carrying && !game.is_server_held(state);
    let is_busy = is_walking && state.seat_of(Role::Server) == seat;
    let roles = [Role::HeadChef, Role::Server, Role::SousChef, Role::LineCook].into_iter();
    let mut own = roles.filter(|&role| state.seat_of(role) == seat);
    let hint = own.find_map(|role| {
        game.hint(state, role).filter(|_| !is_busy || matches!(role, Role::HeadChef | Role::Server))
    });
    if let Some(action) = hint.filter(|&action| is_well_timed(kitchen, action)) {
        kitchen.try_as(seat, action);
    }
}

#[test]
fn following_the_hints_serves_dishes_in_every_role_beside_bots() {
    for seat in 0..4 {
        let mut kitchen = Kitchen::new(MENU, &[("level", "first-day")], 4, seat.into());
        let mut crew = kitchen.crew(Level::Medium);
        crew.remove(seat.into());
        kitchen.run(&mut crew, 20_000, |kitchen| follow_a_hint(kitchen, seat));
        assert!(kitchen.state.sold.len() >= 8, "seat {seat} sold {:?}", kitchen.state.sold);
    }
}

#[test]
fn a_crew_that_only_follows_the_hints_finishes_the_deck_at_every_level() {
    for seed in 0..6 {
        let (level, seats) = (LEVELS[seed as usize % 6], 2 + (seed + seed / 6) as u8 % 3);
        let rules = [("level", level), ("shift", "short"), ("practice", "kitchen")];
        let mut kitchen = Kitchen::new(MENU, &rules, seats, seed);
        kitchen.run(&mut [], 180_000, |kitchen| {
            (0..seats).for_each(|seat| follow_a_hint(kitchen, seat));
        });
        let state = &kitchen.state;
        assert_eq!(
            (state.ending, state.refunds),
            (Some(Ending::Closed), 0),
            "{level}, seed {seed}"
        );
        assert!(state.sold.len() > state.discarded.len(), "{level}, seed {seed}");
    }
}

#[test]
fn the_hints_flip_the_timer_in_time() {
    let mut kitchen = Kitchen::new(MENU, &[("shift", "short")], 3, 0);
    kitchen.run(&mut [], 20_000, |kitchen| (0..3).for_each(|seat| follow_a_hint(kitchen, seat)));
    assert_eq!(kitchen.winners(), Some(vec![0, 1, 2]));
}

#[test]
fn a_server_who_left_a_dish_standing_is_told_a_key_that_takes_it_on() {
    let mut kitchen = kitchen_for(2, &[]).called().carrying(SALAD, "G3 G3");
    assert_eq!(kitchen.game.hint(&kitchen.state, Role::Server), None);
    kitchen.tap(Pick { colour: Green });
    assert!(matches!(kitchen.game.hint(&kitchen.state, Role::Server), Some(Left | Right)));
}

#[test]
fn a_cook_whose_next_colour_is_out_is_told_to_get_on_with_the_rest() {
    let mut kitchen = kitchen(&[("deliveries", "on")]).called();
    kitchen.tip_away(Yellow, 10);
    assert_eq!(kitchen.game.hint(&kitchen.state, Role::LineCook), Some(Pick { colour: Green }));
}

#[test]
fn a_wrong_set_is_to_be_sent_back() {
    let kitchen = kitchen(&[]).passed("Y6 G6 B1");
    assert_eq!(kitchen.game.hint(&kitchen.state, Role::SousChef), Some(SendBack));
}

#[test]
fn a_hint_is_for_its_own_player_who_is_stuck_after_five_seconds() {
    let chefs = |kitchen: &Kitchen, seat| {
        let station = json!(kitchen.view(Viewer::Seat(seat)).stations[0]);
        (station["hint"]["do"].clone(), station["is_stuck"] == true)
    };
    let (mut hinted, mut plain) = (kitchen(&[("hints", "on")]), kitchen(&[]));
    hinted.wait(499);
    assert_eq!(chefs(&hinted, 0), (json!("call"), false));
    hinted.wait(1);
    plain.wait(500);
    assert_eq!(chefs(&hinted, 0), (json!("call"), true));
    assert_eq!([chefs(&hinted, 1), chefs(&plain, 0)], [(Value::Null, false), (Value::Null, false)]);
}
