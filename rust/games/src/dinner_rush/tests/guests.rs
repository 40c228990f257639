//! Taps that come from afar.

use std::sync::Arc;

use kitchen_engine::conformance::setup;
use kitchen_engine::scheduler::{Micros, Scheduler};
use kitchen_engine::{Chance, Session, Viewer};

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::action::Action;
use crate::dinner_rush::pack::Colour;
use crate::dinner_rush::tests::MENU;

const START: Micros = 3_000_000;
const TICK: Micros = 10_000;
type Table = (Session<DinnerRush>, Scheduler<DinnerRush>);

fn table(players: [&str; 4], seed: u64) -> Table {
    let setup = Arc::new(setup(MENU, &[("auto_flip", "on")], 4));
    let mut session = Session::new(setup, &players.map(String::from), seed).unwrap();
    let mut clock = Scheduler::new(&session);
    clock.resume(&session, 0);
    (0..=START).step_by(100_000).for_each(|now| _ = clock.pump(&mut session, now));
    (session, clock)
}

/// The Cook's station at tick 110, after one throw.
fn after_a_throw(arrives: Micros, delay: Option<Micros>) -> String {
    let (mut session, mut clock) = table(["Ana", "Bo", "bot:hard", "bot:hard"], 1);
    let taps = [
        (2, 0, Action::Call { ticket: 0 }, None),
        (40, 1, Action::Pick { colour: Colour::Green }, None),
        (arrives, 1, Action::Throw, delay),
    ];
    for tick in 1..=110 {
        let now = START + tick * TICK;
        clock.pump(&mut session, now);
        for &(_, seat, action, delay) in taps.iter().filter(|tap| tap.0 == tick) {
            assert_eq!(clock.tap(&mut session, seat, action, now, delay), Ok(true));
        }
    }
    serde_json::to_string(&session.view(Viewer::Everything).line_cook).unwrap()
}

#[test]
fn a_tap_is_dated_back_by_its_delay_and_by_a_quarter_second_at_most() {
    let prompt = after_a_throw(80, None);
    assert_eq!(after_a_throw(90, Some(100_000)), prompt);
    assert_eq!(after_a_throw(105, Some(900_000)), prompt);
    assert_ne!(after_a_throw(90, None), prompt);
}

/// How often a Server who mashes keys from 200 ms away makes something unhappen.
fn undone(is_guarded: bool) -> usize {
    let log = |session: &Session<DinnerRush>| -> Vec<String> {
        session.events(Viewer::Public).map(|(_, event)| format!("{event:?}")).collect()
    };
    let mut count = 0;
    for seed in 0..12 {
        let (mut session, mut clock) = table(["bot:hard", "bot:hard", "bot:hard", "Di"], seed);
        let mut random = Chance::new(seed);
        for tick in (11..12_000).step_by(11) {
            let now = START + tick * TICK;
            clock.pump(&mut session, now);
            let (before, action) =
                (log(&session), random.pick(&[Action::Up, Action::Left, Action::Right]));
            let (arrived, delay) =
                if is_guarded { (now, Some(200_000)) } else { (now - 200_000, None) };
            _ = clock.tap(&mut session, 3, action, arrived, delay);
            let after = log(&session);
            count += usize::from(
                !session.is_over() && before.iter().any(|entry| !after.contains(entry)),
            );
        }
    }
    count
}

#[test]
fn a_dish_that_was_seen_to_fall_stays_fallen_though_plain_rollback_would_catch_some() {
    assert!(undone(false) > 0);
    assert_eq!(undone(true), 0);
}
