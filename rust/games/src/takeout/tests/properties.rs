use kitchen_engine::ai::search::Search;
use kitchen_engine::conformance::{check_coach, check_game, check_secrecy, session};
use proptest::prelude::*;

use super::DECK;
use crate::position::{Position, seeded};
use crate::takeout::Takeout;
use crate::takeout::state::State;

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

fn cards_are_conserved(game: &Takeout, state: &State) {
    let deck = &game.deck;
    let piles = state.players.iter().flat_map(|player| [player.hand, player.meal]);
    let mut cards: Vec<_> = piles.chain([state.spent]).flat_map(|pile| deck.cards(pile)).collect();
    cards.extend(state.kitchen.iter().chain(&state.table));
    cards.sort_unstable();
    assert_eq!(cards, deck.cards(deck.all).collect::<Vec<_>>());
    for player in &state.players {
        assert_eq!(player.tastes, deck.tastes_of(player.meal));
        assert_eq!(player.shown & player.hand, player.shown);
    }
}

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
            check_secrecy::<Takeout>(session(deck, &[("bot_budget", "8")], seats, seed));
        }
    }

    #[test]
    fn any_game_can_be_reviewed(seed: u64, seats in 2..=4_u8) {
        for deck in [DECK, THIN_DECK] {
            check_coach::<Takeout>(session(deck, &[("turn_limit", "30")], seats, seed));
        }
    }

    #[test]
    fn a_redeal_moves_the_hidden_cards_and_loses_none(seed: u64) {
        let Position { game, state, mut chance, .. } = Position::<Takeout>::new(DECK, &[], 3, seed);
        let mut other = state.clone();
        game.redeal(&mut other, 0, &mut chance);
        cards_are_conserved(&game, &other);
        prop_assert_eq!(other.players[0], state.players[0]);
        prop_assert_ne!(other.players[1], state.players[1]);
        prop_assert_ne!(other.kitchen, state.kitchen);
    }
}
