use std::collections::BTreeMap;
use std::sync::Arc;

use kitchen_engine::conformance::setup;
use kitchen_engine::{Chance, Game, Silent};

use super::{Phase, Progress, WeekRules};
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::tests::MENU;

const PACK: &str = r#"
game = "dinner-rush-week"
cash = 20
day = [
  { name = "Monday", menu = "house", rent = 30 },
  { name = "Tuesday", menu = "house", rent = 200 },
  { name = "Wednesday", menu = "house", rent = 10 },
]
grade = [{ name = "Easy" }, { name = "Dear", rent = 150 }]
complication = [
  { name = "Lasting", role = "server", pays = 10, lasts = "week", effects = { green = -1 } },
  { name = "Passing", role = "server", pays = 20, effects = { yellow = -2 } },
  { name = "Third", role = "server", pays = 30, effects = { brown = -3 } },
  { name = "Fourth", role = "server", pays = 40, effects = {} },
]
upgrade = [
  { name = "Cheap", role = "server", price = 15, effects = { tips = 120 } },
  { name = "Costly", role = "server", price = 500, effects = {} },
]
"#;

fn week(seed: u64, grade: usize) -> Progress {
    let rules = WeekRules::new(PACK, BTreeMap::from([("house".into(), MENU.into())])).unwrap();
    Progress::new(Arc::new(rules), seed, grade)
}

/// Takes on a complication, whatever the morning offered.
fn face(week: &mut Progress, name: &str) {
    week.days.last_mut().unwrap().offered = vec![name.into()];
    assert!(week.choose(name));
}

#[test]
fn a_day_pays_its_takings_and_its_bonus_less_the_grades_rent() {
    for (grade, rent) in [(1, 30), (2, 45)] {
        let mut week = week(1, grade);
        face(&mut week, "Passing");
        week.close_day(10_000);
        assert_eq!((week.cash(), week.score()), (100 * (20 + 100 + 20 - rent), 12_000));
    }
}

#[test]
fn an_upgrade_is_bought_once_and_only_with_the_cash_in_hand() {
    let mut week = week(1, 1);
    face(&mut week, "Passing");
    week.close_day(10_000);
    let taken = ["Cheap", "Cheap", "Costly", "No such", ""].map(|name| week.choose(name));
    assert_eq!((taken, week.cash()), ([true, false, false, false, true], 9500));
}

#[test]
fn the_goal_is_the_least_that_pays_the_rent() {
    let mut week = week(1, 1);
    face(&mut week, "Lasting");
    week.close_day(5000);
    week.choose("");
    face(&mut week, "Third");
    let (goal, mut short) = (100 * week.goal(), week.clone());
    week.close_day(goal);
    short.close_day(goal - 100);
    assert_eq!((week.phase, short.phase, short.days_paid()), (Phase::Shop, Phase::Lost, 1));
}

#[test]
fn only_a_lasting_complication_reaches_later_shifts() {
    let mut week = week(1, 1);
    for name in ["Lasting", "Passing"] {
        face(&mut week, name);
        week.close_day(30_000);
        week.choose("");
    }
    face(&mut week, "Third");
    let game = setup::<DinnerRush>(&week.shift(), &[], 4).game;
    assert_eq!(game.start(&mut Chance::new(0), &mut Silent).dice_left(), [9, 10, 7]);
    week.close_day(0);
    assert_eq!(week.phase, Phase::Won);
}

#[test]
fn a_morning_offers_two_new_complications_with_the_easier_first() {
    for seed in 0..20 {
        let mut week = week(seed, 1);
        while !week.is_over() {
            let offered: Vec<_> = week.cards(&week.log().offered).cloned().collect();
            assert!(offered.len() == 2 && offered[0].pays < offered[1].pays);
            assert!(week.faced().all(|card| !week.log().offered.contains(&card.name)));
            assert!(!week.choose("") && week.choose(&offered[1].name));
            week.close_day(30_000);
            week.choose("");
        }
    }
}
