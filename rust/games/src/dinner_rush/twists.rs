//! Changes to the kitchen that a menu may bring, each built from a few effects. A day of a week is
//! an ordinary shift whose pack has some. With none, every number is the tuning's own.

use kitchen_engine::pack::{Table, Value};
use serde::Serialize;

use super::pack::MAX_RECIPES;
use super::pieces::Role;
use super::reactions::{self, Reaction};

pub const MAX_TWISTS: usize = 24;
pub const MOST_GOAL: u32 = 99_999;
/// The most that one step of a card can come to, and that buzz or a card's growth can reach.
pub const MOST: u32 = 999;
/// The ways that a venue can be drawn.
pub const LOOKS: [&str; 3] = ["truck", "diner", "hotel"];
pub const ROLES: [&str; 4] = ["head-chef", "line-cook", "sous-chef", "server"];

/// One thing that a twist can change. Packs and saves rely on these, so none may change meaning.
#[derive(Clone, Copy)]
pub enum Effect {
    // Percentages, which multiply.
    Speech,
    Words,
    Aim,
    Scatter,
    Swing,
    Lift,
    Walk,
    Sway,
    Sales,
    Tips,
    // Amounts, which add.
    Green,
    Yellow,
    Brown,
    GrillsOut,
    GrillRoom,
    Handful,
    Crowds,
    Quality,
    Critic,
    Party,
    Dark,
    Notes,
}

const PERCENTAGES: usize = Effect::Green as usize;
/// Each effect's key, and the limits of one twist and of all together.
pub const EFFECTS: [(&str, i32, i32); 22] = [
    ("speech", 40, 200),
    ("words", 50, 200),
    ("aim", 50, 200),
    ("scatter", 0, 400),
    ("swing", 50, 200),
    ("lift", 30, 250),
    ("walk", 50, 200),
    ("sway", 30, 200),
    ("sales", 25, 300),
    ("tips", 25, 300),
    ("green", -7, 0),
    ("yellow", -7, 0),
    ("brown", -7, 0),
    ("grills_out", 0, 3),
    ("grill_room", -1, 1),
    ("handful", -2, 0),
    ("crowds", -2, 3),
    ("quality", -4, 4),
    ("critic", 0, 20),
    ("party", 0, 3),
    ("dark", 0, 40),
    ("notes", 0, 1),
];

/// What the kitchen is told of a twist. A pack's digest sees these fields, so those that older
/// packs lack are left out when empty.
#[derive(Clone, Debug, Serialize)]
pub struct Sign {
    pub name: String,
    role: Role,
    pub helps: bool,
    #[serde(skip_serializing_if = "String::is_empty")]
    pub family: String,
    /// Present if it is the venue.
    #[serde(skip_serializing_if = "Option::is_none")]
    look: Option<&'static str>,
    /// How far it has grown in earlier shifts.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub growth: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reaction: Option<Reaction>,
    /// Its own percentages on the tips and the sales.
    #[serde(skip)]
    pub prices: [i32; 2],
}

impl Sign {
    pub fn is_upgrade(&self) -> bool {
        self.helps && self.look.is_none()
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Twists {
    pub signs: Vec<Sign>,
    /// The day's name, the dollars that it must make, and how many recipes it deals.
    pub title: String,
    pub goal: u32,
    pub orders: Option<usize>,
    values: [i32; EFFECTS.len()],
}

impl Default for Twists {
    fn default() -> Self {
        let values = std::array::from_fn(|at| if at < PERCENTAGES { 100 } else { 0 });
        Self { signs: Vec::new(), title: String::new(), goal: 0, orders: None, values }
    }
}

impl Twists {
    pub fn is_empty(&self) -> bool {
        self.signs.is_empty() && self.title.is_empty()
    }

    pub fn get(&self, effect: Effect) -> i32 {
        self.values[effect as usize]
    }

    /// `amount` at an effect's percentage, to the nearest whole.
    pub fn scale(&self, effect: Effect, amount: i32) -> i32 {
        (amount * self.get(effect) + 50 * amount.signum()) / 100
    }

    pub fn stretch(&self, effect: Effect, amount: u32) -> u32 {
        self.scale(effect, amount as i32) as u32
    }

    fn add(&mut self, value: Value) -> Option<()> {
        let own = ["name", "role", "helps", "family", "look", "growth"];
        let twist =
            value.table(&[&own[..], &reactions::KEYS, &EFFECTS.map(|one| one.0)].concat())?;
        let mut prices = [100; 2];
        for (at, (key, least, most)) in EFFECTS.into_iter().enumerate() {
            if let Some(amount) =
                twist.get(key).and_then(|value| value.number(least.into()..=most.into()))
            {
                let (old, amount) = (self.values[at], amount as i32);
                if let Some(price) = ["tips", "sales"].iter().position(|&name| name == key) {
                    prices[price] = amount;
                }
                // The cap is far outside the limits, so that the twists' order doesn't matter.
                self.values[at] =
                    if at < PERCENTAGES { (old * amount / 100).min(100_000) } else { old + amount };
            }
        }
        let helps = twist.get("helps").and_then(|value| value.number(0..=1)) == Some(1);
        let (name, role) = (twist.need("name")?.name()?, twist.need("role")?.word("role", &ROLES)?);
        let growth = twist.get("growth").and_then(|value| value.number(0..=MOST.into()));
        self.signs.push(Sign {
            name,
            role: Role::ALL[role],
            helps,
            family: twist.note("family", 12),
            look: twist.get("look").and_then(|look| Some(LOOKS[look.word("look", &LOOKS)?])),
            growth: growth.map(|growth| growth as u32),
            reaction: Reaction::read(&twist),
            prices,
        });
        Some(())
    }

    pub fn read(root: &Table) -> Self {
        let mut twists = Self::default();
        for value in root.get("twist").map_or_else(Vec::new, |list| list.list(MAX_TWISTS)) {
            twists.add(value);
        }
        for (value, (_, least, most)) in twists.values.iter_mut().zip(EFFECTS) {
            *value = (*value).clamp(least, most);
        }
        if let Some(day) =
            root.get("day").and_then(|value| value.table(&["name", "goal", "orders"]))
        {
            twists.title = day.need("name").and_then(|value| value.name()).unwrap_or_default();
            twists.goal =
                day.get("goal").and_then(|value| value.number(0..=MOST_GOAL.into())).unwrap_or(0)
                    as u32;
            let orders = day.get("orders").and_then(|value| value.number(2..=MAX_RECIPES as i64));
            twists.orders = orders.map(|count| count as usize);
        }
        twists
    }
}
