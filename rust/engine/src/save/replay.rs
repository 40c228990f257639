//! From a session to its record, and from a record back to a session by replaying it.

use std::sync::Arc;
use std::time::SystemTime;

use super::{
    GameResult, Heading, Identity, Past, Record, Release, SAVE, StoredAction, Upgrade, date,
};
use crate::dynamic::json;
use crate::{Playable, Result, Session, Setup, Status};

impl<G: Playable> Session<G> {
    fn why_unrated(&self) -> &'static str {
        if self.players.iter().any(|player| player.script().is_some()) {
            "a bot of your own"
        } else if self.hints > 0 {
            "hints"
        } else if let Some(reason) = self.setup.rules.why_unrated() {
            reason
        } else if self.rewinds > 0 {
            "a replayed move"
        } else {
            ""
        }
    }

    fn result(&self) -> GameResult {
        let (score, why_unrated) = (self.setup.game.score(&self.state), self.why_unrated());
        let outcome = if let Status::Over(outcome) = self.status() { Some(outcome) } else { None };
        GameResult {
            over: outcome.is_some(),
            winners: outcome.iter().flat_map(|outcome| outcome.seats()).collect(),
            points: score.points,
            stars: score.stars,
            assisted: (0..self.setup.seats)
                .filter(|seat| score.assisted >> seat & 1 == 1)
                .collect(),
            rated: why_unrated.is_empty(),
            why_unrated: why_unrated.into(),
            edition: self.past.as_ref().map_or(G::EDITION, Past::edition),
            pack_name: self.setup.pack_name.clone(),
            pack_digest: self.setup.pack_digest.clone(),
            tuning_digest: self.setup.rules.stored.tuning_digest(),
        }
    }

    /// The game's heading, with no seals. A game is dated as finished when it is first seen to be.
    pub fn heading(&self) -> Heading {
        let (rules, identity) = (self.setup.rules.stored.clone(), self.identity.clone());
        let finish = || self.finished.get_or_init(|| date(SystemTime::now())).clone();
        Heading {
            format: SAVE.mark.into(),
            version: SAVE.version,
            game: G::NAME.into(),
            id: identity.id,
            started: identity.started,
            finished: self.is_over().then(finish),
            players: self.players.iter().map(|player| player.name.clone()).collect(),
            result: self.result(),
            rules: rules.house_rules,
            changed: rules.changed,
            tuning: rules.tuning,
            retired_tuning: rules.retired_tuning,
            revision: rules.revision,
            rewinds: self.rewinds,
            hints: self.hints,
            resigned: self.resigned.clone(),
            tick: self.tick,
            checksum: format!("{:016x}", self.checksum()),
            ..Heading::default()
        }
    }

    /// The game as a save.
    pub fn to_json(&self) -> String {
        let stored = |&(tick, seat, action)| (tick, seat, StoredAction::of(action));
        let record = Record {
            heading: self.heading(),
            release: Release::default(),
            seed: self.seed.to_string(),
            pack: self.setup.pack_text.clone(),
            earlier: self.earlier(),
            moves: self.moves.iter().map(stored).collect(),
        };
        json(&record.sealed())
    }

    /// Opens a save in today's format that was played under today's rules.
    pub fn from_json(text: &str) -> Result<Self> {
        Self::from_record(Record::read(text)?, None)
    }

    /// Replays a record, checking every move and the checksum.
    pub(crate) fn from_record(record: Record, upgrade: Option<Upgrade<G>>) -> Result<Self> {
        let Record { heading, seed, pack, earlier, moves, .. } = record;
        if heading.revision > G::REVISION {
            return Err(SAVE.too_new(format!("revision {} of its rules", heading.revision)));
        }
        let damaged = |error| SAVE.damaged(error);
        let mut setup = Setup::restore(&pack, heading.stored_rules(), heading.players.len())
            .map_err(damaged)?;
        setup.upgrade = upgrade;
        let seed = seed.parse().map_err(|error| SAVE.damaged(error))?;
        let mut session = Self::new(Arc::new(setup), &heading.players, seed).map_err(damaged)?;
        session.identity = Identity { id: heading.id, started: heading.started };
        (session.rewinds, session.hints) = (heading.rewinds, heading.hints);
        session.enter_past(earlier)?;
        for (number, (tick, seat, action)) in (1..).zip(moves) {
            session.advance(tick.saturating_sub(session.tick));
            if session.tick != tick {
                return Err(SAVE.damaged(format!("move {number} is out of time")));
            }
            session
                .apply(session.need_seat(seat).map_err(damaged)?, action.read()?)
                .map_err(|refusal| SAVE.damaged(format!("move {number} is illegal: {refusal}")))?;
        }
        session.advance(heading.tick.saturating_sub(session.tick));
        if heading.checksum != format!("{:016x}", session.checksum()) {
            return Err(SAVE.damaged("its moves don't lead to its checksum"));
        }
        for seat in heading.resigned {
            if G::REAL_TIME || session.resigned.contains(&seat) {
                return Err(SAVE.damaged(format!("seat {seat} can't have resigned")));
            }
            session.resigned.push(session.need_seat(seat).map_err(damaged)?);
        }
        if session.resigned.len() == heading.players.len() {
            return Err(SAVE.damaged("everyone has resigned"));
        }
        if let Some(finished) = heading.finished.filter(|_| session.is_over()) {
            session.finished = finished.into();
        }
        Ok(session)
    }
}
