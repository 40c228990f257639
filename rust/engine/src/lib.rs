//! What all the games share: chance, packs, sessions, records, time, search and simulation.
#![warn(missing_docs)]

pub mod ai;
mod chance;
mod checksum;
pub mod conformance;
pub mod dynamic;
mod error;
pub mod game;
pub mod pack;
pub mod save;
pub mod scheduler;
mod session;
mod setup;
pub mod simulation;
mod text;

pub use ai::bot::{Decision, Level};
pub use ai::budget::{Budget, Halt};
pub use chance::Chance;
pub use checksum::Checksum;
pub use error::{Error, Refusal, Result};
pub use game::house_rules::{HouseRule, Rules, Source};
pub use game::learning::Numbers;
pub use game::{
    Game, Log, MAX_SEATS, Outcome, Portable, Seat, Silent, Status, TICKS_PER_SECOND, Tick, Viewer,
};
pub use save::game_of_save;
pub use session::Session;
pub use setup::Setup;
