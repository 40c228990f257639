//! The deck's cards, and masks that make the rules quick.

use serde::{Serialize, Serializer};

use super::effects::wording::Wording;
use super::effects::{Effect, Printed};
use super::pile::{Card, Pile};
use super::tastes::{SIX, Tastes};

/// The most tastes that one dish can add to a meal.
const MOST_GAIN: usize = SIX as usize;

/// What is printed on a card. Food has no effect.
#[derive(Clone, Debug, Serialize)]
pub struct Face {
    pub card: Card,
    pub name: String,
    pub chinese: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    pub tastes: Tastes,
    pub effect: Option<Effect>,
    #[serde(flatten)]
    pub wording: Option<Wording>,
    #[serde(skip)]
    pub copies: u8,
}

impl Serialize for Effect {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A mask has one bit for each kind, unless it is said to have every copy.
pub struct Deck {
    /// One for each bit, so copies repeat.
    pub faces: Vec<Face>,
    /// The cards with no copies, each with its place in the pack.
    pub benched: Vec<(usize, Face)>,
    runs: [Pile; 128],
    tastes: [Tastes; 128],
    printed: [Option<Printed>; 128],
    is_food: [bool; 128],
    /// Every copy of every card, and of every food.
    pub all: Pile,
    pub all_food: Pile,
    pub kinds: Pile,
    pub kind_count: usize,
    /// For each bit, its kind's place in the list.
    places: [u8; 128],
    pub foods: Pile,
    /// The kinds with each of the rulebook's effects.
    pub with_printed: [Pile; 5],
    /// The action cards whose effects are not the rulebook's.
    pub invented: Pile,
    /// For each taste and for `any`, every copy that has it.
    with_taste: [Pile; 7],
    /// For each kind, every copy of the kinds that play as it does.
    alike: [Pile; 128],
    /// For each set of tastes, the foods that add one or more of them, two or more, and so on.
    offering: Vec<[Pile; MOST_GAIN]>,
    /// The most that any of its foods can add, or one if it has none.
    most_gain: usize,
}

impl Deck {
    pub fn new(kinds: Vec<Face>) -> Self {
        let mut deck = Self {
            faces: Vec::new(),
            benched: Vec::new(),
            runs: [Pile::EMPTY; 128],
            tastes: [Tastes::NONE; 128],
            printed: [None; 128],
            is_food: [false; 128],
            all: Pile::EMPTY,
            all_food: Pile::EMPTY,
            kinds: Pile::EMPTY,
            kind_count: kinds.len(),
            places: [0; 128],
            foods: Pile::EMPTY,
            with_printed: [Pile::EMPTY; 5],
            invented: Pile::EMPTY,
            with_taste: [Pile::EMPTY; 7],
            alike: [Pile::EMPTY; 128],
            offering: vec![[Pile::EMPTY; MOST_GAIN]; 64],
            most_gain: 1,
        };
        for (place, face) in (0..).zip(kinds) {
            deck.places[deck.faces.len()..].fill(place);
            deck.add(&Face { card: deck.faces.len() as Card, ..face });
        }
        for card in deck.kinds.bits() {
            let role = |card| (deck.face(card).tastes, &deck.face(card).effect);
            let alike = deck.kinds.bits().filter(|&other| role(other) == role(card));
            deck.alike[usize::from(card)] = alike.fold(Pile::EMPTY, |all, it| all | deck.run(it));
        }
        deck
    }

    fn add(&mut self, face: &Face) {
        let (at, is_food) = (usize::from(face.card), face.effect.is_none());
        let (run, bit) = (Pile::run(face.card, face.copies), Pile::run(face.card, 1));
        (self.runs[at], self.tastes[at], self.is_food[at]) = (run, face.tastes, is_food);
        self.printed[at] = face.effect.as_ref().and_then(|effect| effect.printed);
        if let Some(printed) = self.printed[at] {
            self.with_printed[printed as usize].0 |= bit.0;
        }
        (self.all, self.kinds) = (self.all | run, self.kinds | bit);
        self.all_food = self.all_food | run.unless(!is_food);
        self.foods = self.all_food & self.kinds;
        self.invented = self.invented | bit.unless(is_food || self.printed[at].is_some());
        for (taste, copies) in self.with_taste.iter_mut().enumerate() {
            *copies = *copies | run.unless(face.tastes.0 >> taste & 1 == 0);
        }
        for (wanted, masks) in (0..).zip(&mut self.offering) {
            let gain = face.tastes.gain(Tastes(wanted)).into();
            masks.iter_mut().take(gain).for_each(|mask| mask.0 |= bit.0);
        }
        self.most_gain = self.most_gain.max(face.tastes.gain(Tastes::ALL).into()).min(MOST_GAIN);
        self.faces.extend(std::iter::repeat_n(face.clone(), face.copies.into()));
    }

    /// The same cards, with their kinds in this order.
    pub fn listed_as(&self, order: &[Card]) -> Self {
        Self::new(order.iter().map(|&card| self.face(card).clone()).collect())
    }

    /// Each line of the pack, with its count.
    pub fn listing(&self) -> Vec<(&Face, u8)> {
        let mut faces: Vec<_> = self.kinds.bits().map(|card| self.face(card)).collect();
        self.benched.iter().for_each(|(place, face)| faces.insert(*place, face));
        faces.into_iter().map(|face| (face, face.copies)).collect()
    }

    pub fn face(&self, card: Card) -> &Face {
        &self.faces[usize::from(card)]
    }

    #[inline]
    pub fn kind_of(&self, bit: Card) -> usize {
        self.places[usize::from(bit & 127)].into()
    }

    #[inline]
    pub fn run(&self, card: Card) -> Pile {
        self.runs[usize::from(card & 127)]
    }

    #[inline]
    pub fn tastes(&self, card: Card) -> Tastes {
        self.tastes[usize::from(card & 127)]
    }

    #[inline]
    pub fn is_food(&self, card: Card) -> bool {
        self.is_food[usize::from(card & 127)]
    }

    /// The effect of `card`, which must be an action card.
    pub fn effect(&self, card: Card) -> &Effect {
        self.face(card).effect.as_ref().expect("it is an action card")
    }

    #[inline]
    pub fn printed(&self, card: Card) -> Option<Printed> {
        self.printed[usize::from(card & 127)]
    }

    /// Every copy that has one taste.
    #[inline]
    pub fn with_taste(&self, taste: Tastes) -> Pile {
        self.with_taste[taste.0.trailing_zeros() as usize]
    }

    /// Every copy of the kinds that play as `card` does.
    #[inline]
    pub fn alike(&self, card: Card) -> Pile {
        self.alike[usize::from(card & 127)]
    }

    /// The first of those kinds.
    #[inline]
    pub fn role(&self, card: Card) -> Card {
        self.alike(card).first().unwrap_or(card)
    }

    /// One card for each group of kinds in `pile` that play alike.
    #[inline]
    pub fn distinct(&self, pile: Pile) -> impl Iterator<Item = Card> + Clone {
        let mut left = pile & self.kinds;
        std::iter::from_fn(move || {
            let card = left.first()?;
            left = left & !self.alike(card);
            Some(card)
        })
    }

    /// The foods that add one or more tastes to a meal that lacks `wanted`, then two, and so on.
    #[inline]
    pub fn offering(&self, wanted: Tastes) -> &[Pile] {
        &self.offering[usize::from(wanted.0 & 63)][..self.most_gain]
    }

    /// The most that one card of a pile adds to a meal that lacks `wanted`.
    #[inline]
    pub fn most_of(&self, pile: Pile, wanted: Tastes) -> u8 {
        self.offering(wanted).iter().map(|&foods| u8::from((pile & foods).any())).sum()
    }

    /// A card of a pile that adds that many, if any adds one.
    #[inline]
    pub fn tastiest(&self, pile: Pile, wanted: Tastes) -> Option<Card> {
        self.offering(wanted).iter().rev().find_map(|&foods| (pile & foods).first())
    }

    /// Which of the six tastes a pile has.
    #[inline]
    pub fn tastes_of(&self, pile: Pile) -> Tastes {
        let has = |bit: u8| u8::from((pile & self.with_taste[usize::from(bit)]).any());
        Tastes((0..SIX).map(|bit| has(bit) << bit).sum())
    }

    /// How many cards of a pile have `any`.
    #[inline]
    pub fn wild_in(&self, pile: Pile) -> u8 {
        (pile & self.with_taste[usize::from(SIX)]).len() as u8
    }

    /// Every copy in a pile.
    pub fn cards(&self, pile: Pile) -> impl Iterator<Item = Card> {
        pile.bits().map(|bit| self.face(bit).card)
    }

    pub fn pile(&self, cards: impl IntoIterator<Item = Card>) -> Pile {
        let mut pile = Pile::EMPTY;
        cards.into_iter().for_each(|card| pile.add(self.run(card)));
        pile
    }
}
