//! Retired rules and formats. They read old files, and only the readers of files use them.

mod editions;
mod first_edition;
pub mod save_2;
pub mod save_3;
mod second_edition;
pub mod week_1;
pub mod week_2;

use editions::Edition;
pub use editions::Editions;
