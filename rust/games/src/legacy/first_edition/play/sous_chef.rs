//! The Sous-Chef stacks dice with swinging tongs.

use kitchen_engine::{Chance, Log, Refusal};

use super::drop_dish;
use crate::dinner_rush::event::{Event, Mishap};
use crate::dinner_rush::pieces::{Dish, Role, Tone, safe_span};
use crate::legacy::first_edition::FirstEdition;
use crate::legacy::first_edition::action::Action;
use crate::legacy::first_edition::state::State;
use crate::legacy::first_edition::tuning::{
    EDGE_PERCENT, MOST_STEADY, SETTLE_TIME, STEADY_FADE, STEADY_PERCENT, TURN_PERCENT,
    WARM_UP_REACH,
};
use crate::legacy::second_edition::turn;

const ROLE: Role = Role::SousChef;

impl FirstEdition<'_> {
    pub(super) fn check_sous_chef(&self, state: &State, action: Action) -> Result<(), Refusal> {
        let sous = &state.sous;
        if action == Action::Release {
            Refusal::unless(!self.is_held(state, ROLE), "D1", "See to the timer")?;
            Refusal::unless(sous.settling == 0, "D11", "Still gripping")
        } else {
            Refusal::unless(
                sous.plating.as_ref().is_some_and(|dish| dish.tray.len() > 1),
                "D11",
                "No other die",
            )
        }
    }

    pub(super) fn tick_sous_chef(&self, state: &mut State, chance: &mut Chance) {
        let held = self.is_held(state, ROLE);
        let sous = &mut state.sous;
        if sous.plating.is_none() {
            if sous.plates > 0 && !sous.queue.is_empty() {
                sous.plating = Some(sous.queue.remove(0));
                sous.plates -= 1;
                // A warm-up tap on its way must not let go of a real die.
                (sous.chosen, sous.settling) = (0, SETTLE_TIME);
            } else if state.clock.is_multiple_of(STEADY_FADE) {
                sous.steady = sous.steady.saturating_sub(1);
            }
        }
        sous.settling = sous.settling.saturating_sub(1);
        if !held && sous.tongs.advance() {
            let reach = self.tongs.reach + chance.within(self.tongs.wildness);
            *(if sous.tongs.speed > 0 { &mut sous.tongs.high } else { &mut sous.tongs.low }) =
                reach * sous.tongs.speed.signum();
        }
    }
}

pub fn tap(state: &mut State, action: Action, chance: &mut Chance, log: &mut impl Log<Event>) {
    let sous = &mut state.sous;
    if action != Action::Release {
        let dice = sous.plating.as_ref().map_or(1, |dish| dish.tray.len());
        sous.chosen = turn(sous.chosen, action == Action::DieRight, dice);
        return;
    }
    sous.settling = SETTLE_TIME;
    match sous.plating.take() {
        Some(dish) => release(state, dish, chance, log),
        None => warm_up(state),
    }
}

/// With no dish to plate, a well-timed release steadies the hand.
fn warm_up(state: &mut State) {
    let sous = &mut state.sous;
    if sous.tongs.at.abs() <= WARM_UP_REACH {
        sous.steady = (sous.steady + 1).min(MOST_STEADY);
        state.note(ROLE, Tone::Plain, "Hand steadied");
    } else {
        sous.steady = sous.steady.saturating_sub(1);
        let late = (sous.tongs.at > 0) == (sous.tongs.speed > 0);
        state.note(ROLE, Tone::Plain, if late { "Late" } else { "Early" });
    }
}

/// D11 and D12: releases the chosen die over the plate.
fn release(state: &mut State, mut dish: Dish, chance: &mut Chance, log: &mut impl Log<Event>) {
    let sous = &mut state.sous;
    let (low, high) = safe_span(&dish, dish.tray[sous.chosen]);
    let (middle, leeway) = (i32::midpoint(low, high), (high - low) / 2);
    let mut error = sous.tongs.at - middle;
    if sous.steady > 0 {
        sous.steady -= 1;
        error -= error * STEADY_PERCENT / 100;
    }
    let late = (error > 0) == (sous.tongs.speed > 0);
    let on_edge = error.abs() > leeway * (100 - EDGE_PERCENT) / 100;
    if error.abs() > leeway {
        state.note(ROLE, Tone::Bad, if late { "Late: it toppled!" } else { "Early: it toppled!" });
        return drop_dish(state, &dish, ROLE, Mishap::Toppled, log);
    }
    if on_edge && chance.percent(TURN_PERCENT) {
        state.note(
            ROLE,
            Tone::Bad,
            if late { "Late: a die turned!" } else { "Early: a die turned!" },
        );
        return drop_dish(state, &dish, ROLE, Mishap::Turned, log);
    }
    dish.stack.push(dish.tray.remove(sous.chosen));
    dish.offsets.push(middle + error);
    sous.chosen = 0;
    if dish.tray.is_empty() {
        log.tell(Event::Plated { card: dish.card });
        state.server.pass.push(dish);
    } else {
        sous.plating = Some(dish);
    }
    let text = if error.abs() <= leeway / 3 {
        "Dead centre!"
    } else if late {
        "A little late"
    } else {
        "A little early"
    };
    state.note(ROLE, Tone::Good, text);
}
