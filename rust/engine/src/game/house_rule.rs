//! One option that a game offers to a table.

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

/// The defaults that one choice of an option gives to other options, by key.
pub type Preset = &'static [(&'static str, &'static str)];

/// One option.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct HouseRule {
    key: &'static str,
    help: &'static str,
    /// The names of its values. Empty if the option is a number.
    choices: &'static [&'static str],
    least: u32,
    most: u32,
    /// A number, or a place in `choices`.
    default: u32,
    source: Source,
    /// A preset for each of `choices`, or none at all.
    pub(crate) presets: &'static [Preset],
    /// Why changing this option leaves a game unrated. Empty if it does not.
    #[serde(skip)]
    pub(crate) unrates: &'static str,
    /// For an option that was added later, its value in the saves that lack it.
    #[serde(skip)]
    pub(crate) before: Option<u32>,
}

impl HouseRule {
    /// The stronger bots' effort, for games with a search.
    pub const BOT_BUDGET: Self = Self::number(
        "bot_budget",
        1,
        1_000_000,
        crate::Budget::USUAL,
        "How hard the expert thinks, and Point Chef's hard bot.",
    )
    .unrating("an altered bot");
    /// How far back a player may go, for games with turns.
    pub const UNDO: Self = Self::choice(
        "undo",
        &["fair", "free"],
        "Fair undo stops at a roll, draw or handover. A game with free undo is not rated.",
    )
    .unrating("free undo");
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
            presets: &[],
            source: Source::Ours,
            unrates: "",
            before: None,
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
        Self {
            key,
            help,
            choices: &[],
            least,
            most,
            default,
            presets: &[],
            source: Source::Ours,
            unrates: "",
            before: None,
        }
    }

    /// The same option, with `source` as the origin of its default.
    pub const fn marked(self, source: Source) -> Self {
        Self { source, ..self }
    }

    /// The same option, each of whose choices changes the defaults of other options.
    pub const fn with_presets(self, presets: &'static [Preset]) -> Self {
        Self { presets, ..self }
    }

    /// The same option, any change to which leaves a game unrated for this reason.
    pub const fn unrating(self, reason: &'static str) -> Self {
        Self { unrates: reason, ..self }
    }

    /// The same option, added after saves were made without it. They play with `value`.
    pub const fn added(self, value: u32) -> Self {
        Self { before: Some(value), ..self }
    }

    pub(crate) fn default_value(&self) -> u32 {
        self.default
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
