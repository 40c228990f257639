//! What the games' bots share: levels, budgets and the neural network.

pub(crate) mod bot;
pub(crate) mod budget;
pub mod network;
