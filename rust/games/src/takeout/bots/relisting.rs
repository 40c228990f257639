//! Bots break ties by a card's place in the deck's list. So that a pack's order has no effect,
//! each choice is made with the cards renumbered at random.

use std::sync::OnceLock;

use kitchen_engine::{Chance, Decision};

use super::profile::Repertoire;
use crate::takeout::Takeout;
use crate::takeout::action::Action;
use crate::takeout::pile::Card;
use crate::takeout::state::State;
use crate::takeout::view::View;

/// How many orders are drawn. Each is also used reversed, so that no card is favoured.
const SHUFFLES: usize = 16;

/// The same game, with its cards numbered in another order.
pub struct Relisting {
    pub game: Takeout,
    here: [Card; 128],
    original: [Card; 128],
}

impl Relisting {
    fn new(game: &Takeout, order: &[Card]) -> Self {
        let deck = game.deck.listed_as(order);
        let (mut here, mut original) = ([0; 128], [0; 128]);
        for (new, &old) in deck.kinds.bits().zip(order) {
            (here[usize::from(old)], original[usize::from(new)]) = (new, old);
        }
        let (repertoire, relistings) = (Repertoire::of(&deck), OnceLock::new());
        Self { game: Takeout { deck, repertoire, relistings, ..*game }, here, original }
    }

    pub fn position(&self, view: &View) -> State {
        self.game.fill_in_as(view, |face| self.here[usize::from(face.card)])
    }

    pub fn restore(&self, mut decision: Decision<Action>) -> Decision<Action> {
        for action in decision.action.iter_mut().chain(&mut decision.then) {
            *action = action.with_cards(|card| self.original[usize::from(card)]);
        }
        decision
    }
}

impl Takeout {
    pub(crate) fn relisted(&self, chance: &mut Chance) -> &Relisting {
        let all = self.relistings.get_or_init(|| {
            let (mut order, mut lot) = (self.deck.kinds.bits().collect::<Vec<_>>(), Chance::new(0));
            order.sort_by_cached_key(|&card| {
                let face = self.deck.face(card);
                (
                    face.effect.as_ref().map(ToString::to_string),
                    face.tastes.0,
                    self.deck.run(card).len(),
                )
            });
            let pair = |_| {
                lot.shuffle(&mut order);
                let reverse: Vec<_> = order.iter().rev().copied().collect();
                [Relisting::new(self, &order), Relisting::new(self, &reverse)]
            };
            (0..SHUFFLES).flat_map(pair).collect()
        });
        &all[chance.below(all.len())]
    }
}
