//! Cards that react: `when` something happens, `if` some measures hold, `do` some steps.
//!
//! This has the grammar. `play/reactions.rs` runs it. Packs and saves rely on every word here, so
//! none may change its meaning.

mod parse;
mod wording;

use serde::Serialize;

use super::pack::Colour;
use super::pieces::Role;

pub use parse::KEYS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Sale,
    Tip,
    Stack,
    CentredDie,
    Drop,
    Spill,
    Walkout,
    Flip,
    LastOrders,
    Favour,
    Buzz,
    /// Another upgrade has fired.
    Card,
}

/// A number that a card can read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Measure {
    Dice,
    Colours,
    Of(Colour),
    Sixes,
    /// The pips by which a dish beats its quality.
    Spare,
    /// The percentage of its diner's patience that is left.
    Patience,
    /// A tip's face.
    Pips,
    Seconds,
    Streak,
    Diners,
    Buzz,
    Hurry,
    Growth,
    /// The upgrades of the card's own family, itself included.
    Kin,
    Upgrades,
    Troubles,
    /// The upgrades that this event has fired so far.
    Fired,
}

#[derive(Clone, Copy, Debug)]
pub struct Condition {
    pub measure: Measure,
    pub least: u32,
    pub most: u32,
}

impl Condition {
    pub fn holds(self, value: u32) -> bool {
        (self.least..=self.most).contains(&value)
    }
}

/// A number, or that many for each of a measure.
#[derive(Clone, Copy, Debug)]
pub struct Amount {
    pub each: u32,
    pub per: Option<Measure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Pay,
    Fine,
    /// Adds a percentage of what the sale or the tip has paid so far.
    Boost,
    Buzz,
    Grow,
    Hurry,
    Calm,
    Rile,
    Sand,
    Free,
    Streak,
    Favour(Role),
}

#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub verb: Verb,
    pub amount: Amount,
}

/// It is stored as it was spelled.
#[derive(Clone, Debug, Serialize)]
pub struct Reaction {
    when: String,
    #[serde(rename = "if", skip_serializing_if = "String::is_empty")]
    only_if: String,
    #[serde(rename = "do")]
    then: String,
    /// It fires on one in so many of the events that meet its conditions.
    #[serde(skip)]
    pub every: u32,
    #[serde(skip)]
    pub trigger: Trigger,
    #[serde(skip)]
    pub conditions: Vec<Condition>,
    #[serde(skip)]
    pub steps: Vec<Step>,
}

impl Measure {
    /// The value for a dish with so many dice of each colour, if those settle it.
    pub fn of_colours(self, dice: [u8; 3]) -> Option<u32> {
        match self {
            Self::Dice => Some(dice.iter().map(|&count| u32::from(count)).sum()),
            Self::Colours => Some(dice.iter().map(|&count| u32::from(count > 0)).sum()),
            Self::Of(colour) => Some(dice[colour as usize].into()),
            _ => None,
        }
    }
}

impl Reaction {
    pub fn does(&self, verb: Verb) -> bool {
        self.steps.iter().any(|step| step.verb == verb)
    }

    pub fn reads(&self, measure: Measure) -> bool {
        self.conditions.iter().any(|condition| condition.measure == measure)
            || self.steps.iter().any(|step| step.amount.per == Some(measure))
    }

    /// Cards fire in this order, so that a boost counts other cards' pay, wherever they stand.
    pub fn rank(&self) -> u8 {
        if self.trigger == Trigger::Card { 2 } else { self.does(Verb::Boost).into() }
    }
}
