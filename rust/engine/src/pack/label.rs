//! The metadata that any game's pack may have.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::pack::{Table, Value, find, quote, suggest};
use crate::{Error, Game, HouseRule, Result, game::rules, pack, text};

const FORMAT: i64 = 1;
const KEYS: [&str; 7] = ["game", "format", "name", "about", "author", "version", "rules"];

/// A pack's name, its credit and the house rules that it starts with.
#[derive(Serialize)]
pub(crate) struct Label {
    pub name: String,
    about: String,
    author: String,
    version: String,
    pub rules: BTreeMap<String, String>,
}

fn read_rule(key: &str, value: Value, offered: &[HouseRule]) -> Option<(String, String)> {
    let keys: Vec<_> = offered.iter().map(HouseRule::key).collect();
    let Some(at) = find(key, &keys) else {
        value.problem(if rules::names_the_edition(key) {
            "A pack can't choose an edition. Remove it.".into()
        } else {
            format!("This game has no house rule {}. {}", quote(key), suggest(key, &keys))
        });
        return None;
    };
    let chosen = offered[at].parse(value.as_written()?);
    let chosen = chosen.map_err(|error: Error| value.problem(error.to_string())).ok()?;
    Some((keys[at].into(), offered[at].spell(chosen)))
}

/// A table of house rules, with each key and value spelled as a save would.
pub fn read_rules(table: Value, offered: &[HouseRule]) -> BTreeMap<String, String> {
    table.entries().into_iter().filter_map(|(key, value)| read_rule(key, value, offered)).collect()
}

/// Checks that a pack is for `kind`, such as a game, and in no format after `newest`.
pub fn check_kind(root: &Table, kind: &str, newest: i64) -> Option<()> {
    let game = root.need("game")?;
    if find(game.raw()?, &[kind]).is_none() {
        game.problem(format!("This pack is for {}, not for {kind}.", quote(game.raw()?)));
        return None;
    }
    if let Some(format) = root.get("format")
        && format.number(1..=i64::from(u16::MAX))? > newest
    {
        format.problem("This pack is from a newer version. Update kitchen-tui.");
        return None;
    }
    Some(())
}

/// A pack's label and contents.
pub(crate) fn read<G: Game>(text: &str) -> Result<(Label, G::Pack)> {
    pack::with_root(text, |root| {
        check_kind(root, G::NAME, FORMAT)?;
        root.allow(&[&KEYS, G::PACK_KEYS].concat());
        let label = Label {
            name: root
                .get("name")
                .and_then(|value| value.name())
                .unwrap_or_else(|| "Unnamed".into()),
            about: root
                .get("about")
                .and_then(|value| value.raw())
                .map(text::printable)
                .unwrap_or_default(),
            author: root.note("author", 60),
            version: root.note("version", 20),
            rules: root
                .get("rules")
                .map(|table| read_rules(table, G::HOUSE_RULES))
                .unwrap_or_default(),
        };
        Some((label, G::read_pack(root)))
    })
}
