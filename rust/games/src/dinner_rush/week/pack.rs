//! A week's pack: its days, grades, cards and feats.

use std::collections::BTreeMap;

use kitchen_engine::Result;
use kitchen_engine::pack::{self, Table, Value, label};
use serde::Serialize;

use super::card::{Card, Kind, LONGEST_NAME, MOST_DOLLARS, number, read_rules};
use super::feats::Feat;
use crate::dinner_rush::pack::MAX_RECIPES;

/// What such a pack has as its `game`.
pub const KIND: &str = "dinner-rush-week";
const FORMAT: i64 = 2;
const KEYS: [&str; 12] = [
    "game",
    "format",
    "name",
    "about",
    "cash",
    "orders",
    "day",
    "grade",
    "complication",
    "upgrade",
    "venue",
    "feat",
];
const MOST_DAYS: usize = 7;
const MOST_GRADES: usize = 12;
const MOST_CARDS: usize = 60;
const MOST_VENUES: usize = 3;

#[derive(Clone, Serialize)]
pub struct Day {
    pub name: String,
    pub menu: String,
    /// In dollars.
    pub rent: u32,
}

#[derive(Serialize)]
pub struct Grade {
    pub name: String,
    /// A percentage that scales each day's rent.
    pub rent: u32,
    pub rules: BTreeMap<String, String>,
}

/// Its digest sees these fields, so those that format 1 lacks are left out when empty.
#[derive(Serialize)]
pub struct Pack {
    pub name: String,
    /// The dollars that the crew starts with.
    pub cash: u32,
    pub orders: u32,
    pub days: Vec<Day>,
    pub grades: Vec<Grade>,
    pub complications: Vec<Card>,
    pub upgrades: Vec<Card>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub venues: Vec<Card>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub feats: Vec<Feat>,
}

fn read_day(value: Value) -> Option<Day> {
    let day = value.table(&["name", "menu", "rent"])?;
    Some(Day {
        name: day.need("name")?.text(LONGEST_NAME)?,
        menu: pack::printable(day.need("menu")?.raw()?),
        rent: day.need("rent")?.number(0..=MOST_DOLLARS)? as u32,
    })
}

fn read_grade(value: Value) -> Option<Grade> {
    let grade = value.table(&["name", "rent", "rules"])?;
    let (rules, name) = (read_rules(&grade), grade.need("name")?.text(LONGEST_NAME)?);
    Some(Grade { name, rent: number(&grade, "rent", 1, 1000, 100)?, rules })
}

fn read_list<T>(list: Option<Value>, most: usize, read: impl Fn(Value) -> Option<T>) -> Vec<T> {
    list.into_iter().flat_map(|list| list.list(most)).filter_map(read).collect()
}

impl Pack {
    /// Reads a week's pack, and reports every mistake in it.
    pub fn read(text: &str) -> Result<Self> {
        pack::with_root(text, |root| {
            label::check_kind(root, KIND, FORMAT)?;
            root.allow(&KEYS);
            let cards = |list, most, kind| read_list(list, most, |card| Card::read(card, kind));
            let mut pack = Self {
                days: read_list(root.need("day"), MOST_DAYS, read_day),
                grades: read_list(root.need("grade"), MOST_GRADES, read_grade),
                complications: cards(root.need("complication"), MOST_CARDS, Kind::Complication),
                upgrades: cards(root.get("upgrade"), MOST_CARDS, Kind::Upgrade),
                venues: cards(root.get("venue"), MOST_VENUES, Kind::Venue),
                feats: Vec::new(),
                name: root.get("name").map_or(Some("Unnamed".into()), |name| name.name())?,
                cash: number(root, "cash", 0, MOST_DOLLARS, 0)?,
                orders: number(root, "orders", 2, MAX_RECIPES as i64, 12)?,
            };
            if root.is_clean() {
                let cards: Vec<_> = pack.cards().collect();
                pack.feats =
                    read_list(root.get("feat"), MOST_CARDS, |feat| Feat::read(feat, &cards));
                pack.check_as_a_whole(root);
            }
            Some(pack)
        })
    }

    fn check_as_a_whole(&self, root: &Table) {
        let (days, locked) = (self.days.len(), self.locked(&[]));
        let open = self.complications.iter().filter(|card| !locked.contains(&card.name)).count();
        if days == 0 || self.grades.is_empty() {
            root.problem("A week needs at least one day and one grade.");
        } else if open <= days {
            let least = days + 1;
            root.problem(format!(
                "{days} days need at least {least} complications to choose from, with no feat."
            ));
        }
        for card in self.cards() {
            if self.cards().filter(|other| other.name == card.name).count() > 1 {
                root.problem(format!(
                    "Two cards are called {}. Rename one.",
                    pack::quote(&card.name)
                ));
            }
        }
    }

    pub fn cards(&self) -> impl Iterator<Item = &Card> {
        self.complications.iter().chain(&self.upgrades).chain(&self.venues)
    }

    pub fn card(&self, name: &str) -> Option<&Card> {
        self.cards().find(|card| card.name == name)
    }
}
