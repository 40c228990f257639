//! Saves of format 3, which had at most one earlier part, and in which Dinner Rush was in its
//! second edition.

use kitchen_engine::save::{Earlier, Heading, Record, Release, SAVE, StoredMove};
use kitchen_engine::{Result, digest};
use serde::Deserialize;

#[derive(Deserialize)]
struct OldRecord {
    seed: String,
    pack: String,
    #[serde(default)]
    earlier: Option<Earlier>,
    moves: Vec<StoredMove>,
}

/// Makes a shift's moves and tuning those of a retired edition. Other games stay as they are.
pub fn retire_second_edition(mut record: Record) -> Record {
    if record.heading.game == "dinner-rush" {
        let (tick, moves) = (record.heading.tick, std::mem::take(&mut record.moves));
        if record.earlier.last().is_none_or(|first| first.tick != tick || !moves.is_empty()) {
            record.earlier.push(Earlier { edition: 2, tick, moves });
        }
        record.heading.retired_tuning = std::mem::take(&mut record.heading.tuning);
    }
    record
}

/// The record in today's format.
pub fn migrate(text: &str) -> Result<Record> {
    let old: OldRecord = serde_json::from_str(text).map_err(|error| SAVE.damaged(error))?;
    let (OldRecord { seed, pack, earlier, moves }, heading) = (old, Heading::read(text)?);
    let is_sealed = heading.moves_seal == digest(&(&seed, &pack, &earlier, &moves));
    let record = Record {
        heading,
        release: Release::default(),
        seed,
        pack,
        earlier: earlier.into_iter().collect(),
        moves,
    };
    record.check_limits()?;
    if !is_sealed {
        return Err(SAVE.damaged("its moves don't match their seal"));
    }
    Ok(retire_second_edition(record))
}
