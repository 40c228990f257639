use kitchen_engine::conformance::{check_coach, check_game, check_secrecy, session};
use kitchen_engine::{Chance, Game, Setup, Silent, Viewer};
use proptest::prelude::*;

use super::DECK;
use super::knowledge::named_in;
use crate::position::{Position, seeded};
use crate::takeout::action::Action;
use crate::takeout::effects::{Place, Step};
use crate::takeout::state::State;
use crate::takeout::{Takeout, made_up_deck};

/// So small that the Kitchen runs dry, and so short of cold that games run long.
const THIN_DECK: &str = r#"
game = "takeout"
food = [
  { name = "A", tastes = ["sweet", "sour"], count = 5 },
  { name = "B", tastes = ["salty", "spicy"], count = 5 },
  { name = "C", tastes = ["bitter"] },
  { name = "D", tastes = ["cold"] },
  { name = "E", tastes = [], count = 7 },
]
action = [
  { name = "F", effect = "fuwuyuan" }, { name = "G", effect = "chopsticks" },
  { name = "H", effect = "dabao" }, { name = "I", effect = "ganbei" },
  { name = "J", effect = "phrasebook" },
]"#;

/// A deck of random effects. Every other one is so thin that its Kitchen is often remade.
fn invented_deck(seed: u64) -> String {
    let mut chance = Chance::new(seed);
    let thin = |deck: String| {
        let actions: Vec<_> = deck.split("[[action]]").skip(6).collect();
        let (foods, _) = THIN_DECK.split_once("action = ").unwrap();
        format!("{foods}[[action]]{}", actions.join("[[action]]"))
    };
    let decks = std::iter::repeat_with(|| made_up_deck(10, &mut chance));
    let mut decks = decks.map(|deck| if seed.is_multiple_of(2) { thin(deck) } else { deck });
    decks.find(|deck| Setup::<Takeout>::new(deck, &[].into(), 4).is_ok()).unwrap()
}

fn cards_are_conserved(game: &Takeout, state: &State) {
    let deck = &game.deck;
    let piles = state.players.iter().flat_map(|player| [player.hand, player.meal]);
    let mut cards: Vec<_> = piles.chain([state.spent]).flat_map(|pile| deck.cards(pile)).collect();
    cards.extend(state.kitchen.iter().map(|slot| slot.card).chain(state.table.iter().copied()));
    cards.extend(state.playing.as_ref().map(|playing| playing.card));
    cards.sort_unstable();
    assert_eq!(cards, deck.cards(deck.all).collect::<Vec<_>>());
    assert_eq!(state.on_table, deck.pile(state.table.iter().copied()) & deck.all_food);
    assert_eq!(state.playing.is_some(), game.question(state).is_some());
    for (seat, player) in (0..game.seats).zip(&state.players) {
        assert_eq!(player.meal & deck.all_food, player.meal);
        assert_eq!(
            (player.tastes, player.wild),
            (deck.tastes_of(player.meal), deck.wild_in(player.meal))
        );
        for known in (0..game.seats).map(|watcher| state.known_hand(seat, watcher)) {
            assert_eq!(known & player.hand, known);
        }
    }
}

/// Whether the rules let an action's public events depend on hidden cards, or on secret picks.
fn turns_cards_up(game: &Takeout, state: &State, action: Action) -> bool {
    let is_secret = |place: Place| place.is_hidden() || place == Place::MyHand;
    let shows = |step: &Step| match *step {
        Step::Swap(one, other) => is_secret(one) != is_secret(other),
        Step::Reveal(place) => place == Place::MyHand,
        _ => step
            .legs()
            .1
            .iter()
            .any(|leg| is_secret(leg.from) && (!is_secret(leg.to) || leg.taste.0 != 0)),
    };
    match (action, &state.playing) {
        (Action::Use { card, .. }, _) => game.deck.effect(card).steps.iter().any(shows),
        (_, Some(playing)) => {
            !playing.picked.is_empty() || game.deck.effect(playing.card).steps.iter().any(shows)
        }
        _ => false,
    }
}

#[test]
fn no_card_is_lost_or_doubled_in_many_games_of_random_effects() {
    for seed in 0..150 {
        let Position { game, mut chance, .. } =
            Position::<Takeout>::new(&invented_deck(seed), &[], 2 + (seed % 3) as u8, seed);
        for _ in 0..10 {
            let mut state = game.start(&mut chance, &mut Silent);
            while state.outcome.is_none() {
                let action = game.any_action(&state, 0, &mut Vec::new(), &mut chance);
                game.play(&mut state, action, &mut chance, &mut Silent);
                cards_are_conserved(&game, &state);
            }
        }
    }
}

const SHORT: [(&str, &str); 2] = [("bot_budget", "8"), ("turn_limit", "14")];

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn conforms(seed: u64) {
        for seats in 2..=4 {
            check_game(session(THIN_DECK, &[], seats, seed), cards_are_conserved);
        }
        check_game(session(DECK, &[], 2 + (seed % 3) as u8, seed), cards_are_conserved);
    }

    #[test]
    fn hidden_cards_change_nothing_for_a_seat_or_its_bot(seed: u64, seats in 2..=4_u8) {
        for deck in [DECK, THIN_DECK] {
            check_secrecy::<Takeout>(session(deck, &SHORT[..1], seats, seed), |_, _, _| false);
        }
    }

    #[test]
    fn any_game_can_be_reviewed(seed: u64, seats in 2..=4_u8) {
        for deck in [DECK, THIN_DECK, &invented_deck(seed)] {
            check_coach::<Takeout>(session(deck, &SHORT[1..], seats, seed));
        }
    }

    #[test]
    fn an_imagined_deal_moves_the_hidden_cards_and_loses_none(seed: u64) {
        let Position { game, state, mut chance, .. } = Position::<Takeout>::new(DECK, &[], 3, seed);
        let other = game.imagine(&state, 0, &mut chance);
        cards_are_conserved(&game, &other);
        prop_assert_eq!(other.players[0], state.players[0]);
        prop_assert_ne!(other.players[1], state.players[1]);
        prop_assert_ne!(other.kitchen, state.kitchen);
    }
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn random_effects_conform(seed: u64, seats in 2..=4_u8) {
        let rules = [("turn_limit", "40")];
        check_game(session(&invented_deck(seed), &rules, seats, seed), cards_are_conserved);
    }

    #[test]
    fn random_effects_keep_secrets(seed: u64, seats in 2..=4_u8) {
        check_secrecy(session(&invented_deck(seed), &SHORT, seats, seed), turns_cards_up);
    }

    #[test]
    fn a_view_names_no_card_that_its_viewer_was_not_told_of(seed: u64, seats in 2..=4_u8) {
        let mut table = Position::<Takeout>::new(&invented_deck(seed), &SHORT, seats, seed);
        let viewers: Vec<_> = (0..seats).map(Viewer::Seat).chain([Viewer::Public]).collect();
        let seen_by = |table: &Position<Takeout>, viewer| {
            let mut cards = Vec::new();
            named_in(&serde_json::to_value(table.game.view(&table.state, viewer)).unwrap(), &mut cards);
            cards
        };
        let mut told: Vec<_> = viewers.iter().map(|&viewer| seen_by(&table, viewer)).collect();
        while table.winners().is_none() {
            let action = table.chance.clone().pick(&table.legal());
            table.play(action);
            for (&viewer, told) in viewers.iter().zip(&mut told) {
                let news = table.log.iter().filter(|it| it.private_to().is_none_or(|s| viewer.sees(s)));
                named_in(&serde_json::to_value(news.collect::<Vec<_>>()).unwrap(), told);
                prop_assert!(seen_by(&table, viewer).iter().all(|card| told.contains(card)));
            }
            table.log.clear();
        }
    }
}
