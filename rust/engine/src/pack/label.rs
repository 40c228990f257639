//! What every pack may say of itself, whatever its game.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::pack::{Table, Value, find, quote, suggest};
use crate::{Error, Game, HouseRule, Result, game::house_rules, pack, text};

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
        value.problem(if house_rules::names_the_edition(key) {
            "A pack plays in every edition. Choose one with --rule.".into()
        } else {
            format!("This game has no house rule {}. {}", quote(key), suggest(key, &keys))
        });
        return None;
    };
    let chosen = offered[at].parse(value.as_written()?);
    let chosen = chosen.map_err(|error: Error| value.problem(error.to_string())).ok()?;
    Some((keys[at].into(), offered[at].spell(chosen)))
}

/// An older edition passes over the house rules that it lacks.
fn read_rules(root: &Table, offered: &[HouseRule], is_newest: bool) -> BTreeMap<String, String> {
    let listed = root.get("rules").map_or_else(Vec::new, |table| table.entries());
    let is_offered = |key: &str| offered.iter().any(|rule| find(key, &[rule.key()]).is_some());
    let wanted = listed.into_iter().filter(|(key, _)| is_newest || is_offered(key));
    wanted.filter_map(|(key, value)| read_rule(key, value, offered)).collect()
}

/// A pack's label and contents.
pub(crate) fn read<G: Game>(text: &str, is_newest: bool) -> Result<(Label, G::Pack)> {
    pack::with_root(text, |root| {
        let game = root.need("game")?;
        if find(game.raw()?, &[G::NAME]).is_none() {
            game.problem(format!("This pack is for {}, not for {}.", quote(game.raw()?), G::NAME));
            return None;
        }
        if let Some(format) = root.get("format")
            && format.number(1..=i64::from(u16::MAX))? > FORMAT
        {
            format.problem("This pack is from a newer version. Update kitchen-tui.");
            return None;
        }
        root.allow(&[&KEYS, G::PACK_KEYS].concat());
        let label = Label {
            name: root.get("name").and_then(|it| it.name()).unwrap_or_else(|| "Unnamed".into()),
            about: root
                .get("about")
                .and_then(|it| it.raw())
                .map(text::printable)
                .unwrap_or_default(),
            author: root.note("author", 60),
            version: root.note("version", 20),
            rules: read_rules(root, G::HOUSE_RULES, is_newest),
        };
        Some((label, G::read_pack(root)))
    })
}
