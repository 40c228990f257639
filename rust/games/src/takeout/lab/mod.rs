//! What the lab counts in a game, the numbers that a learning agent sees, and made-up decks.

pub mod made_up;
mod measure;
mod observe;
