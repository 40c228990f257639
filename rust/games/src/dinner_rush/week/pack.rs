//! A week's pack: its days, grades, complications and upgrades.

use std::collections::BTreeMap;

use kitchen_engine::pack::{self, Problem, Table, Value, label};
use kitchen_engine::{Error, Game, Result, Setup, digest};
use serde::Serialize;

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::pack::MAX_RECIPES;
use crate::dinner_rush::pieces::Role;
use crate::dinner_rush::twists::{EFFECTS, ROLES};

/// What such a pack has as its `game`.
pub const KIND: &str = "dinner-rush-week";
const KEYS: [&str; 10] = [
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
];
const MOST_DAYS: usize = 7;
const MOST_GRADES: usize = 12;
const MOST_CARDS: usize = 60;
const LONGEST_NAME: usize = 24;
const MOST_DOLLARS: i64 = 9999;

/// A complication or an upgrade.
#[derive(Clone, Serialize)]
pub struct Card {
    pub name: String,
    pub role: Role,
    pub about: String,
    pub effects: BTreeMap<&'static str, i64>,
    pub is_upgrade: bool,
    /// A complication's bonus on each day's takings, in percent.
    pub pays: u32,
    pub lasts_all_week: bool,
    /// An upgrade's price, in dollars.
    pub price: u32,
}

#[derive(Serialize)]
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
}

fn number(table: &Table, key: &'static str, least: i64, most: i64, usual: u32) -> Option<u32> {
    table.get(key).map_or(Some(usual), |value| Some(value.number(least..=most)? as u32))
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
    let rules = grade.get("rules").map(|rules| label::read_rules(rules, DinnerRush::HOUSE_RULES));
    let rules = rules.unwrap_or_default();
    if rules.contains_key("practice") {
        grade.problem("A grade can't set the practice. Remove it.");
    }
    let name = grade.need("name")?.text(LONGEST_NAME)?;
    Some(Grade { name, rent: number(&grade, "rent", 1, 1000, 100)?, rules })
}

fn read_card(value: Value, is_upgrade: bool) -> Option<Card> {
    let own: &[&str] = if is_upgrade { &["price"] } else { &["pays", "lasts"] };
    let card = value.table(&[&["name", "role", "effects", "about"], own].concat())?;
    let listed = card.need("effects")?.table(&EFFECTS.map(|(key, ..)| key))?;
    let amount = |(key, least, most): (&'static str, i32, i32)| {
        Some((key, listed.get(key)?.number(least.into()..=most.into())?))
    };
    let lasts = card.get("lasts").and_then(|lasts| lasts.word("length", &["day", "week"]));
    Some(Card {
        effects: EFFECTS.into_iter().filter_map(amount).collect(),
        name: card.need("name")?.text(LONGEST_NAME)?,
        role: Role::ALL[card.need("role")?.word("role", &ROLES)?],
        about: card.note("about", 120),
        is_upgrade,
        pays: number(&card, "pays", 0, 200, 0)?,
        lasts_all_week: lasts == Some(1),
        price: number(&card, "price", 0, MOST_DOLLARS, 0)?,
    })
}

fn read_list<T>(list: Option<Value>, most: usize, read: impl Fn(Value) -> Option<T>) -> Vec<T> {
    list.into_iter().flat_map(|list| list.list(most)).filter_map(read).collect()
}

impl Pack {
    /// Reads a week's pack, and reports every mistake in it.
    pub fn read(text: &str) -> Result<Self> {
        pack::with_root(text, |root| {
            label::check_kind(root, KIND)?;
            root.allow(&KEYS);
            let complication = |value: Value| read_card(value, false);
            let pack = Self {
                days: read_list(root.need("day"), MOST_DAYS, read_day),
                grades: read_list(root.need("grade"), MOST_GRADES, read_grade),
                complications: read_list(root.need("complication"), MOST_CARDS, complication),
                upgrades: read_list(root.get("upgrade"), MOST_CARDS, |value| {
                    read_card(value, true)
                }),
                name: root.get("name").map_or(Some("Unnamed".into()), |name| name.name())?,
                cash: number(root, "cash", 0, MOST_DOLLARS, 0)?,
                orders: number(root, "orders", 2, MAX_RECIPES as i64, 12)?,
            };
            if root.is_clean() {
                pack.check_as_a_whole(root);
            }
            Some(pack)
        })
    }

    fn check_as_a_whole(&self, root: &Table) {
        let days = self.days.len();
        if days == 0 || self.grades.is_empty() {
            root.problem("A week needs at least one day and one grade.");
        } else if self.complications.len() <= days {
            let least = days + 1;
            root.problem(format!(
                "{days} days need at least {least} complications to choose from."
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
        self.complications.iter().chain(&self.upgrades)
    }

    pub fn card(&self, name: &str) -> Option<&Card> {
        self.cards().find(|card| card.name == name)
    }
}

/// A pack with the whole text of each menu that it names, so that a stored week needs no file.
pub struct WeekRules {
    pub pack: Pack,
    pub(super) text: String,
    pub(super) menus: BTreeMap<String, String>,
}

#[derive(Serialize)]
struct Twist<'a> {
    name: &'a str,
    role: Role,
    helps: u8,
    #[serde(flatten)]
    effects: &'a BTreeMap<&'static str, i64>,
}

#[derive(Serialize)]
struct Today<'a> {
    name: &'a str,
    goal: u32,
    orders: u32,
}

/// What a day adds to its menu's pack.
#[derive(Serialize)]
struct Additions<'a> {
    day: Today<'a>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    twist: Vec<Twist<'a>>,
}

impl WeekRules {
    /// `menus` has the text of each menu, by the name that the pack gives it.
    pub fn new(text: &str, menus: BTreeMap<String, String>) -> Result<Self> {
        let pack = Pack::read(text)?;
        if let Some(day) = pack.days.iter().find(|day| !menus.contains_key(&day.menu)) {
            let message = format!("The menu {} is missing.", pack::quote(&day.menu));
            return Err(Error::Pack(vec![Problem { line: None, message }]));
        }
        Ok(Self { pack, text: text.into(), menus })
    }

    /// Checks that each day's menu can be played, and gives a digest of the pack and the menus.
    pub fn digest(&self) -> Result<String> {
        let menu_digest = |day: &Day| {
            let first_card = self.pack.cards().take(1);
            let setup =
                Setup::<DinnerRush>::new(&self.shift(day, 0, first_card), &BTreeMap::new(), 4);
            setup.map(|setup| setup.pack_digest).map_err(|error| {
                let cause = match error {
                    Error::Pack(problems) => problems[0].message.clone(),
                    other => other.to_string(),
                };
                Error::Pack(vec![Problem { line: None, message: format!("{}: {cause}", day.name) }])
            })
        };
        let menus: Result<Vec<_>> = self.pack.days.iter().map(menu_digest).collect();
        Ok(digest(&(&self.pack, menus?)))
    }

    /// The pack of one day's shift: its menu, with a twist for each card. Its save holds this text.
    pub(crate) fn shift<'a>(
        &self,
        day: &Day,
        goal: u32,
        cards: impl Iterator<Item = &'a Card>,
    ) -> String {
        let twist = |card: &'a Card| Twist {
            name: &card.name,
            role: card.role,
            helps: card.is_upgrade.into(),
            effects: &card.effects,
        };
        let additions = Additions {
            day: Today { name: &day.name, goal, orders: self.pack.orders },
            twist: cards.map(twist).collect(),
        };
        let additions = toml::to_string(&additions).expect("it has only tables, text and numbers");
        format!("{}\n\n{additions}", self.menus[&day.menu])
    }
}
