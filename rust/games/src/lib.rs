//! The games' rules. Each folder has the same files: pack, state, action, event, play, view,
//! bots and measure.

mod bits;
mod dinner_rush;
mod point_chef;
#[cfg(test)]
mod position;
mod takeout;

use kitchen_engine::dynamic::{Entry, Module};
pub use point_chef::PointChef;
pub use takeout::Takeout;

/// Every game in the box.
pub static CATALOGUE: [Entry; 3] = [
    Entry(&[
        Module::of::<dinner_rush::DinnerRush>(),
        Module::of::<dinner_rush::second::SecondEdition>(),
    ]),
    Entry(&[Module::of::<point_chef::PointChef>()]),
    Entry(&[Module::of::<takeout::Takeout>()]),
];
