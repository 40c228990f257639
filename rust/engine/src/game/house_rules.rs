//! House rules: what a game offers, and what a table has chosen.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use serde::Serialize;

use crate::{Error, Result, text};

/// Where a house rule's default comes from.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    /// The rulebook.
    Printed,
    /// Our reading of unclear text.
    Reading,
    /// A ruling of ours.
    Ours,
    /// The option is ours, and its default leaves the game as it is.
    Extra,
}

/// One option.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct HouseRule {
    key: &'static str,
    help: &'static str,
    /// Empty for a number.
    choices: &'static [&'static str],
    least: u32,
    most: u32,
    /// A number, or a place in `choices`.
    default: u32,
    source: Source,
}

impl HouseRule {
    /// The stronger bots' effort, for games with a search.
    pub const BOT_BUDGET: Self = Self::number(
        "bot_budget",
        1,
        1_000_000,
        crate::Budget::USUAL,
        "How hard the hard and expert bots think.",
    );
    /// How far back a player may go, for games with turns.
    pub const UNDO: Self = Self::choice(
        "undo",
        &["fair", "free"],
        "Fair undo stops at a roll, draw or handover. A game with free undo is not rated.",
    );
    /// How fast time passes, for games with a clock.
    pub const SPEED: Self =
        Self::number("speed", 50, 100, 100, "Assist: the speed of the whole game, in percent.")
            .marked(Source::Extra);

    /// An option with named values, the first being the default.
    pub const fn choice(
        key: &'static str,
        choices: &'static [&'static str],
        help: &'static str,
    ) -> Self {
        Self {
            key,
            help,
            choices,
            least: 0,
            most: choices.len() as u32 - 1,
            default: 0,
            source: Source::Ours,
        }
    }

    /// An option that is a whole number.
    pub const fn number(
        key: &'static str,
        least: u32,
        most: u32,
        default: u32,
        help: &'static str,
    ) -> Self {
        Self { key, help, choices: &[], least, most, default, source: Source::Ours }
    }

    /// The same option, whose default is not a ruling of ours.
    pub const fn marked(self, source: Source) -> Self {
        Self { source, ..self }
    }

    pub(crate) fn key(&self) -> &'static str {
        self.key
    }

    pub(crate) fn parse(&self, text: &str) -> Result<u32> {
        let (value, mend) = if self.choices.is_empty() {
            let number = text.trim().parse().ok().filter(|n| (self.least..=self.most).contains(n));
            (number, format!("Use a whole number from {} to {}.", self.least, self.most))
        } else {
            (text::find(text, self.choices).map(|at| at as u32), text::suggest(text, self.choices))
        };
        value.ok_or_else(|| {
            Error::Request(format!(
                "The house rule {} can't be {}. {mend}",
                self.key,
                text::quote(text)
            ))
        })
    }

    pub(crate) fn spell(&self, value: u32) -> String {
        self.choices.get(value as usize).map_or_else(|| value.to_string(), |&word| word.into())
    }
}

const EDITION: &str = "edition";

pub(crate) fn names_the_edition(key: &str) -> bool {
    text::keyword(key) == EDITION
}

/// The edition that `chosen` asks for. A save or a program that names none gets the oldest.
pub(crate) fn edition(
    chosen: &BTreeMap<String, String>,
    known: RangeInclusive<u32>,
) -> Result<u32> {
    let (oldest, newest) = known.into_inner();
    let rule = HouseRule::number(EDITION, oldest, newest, oldest, "");
    let named = chosen.iter().find(|(key, _)| names_the_edition(key));
    named.map_or(Ok(oldest), |(_, text)| rule.parse(text))
}

/// An edition, and a value for each of a game's house rules.
#[derive(Clone, Debug)]
pub struct Rules {
    edition: u32,
    values: Vec<(HouseRule, u32)>,
}

impl Rules {
    /// Reads `chosen` over the defaults of `offered`, so a key that a save lacks has its default.
    pub fn parse(
        offered: &[HouseRule],
        editions: RangeInclusive<u32>,
        chosen: &BTreeMap<String, String>,
    ) -> Result<Self> {
        let keys: Vec<_> = offered.iter().map(|rule| rule.key).collect();
        let mut values: Vec<_> = offered.iter().map(|&rule| (rule, rule.default)).collect();
        for (key, text) in chosen.iter().filter(|(key, _)| !names_the_edition(key)) {
            let at = text::find(key, &keys).ok_or_else(|| {
                Error::Request(format!(
                    "This game has no house rule {}. {}",
                    text::quote(key),
                    text::suggest(key, &keys)
                ))
            })?;
            values[at].1 = offered[at].parse(text)?;
        }
        Ok(Self { edition: edition(chosen, editions)?, values })
    }

    /// For choosing a game's tuning, once. No rule asks it.
    pub fn edition(&self) -> u32 {
        self.edition
    }

    /// The number, or the place of the choice. A rule that the game lacks has its default.
    pub fn get(&self, rule: &HouseRule) -> u32 {
        self.values
            .iter()
            .find(|(known, _)| known.key == rule.key)
            .map_or(rule.default, |&(_, value)| value)
    }

    /// Every rule with its value, as a save holds them. The first edition goes without saying.
    pub fn spelled(&self) -> BTreeMap<String, String> {
        let edition = (self.edition > 1).then(|| (EDITION.into(), self.edition.to_string()));
        self.values
            .iter()
            .map(|(rule, value)| (rule.key.into(), rule.spell(*value)))
            .chain(edition)
            .collect()
    }
}
