//! The pieces of both editions as numbers, for learning agents.

use kitchen_engine::Numbers;

use super::pack::{Ingredient, MAX_STACK, Recipe};
use super::state::{Die, Swing};
use super::view::StationView;

/// The widths of what these functions write.
pub const DIE: usize = 4;
pub const DICE: usize = MAX_STACK * (1 + DIE);
pub const INGREDIENT: usize = 9;
pub const RECIPE: usize = MAX_STACK * (1 + INGREDIENT) + 2;
pub const SWING: usize = 2;
pub const STATIONS: usize = 4;
/// How many of the Head Chef's tickets are given, from the chosen one on.
pub const TICKETS: usize = 4;

pub fn die(out: &mut Numbers, die: Die) {
    out.one_of(3, Some(die.colour as usize));
    out.put(die.face);
}

pub fn dice(out: &mut Numbers, dice: &[Die]) {
    out.slots(MAX_STACK, DIE, dice.iter().copied(), die);
}

pub fn ingredient(out: &mut Numbers, wanted: &Ingredient) {
    out.one_of(3, Some(wanted.colour as usize));
    out.all((1..=6).map(|face| wanted.allows(face)));
}

pub fn recipe(out: &mut Numbers, recipe: &Recipe) {
    out.slots(MAX_STACK, INGREDIENT, &recipe.stack, ingredient);
    out.all([recipe.card, recipe.quality]);
}

pub fn swing(out: &mut Numbers, swing: Swing) {
    out.all([swing.at, swing.speed]);
}

pub fn stations(out: &mut Numbers, stations: &[StationView; STATIONS]) {
    out.all(stations.iter().map(|station| station.held));
}

/// All of `items`, starting with the chosen one.
pub fn from_chosen<T>(items: &[T], chosen: usize) -> impl Iterator<Item = &T> {
    items.iter().cycle().skip(chosen).take(items.len())
}
