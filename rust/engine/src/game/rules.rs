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
    /// In a game that began under a retired edition, that edition's tuning. Otherwise empty.
    pub retired_tuning: BTreeMap<String, i32>,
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

fn as_struct<T: DeserializeOwned>(numbers: &BTreeMap<String, i32>) -> Result<T> {
    let mut root = Value::Null;
    for (key, &value) in numbers {
        *key.split('.').fold(&mut root, |table, name| &mut table[name]) = value.into();
    }
    serde_json::from_value(root)
        .map_err(|error| Error::Request(format!("The tuning doesn't fit its game: {error}.")))
}

/// Each house rule's default, after the presets of the `chosen` ones.
fn defaults_under(rules: &[HouseRule], chosen: &BTreeMap<String, String>) -> Result<Vec<u32>> {
    let keys: Vec<_> = rules.iter().map(HouseRule::key).collect();
    let mut defaults: Vec<_> = rules.iter().map(HouseRule::default_value).collect();
    for (key, typed) in chosen {
        let rule = text::find(key, &keys).map(|at| rules[at]);
        if let Some(rule) = rule.filter(|rule| !rule.presets.is_empty()) {
            for (key, value) in rule.presets[rule.parse(typed)? as usize] {
                let at = text::find(key, &keys).expect("a preset names the game's own rules");
                defaults[at] = rules[at].parse(value)?;
            }
        }
    }
    Ok(defaults)
}

impl Rules {
    /// Reads `chosen` over today's defaults. A key is a house rule or a tuning number.
    pub fn parse<G: Game>(chosen: &BTreeMap<String, String>) -> Result<Self> {
        let parameters = tuning::read(G::tuning())?;
        let keys: Vec<_> = G::HOUSE_RULES.iter().map(HouseRule::key).collect();
        let numbers: Vec<_> = parameters.iter().map(|parameter| parameter.key.as_str()).collect();
        let defaults = defaults_under(G::HOUSE_RULES, chosen)?;
        let mut values: Vec<_> = G::HOUSE_RULES.iter().copied().zip(defaults.clone()).collect();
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
        let changed_rules =
            values.iter().zip(defaults).filter(|((_, value), default)| value != default);
        let retuned = parameters.iter().filter(|number| tuning[&number.key] != number.value);
        let changed = changed_rules
            .map(|((rule, _), _)| rule.key().into())
            .chain(retuned.map(|number| number.key.clone()))
            .collect();
        let house_rules =
            values.iter().map(|(rule, value)| (rule.key().into(), rule.spell(*value))).collect();
        let stored = StoredRules {
            house_rules,
            tuning,
            retired_tuning: BTreeMap::new(),
            changed,
            revision: G::REVISION,
        };
        Ok(Self { values, stored })
    }

    /// The rules of a saved game, checked as chosen ones are. Today's defaults play no part,
    /// except that a game of a retired edition goes on with today's tuning.
    pub fn restore<G: Game>(stored: StoredRules) -> Result<Self> {
        let is_newly_upgraded = stored.tuning.is_empty() && !stored.retired_tuning.is_empty();
        let mut chosen = stored.house_rules;
        chosen.extend(stored.tuning.into_iter().map(|(key, value)| (key, value.to_string())));
        let options = G::HOUSE_RULES
            .iter()
            .map(|rule| (rule.key().to_owned(), rule.before.map(|value| rule.spell(value))));
        let numbers = tuning::read(G::tuning())?
            .into_iter()
            .filter(|_| !is_newly_upgraded)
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
        rules.stored.retired_tuning = stored.retired_tuning;
        Ok(rules)
    }

    /// A rule's number, or the index of its choice. A rule that the game lacks has its default.
    pub fn get(&self, rule: &HouseRule) -> u32 {
        let known = self.values.iter().find(|(known, _)| known.key() == rule.key());
        known.map_or(rule.default_value(), |&(_, value)| value)
    }

    /// The tuning, as a struct that has the shape of the game's `tuning.toml`.
    pub fn tuning<T: DeserializeOwned>(&self) -> Result<T> {
        as_struct(&self.stored.tuning)
    }

    /// The tuning of the retired edition that the game began under, checked against the ranges in
    /// `file`, which is that edition's `tuning.toml`.
    pub fn retired_tuning<T: DeserializeOwned>(&self, file: &str) -> Result<T> {
        let (stored, parameters) = (&self.stored.retired_tuning, tuning::read(file)?);
        let checked = parameters.into_iter().map(|parameter| {
            let typed = stored.get(&parameter.key).map(i32::to_string).unwrap_or_default();
            Ok((parameter.key.clone(), parameter.parse(&typed)?))
        });
        as_struct(&checked.collect::<Result<_>>()?)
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
    /// The tuning that the game began with.
    fn first_tuning(&self) -> &BTreeMap<String, i32> {
        if self.retired_tuning.is_empty() { &self.tuning } else { &self.retired_tuning }
    }

    fn with_changed_numbers(&self, tuning: &BTreeMap<String, i32>) -> BTreeMap<String, String> {
        let retuned = tuning.iter().filter(|(key, _)| self.changed.contains(key));
        let retuned = retuned.map(|(key, value)| (key.clone(), value.to_string()));
        self.house_rules.clone().into_iter().chain(retuned).collect()
    }

    /// Every house rule, and the tuning numbers that were changed: what a rematch would choose.
    pub fn chosen(&self) -> BTreeMap<String, String> {
        if self.retired_tuning.is_empty() {
            self.with_changed_numbers(&self.tuning)
        } else {
            self.house_rules.clone()
        }
    }

    pub(crate) fn changes(&self) -> BTreeMap<String, String> {
        let mut all = self.with_changed_numbers(self.first_tuning());
        all.retain(|key, _| self.changed.contains(key));
        all
    }

    /// Scores can be compared only between games that have the same digest.
    pub fn tuning_digest(&self) -> String {
        checksum::digest(&(self.first_tuning(), self.revision))
    }
}
