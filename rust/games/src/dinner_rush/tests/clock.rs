//! The scheduler, on a real game.

use std::sync::Arc;

use kitchen_engine::Session;
use kitchen_engine::conformance::setup;
use kitchen_engine::scheduler::{Micros, Pace, Scheduler};
use proptest::prelude::*;

use super::MENU;
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::action::Action;
use crate::position::seeded;

const MS: Micros = 1000;
const COUNTDOWN: Micros = 3000 * MS;

/// Times are in milliseconds from the end of the countdown.
struct Shift {
    session: Session<DinnerRush>,
    clock: Scheduler<DinnerRush>,
    now: Micros,
}

impl Shift {
    fn new(players: [&str; 2], rules: &[(&str, &str)], seed: u64) -> Self {
        let setup = Arc::new(setup(MENU, rules, 2));
        let session = Session::new(setup, &players.map(String::from), seed).unwrap();
        let mut clock = Scheduler::new(&session);
        clock.resume(&session, 0);
        let mut shift = Self { session, clock, now: 0 };
        shift.run_to(0, 100);
        shift
    }

    fn run_to(&mut self, time: Micros, frame: Micros) -> Pace {
        loop {
            self.now = (self.now + frame * MS).min(COUNTDOWN + time * MS).max(self.now);
            let pace = self.clock.pump(&mut self.session, self.now);
            if self.now >= COUNTDOWN + time * MS {
                return pace;
            }
        }
    }

    /// Whether the first player's key counted.
    fn tap(&mut self, action: Action, arrived: Micros) -> bool {
        self.clock.tap(&mut self.session, 0, action, COUNTDOWN + arrived * MS, None) == Ok(true)
    }
}

#[test]
fn a_tap_counts_when_it_arrived_even_after_the_sand_seemed_to_run_out() {
    for (arrived, lost) in [(29_990, false), (30_010, true)] {
        let mut shift = Shift::new(["Ana", "Bo"], &[], 0);
        shift.tap(Action::Flip, 0);
        shift.run_to(30_200, 16);
        assert!(shift.session.is_over());
        shift.tap(Action::Flip, arrived);
        assert_eq!(shift.run_to(31_000, 16), if lost { Pace::Ended } else { Pace::Running });
    }
}

#[test]
fn a_stall_pauses_and_burns_no_sand() {
    let mut shift = Shift::new(["Ana", "Bo"], &[], 0);
    shift.run_to(1000, 16);
    assert_eq!((shift.run_to(60_000, 60_000), shift.session.tick()), (Pace::Stalled, 100));
    shift.clock.resume(&shift.session, shift.now);
    assert_eq!((shift.run_to(62_900, 16), shift.session.tick()), (Pace::Countdown, 100));
    assert_eq!((shift.run_to(64_000, 16), shift.session.tick()), (Pace::Running, 200));
}

#[test]
fn a_held_key_counts_once_and_blocks_no_other() {
    let mut shift = Shift::new(["Ana", "Bo"], &[], 0);
    shift.tap(Action::Flip, 0);
    let counted = |repeat: &u64| {
        shift.run_to(30 * repeat, 16);
        shift.tap(Action::TicketDown, 30 * repeat)
    };
    let repeats = (1..30).filter(counted).count();
    assert_eq!((repeats, shift.tap(Action::Say, 880)), (1, true));
}

#[test]
fn half_speed_halves_the_ticks() {
    let mut shift = Shift::new(["Ana", "Bo"], &[("speed", "50")], 0);
    shift.run_to(1000, 16);
    assert_eq!(shift.session.tick(), 50);
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn frames_and_late_handling_change_nothing(
        seed: u64,
        frame in 1..390_u64,
        taps in prop::collection::vec((1..380_u64, 0..300_u64, prop::sample::select(&Action::ALL[..])), 80),
    ) {
        let checksums = [(10, 0), (frame, 1)].map(|(frame, lateness)| {
            let (mut shift, mut time) = (Shift::new(["Ana", "bot:hard"], &[], seed), 0);
            shift.tap(Action::Flip, 0);
            for &(gap, late, action) in &taps {
                time += gap;
                shift.run_to(time + late * lateness, frame);
                shift.tap(action, time);
            }
            shift.run_to(time + 1000, frame);
            let replayed = Session::<DinnerRush>::from_json(&shift.session.to_json()).unwrap();
            [shift.session.checksum(), replayed.checksum()]
        });
        prop_assert_eq!(checksums, [[checksums[0][0]; 2]; 2]);
    }
}
