//! Cards that react: each event, measure and step, their chains, and their wording.

use kitchen_engine::conformance::{check_game, session};
use kitchen_engine::{Chance, Error, Game, Setup, Viewer};

use super::crew::{everything_is_in_one_place, play_clumsily};
use super::twists::menu;
use super::{Kitchen, SALAD, STEAK, middle_of};
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::action::Action;
use crate::dinner_rush::event::Event;
use crate::dinner_rush::pack::Colour;
use crate::dinner_rush::pieces::Role;

/// A menu with an upgrade for each card, which is written as "when | if | do".
fn menu_with(cards: &[&str]) -> String {
    let twist = |card: &&str| {
        let parts = ["when", "if", "do"].into_iter().zip(card.split('|').map(str::trim));
        let lines = parts.filter(|(_, text)| !text.is_empty());
        lines.fold("helps = 1".to_owned(), |all, (key, text)| format!("{all}\n{key} = '{text}'"))
    };
    let twists: Vec<_> = cards.iter().map(twist).collect();
    menu(&twists.iter().map(String::as_str).collect::<Vec<_>>())
}

fn holding(cards: &[&str], rules: &[(&str, &str)]) -> Kitchen {
    let mut kitchen = Kitchen::new(&menu_with(cards), rules, 4, 0);
    kitchen.state.chef.deck.retain(|card| ![SALAD, STEAK].contains(card));
    kitchen.tap(Action::Flip);
    kitchen
}

fn cents(kitchen: &Kitchen) -> Vec<i32> {
    kitchen.state.cards.iter().map(|card| card.cents).collect()
}

/// What each card earns from a steak that sells for $6.50, and beats its quality by 3.
fn for_a_steak(cards: &[&str]) -> Vec<i32> {
    cents(&holding(cards, &[]).tipping(STEAK, "G6 Y4 B6"))
}

#[test]
fn each_measure_of_a_sale_has_its_value() {
    let values = [
        ("dice", 3),
        ("colours", 3),
        ("green", 1),
        ("sixes", 2),
        ("spare", 3),
        ("patience", 100),
        ("streak", 1),
        ("seconds", 30),
        ("upgrades", 1),
        ("kin", 1),
        ("troubles", 0),
        ("buzz", 0),
    ];
    for (measure, value) in values {
        assert_eq!(
            for_a_steak(&[&format!("sale || pay 1 per {measure}")]),
            [100 * value],
            "{measure}"
        );
    }
}

#[test]
fn a_card_fires_only_if_all_its_conditions_hold() {
    let conditions = ["dice = 3", "dice >= 4", "dice <= 3 and brown = 0", "dice<=3 and sixes>=2"];
    let paid = conditions.map(|one| for_a_steak(&[&format!("sale | {one} | pay 2")])[0]);
    assert_eq!(paid, [200, 0, 0, 200]);
}

#[test]
fn a_boost_counts_what_other_cards_paid_in_any_order() {
    assert_eq!(for_a_steak(&["sale || boost 100", "sale || pay 3"]), [950, 300]);
    assert_eq!(for_a_steak(&["sale || pay 3", "sale || boost 100"]), [300, 950]);
}

#[test]
fn cards_that_feed_each_other_fire_once_for_each_event() {
    let cards = [
        "buzz || buzz 1",
        "card || buzz 1 then pay 1 per fired",
        "buzz || buzz 1",
        "sale || buzz 1",
    ];
    let kitchen = holding(&cards, &[]).tipping(STEAK, "G6 Y4 B6");
    assert_eq!((kitchen.state.buzz, cents(&kitchen)), (4, vec![0, 300, 0, 0]));
    let told = kitchen.log.iter().filter(|event| matches!(event, Event::Reacted { .. }));
    assert_eq!(told.count(), 4);
}

#[test]
fn every_second_tip_grows_a_card_and_frees_a_die() {
    let card = "every 2 tip || grow 2 then pay 1 per growth then free 1";
    let mut kitchen = holding(&[card], &[]).tipping(STEAK, "G6 Y4 B6");
    kitchen.tap(Action::Up);
    assert_eq!(cents(&kitchen), [0]);
    kitchen.tap(Action::Up);
    let state = &kitchen.state;
    assert_eq!((cents(&kitchen), state.cards[0].growth, state.tips.len()), (vec![200], 2, 1));
}

#[test]
fn a_fine_takes_only_what_is_there() {
    let kitchen = holding(&["sale || fine 50"], &[]).tipping(STEAK, "G6 Y4 B6");
    assert_eq!((cents(&kitchen), kitchen.game.earnings(&kitchen.state)), (vec![-650], 0));
}

#[test]
fn last_orders_double_a_cards_pay_and_stars_leave_it_out() {
    let mut kitchen = holding(&["sale || pay 400"], &[("last_orders", "on")]);
    kitchen.state.chef.deck.clear();
    let kitchen = kitchen.tipping(STEAK, "G6 Y4 B6");
    let report = kitchen.game.report(&kitchen.state);
    assert_eq!((report.cards[0].cents, report.cents, report.stars), (80_000, 81_300, 0));
}

#[test]
fn a_steady_price_is_credited_to_its_card() {
    let mut kitchen = Kitchen::new(&menu(&["sales = 200", "tips = 150"]), &[], 4, 0);
    kitchen.tap(Action::Flip);
    let mut kitchen = kitchen.tipping(STEAK, "G6 Y4 B6");
    kitchen.tap(Action::Up);
    assert_eq!(cents(&kitchen), [650, 300]);
}

#[test]
fn a_lost_dish_can_hurry_the_server_for_a_while() {
    let mut kitchen = holding(&["drop || hurry 2"], &[]).judged("G1 G1", Action::Reject);
    assert_eq!(kitchen.view(Viewer::Public).walk, 140);
    kitchen.wait(200);
    assert_eq!(kitchen.view(Viewer::Public).walk, 100);
}

#[test]
fn the_stations_raise_their_events() {
    let cards = ["centred die || pay 1", "stack || pay 2 per green", "spill || help-server 9"];
    let mut kitchen = holding(&cards, &[]).plating(SALAD, "G3", "G3");
    kitchen.release_at(Colour::Green, 0);
    assert_eq!(cents(&kitchen), [100, 400, 0]);
    let mut kitchen = kitchen.called();
    let colour = kitchen.game.recipe(kitchen.state.chef.rail[0].card).stack[0].colour;
    kitchen.tap(Action::Pick { colour });
    kitchen.state.cook.aim.at = middle_of(0);
    kitchen.tap(Action::Throw);
    kitchen.state.cook.flights[0].spot = -1;
    kitchen.wait(100);
    assert_eq!(kitchen.state.helpers[Role::Server as usize].favours, 3);
}

#[test]
fn cards_add_at_most_a_minute_of_sand() {
    let cards = ["sale || sand 500"];
    let mut kitchen = holding(&cards, &[]);
    (kitchen.state.sand, kitchen.state.added_sand) = (100, 5900);
    assert_eq!(kitchen.tipping(STEAK, "G6 Y4 B6").state.sand, 200);
}

#[test]
fn wording_comes_from_the_data() {
    let cards = [
        ("sale | colours = 1 | boost 100", "Each sale with 1 colour: it pays 100% more."),
        (
            "every 3 centred die || free 1",
            "Every 3rd die stacked dead centre: get 1 tipped die back.",
        ),
        ("every 12 tip | pips <= 4 | fine 2", "Every 12th tip of 4 or less: lose $2."),
        (
            "last orders || buzz 1 then pay 4 per buzz",
            "At last orders: +1 buzz, then +$4 per buzz.",
        ),
    ];
    for (card, words) in cards {
        let kitchen = holding(&[card], &[]);
        assert_eq!(kitchen.game.twists.signs[0].reaction.as_ref().unwrap().wording(""), words);
    }
    let kitchen = holding(&["sale || buzz 1 then pay 2"], &[]);
    let event = Event::Reacted { sign: 0, cents: 200 };
    assert_eq!(kitchen.game.narrate(event, &[]), "A: +$2.00, +1 buzz.");
}

#[test]
fn a_mistake_is_named_by_its_word_and_its_line() {
    let mistakes = [
        ("sael || pay 1", "when", r#"Unknown event "sael". Did you mean "sale"?"#),
        ("every 0 sale || pay 1", "when", "from 1 to 500"),
        ("sale | green > 2 | pay 1", "if", "needs >=, <= or ="),
        ("flip | green >= 2 | pay 1", "if", r#"Only a sale or a stack has "green""#),
        ("sale || pay 1 per gren", "do", r#"Did you mean "green"?"#),
        ("sale || pay", "do", r#"like "pay 3""#),
        ("flip || boost 5", "do", "Only a sale or a tip"),
        ("sale || pay 1 then pay 1 then pay 1 then pay 1 then pay 1", "do", "at most 4 parts"),
    ];
    for (card, key, words) in mistakes {
        let text = menu_with(&[card]);
        let Err(Error::Pack(problems)) = Setup::<DinnerRush>::new(&text, &[].into(), 4) else {
            panic!("{card} was accepted");
        };
        assert!(problems[0].message.contains(words), "{}", problems[0].message);
        assert!(text.lines().nth(problems[0].line.unwrap() - 1).unwrap().starts_with(key));
    }
}

#[test]
fn random_cards_conform_and_lose_nothing() {
    let events =
        ["sale", "tip", "stack", "drop", "spill", "walkout", "flip", "favour", "buzz", "card"];
    let verbs = [
        "pay",
        "fine",
        "buzz",
        "grow",
        "hurry",
        "calm",
        "rile",
        "sand",
        "free",
        "streak",
        "help-cook",
    ];
    for seed in 0..4 {
        let mut random = Chance::new(seed);
        let mut card = |_| {
            let (event, [one, other]) =
                (random.pick(&events), [(); 2].map(|()| random.pick(&verbs)));
            format!("{event} || {one} {} then {other} 500 per buzz", 1 + random.below(9))
        };
        let cards: Vec<_> = (0..24).map(&mut card).collect();
        let menu = menu_with(&cards.iter().map(String::as_str).collect::<Vec<_>>());
        let rules = [("level", "quiet-night"), ("shift", "short")];
        check_game(session(&menu, &rules, 4, seed), everything_is_in_one_place);
        play_clumsily(Kitchen::new(&menu, &rules, 4, seed), 8000);
    }
}
