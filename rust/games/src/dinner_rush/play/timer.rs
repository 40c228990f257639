//! The sand, the flips that bring new orders, and the end of the shift.

use kitchen_engine::{Log, Refusal};

use super::diners::PREP_CARDS;
use super::reactions::Occasion;
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::event::Event;
use crate::dinner_rush::pieces::{Ending, Role, Tone};
use crate::dinner_rush::reactions::Trigger;
use crate::dinner_rush::state::{Errand, State};

const ROLE: Role = Role::HeadChef;

impl DinnerRush {
    /// Whether the shift is lost if nobody flips.
    pub(in crate::dinner_rush) fn must_flip(&self, state: &State) -> bool {
        !self.untimed && !self.auto_flip && !state.chef.deck.is_empty()
    }

    /// Whether there is nothing to do until the next flip.
    pub(in crate::dinner_rush) fn is_idle(&self, state: &State) -> bool {
        state.started && !self.untimed && self.is_empty(state)
    }

    /// Whether the Chef and the Cook have no ticket left.
    pub(super) fn is_out_of_orders(&self, state: &State) -> bool {
        self.drill.is_none() && state.chef.hand.is_empty() && state.chef.rail.is_empty()
    }

    fn is_empty(&self, state: &State) -> bool {
        self.is_out_of_orders(state) && state.dishes().next().is_none()
    }

    /// How many flips it will take to draw the rest of the deck.
    pub(in crate::dinner_rush) fn flips_left(&self, state: &State) -> usize {
        let prepped = if self.extras.prep && !state.started { PREP_CARDS } else { 0 };
        state.chef.deck.len().saturating_sub(prepped).div_ceil(self.draws_per_flip)
    }

    /// The sand that a flip now would lose. In the untimed kitchen none falls.
    fn waste_of_a_flip(&self, state: &State) -> u32 {
        if self.untimed && self.drill.is_none() { 0 } else { state.sand }
    }

    pub(super) fn check_flip(&self, state: &State) -> Result<(), Refusal> {
        let left = self.sand - self.waste_of_a_flip(state);
        Refusal::unless(!state.chef.deck.is_empty(), "D17", "No more flips")?;
        let has_fallen = left >= self.sand / self.tuning.timer.least_sand_parts;
        Refusal::unless(has_fallen, "D22", "Only just flipped")
    }

    /// D22: flips, unless it is early. An early flip must be confirmed with a different key.
    pub(super) fn reach_for_the_timer(&self, state: &mut State, log: &mut impl Log<Event>) {
        if self.drill.is_none()
            && self.waste_of_a_flip(state) > self.sand / self.tuning.timer.early_flip_parts
        {
            state.chef.doubting = self.tuning.timer.doubt_time;
        } else {
            self.flip(state, log);
        }
    }

    /// D5 and D6: flips the timer and draws new orders.
    pub(super) fn flip(&self, state: &mut State, log: &mut impl Log<Event>) {
        let wasted = self.waste_of_a_flip(state);
        state.sand = self.sand - wasted;
        state.chef.wasted += wasted;
        (state.chef.last_grain, state.chef.doubting) = (0, 0);
        match wasted {
            _ if !state.started => state.note(ROLE, Tone::Plain, "Service begins!"),
            _ if wasted <= self.tuning.timer.daring_flip => {
                state.note(ROLE, Tone::Good, "A daring flip!");
            }
            _ if wasted <= self.tuning.timer.flip_warning && self.drill.is_none() => {
                state.note(ROLE, Tone::Plain, "Flipped in time");
            }
            _ => state.note(ROLE, Tone::Bad, "Early: sand wasted"),
        }
        let is_the_bell = !std::mem::replace(&mut state.started, true);
        log.tell(Event::Flipped { wasted });
        if self.drill.is_some() {
            return;
        }
        if self.extras.deliveries {
            Self::deliver(state, log);
        }
        if self.extras.prep && is_the_bell {
            self.prep(state, log);
        }
        (0..self.draws_per_flip).for_each(|_| self.draw(state, log));
        self.clear_dead_tickets(state, log);
        if !is_the_bell {
            let flip = Occasion { wasted: Some(wasted), ..Occasion::default() };
            self.trigger(state, Trigger::Flip, flip, log);
        }
        if self.is_last_orders(state) {
            log.tell(Event::LastOrders);
            self.signal(state, Trigger::LastOrders, log);
        }
    }

    /// D16, D17 and D21: runs the sand for one tick, and ends the shift when that is due.
    pub(super) fn tick_timer(&self, state: &mut State, log: &mut impl Log<Event>) {
        if self.drill.is_some() || state.ending.is_some() {
            return;
        }
        if self.is_empty(state) && !state.chef.deck.iter().any(|&card| self.can_make(state, card)) {
            return self.end(state, Ending::Closed, log);
        }
        if self.untimed {
            return;
        }
        let is_racing = self.is_idle(state)
            && state.sand >= self.tuning.timer.flip_warning + self.tuning.timer.racing_sand;
        state.sand =
            state.sand.saturating_sub(if is_racing { self.tuning.timer.racing_sand } else { 1 });
        if state.sand > 0 {
            return;
        }
        if state.chef.deck.is_empty() {
            self.end(state, Ending::Time, log);
        } else if self.auto_flip {
            self.flip(state, log);
        } else if self.is_wide(state, ROLE)
            && state.chef.last_grain < self.tuning.assists.last_grain
        {
            state.chef.last_grain += 1;
        } else {
            self.end(state, Ending::Lost, log);
        }
    }

    /// D17: a dish that has passed its check gets its best dice as tips.
    pub(super) fn end(&self, state: &mut State, ending: Ending, log: &mut impl Log<Event>) {
        while state.server.errand == Errand::Tipping {
            self.keep_tip(state, None, log);
        }
        state.ending = Some(ending);
        log.tell(Event::Ended { ending });
    }
}
