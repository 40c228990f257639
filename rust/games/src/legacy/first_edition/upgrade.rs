//! Turns a position of the first edition into the second's, with the same money, cards, dice and sand.

use kitchen_engine::Chance;

use super::play::grill_at;
use super::state as old;
use super::tuning::{GRILL_PITCH as OLD_PITCH, RETURN_TIME, WALK_TIME};
use crate::legacy::second_edition::SecondEdition;
use crate::legacy::second_edition::state::{
    AISLE, Chef, Cook, Cooked, Errand, Flight, GRILL_PITCH, MOST_COOKING, Server, Sous, State,
};

/// A die in the air comes down within this many ticks.
const LANDING: u32 = 40;

pub fn position(second: &SecondEdition, old: &old::State, chance: &mut Chance) -> State {
    let mut state = second.set_up(chance);
    (state.clock, state.started, state.sand) = (old.clock, old.started, old.sand);
    (state.stations, state.ending) = (old.stations, old.ending);
    (state.sold, state.discarded) = (old.sold.clone(), old.discarded.clone());
    state.tips.clone_from(&old.tips);
    for (waste, lost) in state.waste.iter_mut().zip(&old.lost) {
        let half_dollars = |&(card, tips)| u32::from(second.recipe(card).quality + 2 * tips);
        *waste = lost.iter().map(half_dollars).sum();
    }
    head_chef(&mut state.chef, &old.chef);
    line_cook(&mut state.cook, &old.cook);
    state.sous = sous_chef(&old.sous);
    state.server = server(&old.server);
    state
}

/// The Cook could read a called ticket, so all of it counts as having been read out.
fn head_chef(chef: &mut Chef, old: &old::Chef) {
    let old::Chef { known, deck, hand, rail, chosen, flipping, last_grain, wasted, .. } =
        old.clone();
    (chef.known, chef.deck, chef.hand, chef.rail, chef.chosen) = (known, deck, hand, rail, chosen);
    (chef.flipping, chef.last_grain, chef.wasted) = (flipping, last_grain, wasted);
    for &card in &old.rail {
        chef.told[usize::from(card)] = u8::MAX;
    }
}

/// The grills hold fewer dice. Those that the ticket uses stay, and the surplus goes back.
fn line_cook(cook: &mut Cook, old: &old::Cook) {
    let rescale = |spot: i32| spot * GRILL_PITCH / OLD_PITCH;
    (cook.pantry, cook.ticket, cook.fired) = (old.pantry, old.ticket, old.fired);
    (cook.throws, cook.misses) = (old.throws, old.misses);
    (cook.aim.at, cook.aim.speed) = (rescale(old.aim.at), cook.aim.speed * old.aim.speed.signum());
    cook.flights.extend(old.flight.map(|flight| {
        let spot = flight.towards + flight.scatter;
        let landing = grill_at(spot)
            .map_or(rescale(spot), |grill| i32::from(grill) * GRILL_PITCH + GRILL_PITCH / 2);
        Flight {
            colour: flight.colour,
            mark: rescale(flight.towards),
            spot: landing,
            left: flight.left.min(LANDING),
            rightward: flight.rightward,
        }
    }));
    let mut dice = old.grills.clone();
    dice.sort_by_key(|cooked| cooked.slot.is_none());
    for old::Cooked { die, grill, .. } in dice {
        if cook.cooked.len() + cook.flights.len() < MOST_COOKING {
            cook.cooked.push(Cooked { die, grill });
        } else {
            cook.pantry[die.colour as usize] += 1;
        }
    }
    cook.cooked.sort_by_key(|cooked| cooked.grill);
}

/// The tongs always held the chosen die.
fn sous_chef(old: &old::Sous) -> Sous {
    let old::Sous { queue, plating, plates, chosen, tongs, settling, .. } = old.clone();
    let tongs = plating.is_some().then_some(tongs);
    Sous { queue, plating, plates, chosen, tongs, busy: settling, card_down: 0 }
}

/// The floor is now dry, and the way is measured in distance and not in time.
fn server(old: &old::Server) -> Server {
    let (errand, place) = match old.errand {
        old::Errand::Free | old::Errand::Mopping => (Errand::Free, 0),
        old::Errand::Carrying => (Errand::Carrying, AISLE - old.left * AISLE / WALK_TIME),
        old::Errand::Checking => (Errand::Checking, AISLE),
        old::Errand::Tipping => (Errand::Tipping, AISLE),
        old::Errand::Returning => (Errand::Returning, (old.left * AISLE / RETURN_TIME).min(AISLE)),
    };
    let old::Server { pass, dish, chosen, lean, drift, kept, .. } = old.clone();
    Server { pass, errand, dish, place, pace: 1, chosen, lean, drift, kept, ..Server::default() }
}
