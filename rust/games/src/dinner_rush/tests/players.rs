//! Hopping (D35), a player's own assists (D36), and what is counted of their taps.

use kitchen_engine::{Game, Viewer};

use super::{Kitchen, MENU, SALAD, STEAK, kitchen, kitchen_for, middle_of};
use crate::dinner_rush::action::Action::{
    Assist, Flip, Grip, Help, Hop, Left, Pick, Say, Throw, TicketDown, Tongs,
};
use crate::dinner_rush::pack::Colour::Green;
use crate::dinner_rush::pieces::Role::{HeadChef, LineCook, Server, SousChef};
use crate::dinner_rush::records::Timing;
use crate::dinner_rush::state::{Errand, FALL};

fn assisted(seat: u8, late: i16, wide: bool) -> Kitchen {
    let mut kitchen = kitchen(&[("helping", "on")]);
    kitchen.tap(Assist { seat, late, wide });
    kitchen
}

#[test]
fn d35_a_hop_swaps_all_of_two_players_roles() {
    for (seats, role, owners, places) in [
        (4, SousChef, [2, 1, 0, 3], &[SousChef, LineCook, HeadChef, Server][..]),
        (3, LineCook, [1, 0, 2, 1], &[LineCook, HeadChef, SousChef]),
        (3, Server, [0, 1, 2, 0], &[Server, LineCook, SousChef]),
        (2, Server, [1, 0, 1, 0], &[Server, HeadChef]),
        (2, SousChef, [0, 1, 0, 1], &[SousChef, LineCook]),
    ] {
        let mut kitchen = kitchen_for(seats, &[]);
        kitchen.tap(Hop { seat: 0, role });
        let stations: Vec<_> = kitchen.state.players.iter().map(|player| player.at).collect();
        assert_eq!((kitchen.state.seats, &stations[..]), (owners, places));
    }
}

#[test]
fn d35_the_keys_and_the_cards_stay_with_the_station() {
    let mut kitchen = kitchen(&[]);
    kitchen.tap(Hop { seat: 0, role: LineCook });
    let may_call = [0, 1].map(|seat| kitchen.game.check(&kitchen.state, seat, Say).is_ok());
    let tickets =
        [0, 1].map(|seat| kitchen.view(Viewer::Screen(1 << seat)).head_chef.unwrap().tickets.len());
    assert_eq!((may_call, tickets), ([false, true], [0, 2]));
}

#[test]
fn d35_a_player_who_hops_to_a_dish_in_hand_has_a_moment_that_any_key_ends() {
    let mut kitchen = kitchen(&[]).carrying(SALAD, "G3 G3");
    kitchen.tap(Hop { seat: 0, role: Server });
    kitchen.wait(kitchen.game.tuning.server.handover_time - 1);
    assert_eq!(kitchen.state.server.place, 0);
    kitchen.tap(Left);
    kitchen.wait(1);
    assert!(kitchen.state.server.place > 0);
}

#[test]
fn nobody_hops_or_is_assisted_for_another_player_and_nobody_hops_in_a_drill() {
    let Kitchen { game, state, .. } = kitchen(&[]);
    for action in [Hop { seat: 0, role: Server }, Assist { seat: 0, late: 0, wide: true }] {
        assert_eq!(game.check(&state, 1, action).unwrap_err().rule, "D1");
    }
    let drill = Kitchen::new(MENU, &[("practice", "server")], 4, 0);
    assert_eq!(drill.forbids(Hop { seat: 3, role: HeadChef }), "practice");
}

#[test]
fn d36_a_correction_judges_a_throw_as_if_it_had_come_sooner() {
    for (late, misses) in [(0, 1), (160, 0), (-160, 1)] {
        let mut kitchen = assisted(1, late, false).called();
        kitchen.tap(Pick { colour: Green });
        (kitchen.state.cook.aim.at, kitchen.state.cook.aim.speed) = (middle_of(2), 10);
        kitchen.wait(16);
        kitchen.tap(Throw);
        kitchen.wait(30);
        assert_eq!(kitchen.state.cook.misses, misses);
    }
}

#[test]
fn d36_a_correction_judges_a_release_as_if_it_had_come_sooner_or_later() {
    for late in [-100, 100] {
        let mut kitchen = assisted(2, late, false).plating(SALAD, "", "G3 G3");
        kitchen.tap(Grip { colour: Green });
        let tongs = kitchen.state.sous.tongs.unwrap();
        kitchen.wait((-tongs.at / tongs.speed + i32::from(late) / 10) as u32);
        kitchen.tap(Tongs);
        assert_eq!(kitchen.state.sous.plating.unwrap().offsets[..], [0]);
    }
}

#[test]
fn d36_a_late_stroke_is_good_with_a_correction_or_with_wide_windows() {
    for (late, wide, hits) in [(0, false, 0), (20, false, 1), (0, true, 1)] {
        let mut kitchen = assisted(0, late, wide);
        kitchen.await_stroke(HeadChef);
        kitchen.wait(kitchen.game.tuning.helping.head_chef.window + 1);
        kitchen.tap(Help { role: HeadChef });
        assert_eq!(kitchen.state.helpers[HeadChef as usize].hits, hits);
    }
}

#[test]
fn d36_wide_windows_slow_one_players_station_and_go_with_them() {
    let speeds = |kitchen: &mut Kitchen| {
        kitchen.state.sous.tongs = None;
        kitchen.tap(Grip { colour: Green });
        [kitchen.state.cook.aim.speed, kitchen.state.sous.tongs.unwrap().speed].map(i32::abs)
    };
    let rules = [
        ("line_cook.aim_variety", "0"),
        ("line_cook.aim_speed", "10"),
        ("sous_chef.easy.first_speed", "40"),
        ("assists.wide", "50"),
    ];
    let mut kitchen = kitchen(&rules).plating(STEAK, "", "G5 Y5 B5");
    assert_eq!(speeds(&mut kitchen), [10, 40]);
    kitchen.tap(Assist { seat: 1, late: 0, wide: true });
    assert_eq!(speeds(&mut kitchen), [5, 40]);
    kitchen.tap(Hop { seat: 1, role: SousChef });
    assert_eq!(speeds(&mut kitchen), [10, 20]);
}

#[test]
fn d36_with_wide_windows_a_stack_hangs_for_a_moment_and_a_tap_saves_it() {
    for (wide, is_saved, errand) in
        [(false, false, Errand::Free), (true, true, Errand::Carrying), (true, false, Errand::Free)]
    {
        let mut kitchen = assisted(3, 0, wide).carrying(SALAD, "G3 G3");
        kitchen.state.server.lean = FALL + 200;
        kitchen.wait(kitchen.game.tuning.assists.teeter);
        assert_eq!(kitchen.state.discarded.is_empty(), wide);
        if is_saved {
            kitchen.tap(Left);
        }
        kitchen.wait(2);
        assert_eq!(kitchen.state.server.errand, errand);
    }
}

#[test]
fn d36_the_score_names_each_player_who_ever_had_wide_windows() {
    let mut kitchen = assisted(2, 0, true);
    kitchen.tap(Assist { seat: 2, late: 0, wide: false });
    kitchen.tap(Assist { seat: 1, late: 60, wide: false });
    assert_eq!(kitchen.game.score(&kitchen.state).assisted, 0b100);
}

#[test]
fn only_a_steady_bias_over_enough_taps_is_reported() {
    let late = |errors: &[i32]| {
        let mut timing = Timing::default();
        for &error in errors {
            timing.add(error, true);
        }
        timing.habits().map(|habits| habits.late)
    };
    assert_eq!(late(&[6; 7]), None);
    assert_eq!(late(&[4, 8, 5, 7, 6, 6, 3, 9]), Some(60));
    assert_eq!(late(&[-8; 8]), Some(-80));
    assert_eq!(late(&[30; 8]), Some(160), "a correction has a limit");
    assert_eq!(late(&[2; 8]), Some(0), "it is too small to matter");
    assert_eq!(late(&[-20, 30, -15, 25, -10, 20, 0, 18]), Some(0), "it is not steady");
    assert_eq!(late(&[6, 6, 6, 6, 6, 6, 6, 6, -90]), Some(60), "a wild tap is left out");
}

#[test]
fn a_player_who_misses_one_try_in_four_would_suit_wide_windows() {
    for (misses, is_missing) in [(2, false), (3, true)] {
        let mut timing = Timing::default();
        (0..12).for_each(|attempt| timing.add_try(attempt >= misses));
        assert_eq!(timing.habits().unwrap().is_missing, is_missing);
    }
}

#[test]
fn the_result_tells_a_player_how_late_they_are_whatever_their_correction() {
    for correction in [0, 60] {
        let mut kitchen = assisted(0, correction, false);
        for _ in 0..8 {
            let key = kitchen.await_stroke(HeadChef);
            kitchen.wait(6);
            kitchen.tap(key);
        }
        assert_eq!(kitchen.view(Viewer::Public).players[0].habits, None);
        kitchen.wait(3000);
        assert_eq!(kitchen.view(Viewer::Public).players[0].habits.unwrap().late, 60);
    }
}

#[test]
fn a_pause_is_a_gap_of_over_four_seconds_between_taps_or_before_the_end() {
    let mut kitchen = kitchen_for(2, &[]).plating(SALAD, "", "G3 G3");
    for (gap, action) in
        [(400, TicketDown), (401, TicketDown), (300, Grip { colour: Green }), (1000, Flip)]
    {
        kitchen.wait(gap);
        kitchen.tap(action);
    }
    kitchen.wait(500);
    let state = &kitchen.state;
    let [chef, sous] = [0, 2].map(|role| state.records[role].pauses.until(state.clock));
    assert_eq!((chef.first_tap, chef.longest, chef.total), (Some(0), 1300, 401 + 1300 + 500));
    assert_eq!((sous.first_tap, sous.longest, sous.total), (Some(1101), 1500, 1101 + 1500));
    // One player has both roles, and a tap for either ends their pause.
    assert_eq!(state.players[0].pauses.until(state.clock).total, 401 + 1000 + 500);
}

#[test]
fn a_hosts_action_is_not_a_tap() {
    let mut kitchen = assisted(1, 20, true);
    kitchen.tap(Hop { seat: 1, role: Server });
    assert_eq!(kitchen.state.players[1].pauses.first_tap, None);
    assert_eq!(kitchen.state.records[Server as usize].pauses.first_tap, None);
}
