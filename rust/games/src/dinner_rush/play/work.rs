//! Who has work that pays at this moment, and how long each role waits for some.

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::matching::assign;
use crate::dinner_rush::pack::{Ingredient, Recipe};
use crate::dinner_rush::pieces::{Role, best_tips};
use crate::dinner_rush::state::{Errand, State};

/// A role that has work and taps nothing for longer than this is holding the kitchen up.
const PATIENCE: u32 = 900;
/// Work is looked at once in this many ticks.
const SAMPLE: u32 = 10;

impl DinnerRush {
    /// Speaking, owing the Cook a call or an answer, a dish to check, or a flip that is due.
    fn chef_has_work(&self, state: &State) -> bool {
        let chef = &state.chef;
        let owes_words = state.cook.ticket.map_or(!chef.hand.is_empty(), |card| {
            !self.is_all_told(state, card) || chef.reading.is_some() || chef.asked.is_some()
        });
        let is_flip_due = self.must_flip(state) && state.sand <= self.tuning.timer.flip_warning;
        chef.speaking > 0 || owes_words || state.server.errand == Errand::Checking || is_flip_due
    }

    /// Listening to the ticket, dice to throw for it, a reroll that could help, or a set to pass.
    fn cook_has_work(&self, state: &State, recipe: &Recipe) -> bool {
        let (cook, chef) = (&state.cook, &state.chef);
        let is_listening =
            chef.speaking > 0 && chef.said.last().is_some_and(|said| said.card == recipe.card);
        if is_listening || !cook.hand.is_empty() || !cook.flights.is_empty() {
            return true;
        }
        let dice = cook.dice();
        let places = assign(&recipe.stack, &dice);
        let faces = places.iter().flatten().map(|&at| dice[at].face);
        let could_be_better = faces.clone().sum::<u8>() < recipe.quality
            || best_tips(faces) < best_tips(recipe.stack.iter().map(Ingredient::best_face));
        let needs_a_throw =
            (1..).zip(recipe.stack.iter().zip(&places)).any(|(part, (wanted, at))| {
                let is_known = chef.told[usize::from(recipe.card)] >> part & 1 == 1;
                is_known
                    && at.map_or(cook.pantry[wanted.colour as usize] > 0, |at| {
                        let face = dice[at].face;
                        !wanted.allows(face) || (could_be_better && face < wanted.best_face())
                    })
            });
        needs_a_throw || (places.iter().all(Option::is_some) && self.has_room_at_the_tongs(state))
    }

    fn has_work(&self, state: &State, role: Role) -> bool {
        let server = &state.server;
        match role {
            Role::HeadChef => self.chef_has_work(state),
            Role::LineCook => {
                state.cook.ticket.is_some_and(|card| self.cook_has_work(state, self.recipe(card)))
            }
            Role::SousChef => state.sous.plating.is_some(),
            Role::Server => match server.errand {
                Errand::Free => !server.pass.is_empty(),
                Errand::Checking => false,
                Errand::Carrying | Errand::Tipping | Errand::Returning => true,
            },
        }
    }

    /// Shares and waits count from the first dish, which nobody can serve or check before then.
    pub(in crate::dinner_rush) fn record_work(&self, state: &mut State) {
        if !state.clock.is_multiple_of(SAMPLE) {
            return;
        }
        let mut seats = [false; 4];
        for role in Role::ALL {
            let (has_work, is_held) = (self.has_work(state, role), self.is_held(state, role));
            seats[usize::from(self.seat_of(role))] |= has_work;
            let record = &mut state.records[role as usize];
            record.still = if has_work && !is_held { record.still + SAMPLE } else { 0 };
            record.dawdled += SAMPLE * u32::from(record.still > PATIENCE);
            if state.in_service.is_some() {
                record.waiting = if has_work { 0 } else { record.waiting + SAMPLE };
                record.longest_wait = record.longest_wait.max(record.waiting);
                state.stations[role as usize].busy += SAMPLE * u32::from(has_work);
            }
        }
        if let Some(ticks) = &mut state.in_service {
            *ticks += SAMPLE;
            state
                .seats_busy
                .iter_mut()
                .zip(seats)
                .for_each(|(busy, is)| *busy += SAMPLE * u32::from(is));
        }
    }
}
