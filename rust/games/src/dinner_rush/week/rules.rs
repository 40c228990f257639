//! A week's pack together with its menus, from which each day's shift is made.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use kitchen_engine::pack::{self, Problem};
use kitchen_engine::{Error, Result, Setup, digest};
use serde::Serialize;
use serde_json::json;

use super::card::Card;
use super::pack::{Day, Pack};
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::pieces::Role;
use crate::dinner_rush::reactions::Reaction;
use crate::dinner_rush::twists::MOST_GOAL;

pub type HouseRules = BTreeMap<String, String>;

/// It has the whole text of each menu, so that a stored week needs no file.
pub struct WeekRules {
    pub pack: Pack,
    pub(super) text: String,
    pub(super) menus: BTreeMap<String, String>,
    /// For each menu, the dice of each colour that each recipe needs.
    dishes: OnceLock<BTreeMap<String, Vec<[u8; 3]>>>,
}

#[derive(Serialize)]
struct Twist<'a> {
    name: &'a str,
    role: Role,
    helps: u8,
    family: Option<&'a String>,
    look: Option<&'a str>,
    growth: Option<u32>,
    #[serde(flatten)]
    effects: &'a BTreeMap<&'static str, i64>,
    #[serde(flatten)]
    reaction: &'a Option<Reaction>,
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
        Ok(Self { pack, text: text.into(), menus, dishes: OnceLock::new() })
    }

    /// Checks that each day's menu can be played, and gives a digest of the pack and the menus.
    pub fn digest(&self) -> Result<String> {
        let menu_digest = |day: &Day| {
            let first_card = self.pack.cards().take(1).map(|card| (card, 0));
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

    /// The pack as JSON, with each card's wording.
    pub fn contents(&self) -> String {
        let (pack, shown) =
            (&self.pack, |cards: &[Card]| json!(cards.iter().map(Card::shown).collect::<Vec<_>>()));
        json!({
            "name": pack.name, "days": pack.days, "grades": pack.grades,
            "complications": shown(&pack.complications), "upgrades": shown(&pack.upgrades),
            "venues": shown(&pack.venues),
        })
        .to_string()
    }

    /// The dice of each colour that each of a day's recipes needs.
    pub(super) fn dishes(&self, day: &Day) -> &[[u8; 3]] {
        let read = |text: &str| {
            let menu = pack::with_root(text, |root| Some(crate::dinner_rush::pack::read(root)));
            menu.unwrap_or_default().easy.iter().map(|recipe| recipe.needs).collect()
        };
        let all = || self.menus.iter().map(|(name, text)| (name.clone(), read(text))).collect();
        &self.dishes.get_or_init(all)[&day.menu]
    }

    /// A shift's house rules. Cards override the grade, and what the crew has `chosen` overrides both.
    pub(super) fn house_rules<'a>(
        &self,
        grade: usize,
        cards: impl Iterator<Item = &'a Card>,
        chosen: &HouseRules,
    ) -> HouseRules {
        let mut rules = self.pack.grades[grade - 1].rules.clone();
        rules.extend(cards.flat_map(|card| card.rules.clone()));
        rules.retain(|own, _| !chosen.keys().any(|key| pack::find(key, &[own]).is_some()));
        rules.extend(chosen.clone());
        rules
    }

    /// The pack of one day's shift: its menu, with a twist for each card and its growth so far.
    /// Its save holds this text.
    pub(super) fn shift<'a>(
        &self,
        day: &Day,
        goal: u32,
        cards: impl Iterator<Item = (&'a Card, u32)>,
    ) -> String {
        let twist = |(card, growth): (&'a Card, u32)| Twist {
            name: &card.name,
            role: card.role,
            helps: (card.is_upgrade || card.look.is_some()).into(),
            family: Some(&card.family).filter(|family| !family.is_empty()),
            look: card.look,
            growth: Some(growth).filter(|&growth| growth > 0),
            effects: &card.effects,
            reaction: &card.reaction,
        };
        let additions = Additions {
            day: Today { name: &day.name, goal: goal.min(MOST_GOAL), orders: self.pack.orders },
            twist: cards.map(twist).collect(),
        };
        let additions = toml::to_string(&additions).expect("it has only tables, text and numbers");
        format!("{}\n\n{additions}", self.menus[&day.menu])
    }
}
