//! The Server carries dishes, takes tips and keeps the aisle dry.

use kitchen_engine::{Chance, Log, Refusal};

use super::{clear_plate, drop_dish};
use crate::dinner_rush::event::{Event, Mishap};
use crate::dinner_rush::pieces::{Role, Tone};
use crate::legacy::first_edition::FirstEdition;
use crate::legacy::first_edition::action::Action;
use crate::legacy::first_edition::state::{Errand, State};
use crate::legacy::first_edition::tuning::{
    ARRIVAL_TIME, CROOK_DIVISOR, FALL, GUST_TIME, MOP_TIME, NUDGE, PUDDLE_JOLT, PUDDLE_SPOTS,
    PUDDLE_TIME, RETURN_TIME, STEP_TIME, TIPS_PER_DISH, WALK_TIME,
};
use crate::legacy::second_edition::turn;

const ROLE: Role = Role::Server;

impl FirstEdition<'_> {
    pub(super) fn check_server(&self, state: &State, action: Action) -> Result<(), Refusal> {
        let server = &state.server;
        let sideways = matches!(action, Action::Left | Action::Right);
        match (server.errand, action) {
            (Errand::Free, Action::Take) => {
                Refusal::unless(!server.pass.is_empty(), "D13", "No dish is ready")
            }
            (Errand::Free, Action::Mop) => {
                Refusal::unless(server.puddles != 0, "D13", "The floor is dry")
            }
            (Errand::Free, _) => Refusal::unless(server.pass.len() > 1, "D13", "No other dish"),
            (Errand::Carrying, _) => {
                Refusal::unless(!self.is_held(state, ROLE), "D1", "See to the timer")?;
                Refusal::unless(sideways, "D13", "Your hands are full")
            }
            (Errand::Tipping, _) => Refusal::unless(
                action != Action::Mop || self.today.scarce_dice > 0,
                "D15",
                "Keep two dice",
            ),
            (Errand::Checking, _) => Err(Refusal { rule: "D14", why: "Wait for the Chef" }),
            (Errand::Mopping | Errand::Returning, _) => {
                Err(Refusal { rule: "D13", why: "Not back yet" })
            }
        }
    }

    pub(super) fn tick_server(
        &self,
        state: &mut State,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        if state.server.errand == Errand::Carrying {
            if !self.is_held(state, ROLE) {
                self.carry(state, chance, log);
            }
            return;
        }
        let server = &mut state.server;
        if state.clock.is_multiple_of(PUDDLE_TIME) {
            server.puddles |= 1 << chance.below(PUDDLE_SPOTS as usize);
        }
        server.left = server.left.saturating_sub(1);
        if server.left == 0 && matches!(server.errand, Errand::Mopping | Errand::Returning) {
            (server.errand, server.chosen) = (Errand::Free, 0);
        }
    }

    /// D13: a tick of the walk. A crooked stack pulls to its side all the way.
    fn carry(&self, state: &mut State, chance: &mut Chance, log: &mut impl Log<Event>) {
        let server = &mut state.server;
        let Some(dish) = &server.dish else { return };
        let walked = WALK_TIME - server.left;
        if walked.is_multiple_of(GUST_TIME) {
            let crook = dish
                .offsets
                .windows(2)
                .map(|pair| pair[1] - pair[0])
                .max_by_key(|offset| offset.abs());
            server.drift = chance.within(self.carriage.gust) + crook.unwrap_or(0) / CROOK_DIVISOR;
        }
        let mut push = server.drift + server.lean * self.carriage.tipping / 1000;
        if walked % STEP_TIME == STEP_TIME - 1 {
            push += chance.within(self.carriage.step);
        }
        let stretch = WALK_TIME / (PUDDLE_SPOTS + 1);
        if walked.is_multiple_of(stretch) && (server.puddles << 1) >> (walked / stretch) & 1 == 1 {
            push += chance.pick(&[-PUDDLE_JOLT, PUDDLE_JOLT]);
        }
        server.lean += self.eased(ROLE, push);
        server.left -= 1;
        if server.lean.abs() > FALL {
            fall(state, log);
        } else if server.left == 0 {
            log.tell(Event::Arrived { card: dish.card });
            (server.errand, server.left, server.lean) = (Errand::Checking, ARRIVAL_TIME, 0);
            state.note(ROLE, Tone::Good, "Made it!");
        }
    }
}

fn fall(state: &mut State, log: &mut impl Log<Event>) {
    let Some(dish) = state.server.dish.take() else { return };
    state.note(
        ROLE,
        Tone::Bad,
        if state.server.lean < 0 { "It fell to the left!" } else { "It fell to the right!" },
    );
    (state.server.errand, state.server.left, state.server.lean) =
        (Errand::Returning, RETURN_TIME, 0);
    drop_dish(state, &dish, ROLE, Mishap::Fell, log);
}

pub fn tap(state: &mut State, action: Action, log: &mut impl Log<Event>) {
    let server = &mut state.server;
    match (server.errand, action) {
        (Errand::Carrying, _) => {
            let before = server.lean.abs();
            server.lean += if action == Action::Left { -NUDGE } else { NUDGE };
            match server.lean.abs() {
                lean if lean > FALL => fall(state, log),
                lean => state.note(
                    ROLE,
                    Tone::Plain,
                    if lean <= before.max(NUDGE) { "Steady..." } else { "Other way!" },
                ),
            }
        }
        (Errand::Tipping, Action::Take) => keep_tip(state, log),
        (Errand::Tipping, Action::Mop) => leave_table(state, log),
        (_, Action::Take) => {
            server.dish = Some(server.pass.remove(server.chosen));
            (server.errand, server.left) = (Errand::Carrying, WALK_TIME);
            state.note(ROLE, Tone::Plain, "Coming through!");
        }
        (_, Action::Mop) => {
            server.puddles &= server.puddles - 1;
            (server.errand, server.left) = (Errand::Mopping, MOP_TIME);
            state.note(ROLE, Tone::Plain, "Mopping");
        }
        _ => {
            let choices = server.dish.as_ref().map_or(server.pass.len(), |dish| dish.stack.len());
            server.chosen = turn(server.chosen, action == Action::Right, choices);
        }
    }
}

/// D15: keeps the chosen die as a tip.
pub fn keep_tip(state: &mut State, log: &mut impl Log<Event>) {
    let server = &mut state.server;
    let Some(dish) = &mut server.dish else { return };
    state.tips.push(dish.stack.remove(server.chosen));
    dish.offsets.remove(server.chosen);
    server.kept += 1;
    server.chosen = server.chosen.min(dish.stack.len().saturating_sub(1));
    if server.kept == TIPS_PER_DISH {
        leave_table(state, log);
    }
}

fn leave_table(state: &mut State, log: &mut impl Log<Event>) {
    let Some(dish) = state.server.dish.take() else { return };
    clear_plate(state, &dish);
    (state.server.errand, state.server.left) = (Errand::Returning, RETURN_TIME);
    let dollars = state.tips.iter().rev().take(state.server.kept).map(|die| die.face).sum();
    state.note(ROLE, Tone::Plain, "Thank you!");
    log.tell(Event::Tipped { card: dish.card, dollars });
}
