//! Turns a position of the second edition into today's, with the same money, cards, dice and sand.

use kitchen_engine::Chance;

use super::SecondEdition;
use super::state as old;
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::pack::Colour;
use crate::dinner_rush::pieces::{Card, Role};
use crate::dinner_rush::state::{Cooked, Errand, Flight, Order, Raw, Server, Sous, State, Till};

pub fn position(second: &SecondEdition, old: &old::State, chance: &mut Chance) -> State {
    let (today, mut state) = (second.today, second.today.set_up(chance));
    (state.clock, state.started) = (old.clock, old.started);
    // A drill's timer is a tuning number, so today's may hold less sand.
    state.sand = old.sand.min(today.sand);
    (state.stations, state.ending, state.refunds) = (old.stations, old.ending, old.refunds);
    (state.sold, state.discarded) = (old.sold.clone(), old.discarded.clone());
    state.tips.clone_from(&old.tips);
    let shortfalls = old.tips.iter().map(|die| u32::from(6 - die.face));
    state.small_tips =
        (shortfalls.clone().filter(|&pips| pips > 0).count() as u32, shortfalls.sum());
    state.till = Till {
        tips: old.tips.iter().map(|die| 2 * u32::from(die.face)).sum(),
        sales: old.sold.iter().map(|&card| u32::from(today.recipe(card).quality)).sum(),
        bonus: 0,
        refunds: 2 * second.tuning.head_chef.refund * old.refunds,
        fines: old.fines,
    };
    for (record, waste) in state.records.iter_mut().zip(old.waste) {
        record.waste = waste;
        record.pauses.skip_to(old.clock);
    }
    state.players.iter_mut().for_each(|player| player.pauses.skip_to(old.clock));
    head_chef(today, &mut state, old);
    line_cook(today, &mut state, &old.cook);
    let old::Sous { queue, plating, plates, chosen, tongs, card_down, .. } = old.sous.clone();
    state.sous = Sous { queue, plating, plates, chosen, tongs, is_steadied: false, card_down };
    state.server = server(old);
    if state.server.errand == Errand::Carrying {
        state.player_mut(Role::Server).at = Role::Server;
    }
    state
}

/// The Cook keeps the order that was in hand. Other called tickets can be called again.
fn head_chef(today: &DinnerRush, state: &mut State, old: &old::State) {
    let (chef, was) = (&mut state.chef, &old.chef);
    (chef.known, chef.deck, chef.hand) = (was.known, was.deck.clone(), was.hand.clone());
    (chef.doubting, chef.last_grain, chef.wasted) = (was.doubting, was.last_grain, was.wasted);
    if let Some(card) = old.cook.ticket {
        chef.hand.retain(|held| *held != card);
        // Its words are shown as just said, since an old reading could be at any point.
        let read_at = old.clock.saturating_sub(today.say_time() * u32::from(today.parts_of(card)));
        let (told, is_asked) = (today.parts_of(card), was.asked == Some(card));
        chef.rail.push(Order { card, read_at, told, is_asked, is_fired: old.cook.fired });
    }
}

/// An order now has no more dice than its recipe. Any others go back to the pantry.
fn line_cook(today: &DinnerRush, state: &mut State, old: &old::Cook) {
    let cook = &mut state.cook;
    (cook.pantry, cook.floor) = (old.pantry, old.floor.clone());
    (cook.throws, cook.misses) = (old.throws, old.misses);
    (cook.aim.at, cook.aim.speed) = (old.aim.at, cook.aim.speed.abs() * old.aim.speed.signum());
    let mut room = old.ticket.map_or(0, |card| today.recipe(card).stack.len());
    let mut admit = |colour: Colour| -> Option<Card> {
        cook.pantry[colour as usize] += u8::from(room == 0);
        room = room.checked_sub(1)?;
        old.ticket
    };
    for &old::Cooked { die, grill } in &old.cooked {
        cook.cooked.extend(admit(die.colour).map(|card| Cooked {
            die,
            grill,
            card,
            is_turned: false,
        }));
    }
    for &old::Flight { colour, mark, spot, left, rightward } in &old.flights {
        let die = admit(colour).map(|card| Raw { colour, card });
        cook.flights.extend(die.map(|die| Flight { die, mark, spot, left, rightward }));
    }
    for &colour in &old.hand {
        cook.hand.extend(admit(colour).map(|card| Raw { colour, card }));
    }
}

fn server(old: &old::State) -> Server {
    let errand = match old.server.errand {
        old::Errand::Free => Errand::Free,
        old::Errand::Carrying => Errand::Carrying,
        old::Errand::Checking => Errand::Checking,
        old::Errand::Tipping => Errand::Tipping,
        old::Errand::Returning => Errand::Returning,
    };
    let kept = old.tips.iter().rev().take(old.server.kept).map(|die| die.face).collect();
    let old::Server {
        pass,
        dish,
        place,
        pace,
        crowds,
        stride,
        lean,
        drift,
        party_left,
        party_waited,
        ..
    } = old.server.clone();
    Server {
        pass,
        errand,
        dish,
        place,
        pace,
        crowds,
        stride,
        halted: 0,
        is_eager: false,
        lean,
        drift,
        teetering: 0,
        kept,
        party_left,
        party_waited,
    }
}
