//! What a rival's hidden cards are likely to be: those that players keep, and don't play at once.

use kitchen_engine::ai::search::Search;
use kitchen_engine::{Chance, Seat};

use crate::takeout::Takeout;
use crate::takeout::pack::{Effect, Tastes};
use crate::takeout::pile::Card;
use crate::takeout::state::State;

/// The weight of a card that is held just as often as a fair deal would have it.
const FAIR: usize = 100;

impl Takeout {
    /// A card's weight, measured from the hard bot's and network's hands with the built-in deck.
    fn likelihood(&self, card: Card, has: Tastes) -> usize {
        let face = self.deck.face(card);
        let late = match (face.effect, Tastes(face.tastes.0 & !has.0).count()) {
            (None, 0) => 62,
            (None, 1) => 76,
            (None, _) => 270,
            (Some(Effect::Fuwuyuan), _) => 37,
            (Some(Effect::Chopsticks), _) => 180,
            (Some(Effect::Dabao), _) => 125,
            (Some(Effect::Ganbei), _) => 170,
            (Some(Effect::Phrasebook), _) => 55,
        };
        // A player with no meal has made no choice to judge by.
        match has.count() {
            0 => FAIR,
            1 => FAIR.midpoint(late),
            _ => late,
        }
    }

    /// A fair redeal, after which each hidden card is drawn again by its likelihood.
    pub(crate) fn redeal_by_model(&self, state: &mut State, seat: Seat, chance: &mut Chance) {
        let deck = &self.deck;
        self.redeal(state, seat, chance);
        for rival in self.rivals(seat) {
            let mut player = *state.player(rival);
            let weight = |card| self.likelihood(card, player.tastes);
            for held in deck.cards(player.hidden(deck)) {
                let others = &mut state.kitchen[state.buried..];
                let all = weight(held) + others.iter().map(|&card| weight(card)).sum::<usize>();
                let (lot, mut passed) = (chance.below(all), 0);
                let drawn = others.iter_mut().find(|card| {
                    passed += weight(**card);
                    lot < passed
                });
                if let Some(drawn) = drawn {
                    player.hand.remove(deck.run(held));
                    player.hand.add(deck.run(std::mem::replace(drawn, held)));
                }
            }
            *state.player_mut(rival) = player;
        }
    }
}
