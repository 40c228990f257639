//! The cards whose whereabouts the mover doesn't know, counted by what they would do.

use crate::bits::each;
use crate::takeout::Takeout;
use crate::takeout::pack::{Deck, Tastes};
use crate::takeout::pile::{Card, Pile};
use crate::takeout::state::State;

/// A summary of the unseen cards. Nothing that the mover plays changes it.
pub struct Unseen {
    pub cards: Pile,
    /// The share of them that has exactly each set of tastes, and each effect.
    pub foods: [f32; 64],
    pub effects: [f32; 5],
    /// The share that has each taste.
    pub tastes: [f32; 6],
    /// A bit for each set of tastes that some of them have.
    sets: u64,
}

impl Unseen {
    fn of(deck: &Deck, cards: Pile) -> Self {
        let mut unseen =
            Self { cards, foods: [0.0; 64], effects: [0.0; 5], tastes: [0.0; 6], sets: 0 };
        let share = 1.0 / cards.len().max(1) as f32;
        for face in cards.bits().map(|bit| deck.face(bit)) {
            match face.effect {
                Some(effect) => unseen.effects[effect as usize] += share,
                None => unseen.foods[usize::from(face.tastes.0)] += share,
            }
            unseen.sets |= 1 << face.tastes.0;
            for (bit, total) in unseen.tastes.iter_mut().enumerate() {
                *total += share * f32::from(face.tastes.0 >> bit & 1);
            }
        }
        unseen
    }

    /// After one of them has been drawn.
    pub fn without(mut self, deck: &Deck, card: Card) -> Self {
        self.cards.remove(deck.run(card));
        Self::of(deck, self.cards)
    }

    /// Each kind of food among them, and its share.
    pub fn dishes(&self) -> impl Iterator<Item = (Tastes, f32)> {
        each(self.sets).map(|set| (Tastes(set), self.foods[usize::from(set)]))
    }

    /// The share that has every one of `wanted`.
    pub fn completing(&self, wanted: Tastes) -> f32 {
        match wanted.count() {
            1 => self.tastes[wanted.0.trailing_zeros() as usize],
            2 => self.foods[usize::from(wanted.0)],
            _ => 0.0,
        }
    }
}

impl Takeout {
    pub(crate) fn unseen(&self, state: &State) -> Unseen {
        let deck = &self.deck;
        let mut cards = deck.pile(state.kitchen[state.buried..].iter().copied());
        for rival in self.rivals(state.mover).map(|seat| state.player(seat)) {
            deck.cards(rival.hidden(deck)).for_each(|card| cards.add(deck.run(card)));
        }
        Unseen::of(deck, cards)
    }
}
