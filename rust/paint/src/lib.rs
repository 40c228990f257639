//! Pixels for a terminal, two to a cell, with text among them. It knows no game.
#![warn(missing_docs)]

mod colour;
mod output;
mod sprite;
mod surface;
#[cfg(test)]
mod tests;

pub use colour::{Colour, nearest_of_256};
pub use output::Run;
pub use sprite::Sprite;
pub use surface::{Ink, Rect, Surface};
