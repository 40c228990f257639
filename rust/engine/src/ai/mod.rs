//! What the games' bots share: levels, budgets, search and the neural network.

pub(crate) mod bot;
pub(crate) mod budget;
pub mod network;
pub mod search;
