//! The rules that one game is played by: its house rules, its tuning and its revision.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use borsh::{BorshDeserialize, BorshSerialize};
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::tuning::{self, Parameter};
use crate::{Error, Game, HouseRule, Result, checksum, text};

/// The rules as a save holds them: in full, so that later changes of default don't affect them.
#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub struct StoredRules {
    /// Each house rule's value.
    pub house_rules: BTreeMap<String, String>,
    /// Each tuning number.
    pub tuning: BTreeMap<String, i32>,
    /// The keys of those that differed from the defaults when the game began.
    pub changed: Vec<String>,
    /// The game's [`REVISION`](Game::REVISION) at that time.
    pub revision: u32,
}

/// A value for each of a game's house rules and tuning numbers.
#[derive(Clone, Debug)]
pub struct Rules {
    values: Vec<(HouseRule, u32)>,
    pub(crate) stored: StoredRules,
}

pub(crate) fn names_the_edition(key: &str) -> bool {
    text::keyword(key) == "edition"
}

fn check_edition<G: Game>(typed: &str) -> Result<()> {
    let (name, today) = (G::NAME, G::EDITION);
    let problem = match typed.trim().parse() {
        Ok(edition) if edition == today => return Ok(()),
        Ok(old @ 1..) if old < today => format!(
            "Edition {old} of {name} can no longer be started, though its saves still open. \
            Leave out edition={old} to play today's game."
        ),
        _ => format!("{name} has no edition {}. Leave out the edition.", text::quote(typed)),
    };
    Err(Error::Request(problem))
}

fn unknown_rule(key: &str, house_rules: &[&str], parameters: &[Parameter]) -> Error {
    let numbers: Vec<_> = parameters.iter().map(|parameter| parameter.key.as_str()).collect();
    let ending = format!(".{}", text::keyword(key));
    let whole_key = numbers.iter().find(|number| text::keyword(number).ends_with(&ending));
    let (kind, mend) = match whole_key {
        Some(number) => ("house rule", format!("Did you mean \"{number}\"?")),
        None if key.contains('.') && !numbers.is_empty() => {
            ("tuning number", text::suggest(key, &numbers))
        }
        None if house_rules.is_empty() => ("house rule", "It has none.".into()),
        None => ("house rule", text::suggest(key, house_rules)),
    };
    Error::Request(format!("This game has no {kind} {}. {mend}", text::quote(key)))
}

impl Rules {
    /// Reads `chosen` over today's defaults. A key is a house rule or a tuning number.
    pub fn parse<G: Game>(chosen: &BTreeMap<String, String>) -> Result<Self> {
        let parameters = tuning::read(G::tuning())?;
        let keys: Vec<_> = G::HOUSE_RULES.iter().map(HouseRule::key).collect();
        let numbers: Vec<_> = parameters.iter().map(|parameter| parameter.key.as_str()).collect();
        let mut values: Vec<_> =
            G::HOUSE_RULES.iter().map(|&rule| (rule, rule.default_value())).collect();
        let mut tuning: BTreeMap<_, _> =
            parameters.iter().map(|parameter| (parameter.key.clone(), parameter.value)).collect();
        for (key, typed) in chosen {
            if names_the_edition(key) {
                check_edition::<G>(typed)?;
            } else if let Some(at) = text::find(key, &keys) {
                values[at].1 = values[at].0.parse(typed)?;
            } else if let Some(at) = text::find(key, &numbers) {
                tuning.insert(numbers[at].into(), parameters[at].parse(typed)?);
            } else {
                return Err(unknown_rule(key, &keys, &parameters));
            }
        }
        let changed_rules = values.iter().filter(|(rule, value)| *value != rule.default_value());
        let retuned = parameters.iter().filter(|number| tuning[&number.key] != number.value);
        let changed = changed_rules
            .map(|(rule, _)| rule.key().into())
            .chain(retuned.map(|number| number.key.clone()))
            .collect();
        let house_rules =
            values.iter().map(|(rule, value)| (rule.key().into(), rule.spell(*value))).collect();
        let stored = StoredRules { house_rules, tuning, changed, revision: G::REVISION };
        Ok(Self { values, stored })
    }

    /// The rules of a saved game, checked as chosen ones are. Today's defaults play no part.
    pub fn restore<G: Game>(stored: StoredRules) -> Result<Self> {
        let mut chosen = stored.house_rules;
        chosen.extend(stored.tuning.into_iter().map(|(key, value)| (key, value.to_string())));
        let options = G::HOUSE_RULES
            .iter()
            .map(|rule| (rule.key().to_owned(), rule.before.map(|value| rule.spell(value))));
        let numbers = tuning::read(G::tuning())?
            .into_iter()
            .map(|number| (number.key, number.before.map(|value| value.to_string())));
        for (key, before) in options.chain(numbers) {
            if let Entry::Vacant(missing) = chosen.entry(key) {
                let problem = || Error::Request(format!("It has no value for {}.", missing.key()));
                let value = before.ok_or_else(problem)?;
                missing.insert(value);
            }
        }
        let mut rules = Self::parse::<G>(&chosen)?;
        (rules.stored.changed, rules.stored.revision) = (stored.changed, stored.revision);
        Ok(rules)
    }

    /// A rule's number, or the index of its choice. A rule that the game lacks has its default.
    pub fn get(&self, rule: &HouseRule) -> u32 {
        let known = self.values.iter().find(|(known, _)| known.key() == rule.key());
        known.map_or(rule.default_value(), |&(_, value)| value)
    }

    /// The tuning, as a struct that has the shape of the game's `tuning.toml`.
    pub fn tuning<T: DeserializeOwned>(&self) -> Result<T> {
        let mut root = Value::Null;
        for (key, &value) in &self.stored.tuning {
            *key.split('.').fold(&mut root, |table, name| &mut table[name]) = value.into();
        }
        serde_json::from_value(root)
            .map_err(|error| Error::Request(format!("The tuning doesn't fit its game: {error}.")))
    }

    /// The revision that the game began under. Test it wherever a rule differs between revisions.
    pub fn revision(&self) -> u32 {
        self.stored.revision
    }

    /// The house rules and tuning numbers that differ from the defaults.
    pub fn changed(&self) -> BTreeMap<String, String> {
        self.stored.changes()
    }

    /// Why these rules leave a game unrated, if they do.
    pub(crate) fn why_unrated(&self) -> Option<&'static str> {
        let is_changed =
            |rule: &&HouseRule| self.stored.changed.iter().any(|key| key == rule.key());
        let changed = self.values.iter().map(|(rule, _)| rule).filter(is_changed);
        changed.map(|rule| rule.unrates).find(|reason| !reason.is_empty())
    }
}

impl StoredRules {
    /// Every house rule, and the tuning numbers that were changed: what a rematch would choose.
    pub fn chosen(&self) -> BTreeMap<String, String> {
        let retuned = self.tuning.iter().filter(|(key, _)| self.changed.contains(key));
        let retuned = retuned.map(|(key, value)| (key.clone(), value.to_string()));
        self.house_rules.clone().into_iter().chain(retuned).collect()
    }

    pub(crate) fn changes(&self) -> BTreeMap<String, String> {
        self.chosen().into_iter().filter(|(key, _)| self.changed.contains(key)).collect()
    }

    /// Scores can be compared only between games that have the same digest.
    pub fn tuning_digest(&self) -> String {
        checksum::digest(&(&self.tuning, self.revision))
    }
}
