//! Where every card is, and how far the turn has got.

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::{Checksum, MAX_SEATS, Outcome, Seat};

use super::pack::{Deck, Tastes};
use super::pile::{Card, MAX_CARDS, Pile};

/// Ordered cards, with the top one last.
pub type Stack = ArrayVec<Card, MAX_CARDS>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Player {
    pub hand: Pile,
    /// The part of the hand that everyone saw go in.
    pub shown: Pile,
    pub meal: Pile,
    /// The meal's tastes, kept because every move asks for them.
    pub tastes: Tastes,
}

impl Player {
    /// The part of the hand that the others can't place.
    pub fn hidden(&self, deck: &Deck) -> Pile {
        let mut hidden = self.hand;
        deck.cards(self.shown).for_each(|card| hidden.remove(deck.run(card)));
        hidden
    }
}

/// What a seat can remember of the last remade Kitchen. No rule reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Restock {
    pub cards: Pile,
    /// For each seat, how many of them it has been dealt, and which.
    pub draws: [u8; MAX_SEATS],
    pub dealt: [Pile; MAX_SEATS],
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct State {
    pub players: [Player; MAX_SEATS],
    pub kitchen: Stack,
    /// How many cards at the bottom of the Kitchen everyone saw go there.
    pub buried: usize,
    pub table: Stack,
    pub spent: Pile,
    pub restock: Restock,
    pub mover: Seat,
    pub turns: u32,
    pub has_drawn: bool,
    pub played_food: bool,
    pub played_action: bool,
    pub outcome: Option<Outcome>,
}

impl State {
    #[inline]
    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[usize::from(seat) % MAX_SEATS]
    }

    #[inline]
    pub fn player_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[usize::from(seat) % MAX_SEATS]
    }

    pub fn has_played(&self) -> bool {
        self.played_food || self.played_action
    }

    /// T18: whether the Kitchen has a card, or can be made again.
    pub fn kitchen_can_deal(&self) -> bool {
        !self.kitchen.is_empty() || self.spent.any() || self.table.len() > 1
    }

    pub fn fingerprint(&self, sum: &mut Checksum) {
        for pile in
            self.players.iter().flat_map(|player| [player.hand, player.meal]).chain([self.spent])
        {
            sum.bytes(&pile.0.to_le_bytes());
        }
        sum.bytes(&self.kitchen);
        sum.bytes(&self.table);
        sum.bytes(&[
            self.mover,
            self.has_drawn.into(),
            self.played_food.into(),
            self.played_action.into(),
        ]);
        sum.number(self.turns);
    }
}
