//! The Line Cook throws dice onto the grills and passes them on.

use arrayvec::ArrayVec;
use kitchen_engine::{Chance, Log, Refusal};

use crate::dinner_rush::event::Event;
use crate::dinner_rush::pack::Recipe;
use crate::dinner_rush::pieces::{Card, Dice, Die, Dish, Role, Tone};
use crate::legacy::first_edition::FirstEdition;
use crate::legacy::first_edition::action::Action;
use crate::legacy::first_edition::state::{Cook, Cooked, Flight, State};
use crate::legacy::first_edition::tuning::{
    GRILL_PITCH, GRILL_WIDTH, RANGE_WIDTH, URGED_FLIGHT_SAVING,
};
use crate::legacy::second_edition::turn;

const ROLE: Role = Role::LineCook;

/// The grill that a spot on the range is part of.
pub fn grill_at(spot: i32) -> Option<u8> {
    let off_centre = spot % GRILL_PITCH - GRILL_PITCH / 2;
    (off_centre.abs() <= GRILL_WIDTH / 2).then_some((spot / GRILL_PITCH) as u8)
}

impl Cook {
    pub fn dice_on(&self, grill: u8) -> usize {
        self.grills.iter().filter(|cooked| cooked.grill == grill).count()
    }

    /// The cooked die that stands for an ingredient.
    pub fn die_in(&self, slot: usize) -> Option<Die> {
        self.grills.iter().find(|cooked| cooked.slot == Some(slot as u8)).map(|cooked| cooked.die)
    }

    /// One die for each ingredient, if there are that many.
    pub fn set_for(&self, recipe: &Recipe) -> Option<Dice> {
        (0..recipe.stack.len()).map(|slot| self.die_in(slot)).collect()
    }

    /// Gives each ingredient the best cooked die of its colour, the fussiest ingredients first.
    fn match_dice(&mut self, recipe: &Recipe) {
        self.grills.iter_mut().for_each(|cooked| cooked.slot = None);
        let mut slots: ArrayVec<_, 5> = (0..).zip(&recipe.stack).collect();
        slots.sort_unstable_by_key(|&(slot, wanted)| (wanted.numbers.len().wrapping_sub(1), slot));
        for must_suit in [true, false] {
            for &(slot, wanted) in &slots {
                if self.die_in(slot.into()).is_none() {
                    let spare = self.grills.iter_mut().filter(|cooked| {
                        cooked.slot.is_none() && cooked.die.colour == wanted.colour
                    });
                    if let Some(cooked) = spare
                        .filter(|cooked| !must_suit || wanted.allows(cooked.die.face))
                        .max_by_key(|cooked| cooked.die.face)
                    {
                        cooked.slot = Some(slot);
                    }
                }
            }
        }
    }

    /// Moves on to an ingredient that still needs a throw, if there is one.
    fn choose_next_slot(&mut self, recipe: &Recipe) {
        let count = recipe.stack.len();
        let mut slots = (0..count).map(|step| (usize::from(self.slot) + step) % count);
        if let Some(slot) = slots
            .find(|&slot| self.die_in(slot).is_none_or(|die| !recipe.stack[slot].allows(die.face)))
        {
            self.slot = slot as u8;
        }
    }

    fn return_to_pantry(&mut self, returns: impl Fn(&Cooked) -> bool) {
        self.grills
            .iter()
            .filter(|cooked| returns(cooked))
            .for_each(|cooked| self.pantry[cooked.die.colour as usize] += 1);
        self.grills.retain(|cooked| !returns(cooked));
    }
}

impl FirstEdition<'_> {
    fn take_ticket(&self, cook: &mut Cook, ticket: Option<Card>) {
        (cook.ticket, cook.slot, cook.fired) = (ticket, 0, false);
        if let Some(card) = ticket {
            cook.match_dice(self.recipe(card));
            cook.choose_next_slot(self.recipe(card));
        } else {
            cook.grills.iter_mut().for_each(|cooked| cooked.slot = None);
        }
    }

    /// D7: the Cook works only on a ticket that is on the rail.
    pub(super) fn follow_rail(&self, state: &mut State) {
        if !state.cook.ticket.is_some_and(|card| state.chef.rail.contains(&card)) {
            self.take_ticket(&mut state.cook, state.chef.rail.first().copied());
        }
    }

    pub(super) fn check_line_cook(&self, state: &State, action: Action) -> Result<(), Refusal> {
        let cook = &state.cook;
        let recipe = self
            .recipe(cook.ticket.ok_or(Refusal { rule: "D7", why: "No ticket has been called" })?);
        match action {
            Action::Throw => {
                let slot = usize::from(cook.slot);
                Refusal::unless(!self.is_held(state, ROLE), "D1", "Your hands are full")?;
                Refusal::unless(cook.flight.is_none(), "D8", "A die is in the air")?;
                let in_pantry = cook.pantry[recipe.stack[slot].colour as usize] > 0;
                Refusal::unless(
                    in_pantry || cook.die_in(slot).is_some(),
                    "D15",
                    "None of that colour",
                )
            }
            Action::Pass => {
                Refusal::unless(cook.set_for(recipe).is_some(), "D10", "Cook every ingredient")
            }
            Action::NextTicket => {
                Refusal::unless(state.chef.rail.len() > 1, "D7", "No other ticket")
            }
            _ => Ok(()),
        }
    }

    pub(super) fn tap_line_cook(
        &self,
        state: &mut State,
        action: Action,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        let Some(card) = state.cook.ticket else { return };
        let recipe = self.recipe(card);
        match action {
            Action::Throw => self.throw(state, recipe, chance, log),
            Action::Pass => self.pass(state, recipe, log),
            Action::NextTicket => {
                let rail = &state.chef.rail;
                let at = rail.iter().position(|&called| called == card).unwrap_or(0);
                self.take_ticket(&mut state.cook, Some(rail[turn(at, true, rail.len())]));
            }
            _ => {
                state.cook.slot =
                    turn(state.cook.slot.into(), action == Action::SlotUp, recipe.stack.len())
                        as u8;
            }
        }
    }

    /// D8: a throw for an ingredient that has a die is a reroll.
    fn throw(
        &self,
        state: &mut State,
        recipe: &Recipe,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        let cook = &mut state.cook;
        let (slot, colour) = (cook.slot, recipe.stack[usize::from(cook.slot)].colour);
        cook.return_to_pantry(|cooked| cooked.slot == Some(slot));
        cook.pantry[colour as usize] -= 1;
        cook.throws += 1;
        cook.flight = Some(Flight {
            colour,
            towards: cook.aim.at,
            left: self.grilling.flight
                - if state.chef.urging > 0 { URGED_FLIGHT_SAVING } else { 0 },
            scatter: chance.within(self.grilling.scatter),
            rightward: cook.aim.speed > 0,
        });
        if !std::mem::replace(&mut cook.fired, true) {
            log.tell(Event::Fired { card: recipe.card });
        }
    }

    /// D8 and D9: lands a thrown die.
    fn land(&self, state: &mut State, flight: Flight, chance: &mut Chance) {
        let cook = &mut state.cook;
        let spot = (flight.towards + flight.scatter).clamp(0, RANGE_WIDTH - 1);
        let (grill, off_centre) =
            ((spot / GRILL_PITCH) as u8, spot % GRILL_PITCH - GRILL_PITCH / 2);
        let (tone, text) = if grill_at(spot).is_none() {
            cook.pantry[flight.colour as usize] += 1;
            let aimed_well = (off_centre - flight.scatter).abs() <= GRILL_WIDTH / 2;
            let late = (off_centre > 0) == flight.rightward;
            (
                Tone::Bad,
                if aimed_well {
                    "Bounced off the grill"
                } else if late {
                    "Late: off the grill"
                } else {
                    "Early: off the grill"
                },
            )
        } else {
            cook.grills.push(Cooked {
                die: Die { colour: flight.colour, face: chance.die() },
                grill,
                slot: None,
            });
            if cook.dice_on(grill) > self.today.dice_per_grill {
                cook.return_to_pantry(|cooked| cooked.grill == grill);
                (Tone::Bad, "Crowded: all off!")
            } else {
                (Tone::Good, "Sizzle!")
            }
        };
        cook.misses += u32::from(tone == Tone::Bad);
        if let Some(card) = cook.ticket {
            cook.match_dice(self.recipe(card));
            cook.choose_next_slot(self.recipe(card));
        }
        state.note(ROLE, tone, text);
    }

    /// D10. The dice arrive in no helpful order, so the Sous-Chef has to read the card.
    fn pass(&self, state: &mut State, recipe: &Recipe, log: &mut impl Log<Event>) {
        let Some(mut tray) = state.cook.set_for(recipe) else { return };
        let well_cooked = recipe.fault(&tray).is_none();
        tray.sort_unstable();
        state.cook.grills.retain(|cooked| cooked.slot.is_none());
        state.sous.queue.push(Dish {
            card: recipe.card,
            stack: Dice::new(),
            offsets: ArrayVec::new(),
            tray,
            well_cooked,
        });
        state.chef.rail.retain(|card| *card != recipe.card);
        state.chef.hand.retain(|card| *card != recipe.card);
        self.keep_a_ticket_chosen(state);
        self.follow_rail(state);
        let (tone, text) = if well_cooked {
            (Tone::Good, "Passed!")
        } else {
            (Tone::Bad, "That won't pass the check")
        };
        state.note(ROLE, tone, text);
        log.tell(Event::Passed { card: recipe.card });
    }

    pub(super) fn tick_line_cook(&self, state: &mut State, chance: &mut Chance) {
        if !self.is_held(state, ROLE) {
            state.cook.aim.advance();
        }
        if let Some(flight) = state.cook.flight.take() {
            if flight.left > 1 {
                state.cook.flight = Some(Flight { left: flight.left - 1, ..flight });
            } else {
                self.land(state, flight, chance);
            }
        }
    }
}
