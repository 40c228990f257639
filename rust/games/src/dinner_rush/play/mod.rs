//! The shift as a whole. Each role's own rules are in its file, and so is each of our extras.

mod costs;
mod diners;
mod grills;
mod head_chef;
mod helping;
mod hints;
mod line_cook;
mod players;
mod practice;
mod reactions;
mod report;
mod scoring;
mod server;
mod setup;
mod sous_chef;
mod timer;
mod twists;

use kitchen_engine::{Log, Refusal, Seat};

use super::DinnerRush;
use super::action::Action;
use super::event::{Event, Mishap};
use super::pieces::{Dish, Role, best_tips};
use super::reactions::Trigger;
use super::state::State;

pub use costs::Cost;
pub use grills::marks;
pub use helping::TRACK;
pub use report::Report;
pub use setup::Extras;
pub use twists::DayView;

/// A role that has work and does none of it for longer than this is holding the kitchen up.
const DAWDLING: u32 = 600;

impl DinnerRush {
    pub(super) fn check_tap(
        &self,
        state: &State,
        seat: Seat,
        action: Action,
    ) -> Result<(), Refusal> {
        let Some(role) = action.role() else { return self.check_host(seat, action) };
        Refusal::unless(state.seat_of(role) == seat, "D1", "That is another player's role")?;
        Refusal::unless(
            self.drill.is_none_or(|drilled| drilled == role),
            "practice",
            "This drill is for another role",
        )?;
        let has_begun = state.started || action == Action::Flip;
        Refusal::unless(has_begun, "D5", "The first flip starts the shift")?;
        match role {
            _ if Self::is_a_stroke(state, action) => self.check_help(state, role, action),
            Role::HeadChef => self.check_head_chef(state, action),
            Role::LineCook => self.check_line_cook(state, action),
            Role::SousChef => Self::check_sous_chef(state, action),
            Role::Server => self.check_server(state, action),
        }
    }

    pub(super) fn tap(&self, state: &mut State, action: Action, log: &mut impl Log<Event>) {
        let Some(role) = action.role() else { return self.look_after(state, action) };
        let now = state.clock;
        state.records[role as usize].pauses.tap(now);
        state.player_mut(role).pauses.tap(now);
        // The timer is within reach of every station.
        if action != Action::Flip {
            state.player_mut(role).at = role;
        }
        if Self::is_a_stroke(state, action) {
            return self.help(state, role, action, log);
        }
        (state.records[role as usize].still, state.helpers[role as usize].stroke) = (0, None);
        match role {
            Role::HeadChef => self.tap_head_chef(state, action, log),
            Role::LineCook => self.tap_line_cook(state, action, log),
            Role::SousChef => self.tap_sous_chef(state, action, log),
            Role::Server => self.tap_server(state, action, log),
        }
    }

    pub(super) fn pass_time(&self, state: &mut State, log: &mut impl Log<Event>) {
        if !state.started {
            if self.auto_flip {
                self.flip(state, log);
            }
            return;
        }
        state.clock += 1;
        state.hurry = state.hurry.saturating_sub(1);
        for role in Role::ALL {
            let has_work = self.has_work(state, role);
            let record = &mut state.records[role as usize];
            record.still = if has_work { record.still + 1 } else { 0 };
            record.dawdled += u32::from(record.still > DAWDLING);
        }
        self.tick_head_chef(state, log);
        self.tick_line_cook(state, log);
        self.tick_sous_chef(state);
        self.tick_server(state, log);
        if self.extras.helping {
            self.tick_helping(state);
        }
        if self.untimed {
            self.tick_practice(state, log);
        } else {
            self.tick_diners(state, log);
        }
        self.tick_timer(state, log);
    }

    /// The card is lost, its diner goes, and the dice and the plate go back.
    fn waste(&self, state: &mut State, dish: &Dish, by: Role) {
        let tips = best_tips(dish.stack.iter().chain(&dish.tray).map(|die| die.face));
        let bonus = self.bonus_for(state, dish.card);
        state.records[by as usize].waste +=
            u32::from(2 * (tips + bonus.0 + bonus.1) + self.recipe(dish.card).quality);
        state.stations[by as usize].drops = state.stations[by as usize].drops.saturating_add(1);
        state.discarded.push(dish.card);
        state.diners.retain(|diner| diner.card != dish.card);
        state.streak = 0;
        clear_plate(state, dish);
    }

    /// D12: loses a dish, and blames the role `by`.
    fn drop_dish(
        &self,
        state: &mut State,
        dish: &Dish,
        by: Role,
        mishap: Mishap,
        log: &mut impl Log<Event>,
    ) {
        self.waste(state, dish, by);
        log.tell(Event::Dropped { card: dish.card, by, mishap });
        self.signal(state, Trigger::Drop, log);
    }
}

/// The dice go back to the Cook, and the plate to the Sous-Chef.
fn clear_plate(state: &mut State, dish: &Dish) {
    dish.stack.iter().chain(&dish.tray).for_each(|die| state.cook.pantry[die.colour as usize] += 1);
    state.sous.plates += 1;
}
