//! The Sous-Chef picks dice up with tongs whose swing calms the longer they are held.

use kitchen_engine::{Log, Refusal};

use super::clear_plate;
use crate::dinner_rush::event::{Event, Mishap};
use crate::dinner_rush::pieces::{Dish, Role, Swing, Tone, safe_span};
use crate::dinner_rush::twists::Effect;
use crate::legacy::second_edition::SecondEdition;
use crate::legacy::second_edition::action::Action;
use crate::legacy::second_edition::state::State;
use crate::legacy::second_edition::turn;

const ROLE: Role = Role::SousChef;

fn middle(dish: &Dish, chosen: usize) -> i32 {
    let (low, high) = safe_span(dish, dish.tray[chosen]);
    i32::midpoint(low, high)
}

impl SecondEdition<'_> {
    pub(super) fn check_sous_chef(&self, state: &State, action: Action) -> Result<(), Refusal> {
        let sous = &state.sous;
        let dish = sous.plating.as_ref().ok_or(Refusal { rule: "D11", why: "No dice to stack" })?;
        match action {
            Action::Tongs => {
                let is_held = sous.tongs.is_some() && self.is_held(state, ROLE);
                Refusal::unless(!is_held, "D1", "See to the timer")?;
                Refusal::unless(sous.busy == 0, "D11", "The tongs aren't there yet")
            }
            // A doubled key must not send the next set back too.
            Action::SendBack => Refusal::unless(sous.busy == 0, "D26", "Look at it first"),
            _ => Refusal::unless(dish.tray.len() > 1, "D11", "No other die"),
        }
    }

    pub(super) fn tap_sous_chef(
        &self,
        state: &mut State,
        action: Action,
        log: &mut impl Log<Event>,
    ) {
        let sous = &mut state.sous;
        let Some(dish) = sous.plating.take() else { return };
        match (action, sous.tongs.take()) {
            (Action::SendBack, _) => return Self::send_back(state, &dish, log),
            (Action::Tongs, Some(tongs)) => return self.release(state, dish, tongs, log),
            (Action::Tongs, None) => {
                let (middle, speed) = (middle(&dish, sous.chosen), self.tongs.first_speed);
                let (reach, speed) =
                    (speed * self.tuning.sous_chef.swing_time / 2, self.eased(ROLE, speed));
                let (low, high) = (middle - reach, middle + reach);
                (sous.tongs, sous.busy) = (
                    Some(Swing { at: low, speed, low, high }),
                    self.twists.stretch(Effect::Lift, self.tuning.sous_chef.lift_time),
                );
                // D28: the card is out of sight while the Sous-Chef uses the tongs.
                sous.card_down = self.tuning.sous_chef.look_time;
            }
            // Pointing at another die puts a gripped one down.
            _ => sous.chosen = turn(sous.chosen, action == Action::DieRight, dish.tray.len()),
        }
        sous.plating = Some(dish);
    }

    /// D26: the dice go back to the pantry, and the card to the Chef.
    fn send_back(state: &mut State, dish: &Dish, log: &mut impl Log<Event>) {
        clear_plate(state, dish);
        let chef = &mut state.chef;
        chef.hand.insert(0, dish.card);
        (chef.told[usize::from(dish.card)], chef.chosen) = (0, chef.chosen.or(Some(dish.card)));
        let (tone, text) = if dish.well_cooked && dish.stack.is_empty() {
            (Tone::Bad, "That set was right!")
        } else {
            (Tone::Good, "Sent back")
        };
        state.note(ROLE, tone, text);
        log.tell(Event::SentBack { card: dish.card });
    }

    /// D11 and D12: releases the gripped die, which may topple the stack or turn over.
    fn release(&self, state: &mut State, mut dish: Dish, tongs: Swing, log: &mut impl Log<Event>) {
        let sous = &mut state.sous;
        let (low, high) = safe_span(&dish, dish.tray[sous.chosen]);
        let (error, leeway) = (tongs.at - i32::midpoint(low, high), (high - low) / 2);
        let late = (error > 0) == (tongs.speed > 0);
        let on_edge = error.abs() > leeway * (100 - self.tuning.sous_chef.edge) / 100;
        sous.busy = self.twists.stretch(Effect::Lift, self.tuning.sous_chef.settle_time);
        if error.abs() > leeway {
            state.note(
                ROLE,
                Tone::Bad,
                if late { "Late: it toppled!" } else { "Early: it toppled!" },
            );
            return self.drop_dish(state, &dish, ROLE, Mishap::Toppled, log);
        }
        if on_edge && state.luck[ROLE as usize].percent(self.tuning.sous_chef.turning) {
            state.note(
                ROLE,
                Tone::Bad,
                if late { "Late: a die turned!" } else { "Early: a die turned!" },
            );
            return self.drop_dish(state, &dish, ROLE, Mishap::Turned, log);
        }
        dish.stack.push(dish.tray.remove(sous.chosen));
        dish.offsets.push(tongs.at);
        sous.chosen = 0;
        if dish.tray.is_empty() {
            log.tell(Event::Plated { card: dish.card });
            state.server.pass.push(dish);
        } else {
            sous.plating = Some(dish);
        }
        let text = match late {
            _ if error.abs() <= leeway / 4 => "Dead centre!",
            true => "A little late",
            false => "A little early",
        };
        state.note(ROLE, Tone::Good, text);
    }

    pub(super) fn tick_sous_chef(&self, state: &mut State) {
        let (is_held, sous) = (self.is_held(state, ROLE), &mut state.sous);
        if sous.plating.is_none() && sous.plates > 0 && !sous.queue.is_empty() {
            sous.plating = Some(sous.queue.remove(0));
            (sous.plates, sous.chosen, sous.busy) =
                (sous.plates - 1, 0, self.tuning.sous_chef.settle_time);
            sous.card_down = 0;
        }
        if sous.busy > 0 {
            sous.busy -= 1;
        } else if sous.tongs.is_none() {
            sous.card_down = sous.card_down.saturating_sub(1);
        } else if let (Some(tongs), Some(dish)) = (&mut sous.tongs, &sous.plating)
            && !is_held
            && tongs.advance()
        {
            let least = self.eased(ROLE, self.tongs.least_speed);
            let speed = (tongs.speed.abs() * self.tuning.sous_chef.calming / 100).max(least);
            let reach =
                speed * self.tongs.least_speed / least * self.tuning.sous_chef.swing_time / 2;
            let middle = middle(dish, sous.chosen);
            (tongs.speed, tongs.low, tongs.high) =
                (speed * tongs.speed.signum(), middle - reach, middle + reach);
        }
    }
}
