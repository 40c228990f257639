//! The games' rules. Each game's folder has its rulebook at the top, then `bots` and `lab`.

mod bits;
pub mod dinner_rush;
mod legacy;
mod pig;
mod point_chef;
#[cfg(test)]
mod position;
pub mod reader;
mod takeout;

use dinner_rush::DinnerRush;
use kitchen_engine::dynamic::{Entry, Listed};
pub use point_chef::PointChef;
pub use takeout::{Takeout, made_up_deck};

/// The games that players can choose.
pub static CATALOGUE: [&dyn Entry; 3] = [
    &Listed::<DinnerRush>::with_retired::<legacy::Editions>(),
    &Listed::<PointChef>::GAME,
    &Listed::<Takeout>::GAME,
];

/// The game with exactly this name. It also finds Pig, the example that `CATALOGUE` leaves out.
pub fn entry(name: &str) -> Option<&'static dyn Entry> {
    let example: &dyn Entry = &Listed::<pig::Pig>::GAME;
    CATALOGUE.into_iter().chain([example]).find(|entry| entry.name() == name)
}
