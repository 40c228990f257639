//! What everyone can see of each station: who is at it, how it is doing, and its chore.

use kitchen_engine::{Seat, Tick};
use serde::Serialize;

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::action::Action;
use crate::dinner_rush::pieces::{Role, Tone};
use crate::dinner_rush::play::TRACK;
use crate::dinner_rush::state::{State, Stroke};

/// How long the answer to a tap stays fresh.
const NOTE_TIME: Tick = 150;

#[derive(Serialize)]
pub struct Note {
    text: &'static str,
    tone: Tone,
    fresh: bool,
}

/// A stroke of a chore, on a track of 1000. The Server's die rolls from the middle to one end.
#[derive(Serialize)]
pub struct ChoreView {
    pub marker: i32,
    /// Where a tap is good. For the Server it is all the track.
    pub zone: (i32, i32),
    /// The Server's: -1 or 1 once the die has rolled out to the left or the right.
    pub side: i8,
    /// Ticks until the marker is in the middle of the zone, which its speed shows to the eye.
    pub due_in: i32,
}

#[derive(Serialize)]
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct StationView {
    role: Role,
    pub seat: Seat,
    /// Whether its dish waits, because its player is needed for another role.
    pub held: bool,
    pub has_work: bool,
    /// Whether more work has reached it than it has in hand.
    pub is_behind: bool,
    note: Option<Note>,
    drops: u8,
    streak: u16,
    best_streak: u16,
    /// Ticks in which it made no tap for over four seconds.
    paused: Tick,
    /// Favours that it has been given and has yet to use, and those that it has done.
    pub favours: u8,
    favours_done: u32,
    /// Who its next favour would go to. With `None` it goes to a diner.
    pub helps: Option<Role>,
    /// Its good strokes so far, and how many make a favour.
    pub hits: u8,
    strokes: u8,
    pub chore: Option<ChoreView>,
    /// With hints, for its own player: the next key, and whether they have long been without one.
    hint: Option<Action>,
    is_stuck: bool,
}

impl DinnerRush {
    fn chore_view(&self, state: &State, role: Role, stroke: Stroke) -> ChoreView {
        let (now, window) = (state.clock, self.window(state, role));
        if role == Role::Server {
            let rolled = now.saturating_sub(stroke.due) as i32 * (TRACK / 2) / window as i32;
            let marker = TRACK / 2 + i32::from(stroke.side) * rolled;
            return ChoreView { marker, zone: (0, TRACK), side: stroke.side, due_in: 0 };
        }
        ChoreView {
            marker: stroke.marker(now).min(TRACK),
            zone: (
                stroke.marker(stroke.due.saturating_sub(window)),
                stroke.marker(stroke.due + window).min(TRACK),
            ),
            side: 0,
            due_in: stroke.due as i32 - now as i32,
        }
    }

    pub(super) fn station_view(&self, state: &State, role: Role, is_own: bool) -> StationView {
        let at = role as usize;
        let (station, record, helper) = (state.stations[at], state.records[at], state.helpers[at]);
        let has_hints = self.extras.hints && is_own && state.ending.is_none();
        let hint = has_hints.then(|| self.hint(state, role)).flatten();
        StationView {
            role,
            seat: state.seat_of(role),
            held: role == Role::Server && self.is_server_held(state),
            has_work: self.has_work(state, role),
            is_behind: Self::backlog(state, role) > 2,
            note: station.note.map(|(text, tone, at)| Note {
                text,
                tone,
                fresh: state.clock < at + NOTE_TIME,
            }),
            drops: station.drops,
            streak: station.streak,
            best_streak: station.best_streak,
            paused: record.pauses.until(state.clock).total,
            favours: helper.favours,
            favours_done: record.favours,
            helps: self.extras.helping.then(|| self.behind(state, role)).flatten(),
            hits: helper.hits,
            strokes: self.tuning.helping.chore(role).strokes,
            chore: helper.stroke.map(|stroke| self.chore_view(state, role, stroke)),
            hint,
            is_stuck: hint.is_some() && record.still >= self.tuning.assists.stuck_time,
        }
    }
}
