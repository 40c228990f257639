//! The engine with the game's types erased, for bindings: actions are numbers and views are JSON.

mod entry;
mod session;
mod setup;

use serde::Serialize;

pub use entry::{Entry, Listed};
pub use session::AnySession;
use session::Live;
pub use setup::{AnySetup, Deal};

/// Compact JSON.
pub(crate) fn json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("the engine's types are all JSON")
}
