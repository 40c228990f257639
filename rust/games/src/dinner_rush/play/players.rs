//! Where each player is, and the assists that are theirs alone.

use kitchen_engine::{Refusal, Seat};

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::action::Action;
use crate::dinner_rush::pieces::Role;
use crate::dinner_rush::state::{Errand, State};

impl DinnerRush {
    pub(super) fn check_host(&self, sender: Seat, action: Action) -> Result<(), Refusal> {
        let is_own = matches!(action, Action::Hop { seat, .. } | Action::Assist { seat, .. } if seat == sender);
        Refusal::unless(is_own, "D1", "That is another player")?;
        let may_hop = self.drill.is_none() || !matches!(action, Action::Hop { .. });
        Refusal::unless(may_hop, "practice", "A drill is for one role")
    }

    /// Carries out a host's action.
    pub(super) fn look_after(&self, state: &mut State, action: Action) {
        match action {
            Action::Hop { seat, role } => self.hop(state, seat, role),
            Action::Assist { seat, late, wide } => {
                let player = &mut state.players[usize::from(seat)];
                let was_wide = std::mem::replace(&mut player.is_wide, wide);
                (player.late, player.was_ever_wide) =
                    ((late / 10).into(), player.was_ever_wide || wide);
                if was_wide != wide && state.seat_of(Role::LineCook) == seat {
                    self.vary_aim(state);
                }
            }
            _ => {}
        }
    }

    /// D35: goes to a station. If it was another player's, the two swap all their roles.
    fn hop(&self, state: &mut State, seat: Seat, role: Role) {
        let (other, cook) = (state.seat_of(role), state.seat_of(Role::LineCook));
        if other != seat {
            for owner in state.seats.iter_mut().filter(|owner| [seat, other].contains(owner)) {
                *owner = seat + other - *owner;
            }
            state.players[usize::from(other)].at = state.players[usize::from(seat)].at;
        }
        state.players[usize::from(seat)].at = role;
        (state.records[role as usize].still, state.helpers[role as usize].stroke) = (0, None);
        if role == Role::Server && state.server.errand == Errand::Carrying {
            state.server.halted = self.tuning.server.handover_time;
        }
        if cook != state.seat_of(Role::LineCook) {
            self.vary_aim(state);
        }
    }

    /// Whether a role has wide windows, by a house rule or as its player's own assist.
    pub(super) fn is_wide(&self, state: &State, role: Role) -> bool {
        self.wide[role as usize] || state.player(role).is_wide
    }

    /// A speed, slowed if this role has wide windows.
    pub(in crate::dinner_rush) fn eased(&self, state: &State, role: Role, speed: i32) -> i32 {
        if self.is_wide(state, role) {
            (speed * self.tuning.assists.wide + 50 * speed.signum()) / 100
        } else {
            speed
        }
    }

    /// D1: whether a dish in hand waits, because the Server's player is needed for another role.
    pub(in crate::dinner_rush) fn is_server_held(&self, state: &State) -> bool {
        let is_flip_due = self.must_flip(state) && state.sand <= self.tuning.timer.flip_warning;
        state.server.errand == Errand::Carrying
            && (state.player(Role::Server).at != Role::Server
                || (is_flip_due && state.shares_a_player(Role::Server, Role::HeadChef)))
    }
}
