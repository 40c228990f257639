//! What all the games share: chance, packs, sessions, records, time, search and simulation.
#![warn(missing_docs)]

pub mod batch;
mod bot;
mod budget;
mod chance;
mod checksum;
pub mod coach;
pub mod conformance;
pub mod erased;
mod error;
mod frozen;
mod game;
mod label;
pub mod net;
pub mod observation;
pub mod pack;
pub mod pictures;
mod record;
mod rules;
pub mod scheduler;
mod seal;
pub mod search;
mod session;
mod setup;
pub mod simulation;
pub mod tally;
mod words;

pub use bot::{Decision, Level};
pub use budget::{Budget, Halt};
pub use chance::Chance;
pub use checksum::Checksum;
pub use error::{Error, Refusal, Result};
pub use game::{
    Game, Log, MAX_SEATS, Outcome, Portable, Seat, Silent, Status, TICKS_PER_SECOND, Tick, Viewer,
};
pub use observation::Numbers;
pub use record::game_of_save;
pub use rules::{HouseRule, Rules, Source};
pub use session::Session;
pub use setup::Setup;
