//! `kitchen.core._native`: the engine for Python. It converts values and holds no rule.
#![allow(clippy::needless_pass_by_value, reason = "PyO3 hands arguments over by value")]

mod action;
mod batch;
mod errors;
mod halt;
mod paint;
mod session;
mod setup;

use std::collections::BTreeMap;

use kitchen_engine::dynamic::Entry;
use kitchen_games::CATALOGUE;
use pyo3::prelude::*;

use errors::{KitchenError, OrRaise, SaveError};

fn names() -> Vec<&'static str> {
    CATALOGUE.iter().map(Entry::name).collect()
}

fn entry(game: &str) -> PyResult<&'static Entry> {
    use kitchen_engine::pack::{find, quote, suggest};
    let unknown = || {
        KitchenError::new_err(format!(
            "There is no game {}. {}",
            quote(game),
            suggest(game, &names())
        ))
    };
    find(game, &names()).map(|at| &CATALOGUE[at]).ok_or_else(unknown)
}

/// A game's proper name, the edition that `rules` asks for, and its seats and house rules as JSON.
#[pyfunction]
fn facts(game: &str, rules: BTreeMap<String, String>) -> PyResult<(&'static str, u32, String)> {
    let entry = entry(game)?;
    Ok((entry.name(), entry.edition(&rules).or_raise()?, entry.facts(&rules).or_raise()?))
}

/// The game that a pack is for, and its label, preview and contents as JSON.
#[pyfunction]
fn preview(pack: &str) -> PyResult<(&'static str, String)> {
    let entry = &CATALOGUE[kitchen_engine::pack::game_of(pack, &names()).or_raise()?];
    Ok((entry.name(), entry.preview(pack).or_raise()?))
}

/// Opens a save.
#[pyfunction]
fn load(py: Python<'_>, text: &str) -> PyResult<session::Session> {
    let game = kitchen_engine::game_of_save(text).or_raise()?;
    let entry = entry(&game).map_err(|_| {
        SaveError::new_err(
            "This save is of a game that this version lacks. It may be from a newer version.",
        )
    })?;
    let live = py.detach(|| entry.load(text)).or_raise()?;
    Ok(session::Session::new(Py::new(py, setup::Setup::wrap(live.setup()))?, live))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{
        action::Action,
        batch::Batch,
        errors::{IllegalActionError, KitchenError, PackError, SaveError},
        facts,
        halt::Halt,
        load,
        paint::{Sprite, Surface, nearest_of_256, pictures},
        preview,
        session::Session,
        setup::Setup,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    #[pymodule_export]
    const BEAT: u32 = kitchen_engine::game::learning::BEAT;

    #[pymodule_export]
    const LONGEST: u32 = kitchen_engine::game::learning::LONGEST;
}
