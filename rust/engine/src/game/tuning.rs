//! Reads a game's `tuning.toml`, in which each number has a name, a unit and a range.

use std::ops::RangeInclusive;

use crate::pack::{self, Value};
use crate::{Error, Result, text};

/// One number of a game's tuning.
pub struct Parameter {
    /// The full dotted name, as in `server.walk.speed`.
    pub key: String,
    pub value: i32,
    /// For a number that was added later, its value in the saves that lack it.
    pub before: Option<i32>,
    range: RangeInclusive<i32>,
    unit: String,
}

impl Parameter {
    /// Parses a typed value for this parameter.
    pub fn parse(&self, typed: &str) -> Result<i32> {
        typed.trim().parse().ok().filter(|value| self.range.contains(value)).ok_or_else(|| {
            Error::Request(format!(
                "The tuning number {} can't be {}. Use a whole number from {} to {} ({}).",
                self.key,
                text::quote(typed),
                self.range.start(),
                self.range.end(),
                self.unit
            ))
        })
    }
}

fn read_parameter(key: String, entry: Value) -> Option<Parameter> {
    let table = entry.table(&["value", "range", "unit", "before"])?;
    let range = table.need("range")?.list(2);
    let end = |at: usize| range.get(at)?.number(i32::MIN.into()..=i32::MAX.into());
    let (least, most) = (end(0)?, end(1)?);
    let value = table.need("value")?.number(least..=most)? as i32;
    let unit = table.need("unit")?.name()?;
    let before = table.get("before").and_then(|old| old.number(least..=most)).map(|old| old as i32);
    Some(Parameter { key, value, before, range: least as i32..=most as i32, unit })
}

fn collect(key: String, entry: Value, found: &mut Vec<Parameter>) -> Option<()> {
    let inside = entry.entries();
    if inside.iter().any(|&(name, _)| name == "value") {
        found.push(read_parameter(key, entry)?);
        return Some(());
    }
    inside.into_iter().try_for_each(|(name, inner)| collect(format!("{key}.{name}"), inner, found))
}

pub fn read(tuning: &str) -> Result<Vec<Parameter>> {
    pack::with_root(tuning, |root| {
        let mut found = Vec::new();
        root.entries().try_for_each(|(key, entry)| collect(key.into(), entry, &mut found))?;
        Some(found)
    })
}
