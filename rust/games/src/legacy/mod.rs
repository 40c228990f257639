//! Retired rules and formats. They read old files, and only the readers of files use them.

mod first_edition;
pub mod save_2;
pub mod week_1;

pub use first_edition::FirstEdition;
