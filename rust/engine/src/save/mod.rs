//! The save format: who played and when, the rules, the whole pack, the seed and the moves.

mod earlier;
mod identity;
pub(crate) mod pickle;
mod record;
mod replay;

use serde::Deserialize;

pub(crate) use earlier::Past;
pub use earlier::{Earlier, Retired, Upgrade, Upgraded};
pub use identity::{Identity, date};
pub use record::{GameResult, Heading, Record, StoredAction, StoredMove};

use crate::{Error, Result, text};

/// A kind of JSON file of ours.
pub struct Format {
    /// Its `format` field.
    pub mark: &'static str,
    /// What a message calls such a file.
    pub noun: &'static str,
    /// The version that this release writes.
    pub version: u64,
}

/// Saved games.
pub const SAVE: Format = Format { mark: "kitchen-save", noun: "save", version: 4 };

/// Kitchen's version, as `--version` prints it. Each stored game names the one that wrote it.
#[derive(serde::Serialize)]
pub struct Release(&'static str);

impl Default for Release {
    fn default() -> Self {
        Self(env!("CARGO_PKG_VERSION"))
    }
}

#[derive(Deserialize)]
struct Header {
    format: String,
    version: u64,
}

impl Format {
    /// The error for a file that is ours, but not as we wrote it.
    pub fn damaged(&self, cause: impl std::fmt::Display) -> Error {
        let cause: String = cause.to_string().chars().take(200).collect();
        Error::Save(format!(
            "This {} has been edited or damaged: {}.",
            self.noun,
            text::printable(&cause).trim_end_matches('.')
        ))
    }

    /// The error for a file that has something which this release lacks.
    pub fn too_new(&self, what: impl std::fmt::Display) -> Error {
        let noun = self.noun;
        Error::Save(format!(
            "This {noun} is from a newer version ({what}). Update kitchen-tui to open it."
        ))
    }

    /// The version of a file of this kind, if this release can read it.
    pub fn version_of(&self, text: &str) -> Result<u64> {
        let Self { mark, noun, .. } = self;
        let foreign = || Error::Save(format!("This is not a Kitchen {noun}."));
        let header: Header = serde_json::from_str(text).map_err(|error| {
            let opening: String = text.chars().filter(|c| !c.is_whitespace()).take(24).collect();
            let ours =
                text.contains(mark) || format!("{{\"format\":\"{mark}").starts_with(&opening);
            match (ours, error.is_eof()) {
                (false, _) => foreign(),
                (true, true) => {
                    Error::Save(format!("This {noun} is truncated: it ends too early."))
                }
                (true, false) => self.damaged(error),
            }
        })?;
        match header.version {
            _ if header.format != *mark => Err(foreign()),
            0 => Err(self.damaged("there is no version 0")),
            newer if newer > self.version => Err(self.too_new(format!("format {newer}"))),
            known => Ok(known),
        }
    }
}
