//! `kitchen.core._native`: the engine for Python. It converts values and holds no rule.
#![allow(clippy::needless_pass_by_value, reason = "PyO3 hands arguments over by value")]

mod action;
mod batch;
mod errors;
mod halt;
mod paint;
mod session;
mod setup;
mod week;

use std::borrow::Cow;
use std::time::{Duration, UNIX_EPOCH};

use kitchen_engine::dynamic::Entry;
use kitchen_engine::pack::{find, game_of, quote, suggest};
use kitchen_games::dinner_rush::week::KIND as WEEK_PACK;
use kitchen_games::{CATALOGUE, reader};
use pyo3::prelude::*;

use errors::{KitchenError, OrRaise};

fn entry(game: &str) -> PyResult<&'static dyn Entry> {
    kitchen_games::entry(game)
        .ok_or_else(|| KitchenError::new_err(format!("There is no game {}.", quote(game))))
}

/// Formats a file's modification time as a save's date.
fn date(nanoseconds: i128) -> String {
    let since_1970 = Duration::from_nanos(nanoseconds.clamp(0, u64::MAX.into()) as u64);
    kitchen_engine::save::date(UNIX_EPOCH + since_1970)
}

/// The one of `games` that someone means by `typed`.
#[pyfunction]
fn proper_name(typed: &str, games: Vec<String>) -> PyResult<String> {
    let games: Vec<_> = games.iter().map(String::as_str).collect();
    find(typed, &games).map(|at| games[at].into()).ok_or_else(|| {
        KitchenError::new_err(format!(
            "There is no game {}. {}",
            quote(typed),
            suggest(typed, &games)
        ))
    })
}

/// A game's seats, abilities, house rules and tuning, as JSON.
#[pyfunction]
fn facts(game: &str) -> PyResult<String> {
    Ok(entry(game)?.facts())
}

/// The game that a pack is for.
#[pyfunction]
fn game_of_pack(pack: &str) -> PyResult<&'static str> {
    let games = CATALOGUE.map(Entry::name);
    Ok(games[game_of(pack, &games).or_raise()?])
}

/// Whether a pack says that it is a week's.
#[pyfunction]
fn is_week_pack(pack: &str) -> bool {
    game_of(pack, &[WEEK_PACK]).is_ok()
}

/// A pack's label, preview and contents, as JSON.
#[pyfunction]
fn preview(game: &str, pack: &str) -> PyResult<String> {
    entry(game)?.preview(pack).or_raise()
}

/// Opens a save. One of an earlier format is dated by its file's time of change, in nanoseconds.
#[pyfunction]
fn load(py: Python<'_>, text: &str, modified: i128) -> PyResult<session::Session> {
    session::Session::wrap(py, py.detach(|| reader::open_save(text, &date(modified))).or_raise()?)
}

/// A save in brief as JSON, with no replay. One of an earlier format gives `None`.
#[pyfunction]
fn outcome_of_save(py: Python<'_>, text: &str) -> PyResult<Option<String>> {
    Ok(py.detach(|| reader::heading(text)).or_raise()?.map(|heading| heading.outcome()))
}

/// Decodes UTF-8, or what a byte-order mark names, and says whether any bytes were invalid.
#[pyfunction]
fn decode(bytes: &[u8]) -> (Cow<'_, str>, bool) {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    (text, is_malformed)
}

/// Any TOML as JSON, with each plain value as text.
#[pyfunction]
fn toml_as_json(text: &str) -> PyResult<String> {
    kitchen_engine::pack::as_json(text).or_raise()
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        action::Action,
        batch::Batch,
        decode,
        errors::{IllegalActionError, KitchenError, PackError, SaveError},
        facts, game_of_pack,
        halt::Halt,
        is_week_pack, load, outcome_of_save,
        paint::{Sprite, Surface, nearest_of_256, pictures},
        preview, proper_name,
        session::Session,
        setup::Setup,
        toml_as_json,
        week::{Week, WeekCrew, WeekRules, menus_of_week},
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const BEAT: u32 = kitchen_engine::game::learning::BEAT;
}
