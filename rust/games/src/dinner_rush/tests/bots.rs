//! The built-in bots, and the newcomers among them.

use kitchen_engine::{Chance, Level};

use super::twists::extreme_menu;
use super::{Kitchen, LEVELS, MENU};
use crate::dinner_rush::action::Action;
use crate::dinner_rush::event::Event;
use crate::dinner_rush::pieces::{Ending, Role};

const BOTS: [Level; 4] = [Level::Newcomer, Level::Easy, Level::Medium, Level::Hard];

#[test]
fn newcomers_differ_by_seed_and_stay_in_their_ranges() {
    let mut kitchen = Kitchen::new(MENU, &[], 4, 0);
    let mut drawn = Vec::new();
    for _ in 0..100 {
        for mut bot in kitchen.crew(Level::Newcomer) {
            bot.play(&mut kitchen);
            drawn.push(bot.mind.limits.unwrap());
        }
    }
    let span = |values: Vec<i32>| (values.iter().copied().min(), values.into_iter().max());
    let spans = [
        span(drawn.iter().map(|limits| limits.reaction as i32).collect()),
        span(drawn.iter().map(|limits| limits.error).collect()),
        span(drawn.iter().map(|limits| limits.bias).collect()),
        span(drawn.iter().map(|limits| limits.wrong_keys as i32).collect()),
    ];
    let ranges = [(35, 65), (5, 12), (-8, 8), (1, 5)];
    assert_eq!(spans, ranges.map(|(least, most)| (Some(least), Some(most))));
    assert!(
        drawn.iter().all(|limits| (720..=4896).contains(&limits.memory) && !limits.looks_around)
    );
    assert!(drawn.windows(2).all(|pair| pair[0] != pair[1]));
}

#[test]
fn a_seed_gives_one_newcomer_for_the_whole_shift() {
    let limits = |seed, ticks| {
        let mut kitchen = Kitchen::new(MENU, &[("level", "first-day")], 4, seed);
        let mut crew = kitchen.crew(Level::Newcomer);
        kitchen.run(&mut crew, ticks, |_| ());
        crew[0].mind.limits.unwrap()
    };
    assert_eq!(limits(1, 1), limits(1, 2000));
    assert_ne!(limits(1, 1), limits(2, 1));
}

/// Plays a short deck with no timer, so that a bot that is stuck never finishes it.
fn finishes_the_deck(menu: &str, seed: u64, mut meddle: impl FnMut(&mut Kitchen)) {
    let (level, bot) = (LEVELS[seed as usize % 6], BOTS[seed as usize / 3 % 4]);
    let seats = Chance::new(seed).pick(&[2, 3, 4]);
    let rules = [("level", level), ("shift", "short"), ("practice", "kitchen")];
    let mut kitchen = Kitchen::new(menu, &rules, seats, seed);
    let mut crew = kitchen.crew(bot);
    kitchen.run(&mut crew, 200_000, &mut meddle);
    let (state, last) = (&kitchen.state, &kitchen.log[kitchen.log.len().saturating_sub(6)..]);
    assert_eq!(state.ending, Some(Ending::Closed), "{seats} of {bot:?}, {level}, {seed}: {last:?}");
}

#[test]
fn bots_never_get_stuck_at_any_level() {
    (0..12).for_each(|seed| finishes_the_deck(MENU, seed, |_| ()));
}

#[test]
fn bots_never_get_stuck_under_twists() {
    (0..6).for_each(|seed| finishes_the_deck(&extreme_menu(seed), seed, |_| ()));
}

#[test]
fn a_bot_carries_on_from_wherever_a_hop_or_a_stray_key_leaves_it() {
    for seed in 6..12 {
        let mut random = Chance::new(seed);
        finishes_the_deck(MENU, seed, |kitchen| {
            let hop = Action::Hop { seat: 0, role: random.pick(&Role::ALL) };
            let action = if random.percent(20) { hop } else { random.pick(&Action::ALL) };
            if kitchen.state.clock < 6000 && random.percent(2) {
                kitchen.try_as(kitchen.sender_of(action), action);
            }
        });
    }
}

#[test]
fn medium_bots_all_start_at_once_help_each_other_and_keep_the_timer_going() {
    let mut kitchen = Kitchen::new(MENU, &[("level", "quiet-night")], 4, 0);
    let mut crew = kitchen.crew(Level::Medium);
    kitchen.run(&mut crew, 60_000, |_| ());
    for record in kitchen.state.records {
        assert!(record.pauses.first_tap.unwrap() <= 500 && record.favours > 0, "{record:?}");
    }
    assert!(kitchen.log.contains(&Event::LastOrders) && kitchen.state.sold.len() >= 14);
}
