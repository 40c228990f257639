//! The Sous-Chef grips a die by its colour, and lets it go as the tongs swing over the stack.

use kitchen_engine::{Log, Refusal};

use super::clear_plate;
use super::reactions::Occasion;
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::action::Action;
use crate::dinner_rush::event::{Event, Mishap};
use crate::dinner_rush::matching::assign;
use crate::dinner_rush::pack::Colour;
use crate::dinner_rush::pieces::{Die, Dish, Role, Swing, Tone, safe_span};
use crate::dinner_rush::reactions::Trigger;
use crate::dinner_rush::state::State;
use crate::dinner_rush::twists::Effect;

const ROLE: Role = Role::SousChef;

fn middle(dish: &Dish, chosen: usize) -> i32 {
    let (low, high) = safe_span(dish, dish.tray[chosen]);
    i32::midpoint(low, high)
}

impl DinnerRush {
    /// Where a die is sure to hold and keep its face.
    pub(in crate::dinner_rush) fn sure_span(&self, dish: &Dish, die: Die) -> (i32, i32) {
        let (low, high) = safe_span(dish, die);
        let edge = (high - low) * self.tuning.sous_chef.edge / 200;
        (low + edge, high - edge)
    }

    /// The speed of the tongs, from one of the tuning's, for this player and this grip.
    pub(in crate::dinner_rush) fn tongs_speed(&self, state: &State, speed: i32) -> i32 {
        let share = if state.sous.is_steadied { self.tuning.helping.steadied } else { 100 };
        self.eased(state, ROLE, speed * share / 100).max(1)
    }

    /// The farthest that the tongs start from the middle of the stack.
    pub(in crate::dinner_rush) fn tongs_reach(&self, state: &State) -> i32 {
        let (sous, speed) =
            (self.tuning.sous_chef, self.eased(state, ROLE, self.tongs.first_speed));
        speed * self.twists.scale(Effect::Lift, sous.latest.max(sous.soonest))
    }

    pub(super) fn check_sous_chef(state: &State, action: Action) -> Result<(), Refusal> {
        let sous = &state.sous;
        let dish = sous.plating.as_ref().ok_or(Refusal { rule: "D11", why: "No dice to stack" })?;
        match action {
            Action::Grip { colour } => {
                let is_there = dish.tray.iter().any(|die| die.colour == colour);
                Refusal::unless(is_there, "D11", "None of those here")?;
                let is_held = sous.tongs.is_some() && dish.tray[sous.chosen].colour == colour;
                Refusal::unless(!is_held, "D11", "You have it: now let go")
            }
            Action::Tongs => Refusal::unless(sous.tongs.is_some(), "D11", "Grip a colour first"),
            _ => Ok(()),
        }
    }

    pub(super) fn tap_sous_chef(
        &self,
        state: &mut State,
        action: Action,
        log: &mut impl Log<Event>,
    ) {
        let Some(dish) = state.sous.plating.take() else { return };
        match (action, state.sous.tongs.take()) {
            (Action::Grip { colour }, _) => {
                self.grip(state, &dish, colour);
                state.sous.plating = Some(dish);
            }
            (Action::Tongs, Some(tongs)) => self.release(state, dish, tongs, log),
            _ => Self::send_back(state, &dish, log),
        }
    }

    /// D11: grips a die. Of two in one colour, it is the one that suits the next place on the card.
    /// It comes in from either side, and from near or far, so that no rhythm can time it.
    fn grip(&self, state: &mut State, dish: &Dish, colour: Colour) {
        let rest = self.ordered(state, dish.card).stack.get(dish.stack.len()..).unwrap_or_default();
        let suited = assign(rest, &dish.tray).into_iter().flatten();
        let mut dice = suited.chain(0..dish.tray.len());
        state.sous.chosen = dice.find(|&at| dish.tray[at].colour == colour).unwrap_or(0);
        state.sous.is_steadied =
            state.sous.is_steadied || state.hurry > 0 || Self::use_favour(state, ROLE);
        let (sous, speed) =
            (self.tuning.sous_chef, self.tongs_speed(state, self.tongs.first_speed));
        let luck = &mut state.luck[ROLE as usize];
        let spread = (sous.latest - sous.soonest).max(0) as usize;
        let share = if state.sous.is_steadied { self.tuning.helping.steadied } else { 100 };
        let time = sous.soonest + luck.below(spread + 1) as i32 * share / 100;
        let (reach, side) = (speed * self.twists.scale(Effect::Lift, time), luck.pick(&[-1, 1]));
        let middle = middle(dish, state.sous.chosen);
        let (low, high) = (middle - reach, middle + reach);
        state.sous.tongs =
            Some(Swing { at: middle - side * reach, speed: side * speed, low, high });
        // D28: the card is out of sight while the Sous-Chef uses the tongs.
        state.sous.card_down = sous.look_time;
    }

    /// D26: the dice go back to the pantry, and the card to the Chef.
    fn send_back(state: &mut State, dish: &Dish, log: &mut impl Log<Event>) {
        clear_plate(state, dish);
        state.chef.hand.insert(0, dish.card);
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
        let (chosen, allowed) = (state.sous.chosen, state.player(ROLE).late);
        let (low, high) = safe_span(&dish, dish.tray[chosen]);
        let at = tongs.at - allowed * tongs.speed;
        let (error, leeway) = (at - i32::midpoint(low, high), (high - low) / 2);
        let is_late = (error > 0) == (tongs.speed > 0);
        let on_edge = error.abs() > leeway * (100 - self.tuning.sous_chef.edge) / 100;
        state.player_mut(ROLE).timing.add(error / tongs.speed + allowed, !on_edge);
        state.sous.is_steadied = false;
        if error.abs() > leeway {
            let text = if is_late { "Late: it toppled!" } else { "Early: it toppled!" };
            state.note(ROLE, Tone::Bad, text);
            return self.drop_dish(state, &dish, ROLE, Mishap::Toppled, log);
        }
        if on_edge && state.luck[ROLE as usize].percent(self.tuning.sous_chef.turning) {
            let text = if is_late { "Late: a die turned!" } else { "Early: a die turned!" };
            state.note(ROLE, Tone::Bad, text);
            return self.drop_dish(state, &dish, ROLE, Mishap::Turned, log);
        }
        dish.stack.push(dish.tray.remove(chosen));
        dish.offsets.push(at);
        state.sous.chosen = 0;
        let is_centred = error.abs() <= leeway / 4;
        if is_centred {
            self.signal(state, Trigger::CentredDie, log);
        }
        if dish.tray.is_empty() {
            log.tell(Event::Plated { card: dish.card });
            let stack = Occasion { dice: &dish.stack, ..Occasion::default() };
            self.trigger(state, Trigger::Stack, stack, log);
            state.server.pass.push(dish);
        } else {
            state.sous.plating = Some(dish);
        }
        let text = match is_late {
            _ if is_centred => "Dead centre!",
            true => "A little late",
            false => "A little early",
        };
        state.note(ROLE, Tone::Good, text);
    }

    pub(super) fn tick_sous_chef(&self, state: &mut State) {
        let least = self.tongs_speed(state, self.tongs.least_speed);
        let (sous, tuning) = (&mut state.sous, self.tuning.sous_chef);
        if sous.plating.is_none() && sous.plates > 0 && !sous.queue.is_empty() {
            sous.plating = Some(sous.queue.remove(0));
            (sous.plates, sous.chosen, sous.card_down) = (sous.plates - 1, 0, 0);
        }
        let (Some(tongs), Some(dish)) = (&mut sous.tongs, &sous.plating) else {
            sous.card_down = sous.card_down.saturating_sub(1);
            return;
        };
        if tongs.advance() {
            // Each swing is calmer, and goes a new distance past the stack.
            let speed = (tongs.speed.abs() * tuning.calming / 100).max(least);
            let time =
                tuning.soonest + state.luck[ROLE as usize].below(tuning.soonest as usize) as i32;
            let (middle, reach) = (middle(dish, sous.chosen), speed * time.min(tuning.latest));
            (tongs.speed, tongs.low, tongs.high) =
                (speed * tongs.speed.signum(), middle - reach, middle + reach);
        }
    }
}
