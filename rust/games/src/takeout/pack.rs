//! How a pack spells a deck.

use kitchen_engine::pack::{Table, Value, pictures};

use super::deck::{Deck, Face};
use super::effects::{self, Effect};
use super::pile::MAX_CARDS;
use super::tastes::{self, SIX, Tastes};

const MIN_CARDS: u32 = 24;

fn read_effect(value: Value) -> Option<Effect> {
    let parsed = effects::parse(value.raw()?);
    parsed.map_err(|mistake| value.problem(format!("In the effect: {mistake}"))).ok()
}

fn read_face(table: &Table, is_food: bool) -> Face {
    let mut face = Face {
        card: 0,
        name: table.need("name").and_then(|name| name.name()).unwrap_or_default(),
        chinese: table.get("chinese").and_then(|name| name.text(12)).unwrap_or_default(),
        text: table.card_text(),
        tastes: Tastes::NONE,
        effect: None,
        wording: None,
        copies: table.get("count").and_then(|count| count.number(0..=40)).unwrap_or(1) as u8,
    };
    if !is_food {
        face.effect = table.need("effect").and_then(read_effect);
        face.wording = face.effect.as_ref().map(Effect::wording);
    } else if let Some(listed) = table.need("tastes") {
        let words = listed.list(tastes::WORDS.len());
        let bits = words.iter().filter_map(|taste| taste.word("taste", &tastes::WORDS));
        face.tastes = Tastes(bits.fold(0, |bits, bit| bits | 1 << bit));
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
            .filter_map(|value| value.table(&["name", "chinese", detail, "count", "text", "image"]))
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
    let mut deck = Deck::new(faces);
    deck.benched = benched;
    let lacking = deck.tastes_of(deck.all).missing();
    if deck.all.any() && lacking.count() > deck.wild_in(deck.all) {
        for taste in lacking.names() {
            root.problem(format!("Nobody can win, because no food is {taste}. Add one that is."));
        }
    }
    deck
}

pub fn preview(deck: &Deck) -> Vec<String> {
    let counts = (0..).zip(tastes::WORDS).filter_map(|(bit, taste)| {
        let count = deck.with_taste(Tastes(1 << bit)).len();
        (bit < SIX || count > 0).then(|| format!("{taste} {count}"))
    });
    let mut lines =
        vec![format!("{} cards: {}.", deck.all.len(), counts.collect::<Vec<_>>().join(", "))];
    for face in deck.kinds.bits().map(|card| deck.face(card)) {
        let what = match &face.effect {
            None => face.tastes.names().collect::<Vec<_>>().join(" + "),
            Some(effect) if effect.printed.is_some() => effect.to_string(),
            Some(_) => "action".into(),
        };
        lines.push(format!("{:>2} x {what:<15} {} {}", face.copies, face.name, face.chinese));
        let invented = face.wording.iter().filter(|_| deck.invented.has(face.card));
        lines.extend(invented.map(|it| format!("       {}", it.wording)));
    }
    lines
}
