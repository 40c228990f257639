//! Everything that can go wrong, in words for a player.

use crate::pack::Problem;

/// Why an action is not allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{why} ({rule})")]
pub struct Refusal {
    /// The number of the rule, such as `T6`.
    pub rule: &'static str,
    /// The reason. It is fixed text, so it can't leak a hidden card.
    pub why: &'static str,
}

impl Refusal {
    /// Refuses with this rule and reason unless `allowed`.
    #[inline]
    pub fn unless(allowed: bool, rule: &'static str, why: &'static str) -> Result<(), Self> {
        if allowed { Ok(()) } else { Err(Self { rule, why }) }
    }
}

/// Any failure of the engine.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The rules forbid an action.
    #[error(transparent)]
    Illegal(#[from] Refusal),
    /// A bad game, player list, house rule or request.
    #[error("{0}")]
    Request(String),
    /// A pack with mistakes.
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n"))]
    Pack(Vec<Problem>),
    /// A save that can't be opened.
    #[error("{0}")]
    Save(String),
}

/// A result whose error is the engine's by default.
pub type Result<T, E = Error> = std::result::Result<T, E>;
