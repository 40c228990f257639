//! The aim that sweeps along the range, and the dice that are thrown at it.

use kitchen_engine::{Chance, Log};

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::event::Event;
use crate::dinner_rush::pieces::{Die, GRILLS, Role, Tone};
use crate::dinner_rush::reactions::Trigger;
use crate::dinner_rush::state::{Cook, Cooked, Flight, GRILL_PITCH, HANDFUL, RANGE_WIDTH, State};
use crate::dinner_rush::tuning::LineCook;
use crate::dinner_rush::twists::Effect;

const ROLE: Role = Role::LineCook;

impl LineCook {
    /// The grill that a spot is part of.
    pub fn grill_at(&self, spot: i32) -> Option<u8> {
        let is_on =
            (0..RANGE_WIDTH).contains(&spot) && off_centre(spot).abs() <= self.grill_width / 2;
        is_on.then_some((spot / GRILL_PITCH) as u8)
    }
}

fn off_centre(spot: i32) -> i32 {
    spot.rem_euclid(GRILL_PITCH) - GRILL_PITCH / 2
}

/// Where each die of a handful heads: the first for the aim, and each other a grill farther right.
/// They wrap round, so that none is thrown off the end of the range.
pub fn marks(aim: i32, dice: usize) -> impl Iterator<Item = i32> + Clone {
    (0..dice.min(HANDFUL) as i32).map(move |die| (aim + die * GRILL_PITCH).rem_euclid(RANGE_WIDTH))
}

impl Cook {
    pub fn dice_on(&self, grill: u8) -> usize {
        self.cooked.iter().filter(|cooked| cooked.grill == grill).count()
    }
}

impl DinnerRush {
    /// How many dice all the lit grills hold.
    pub(super) fn room_on_the_grills(&self) -> usize {
        (0..GRILLS as u8).filter(|&grill| !self.is_cold(grill)).count() * self.dice_per_grill
    }

    /// Gives the aim a new speed.
    pub(super) fn vary_aim(&self, state: &mut State) {
        let LineCook { aim_speed, aim_variety, .. } = self.tuning.line_cook;
        let usual = self.eased(state, ROLE, self.twists.scale(Effect::Aim, 100 * aim_speed));
        let share = 100 + state.luck[ROLE as usize].within(aim_variety);
        let speed = ((usual * share + 5000) / 10_000).max(1);
        state.cook.aim.speed = speed * state.cook.aim.speed.signum();
    }

    /// How far a die lands from its mark. The more `others` fly with it, the more they jostle.
    pub(in crate::dinner_rush) fn stray(&self, others: usize, luck: &mut Chance) -> i32 {
        let throwing = self.throwing;
        let bounce = i32::from(luck.percent(throwing.bounce * others)) * luck.pick(&[-1, 1]);
        luck.within(throwing.scatter + throwing.jostle * others as i32) + bounce * GRILL_PITCH
    }

    /// D8 and D25: throws the dice in hand.
    pub(super) fn throw(&self, state: &mut State, log: &mut impl Log<Event>) {
        let (aim, hand, tuning) = (state.cook.aim, state.cook.hand.take(), self.tuning.line_cook);
        let (late, others) = (state.player(ROLE).late, hand.len() - 1);
        let meant = aim.at - late * aim.speed;
        let is_hit = tuning.grill_at(meant.rem_euclid(RANGE_WIDTH)).is_some();
        state.player_mut(ROLE).timing.add(off_centre(meant) / aim.speed + late, is_hit);
        for (order, (&die, mark)) in (0..).zip(hand.iter().zip(marks(meant, hand.len()))) {
            state.cook.flights.push(Flight {
                die,
                mark,
                spot: mark + self.stray(others, &mut state.luck[ROLE as usize]),
                left: tuning.flight + order * tuning.landing_gap,
                rightward: aim.speed > 0,
            });
            for order in state.chef.rail.iter_mut().filter(|order| order.card == die.card) {
                if !std::mem::replace(&mut order.is_fired, true) {
                    log.tell(Event::Fired { card: die.card });
                }
            }
        }
        (state.cook.throws, state.cook.is_clean) = (state.cook.throws + hand.len() as u32, true);
        self.vary_aim(state);
    }

    /// D8 and D9: lands a die on a grill or on the floor.
    fn land(&self, state: &mut State, flight: Flight, log: &mut impl Log<Event>) {
        let (cook, face) = (&mut state.cook, state.luck[ROLE as usize].die());
        let (tuning, colour, card) = (self.tuning.line_cook, flight.die.colour, flight.die.card);
        let mishap = match tuning.grill_at(flight.spot) {
            Some(grill) if !self.is_cold(grill) => {
                cook.cooked.push(Cooked {
                    die: Die { colour, face },
                    grill,
                    card,
                    is_turned: false,
                });
                (cook.dice_on(grill) > self.dice_per_grill).then(|| {
                    let lost = cook.cooked.iter().filter(|cooked| cooked.grill == grill);
                    cook.floor.extend(lost.map(|cooked| (cooked.die.colour, tuning.fetch_time)));
                    cook.cooked.retain(|cooked| cooked.grill != grill);
                    "Crowded: all off!"
                })
            }
            grill => {
                cook.floor.push((colour, tuning.fetch_time));
                Some(match tuning.grill_at(flight.mark) {
                    _ if grill.is_some() => "That grill is out!",
                    Some(_) => "Bounced off!",
                    None if (off_centre(flight.mark) > 0) == flight.rightward => "Late: missed!",
                    None => "Early: missed!",
                })
            }
        };
        if let Some(text) = mishap {
            (cook.misses, cook.is_clean) = (cook.misses + 1, false);
            state.note(ROLE, Tone::Bad, text);
            // D31: the diner sees it happen.
            for diner in state.diners.iter_mut().filter(|diner| diner.card == card) {
                diner.patience = diner.patience.saturating_sub(self.tuning.diners.spill);
            }
            self.signal(state, Trigger::Spill, log);
        } else if cook.is_clean && cook.flights.is_empty() {
            state.note(ROLE, Tone::Good, "Sizzle!");
        }
    }

    pub(super) fn tick_grills(&self, state: &mut State, log: &mut impl Log<Event>) {
        let Cook { aim, floor, pantry, flights, .. } = &mut state.cook;
        aim.advance();
        floor.retain(|(colour, left)| {
            *left -= 1;
            pantry[*colour as usize] += u8::from(*left == 0);
            *left > 0
        });
        flights.iter_mut().for_each(|flight| flight.left -= 1);
        while let Some(at) = state.cook.flights.iter().position(|flight| flight.left == 0) {
            let flight = state.cook.flights.remove(at);
            self.land(state, flight, log);
        }
    }
}
