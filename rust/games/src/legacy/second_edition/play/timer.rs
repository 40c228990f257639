//! The sand, the flips that bring new orders, and the end of the shift.

use kitchen_engine::{Log, Refusal};

use crate::dinner_rush::event::Event;
use crate::dinner_rush::pieces::{Ending, Role, Tone};
use crate::legacy::second_edition::SecondEdition;
use crate::legacy::second_edition::state::{Errand, State};

const ROLE: Role = Role::HeadChef;

impl SecondEdition<'_> {
    /// Whether the shift is lost if nobody flips.
    pub(super) fn must_flip(&self, state: &State) -> bool {
        !self.today.untimed && !self.today.auto_flip && !state.chef.deck.is_empty()
    }

    /// Whether there is nothing to do until the next flip.
    pub(super) fn is_idle(&self, state: &State) -> bool {
        state.started
            && !self.today.untimed
            && state.chef.hand.is_empty()
            && state.dishes().next().is_none()
    }

    /// The sand that a flip now would lose. In the untimed kitchen none falls.
    fn waste_of_a_flip(&self, state: &State) -> u32 {
        if self.today.untimed && self.drill.is_none() { 0 } else { state.sand }
    }

    pub(super) fn check_flip(&self, state: &State) -> Result<(), Refusal> {
        let left = self.sand - self.waste_of_a_flip(state);
        Refusal::unless(!state.chef.deck.is_empty(), "D17", "No more flips")?;
        let has_fallen =
            state.chef.flipping == 0 && left >= self.sand / self.tuning.timer.least_sand_parts;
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
        (state.chef.flipping, state.chef.last_grain, state.chef.doubting) =
            (self.tuning.timer.flip_time, 0, 0);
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
        state.started = true;
        log.tell(Event::Flipped { wasted });
        if self.drill.is_none() {
            for _ in 0..self.today.draws_per_flip {
                let Some(card) = state.chef.deck.pop() else { break };
                state.chef.hand.push(card);
                state.chef.known.drawn |= 1 << card;
                log.tell(self.drew(card));
            }
            self.clear_dead_tickets(state, log);
        }
    }

    /// D16, D17 and D21: runs the sand for one tick, and ends the shift when that is due.
    pub(super) fn tick_timer(&self, state: &mut State, log: &mut impl Log<Event>) {
        if self.drill.is_some() || state.ending.is_some() {
            return;
        }
        if state.chef.hand.is_empty() && state.dishes().next().is_none() {
            let dice = state.dice_left();
            if !state.chef.deck.iter().any(|&card| self.recipe(card).can_be_made_from(dice)) {
                return self.end(state, Ending::Closed, log);
            }
        }
        if self.today.untimed {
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
        } else if self.today.auto_flip {
            self.flip(state, log);
        } else if self.wide == Some(ROLE) && state.chef.last_grain < self.tuning.assists.last_grain
        {
            state.chef.last_grain += 1;
        } else {
            self.end(state, Ending::Lost, log);
        }
    }

    /// D17: a dish that has passed its check gets its best dice as tips.
    pub(super) fn end(&self, state: &mut State, ending: Ending, log: &mut impl Log<Event>) {
        while let (Errand::Tipping, Some(dish)) = (state.server.errand, &state.server.dish) {
            state.server.chosen =
                (0..dish.stack.len()).max_by_key(|&at| dish.stack[at].face).unwrap_or(0);
            self.keep_tip(state, log);
        }
        state.ending = Some(ending);
        log.tell(Event::Ended { ending });
    }
}
