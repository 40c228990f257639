//! Games as bytes, for passing between processes. Unlike a save this is no stored format: it can
//! hold an imagined game, and only the same build need read it.

use std::sync::{Arc, OnceLock};

use borsh::{BorshDeserialize, BorshSerialize};

use super::Identity;
use crate::dynamic::json;
use crate::session::{Move, Origin};
use crate::{Error, Playable, Result, Seat, Session, Setup, Tick};

pub fn bytes(value: &impl BorshSerialize) -> Vec<u8> {
    borsh::to_vec(value).expect("a vector takes any bytes")
}

fn unreadable() -> Error {
    Error::Save("This pickle is damaged, or from another version. Keep games as saves.".into())
}

pub fn read<T: BorshDeserialize>(bytes: &[u8]) -> Result<T> {
    borsh::from_slice(bytes).map_err(|_| unreadable())
}

#[derive(BorshSerialize, BorshDeserialize)]
pub struct Frozen<S, A> {
    players: Vec<String>,
    identity: Identity,
    finished: Option<String>,
    seed: u64,
    /// The parts played under retired rules, as JSON.
    earlier: String,
    origin: Option<Origin<S>>,
    moves: Vec<Move<A>>,
    tick: Tick,
    counts: (u32, u32),
    resigned: Vec<Seat>,
    checksum: u64,
}

impl<G: Playable> Session<G> {
    pub(crate) fn freeze(&self) -> Frozen<G::State, G::Action> {
        Frozen {
            players: self.players.iter().map(|player| player.name.clone()).collect(),
            identity: self.identity.clone(),
            finished: self.finished.get().cloned(),
            seed: self.seed,
            earlier: json(&self.earlier()),
            origin: self.origin.as_deref().cloned(),
            moves: self.moves.clone(),
            tick: self.tick,
            counts: (self.rewinds, self.hints),
            resigned: self.resigned.clone(),
            checksum: self.checksum(),
        }
    }

    pub(crate) fn thaw(setup: Arc<Setup<G>>, frozen: Frozen<G::State, G::Action>) -> Result<Self> {
        let players = setup.seat_players(&frozen.players)?;
        let mut session = Self::seated(setup, players, frozen.seed, frozen.origin.map(Arc::new));
        session.identity = frozen.identity;
        session.enter_past(serde_json::from_str(&frozen.earlier).map_err(|_| unreadable())?)?;
        for (tick, seat, action) in frozen.moves {
            session.advance(tick.saturating_sub(session.tick));
            session.apply(seat, action).map_err(|_| unreadable())?;
        }
        session.advance(frozen.tick.saturating_sub(session.tick));
        ((session.rewinds, session.hints), session.resigned) = (frozen.counts, frozen.resigned);
        session.finished = frozen.finished.map_or_else(OnceLock::new, OnceLock::from);
        (session.checksum() == frozen.checksum).then_some(session).ok_or_else(unreadable)
    }
}
