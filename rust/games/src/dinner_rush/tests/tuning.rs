//! The game under other numbers.

use std::cell::Cell;
use std::collections::BTreeMap;

use kitchen_engine::conformance::{check_game, session};
use kitchen_engine::{Chance, Setup};

use super::crew::{everything_is_in_one_place, play_clumsily};
use super::twists::extreme_menu;
use super::{Kitchen, LEVELS, MENU};
use crate::dinner_rush::DinnerRush;

thread_local! {
    /// It takes the place of `tuning.toml`, as a later release's file would.
    pub static RETUNED: Cell<Option<&'static str>> = const { Cell::new(None) };
}

/// Puts every number at one end of its range or the other.
pub fn retune(seed: u64) {
    let mut random = Chance::new(seed);
    let lines = include_str!("../tuning.toml").lines().map(|line| {
        let Some((key, entry)) = line.split_once("{ value = ") else { return line.into() };
        let (_, rest) = entry.split_once(", range = [").unwrap();
        let ends: Vec<_> = rest.split([',', ']']).take(2).collect();
        format!("{key}{{ value = {}, range = [{rest}", random.pick(&ends))
    });
    RETUNED.set(Some(lines.collect::<Vec<String>>().join("\n").leak()));
}

#[test]
fn any_mix_of_extremes_plays_to_an_end_and_loses_nothing() {
    for seed in 0..24 {
        retune(seed);
        let mut random = Chance::new(seed);
        let menu = if random.percent(50) { extreme_menu(seed) } else { MENU.into() };
        let wide = random.pick(&["off", "sous-chef", "everyone"]);
        let rules = [("level", LEVELS[seed as usize % 6]), ("wide", wide)];
        let seats = random.pick(&[2, 3, 4]);
        check_game(session(&menu, &rules, seats, seed), everything_is_in_one_place);
        play_clumsily(Kitchen::new(&menu, &rules, seats, seed), 8000);
    }
}

#[test]
fn a_rule_can_set_any_number_within_its_range() {
    let setup = |key: &str, value: &str| {
        Setup::<DinnerRush>::new(MENU, &BTreeMap::from([(key.into(), value.into())]), 4)
    };
    assert_eq!(setup("Server.Walk.Speed", "12").unwrap().game.tuning.server.walk.speed, 12);
    for (key, value, words) in [
        ("server.walk.speed", "0", "from 2 to 100"),
        ("server.walk.sped", "12", "Did you mean \"server.walk.speed\"?"),
        ("say_time", "50", "Did you mean \"head_chef.say_time\"?"),
        ("edition", "1", "Leave out edition=1"),
    ] {
        let problem = setup(key, value).err().unwrap().to_string();
        assert!(problem.contains(words), "{problem}");
    }
}
