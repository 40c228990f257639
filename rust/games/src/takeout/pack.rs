//! The deck, and how a pack spells it.

use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::pack::Table;
use kitchen_engine::pack::pictures;
use serde::{Serialize, Serializer};

use super::pile::{Card, MAX_CARDS, Pile};

const MIN_CARDS: u32 = 24;
const TASTES: [&str; 6] = ["sweet", "sour", "salty", "spicy", "bitter", "cold"];
const EFFECTS: [&str; 5] = ["fuwuyuan", "chopsticks", "dabao", "ganbei", "phrasebook"];

/// One bit for each taste.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct Tastes(pub u8);

impl Tastes {
    pub const ALL: Self = Self(0b11_1111);

    pub fn missing(self) -> Self {
        Self(Self::ALL.0 & !self.0)
    }

    #[inline]
    pub fn count(self) -> u8 {
        // A table, since plain x86-64 has no instruction for this.
        const COUNTS: [u8; 64] = {
            let (mut counts, mut bits) = ([0; 64], 0_usize);
            while bits < 64 {
                counts[bits] = bits.count_ones() as u8;
                bits += 1;
            }
            counts
        };
        COUNTS[usize::from(self.0 & 63)]
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        (0..).zip(TASTES).filter(move |(bit, _)| self.0 >> bit & 1 == 1).map(|(_, name)| name)
    }
}

impl Serialize for Tastes {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.names())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Effect {
    Fuwuyuan,
    Chopsticks,
    Dabao,
    Ganbei,
    Phrasebook,
}

impl Effect {
    const ALL: [Self; 5] =
        [Self::Fuwuyuan, Self::Chopsticks, Self::Dabao, Self::Ganbei, Self::Phrasebook];
}

/// What is printed on a card. Food has no effect.
#[derive(Clone, Debug, Serialize)]
pub struct Face {
    pub card: Card,
    pub name: String,
    chinese: String,
    #[serde(skip_serializing_if = "String::is_empty")]
    text: String,
    pub tastes: Tastes,
    pub effect: Option<Effect>,
    #[serde(skip)]
    copies: u8,
}

/// The faces, and masks that make the rules quick. Each mask holds one bit for a kind.
pub struct Deck {
    /// One for each bit, so copies repeat.
    pub faces: Vec<Face>,
    /// The cards with no copies, each with its place in the pack.
    benched: Vec<(usize, Face)>,
    runs: [Pile; 128],
    tastes: [Tastes; 128],
    /// Every copy of every card.
    pub all: Pile,
    pub kinds: Pile,
    pub kind_count: usize,
    /// For each bit, its kind's place in the list.
    places: [u8; 128],
    pub foods: Pile,
    effects: [Pile; 5],
    /// For each kind, all the kinds that play as it does.
    alike: [Pile; 128],
    /// For each set of tastes, the foods with at least one of them, and with two.
    offering: [[Pile; 2]; 64],
}

impl Deck {
    fn new(kinds: Vec<Face>) -> Self {
        let mut deck = Self {
            faces: Vec::new(),
            benched: Vec::new(),
            runs: [Pile::EMPTY; 128],
            tastes: [Tastes(0); 128],
            all: Pile::EMPTY,
            kinds: Pile::EMPTY,
            kind_count: kinds.len(),
            places: [0; 128],
            foods: Pile::EMPTY,
            effects: [Pile::EMPTY; 5],
            alike: [Pile::EMPTY; 128],
            offering: [[Pile::EMPTY; 2]; 64],
        };
        for (place, mut face) in (0..).zip(kinds) {
            face.card = deck.faces.len() as Card;
            deck.places[deck.faces.len()..].fill(place);
            let (run, bit) = (Pile::run(face.card, face.copies), Pile::run(face.card, 1));
            (deck.runs[usize::from(face.card)], deck.tastes[usize::from(face.card)]) =
                (run, face.tastes);
            (deck.all, deck.kinds) = (deck.all | run, deck.kinds | bit);
            face.effect.map_or(&mut deck.foods, |effect| &mut deck.effects[effect as usize]).0 |=
                bit.0;
            for (wanted, masks) in (0..).zip(&mut deck.offering) {
                masks
                    .iter_mut()
                    .take(Tastes(face.tastes.0 & wanted).count().into())
                    .for_each(|mask| mask.0 |= bit.0);
            }
            deck.faces.extend(std::iter::repeat_n(face.clone(), face.copies.into()));
        }
        for card in deck.kinds.bits() {
            let role = |card| (deck.face(card).tastes, deck.face(card).effect);
            let alike = deck.kinds.bits().filter(|&other| role(other) == role(card));
            deck.alike[usize::from(card)] = deck.pile(alike);
        }
        deck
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

    /// The effect of `card`, which must be an action card.
    #[inline]
    pub fn effect(&self, card: Card) -> Effect {
        self.face(card).effect.unwrap_or(Effect::Fuwuyuan)
    }

    #[inline]
    pub fn with(&self, effect: Effect) -> Pile {
        self.effects[effect as usize]
    }

    /// The first of the kinds that play as `card` does.
    #[inline]
    pub fn role(&self, card: Card) -> Card {
        self.alike[usize::from(card & 127)].first().unwrap_or(card)
    }

    /// One card for each group of kinds in `pile` that play alike.
    #[inline]
    pub fn distinct(&self, pile: Pile) -> impl Iterator<Item = Card> + Clone {
        let mut left = pile & self.kinds;
        std::iter::from_fn(move || {
            let card = left.first()?;
            left = left & !self.alike[usize::from(card & 127)];
            Some(card)
        })
    }

    /// The foods with at least one of `wanted`, and those with two.
    #[inline]
    pub fn offering(&self, wanted: Tastes) -> [Pile; 2] {
        self.offering[usize::from(wanted.0 & 63)]
    }

    /// The most of `wanted` that one card of a pile has.
    #[inline]
    pub fn most_of(&self, pile: Pile, wanted: Tastes) -> u8 {
        self.offering(wanted).iter().map(|&foods| u8::from((pile & foods).any())).sum()
    }

    #[inline]
    pub fn tastes_of(&self, pile: Pile) -> Tastes {
        Tastes((0..6).map(|bit| u8::from((pile & self.offering[1 << bit][0]).any()) << bit).sum())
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

fn read_face(table: &Table, is_food: bool) -> Face {
    let mut face = Face {
        card: 0,
        name: table.need("name").and_then(|name| name.name()).unwrap_or_default(),
        chinese: table.get("chinese").and_then(|name| name.text(12)).unwrap_or_default(),
        text: table.card_text(),
        tastes: Tastes(0),
        effect: None,
        copies: table.get("count").and_then(|count| count.number(0..=40)).unwrap_or(1) as u8,
    };
    if !is_food {
        face.effect = table
            .need("effect")
            .and_then(|effect| effect.word("effect", &EFFECTS))
            .map(|at| Effect::ALL[at]);
    } else if let Some(listed) = table.need("tastes") {
        face.tastes = Tastes(
            listed
                .list(2)
                .iter()
                .filter_map(|taste| taste.word("taste", &TASTES))
                .fold(0, |bits, bit| bits | 1 << bit),
        );
    }
    face
}

pub fn read(root: &Table) -> Deck {
    let foods = root.need("food").map_or_else(Vec::new, |list| list.list(MAX_CARDS));
    let actions = root.get("action").map_or_else(Vec::new, |list| list.list(MAX_CARDS));
    let mut faces: Vec<Face> = Vec::new();
    for (values, detail) in [(&foods, "tastes"), (&actions, "effect")] {
        for table in values
            .iter()
            .filter_map(|value| value.table(&["name", "chinese", detail, "count", "text"]))
        {
            let face = read_face(&table, detail == "tastes");
            if !face.name.is_empty() && faces.iter().any(|other| other.name == face.name) {
                table.problem(format!(
                    "Two cards are called \"{}\". Rename one, or use count = 2.",
                    face.name
                ));
            }
            faces.push(face);
        }
    }
    pictures::check(root, &faces.iter().map(|face| face.name.as_str()).collect::<Vec<_>>());
    let benched = faces.iter().cloned().enumerate().filter(|entry| entry.1.copies == 0).collect();
    faces.retain(|face| face.copies > 0);
    let cards: u32 = faces.iter().map(|face| u32::from(face.copies)).sum();
    if foods.is_empty() {
        if root.is_clean() {
            root.problem("The deck has no food. Add some.");
        }
        return Deck::new(Vec::new());
    }
    if cards > MAX_CARDS as u32 {
        root.problem(format!(
            "The deck has {cards} cards, and the limit is {MAX_CARDS}. Lower some counts."
        ));
        faces.clear();
    } else if cards < MIN_CARDS {
        root.problem(format!(
            "A deck of {cards} cards can't be dealt to four. Bring it up to {MIN_CARDS}."
        ));
    }
    let deck = Deck { benched, ..Deck::new(faces) };
    for taste in deck.tastes_of(deck.all).missing().names().filter(|_| deck.all.any()) {
        root.problem(format!("Nobody can win, because no food is {taste}. Add one that is."));
    }
    deck
}

pub fn preview(deck: &Deck) -> Vec<String> {
    let with_taste =
        |bit: u8| deck.cards(deck.all).filter(|&card| deck.tastes(card).0 >> bit & 1 == 1).count();
    let tastes: Vec<_> =
        (0..).zip(TASTES).map(|(bit, taste)| format!("{taste} {}", with_taste(bit))).collect();
    let mut lines = vec![format!("{} cards: {}.", deck.all.len(), tastes.join(", "))];
    lines.extend(deck.kinds.bits().map(|card| {
        let face = deck.face(card);
        let what = face.effect.map_or_else(
            || face.tastes.names().collect::<Vec<_>>().join(" + "),
            |effect| EFFECTS[effect as usize].into(),
        );
        format!("{:>2} x {what:<15} {} {}", face.copies, face.name, face.chinese)
    }));
    lines
}
