//! Where every card is, who knows that, and how far the turn has got.

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::{Checksum, MAX_SEATS, Outcome, Seat};

use super::deck::Deck;
use super::effects::MOST_MOVED;
use super::pile::{Card, MAX_CARDS, Pile};
use super::places::Spot;
use super::tastes::{SIX, Tastes};

/// Ordered cards, with the top one last.
pub type Stack<T> = ArrayVec<T, MAX_CARDS>;

/// Who knows which card something is: one bit for each seat, and the rest for those who watch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Seen(u8);

impl Seen {
    pub const NOBODY: Self = Self(0);
    pub const PUBLIC: Self = Self(u8::MAX);

    #[inline]
    pub fn only(seat: Seat) -> Self {
        Self(1 << seat)
    }

    #[inline]
    pub fn by(self, seat: Seat) -> bool {
        self.0 >> seat & 1 == 1
    }

    #[inline]
    pub fn add(&mut self, others: Self) {
        self.0 |= others.0;
    }
}

/// A card in the Kitchen or on the move. Who has seen it is no secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[repr(align(2))]
pub struct Slot {
    pub card: Card,
    pub seen: Seen,
}

impl Slot {
    #[inline]
    pub fn face_down(card: Card) -> Self {
        Self { card, seen: Seen::NOBODY }
    }

    #[inline]
    pub fn face_up(card: Card) -> Self {
        Self { card, seen: Seen::PUBLIC }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Player {
    pub hand: Pile,
    /// The part of the hand that everyone knows.
    pub shown: Pile,
    pub meal: Pile,
    /// The meal's tastes, and its dishes that have `any`, kept because every move asks for them.
    pub tastes: Tastes,
    pub wild: u8,
    pub is_shielded: bool,
    /// Whether they miss their next turn.
    pub is_skipped: bool,
}

impl Player {
    /// T8 and T21: how many of the six tastes the meal counts as having.
    #[inline]
    pub fn score(&self) -> u8 {
        (self.tastes.count() + self.wild).min(SIX)
    }

    /// Adds a dish of the kind that owns `run` to the meal.
    #[inline]
    pub fn serve(&mut self, run: Pile, tastes: Tastes) {
        self.meal.add(run);
        self.tastes.0 |= tastes.0 & Tastes::ALL.0;
        self.wild += tastes.wild();
    }

    /// Works out the meal's tastes afresh.
    #[inline]
    pub fn taste_again(&mut self, deck: &Deck) {
        (self.tastes, self.wild) = (deck.tastes_of(self.meal), deck.wild_in(self.meal));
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

/// The plays that cards have added to this turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Extras {
    /// Those not yet used.
    pub foods: u8,
    pub actions: u8,
    pub granted: u8,
}

/// An action card that has left the hand, and is not yet spent.
#[derive(Clone, Debug, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Playing {
    pub card: Card,
    /// The mover's own seat, if the card names no rival.
    pub rival: Seat,
    pub step: u8,
    /// For a step that goes round the rivals, how many it has been to.
    pub round: u8,
    /// The cards picked for this step so far. They stay where they are until it has them all, and
    /// only the mover knows them.
    pub picked: ArrayVec<Card, { 2 * MOST_MOVED }>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
#[allow(clippy::struct_excessive_bools, reason = "each is a separate fact of the turn")]
pub struct State {
    pub players: [Player; MAX_SEATS],
    pub kitchen: Stack<Slot>,
    pub table: Stack<Card>,
    /// The same cards as `table`.
    pub on_table: Pile,
    pub spent: Pile,
    pub restock: Restock,
    /// For each hand, what each other seat knows of it. These stay empty, and `has_peeks` false,
    /// for as long as `shown` says it all.
    pub peeks: [[Pile; MAX_SEATS]; MAX_SEATS],
    pub has_peeks: bool,
    pub mover: Seat,
    pub turns: u32,
    pub has_drawn: bool,
    pub played_food: bool,
    pub played_action: bool,
    pub extras: Extras,
    pub playing: Option<Playing>,
    /// Whether the last action led to something that its player could not foresee.
    pub has_gambled: bool,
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

    #[inline]
    pub fn has_played(&self) -> bool {
        self.played_food | self.played_action
    }

    #[inline]
    pub fn may_serve(&self) -> bool {
        !self.played_food | (self.extras.foods > 0)
    }

    #[inline]
    pub fn may_act(&self) -> bool {
        !self.played_action | (self.extras.actions > 0)
    }

    /// T18: whether the Kitchen has a card, or can be made again.
    #[inline]
    pub fn kitchen_can_deal(&self) -> bool {
        !self.kitchen.is_empty() || self.spent.any() || self.table.len() > 1
    }

    /// The places in the Kitchen, starting from its top or its bottom.
    pub fn kitchen_from(&self, end: Spot) -> impl Iterator<Item = usize> + use<> {
        let size = self.kitchen.len();
        (0..size).map(move |at| if end == Spot::KitchenBottom { at } else { size - 1 - at })
    }

    /// The cards at the bottom of the Kitchen that everyone saw go there.
    pub fn buried(&self) -> impl Iterator<Item = Card> {
        self.kitchen.iter().take_while(|slot| slot.seen == Seen::PUBLIC).map(|slot| slot.card)
    }

    /// All the cards at a spot other than the Kitchen.
    pub fn pile_at(&self, spot: Spot) -> Pile {
        match spot {
            Spot::Table => self.on_table,
            Spot::Spent => self.spent,
            Spot::Hand(seat) => self.player(seat).hand,
            Spot::Meal(seat) => self.player(seat).meal,
            Spot::Kitchen | Spot::KitchenBottom => unreachable!("its cards have an order"),
        }
    }

    /// The part of a hand that `watcher` knows.
    #[inline]
    pub fn known_hand(&self, holder: Seat, watcher: Seat) -> Pile {
        let player = self.player(holder);
        let peek = self.peeks[usize::from(holder) % MAX_SEATS][usize::from(watcher) % MAX_SEATS];
        if holder == watcher { player.hand } else { player.shown | peek }
    }

    /// The rest of that hand.
    pub fn unknown_hand(&self, deck: &Deck, holder: Seat, watcher: Seat) -> Pile {
        let mut unknown = self.player(holder).hand;
        let known = deck.cards(self.known_hand(holder, watcher));
        known.for_each(|card| unknown.remove(deck.run(card)));
        unknown
    }

    pub fn set_peek(&mut self, holder: Seat, watcher: Seat, known: Pile) {
        self.peeks[usize::from(holder)][usize::from(watcher)] = known;
        self.has_peeks = true;
    }

    /// What everyone knows of each hand goes with it, and its old holder knows it all.
    pub fn swap_hands(&mut self, one: Seat, other: Seat) {
        let old = self.players;
        self.peeks.swap(one.into(), other.into());
        for (holder, giver) in [(one, other), (other, one)] {
            let Player { hand, shown, .. } = old[usize::from(giver)];
            (self.player_mut(holder).hand, self.player_mut(holder).shown) = (hand, shown);
            self.set_peek(holder, giver, hand);
            self.set_peek(holder, holder, Pile::EMPTY);
        }
    }

    pub fn fingerprint(&self, sum: &mut Checksum) {
        for pile in
            self.players.iter().flat_map(|player| [player.hand, player.meal]).chain([self.spent])
        {
            sum.bytes(&pile.0.to_le_bytes());
        }
        sum.bytes(&self.kitchen.iter().map(|slot| slot.card).collect::<Stack<_>>());
        sum.bytes(&self.table);
        sum.bytes(&[
            self.mover,
            self.has_drawn.into(),
            self.played_food.into(),
            self.played_action.into(),
        ]);
        sum.number(self.turns);
        // The rest is all zeros in a game of printed cards, whose saves' checksums leave it out.
        let mut rest = vec![self.extras.foods, self.extras.actions, self.extras.granted];
        rest.extend(
            self.players.iter().flat_map(|it| [it.is_shielded, it.is_skipped]).map(u8::from),
        );
        if let Some(Playing { card, rival, step, round, picked }) = &self.playing {
            rest.extend([1, *card, *rival, *step, *round].iter().chain(picked));
        }
        if rest.iter().any(|&byte| byte != 0) {
            sum.bytes(&rest);
        }
    }
}
