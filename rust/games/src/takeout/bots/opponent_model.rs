//! What a rival's hidden cards are likely to be: those that players keep, and don't play at once.

use kitchen_engine::Chance;

use crate::takeout::Takeout;
use crate::takeout::pile::Card;
use crate::takeout::state::{Player, Slot, State};

/// The weight of a card that is held just as often as a fair deal would have it.
const FAIR: usize = 100;

impl Takeout {
    /// A card's weight, measured from strong bots' hands with a deck of the printed cards.
    fn likelihood(&self, card: Card, holder: &Player) -> usize {
        let repertoire = &self.repertoire;
        let late = match self.deck.tastes(card).gain(holder.tastes.missing()) {
            0 if self.deck.is_food(card) => 62,
            0 if !repertoire.attacks.has(card) => 45,
            0 if repertoire.fetchers.has(card) => 175,
            0 => 125,
            1 => 76,
            _ => 270,
        };
        // A player with no meal has made no choice to judge by.
        match holder.score() {
            0 => FAIR,
            1 => FAIR.midpoint(late),
            _ => late,
        }
    }

    /// A fair deal of what the mover can't see, after which each card of the rivals' is drawn
    /// again by its likelihood.
    pub(crate) fn deal_by_model(&self, known: &State, chance: &mut Chance) -> State {
        let (deck, me) = (&self.deck, known.mover);
        let mut state = self.deal_afresh(known, me, chance);
        for rival in self.rivals(me) {
            let mut player = *state.player(rival);
            let weight = |card| self.likelihood(card, known.player(rival));
            let weight_of = |slot: &Slot| if slot.seen.by(me) { 0 } else { weight(slot.card) };
            for held in deck.cards(state.unknown_hand(deck, rival, me)) {
                let all = weight(held) + state.kitchen.iter().map(weight_of).sum::<usize>();
                let (lot, mut passed) = (chance.below(all), 0);
                let drawn = state.kitchen.iter_mut().find(|slot| {
                    passed += weight_of(slot);
                    lot < passed
                });
                if let Some(drawn) = drawn {
                    player.hand.remove(deck.run(held));
                    player.hand.add(deck.run(std::mem::replace(&mut drawn.card, held)));
                }
            }
            *state.player_mut(rival) = player;
        }
        state
    }
}
