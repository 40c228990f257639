//! A week's cards: its complications, upgrades and venues, and the words that their data makes.

use std::collections::BTreeMap;

use kitchen_engine::Game;
use kitchen_engine::pack::{Table, Value, label};
use serde::Serialize;

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::pieces::Role;
use crate::dinner_rush::reactions::{self, Reaction};
use crate::dinner_rush::twists::{EFFECTS, LOOKS, ROLES};

pub const LONGEST_NAME: usize = 24;
pub const MOST_DOLLARS: i64 = 9999;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Complication,
    Upgrade,
    Venue,
}

/// A pack's digest sees these fields, so those that format 1 lacks are left out when empty.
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
    #[serde(skip_serializing_if = "String::is_empty")]
    pub family: String,
    /// How a venue is drawn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub look: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reaction: Option<Reaction>,
    /// The house rules that it sets.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub rules: BTreeMap<String, String>,
}

pub fn number(table: &Table, key: &'static str, least: i64, most: i64, usual: u32) -> Option<u32> {
    table.get(key).map_or(Some(usual), |value| Some(value.number(least..=most)? as u32))
}

/// The house rules of a grade or a card.
pub fn read_rules(table: &Table) -> BTreeMap<String, String> {
    let rules = table.get("rules").map(|rules| label::read_rules(rules, DinnerRush::HOUSE_RULES));
    let rules = rules.unwrap_or_default();
    if rules.contains_key("practice") {
        table.problem("A week can't set the practice. Remove it.");
    }
    rules
}

fn say_effect(key: &str, amount: i64) -> String {
    let (size, change) = (amount.abs(), amount - 100);
    let either = |less, more| if amount < 0 { less } else { more };
    let scaled = |what: &str, less: &str, more: &str| {
        format!("{what} {}% {}", change.abs(), if change < 0 { less } else { more })
    };
    let s = if size == 1 { "" } else { "s" };
    match key {
        "speech" => scaled("Orders take", "less time to say", "longer to say"),
        "words" => scaled("Orders stay up", "less long", "longer"),
        "aim" => scaled("The aim is", "slower", "faster"),
        "scatter" if amount == 0 => "Dice land just where they are aimed".into(),
        "scatter" => scaled("Dice stray", "less", "more"),
        "swing" => scaled("The tongs swing", "slower", "faster"),
        "lift" => scaled("A grip takes", "less time", "longer"),
        "walk" => scaled("The Server is", "slower", "faster"),
        "sway" => scaled("A carried stack sways", "less", "more"),
        "sales" => scaled("Dishes sell for", "less", "more"),
        "tips" => scaled("Tips pay", "less", "more"),
        "grills_out" => format!("The range has {size} cold grill{s}, where a die is lost"),
        "grill_room" => format!("Each grill holds a die {}", either("less", "more")),
        "handful" => format!("The Cook's hand holds {size} fewer of its 3 dice"),
        "crowds" => format!("The aisle has {size} {} crowd{s}", either("fewer", "more")),
        "quality" => format!("Recipes need {size} {} pip{s}", either("fewer", "more")),
        "critic" => format!("A dish loses ${size} unless its dice add up to exactly its quality"),
        "party" => format!("Dishes must go out {size} together"),
        "dark" => format!("The grills and the bench are dark {size}% of the time"),
        "notes" => "Orders stay on screen".into(),
        colour => format!("There are only {} {colour} dice", 10 + amount),
    }
}

fn say_rule(key: &str, value: &str) -> String {
    match (key, value) {
        ("requests", "on") => "Some diners change their recipe".into(),
        ("recipes", "hard") => "Recipes are on their Hard side, and name their faces".into(),
        ("helping", "off") => "Nobody can help anyone".into(),
        ("deliveries", "off") => "Tipped dice never come back".into(),
        ("notes", "off") => "Orders fade, so the Cook must remember them".into(),
        ("auto_flip", "off") => "The Chef must flip the timer, or the day is lost".into(),
        ("timer", _) => format!("The timer holds {value} s"),
        _ => format!("The house rule {key} is {value}"),
    }
}

impl Card {
    pub fn read(value: Value, kind: Kind) -> Option<Self> {
        let own: &[&str] = match kind {
            Kind::Complication => &["pays", "lasts"],
            Kind::Upgrade => &["price", "family"],
            Kind::Venue => &["look"],
        };
        let shared = ["name", "role", "effects", "rules", "about"];
        let card = value.table(&[&shared[..], &reactions::KEYS, own].concat())?;
        if ["effects", "rules", "when", "do"].into_iter().all(|key| card.get(key).is_none()) {
            card.problem("This card does nothing. Give it \"effects\", or \"when\" and \"do\".");
        }
        let listed = card.get("effects").and_then(|all| all.table(&EFFECTS.map(|(key, ..)| key)));
        let amount = |(key, least, most): (&'static str, i32, i32)| {
            Some((key, listed.as_ref()?.get(key)?.number(least.into()..=most.into())?))
        };
        let lasts = card.get("lasts").and_then(|lasts| lasts.word("length", &["day", "week"]));
        Some(Self {
            effects: EFFECTS.into_iter().filter_map(amount).collect(),
            reaction: Reaction::read(&card),
            rules: read_rules(&card),
            name: card.need("name")?.text(LONGEST_NAME)?,
            role: Role::ALL[card.need("role")?.word("role", &ROLES)?],
            about: card.note("about", 120),
            is_upgrade: kind == Kind::Upgrade,
            pays: number(&card, "pays", 0, 200, 0)?,
            lasts_all_week: lasts == Some(1),
            price: number(&card, "price", 0, MOST_DOLLARS, 0)?,
            family: card.note("family", 12),
            look: match kind {
                Kind::Venue => Some(LOOKS[card.need("look")?.word("look", &LOOKS)?]),
                _ => None,
            },
        })
    }

    /// What an upgrade sells back for, in dollars.
    pub fn resale(&self) -> u32 {
        self.price / 2
    }

    /// What it does, in sentences.
    pub fn wording(&self) -> String {
        let effects = self.effects.iter().filter(|&(key, &amount)| {
            let is_scale = EFFECTS.iter().any(|effect| effect.0 == *key && effect.2 > 100);
            amount != if is_scale { 100 } else { 0 }
        });
        let effects = effects.map(|(key, &amount)| say_effect(key, amount) + ".");
        let rules = self.rules.iter().map(|(key, value)| say_rule(key, value) + ".");
        let reaction = self.reaction.iter().map(|reaction| reaction.wording(&self.family));
        rules.chain(effects).chain(reaction).collect::<Vec<_>>().join(" ")
    }

    /// All that a screen needs of it.
    pub fn shown(&self) -> serde_json::Value {
        serde_json::json!({
            "name": self.name, "role": self.role, "wording": self.wording(), "about": self.about,
            "is_upgrade": self.is_upgrade, "pays": self.pays, "price": self.price,
            "resale": self.resale(), "lasts_all_week": self.lasts_all_week, "family": self.family,
            "look": self.look, "reacts": self.reaction.is_some(),
        })
    }
}
