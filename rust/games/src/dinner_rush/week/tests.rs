use std::collections::BTreeMap;
use std::sync::Arc;

use kitchen_engine::conformance::setup;
use kitchen_engine::{Chance, Game, Silent};

use super::Choice::{Leave, Overtime, Reroll, Sell, Take};
use super::{Deeds, Phase, Progress, Terms, WeekRules};
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::play::Report;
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
  { name = "Costly", role = "server", price = 500, effects = { tips = 130 } },
]
"#;

const BUILT_IN: &str =
    include_str!("../../../../../python/kitchen/games/dinner_rush/week/week.toml");

fn week_of(pack: &str, terms: Terms) -> Progress {
    let names = ["house", "second-sitting", "early-birds", "tasting-menu"];
    let rules = WeekRules::new(pack, BTreeMap::from(names.map(|name| (name.into(), MENU.into()))));
    Progress::new(Arc::new(rules.unwrap()), terms)
}

fn week(seed: u64, grade: usize) -> Progress {
    week_of(PACK, Terms { seed, grade, ..Terms::default() })
}

fn took(cents: u32) -> Report {
    Report { cents, ..Report::default() }
}

/// A week of the built-in pack at the Truck, in its first shop and with plenty of cash.
fn first_shop(seed: u64, grade: usize) -> Progress {
    let mut week = week_of(BUILT_IN, Terms { seed, grade, ..Terms::default() });
    assert!(week.choose(Take("The Truck".into())));
    face(&mut week, "Sore throat");
    week.close_day(took(1_000_000));
    week
}

/// Buys an upgrade, whatever the shop offered.
fn buy(week: &mut Progress, name: &str) -> bool {
    week.days.last_mut().unwrap().shop.push(name.into());
    week.choose(Take(name.into()))
}

/// Takes on a complication, whatever the morning offered.
fn face(week: &mut Progress, name: &str) {
    week.days.last_mut().unwrap().offered = vec![name.into()];
    assert!(week.choose(Take(name.into())));
}

#[test]
fn a_day_pays_its_takings_and_its_bonus_less_the_grades_rent() {
    for (grade, rent) in [(1, 30), (2, 45)] {
        let mut week = week(1, grade);
        face(&mut week, "Passing");
        week.close_day(took(10_000));
        assert_eq!((week.cash(), week.scores().0), (100 * (20 + 100 + 20 - rent), 12_000));
    }
}

#[test]
fn an_upgrade_is_bought_once_and_only_with_the_cash_in_hand() {
    let mut week = week(1, 1);
    face(&mut week, "Passing");
    week.close_day(took(10_000));
    let taken = ["Cheap", "Cheap", "Costly", "No such"].map(|name| week.choose(Take(name.into())));
    assert_eq!((taken, week.cash()), ([true, false, false, false], 9500));
}

#[test]
fn the_goal_is_the_least_that_pays_the_rent() {
    let mut week = week(1, 1);
    face(&mut week, "Lasting");
    week.close_day(took(5000));
    week.choose(Leave);
    face(&mut week, "Third");
    let (goal, mut short) = (100 * week.goal(), week.clone());
    week.close_day(took(goal));
    short.close_day(took(goal - 100));
    assert_eq!((week.phase, short.phase, short.days_paid()), (Phase::Shop, Phase::Lost, 1));
}

#[test]
fn only_a_lasting_complication_reaches_later_shifts() {
    let mut week = week(1, 1);
    for name in ["Lasting", "Passing"] {
        face(&mut week, name);
        week.close_day(took(30_000));
        week.choose(Leave);
    }
    face(&mut week, "Third");
    let game = setup::<DinnerRush>(&week.shift(), &[], 4).game;
    assert_eq!(game.start(&mut Chance::new(0), &mut Silent).dice_left(), [9, 10, 7]);
    week.close_day(took(0));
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
            assert!(!week.choose(Leave) && week.choose(Take(offered[1].name.clone())));
            week.close_day(took(30_000));
            week.choose(Leave);
        }
    }
}

#[test]
fn a_crew_holds_six_upgrades_and_sells_one_for_half_to_make_room() {
    let mut week = first_shop(1, 1);
    let names: Vec<_> = week.rules.pack.upgrades.iter().map(|card| card.name.clone()).collect();
    assert_eq!(names[..7].iter().filter(|name| buy(&mut week, name)).count(), 6);
    let (cash, price) = (week.cash(), week.rules.pack.upgrades[0].price);
    assert!(week.choose(Sell(names[0].clone())) && !week.choose(Sell(names[0].clone())));
    assert_eq!(week.cash() - cash, i64::from(price / 2) * 100);
    assert!(!buy(&mut week, &names[0]) && buy(&mut week, &names[6]));
}

#[test]
fn each_reroll_costs_more_and_shows_new_cards_until_none_is_left() {
    let mut week = first_shop(2, 1);
    let (cash, mut seen) = (week.cash(), week.log().shop.clone());
    while week.choose(Reroll) {
        assert!(week.log().shop.iter().all(|name| !seen.contains(name)));
        seen.extend(week.log().shop.clone());
    }
    let rerolls = week.log().rerolls.len() as i64;
    assert!(rerolls > 9);
    assert_eq!(cash - week.cash(), 500 * rerolls * (rerolls + 1));
}

#[test]
fn a_shop_leads_with_the_family_that_the_crew_owns_most_of() {
    for seed in 0..10 {
        let mut week = first_shop(seed, 1);
        assert!(["Neon sign", "Flambé", "Tip jar"].iter().all(|name| buy(&mut week, name)));
        week.choose(Reroll);
        let families: Vec<_> = week.cards(&week.log().shop).map(|card| &card.family).collect();
        assert!(families[0] == "show" && families[1] != families[2]);
    }
}

#[test]
fn a_card_that_could_make_no_difference_is_not_on_sale() {
    let is_on_sale = |week: &mut Progress, name: &str| {
        week.days[0].shop.clear();
        week.wares().iter().any(|card| card.name == name)
    };
    let (mut week, needy) = (first_shop(3, 3), ["Live piano", "Grand finale", "Cash register"]);
    assert_eq!(needy.map(|name| is_on_sale(&mut week, name)), [false; 3]);
    buy(&mut week, "Neon sign");
    assert_eq!(needy.map(|name| is_on_sale(&mut week, name)), [true; 3]);
    let printers = [1, 3].map(|grade| is_on_sale(&mut first_shop(3, grade), "Ticket printer"));
    assert_eq!(printers, [false, true]);
}

#[test]
fn overtime_raises_the_rent_until_it_is_missed_and_keeps_the_win() {
    for seed in 0..20 {
        let mut week = first_shop(seed, 1);
        while week.choose(Leave) || (week.choose(Overtime) && week.choose(Leave)) {
            let offered: Vec<_> = week.cards(&week.log().offered).cloned().collect();
            assert!(!week.is_last_day() || offered.iter().all(|card| !card.lasts_all_week));
            let (day, rent) = (week.days.len() - 1, week.today().rent);
            assert!(rent > week.day(day - 1).rent && week.choose(Take(offered[0].name.clone())));
            assert!(day < 5 || week.in_force().count() == 1);
            week.close_day(took(if day < 5 { 0 } else { 100 }));
        }
        let (score, overtime) = week.scores();
        assert_eq!((week.phase, week.is_won(), score > 1_000_000), (Phase::Lost, true, true));
        assert!((500..2000).contains(&overtime));
    }
}

#[test]
fn a_card_keeps_its_growth_from_day_to_day() {
    let mut week = first_shop(4, 2);
    buy(&mut week, "Herb box");
    for growth in [0, 7] {
        week.choose(Leave);
        week.choose(Take(week.log().offered[0].clone()));
        let game = setup::<DinnerRush>(&week.shift(), &[], 4).game;
        let mut state = game.start(&mut Chance::new(0), &mut Silent);
        assert_eq!(std::mem::replace(&mut state.cards.last_mut().unwrap().growth, 7), growth);
        week.close_day(game.report(&state));
    }
}

#[test]
fn any_first_week_opens_a_venue_and_a_locked_card_is_never_offered() {
    let pack = &first_shop(0, 1).rules.pack;
    let (shifts, locked) = (vec![took(0)], pack.locked(&[]));
    let lost =
        Deeds { shifts, rents: 0, is_over: true, is_won: false, bought: 0, resold: 0, overtime: 0 };
    let diner = "The Diner".to_owned();
    assert!(locked.contains(&diner) && !pack.locked(&[lost]).contains(&diner));
    for seed in 0..10 {
        let mut week =
            week_of(BUILT_IN, Terms { seed, grade: 1, locked: locked.clone(), ..Terms::default() });
        while !week.is_over() {
            week.choose(Take(week.log().offered[0].clone()));
            week.close_day(took(100_000));
            let log = week.log();
            assert!(log.offered.iter().chain(&log.shop).all(|name| !locked.contains(name)));
            week.choose(Leave);
        }
    }
}

#[test]
fn a_complication_with_empty_effects_is_still_offered() {
    assert!((0..20).any(|seed| week(seed, 1).log().offered.contains(&"Fourth".into())));
}
