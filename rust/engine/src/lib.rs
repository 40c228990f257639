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
pub use ai::budget::{Budget, Halt, Leaning};
pub use chance::Chance;
pub use checksum::{Checksum, digest};
pub use error::{Error, Refusal, Result};
pub use game::coach::Coach;
pub use game::learning::{Learning, Numbers};
pub use game::{
    Game, HouseRule, Log, MAX_SEATS, Outcome, Playable, Portable, Preset, RealTime, Rules, Score,
    Seat, Silent, Source, Status, StoredRules, TICKS_PER_SECOND, Tick, Viewer,
};
pub use session::Session;
pub use setup::Setup;
pub use simulation::tally::{Counts, Measure};
