//! The Line Cook picks colours from memory, throws handfuls and passes what is on the grills.

use arrayvec::ArrayVec;
use kitchen_engine::{Chance, Log, Refusal, Tick};

use crate::dinner_rush::event::Event;
use crate::dinner_rush::matching::makes;
use crate::dinner_rush::pack::{Colour, MAX_STACK};
use crate::dinner_rush::pieces::{Card, Dice, Die, Dish, Role, Tone};
use crate::dinner_rush::twists::Effect;
use crate::legacy::second_edition::SecondEdition;
use crate::legacy::second_edition::action::Action;
use crate::legacy::second_edition::state::{
    Cook, Cooked, Finger, Flight, GRILL_PITCH, HANDFUL, MOST_COOKING, RANGE_WIDTH, State,
};
use crate::legacy::second_edition::tuning::LineCook;
use crate::legacy::second_edition::turn;

const ROLE: Role = Role::LineCook;
/// Where each die of a handful heads, in grills from the aim.
const FAN: [i32; HANDFUL] = [0, 1, -1];

impl LineCook {
    /// The grill that a spot is part of.
    pub fn grill_at(&self, spot: i32) -> Option<u8> {
        let off_centre = spot % GRILL_PITCH - GRILL_PITCH / 2;
        let is_on = (0..RANGE_WIDTH).contains(&spot) && off_centre.abs() <= self.grill_width / 2;
        is_on.then_some((spot / GRILL_PITCH) as u8)
    }
}

/// Where each die of a handful heads: the first for the aim, and the others a grill to each side.
pub fn marks(aim: i32, dice: usize) -> impl Iterator<Item = i32> + Clone {
    FAN[..dice].iter().map(move |grills| aim + grills * GRILL_PITCH)
}

impl Cook {
    pub fn dice_on(&self, grill: u8) -> usize {
        self.cooked.iter().filter(|cooked| cooked.grill == grill).count()
    }

    /// All that the finger can be on, from left to right.
    pub fn reach(&self, tickets: usize) -> ArrayVec<Finger, { MOST_COOKING + 5 }> {
        let pantry = Colour::ALL.map(|colour| Finger::Pantry { colour });
        let dice = (0..self.cooked.len()).map(|at| Finger::Die { at });
        let others = [(Finger::Hand, !self.hand.is_empty()), (Finger::Rail, tickets > 1)];
        let others = others.into_iter().filter_map(|(finger, is_there)| is_there.then_some(finger));
        pantry.into_iter().chain(dice).chain(others).collect()
    }

    /// If what the finger was on has gone, it moves to the last die, or else the pantry.
    fn settle_finger(&mut self, tickets: usize) {
        if !self.reach(tickets).contains(&self.finger) {
            let last = self.cooked.len().checked_sub(1);
            self.finger =
                last.map_or(Finger::Pantry { colour: Colour::Green }, |at| Finger::Die { at });
        }
    }

    fn empty_hand(&mut self) {
        self.hand.take().into_iter().for_each(|colour| self.pantry[colour as usize] += 1);
    }

    /// After a reroll the finger goes to the die that lands, unless it has been moved since.
    fn put_on(&mut self, grill: u8, die: Die) {
        let place = self.cooked.partition_point(|cooked| cooked.grill <= grill);
        self.cooked.insert(place, Cooked { die, grill });
        if self.follows {
            self.finger = Finger::Die { at: place };
        } else if let Finger::Die { at } = &mut self.finger {
            *at += usize::from(*at >= place);
        }
    }

    fn knock_off(&mut self, grill: u8, fetch_time: Tick) {
        let lost = self.cooked.iter().filter(|cooked| cooked.grill == grill);
        self.floor.extend(lost.map(|cooked| (cooked.die.colour, fetch_time)));
        if let Finger::Die { at } = &mut self.finger {
            *at -= self.cooked.iter().take(*at).filter(|cooked| cooked.grill == grill).count();
        }
        self.cooked.retain(|cooked| cooked.grill != grill);
    }
}

impl SecondEdition<'_> {
    /// D7: the Cook works only on a ticket that is on the rail.
    pub(super) fn follow_rail(state: &mut State) {
        let (cook, rail) = (&mut state.cook, &state.chef.rail);
        if !cook.ticket.is_some_and(|card| rail.contains(&card)) {
            (cook.ticket, cook.fired) = (rail.first().copied(), false);
        }
        cook.settle_finger(rail.len());
    }

    pub(super) fn has_room_at_the_tongs(&self, state: &State) -> bool {
        state.sous.queue.len() < self.tuning.line_cook.queue
    }

    pub(super) fn check_line_cook(&self, state: &State, action: Action) -> Result<(), Refusal> {
        let cook = &state.cook;
        let needs_a_ticket = Refusal::unless(cook.ticket.is_some(), "D7", "No ticket yet");
        let is_in_the_air = Refusal::unless(cook.flights.is_empty(), "D8", "Dice are in the air");
        let handful = HANDFUL as i32 + self.twists.get(Effect::Handful);
        let has_a_free_finger =
            Refusal::unless((cook.hand.len() as i32) < handful, "D25", "Your hand is full");
        match (action, cook.finger) {
            (Action::Pick, Finger::Pantry { colour }) => {
                let cooking = cook.hand.len() + cook.flights.len() + cook.cooked.len();
                Refusal::unless(cook.pantry[colour as usize] > 0, "D15", "None left of those")?;
                Refusal::unless(cooking < MOST_COOKING, "D25", "Six dice at most")?;
                has_a_free_finger
            }
            (Action::Pick, Finger::Die { .. }) => has_a_free_finger,
            (Action::Throw, _) => {
                Refusal::unless(!self.is_held(state, ROLE), "D1", "You are serving")?;
                Refusal::unless(!cook.hand.is_empty(), "D8", "Pick up dice first")?;
                is_in_the_air
            }
            (Action::Pass, _) => {
                needs_a_ticket.and(is_in_the_air)?;
                let is_a_set = (2..=MAX_STACK).contains(&cook.cooked.len());
                Refusal::unless(is_a_set, "D10", "Pass 2 to 5 dice")?;
                Refusal::unless(self.has_room_at_the_tongs(state), "D10", "No room at the tongs")
            }
            (Action::Ask, _) => {
                needs_a_ticket?;
                Refusal::unless(state.chef.asked != cook.ticket, "D7", "The Chef has heard")
            }
            _ => Ok(()),
        }
    }

    pub(super) fn tap_line_cook(
        &self,
        state: &mut State,
        action: Action,
        log: &mut impl Log<Event>,
    ) {
        let tickets = state.chef.rail.len();
        let cook = &mut state.cook;
        cook.follows = match action {
            Action::Pick => matches!(cook.finger, Finger::Die { .. }),
            Action::Throw | Action::Ask => cook.follows,
            _ => false,
        };
        match (action, state.cook.ticket) {
            (Action::Pick, _) => pick(state),
            (Action::Throw, _) => self.throw(state, log),
            (Action::Pass, Some(card)) => self.pass(state, card, log),
            (Action::Ask, Some(card)) => {
                let chef = &mut state.chef;
                chef.asked = Some(card);
                // The Chef finishes a card that is half read, and then turns to this one.
                chef.chosen = if chef.reading.is_some() { chef.chosen } else { Some(card) };
                state.note(ROLE, Tone::Plain, "Again, Chef?");
                log.tell(Event::Asked { card });
            }
            _ => {
                let reach = state.cook.reach(tickets);
                let at = reach.iter().position(|&finger| finger == state.cook.finger).unwrap_or(0);
                state.cook.finger = reach[turn(at, action == Action::CookRight, reach.len())];
            }
        }
        state.cook.settle_finger(state.chef.rail.len());
    }

    /// How far a die lands from its mark. The more `others` fly with it, the more they jostle.
    pub(super) fn stray(&self, others: usize, luck: &mut Chance) -> i32 {
        let throwing = self.throwing;
        let bounce = i32::from(luck.percent(throwing.bounce * others)) * luck.pick(&[-1, 1]);
        luck.within(throwing.scatter + throwing.jostle * others as i32) + bounce * GRILL_PITCH
    }

    /// D8 and D25: throws the dice in hand.
    fn throw(&self, state: &mut State, log: &mut impl Log<Event>) {
        let (cook, luck) = (&mut state.cook, &mut state.luck[ROLE as usize]);
        let (hand, throwing) = (cook.hand.take(), self.throwing);
        let others = hand.len() - 1;
        for (order, (&colour, mark)) in (0..).zip(hand.iter().zip(marks(cook.aim.at, hand.len()))) {
            cook.flights.push(Flight {
                colour,
                mark,
                spot: mark + self.stray(others, luck),
                left: throwing.flight + order * self.tuning.line_cook.landing_gap,
                rightward: cook.aim.speed > 0,
            });
        }
        (cook.throws, cook.is_clean) = (cook.throws + hand.len() as u32, true);
        if let Some(card) = cook.ticket.filter(|_| !std::mem::replace(&mut cook.fired, true)) {
            log.tell(Event::Fired { card });
        }
    }

    /// D8 and D9: lands a die on a grill or on the floor.
    fn land(&self, state: &mut State, flight: Flight) {
        let (cook, face) = (&mut state.cook, state.luck[ROLE as usize].die());
        let mishap = if let Some(grill) =
            self.tuning.line_cook.grill_at(flight.spot).filter(|&grill| !self.today.is_cold(grill))
        {
            cook.put_on(grill, Die { colour: flight.colour, face });
            let is_crowded = cook.dice_on(grill) > self.today.dice_per_grill;
            is_crowded.then(|| {
                cook.knock_off(grill, self.tuning.line_cook.fetch_time);
                "Crowded: all off!"
            })
        } else {
            cook.floor.push((flight.colour, self.tuning.line_cook.fetch_time));
            let is_past = flight.mark.rem_euclid(GRILL_PITCH) > GRILL_PITCH / 2;
            Some(match self.tuning.line_cook.grill_at(flight.mark) {
                _ if self.tuning.line_cook.grill_at(flight.spot).is_some() => "That grill is out!",
                Some(_) => "Bounced off!",
                None if !(0..RANGE_WIDTH).contains(&flight.mark) => "Off the end!",
                None if is_past == flight.rightward => "Late: on the floor",
                None => "Early: on the floor",
            })
        };
        cook.settle_finger(state.chef.rail.len());
        if let Some(text) = mishap {
            (cook.misses, cook.is_clean) = (cook.misses + 1, false);
            state.note(ROLE, Tone::Bad, text);
        } else if cook.is_clean && cook.flights.is_empty() {
            state.note(ROLE, Tone::Good, "Sizzle!");
        }
    }

    /// D10: passes the dice to the Sous-Chef, unsorted and unchecked.
    fn pass(&self, state: &mut State, card: Card, log: &mut impl Log<Event>) {
        let mut tray: Dice = state.cook.cooked.take().iter().map(|cooked| cooked.die).collect();
        tray.sort_unstable();
        let (stack, offsets, well_cooked) =
            (Dice::new(), ArrayVec::new(), makes(self.recipe(card), &tray));
        state.sous.queue.push(Dish { card, stack, offsets, tray, well_cooked });
        state.cook.empty_hand();
        state.cook.finger = Finger::Pantry { colour: Colour::Green };
        Self::let_go_of(state, card);
        state.note(ROLE, Tone::Plain, "Passed!");
        log.tell(Event::Passed { card });
    }

    pub(super) fn tick_line_cook(&self, state: &mut State) {
        if !self.is_held(state, ROLE) {
            state.cook.aim.advance();
        }
        let Cook { floor, pantry, flights, .. } = &mut state.cook;
        floor.retain(|(colour, left)| {
            *left -= 1;
            pantry[*colour as usize] += u8::from(*left == 0);
            *left > 0
        });
        flights.iter_mut().for_each(|flight| flight.left -= 1);
        if flights.first().is_some_and(|flight| flight.left == 0) {
            let flight = flights.remove(0);
            self.land(state, flight);
        }
    }
}

fn pick(state: &mut State) {
    let (cook, rail) = (&mut state.cook, &state.chef.rail);
    match cook.finger {
        Finger::Pantry { colour } => {
            cook.pantry[colour as usize] -= 1;
            cook.hand.push(colour);
        }
        Finger::Die { at } => cook.hand.push(cook.cooked.remove(at).die.colour),
        Finger::Hand => cook.empty_hand(),
        Finger::Rail => {
            let at = rail.iter().position(|&card| Some(card) == cook.ticket).unwrap_or(0);
            (cook.ticket, cook.fired) = (Some(rail[turn(at, true, rail.len())]), false);
        }
    }
}
