//! Bots that play a whole shift for a test, and the audit of every piece.

use kitchen_engine::{Chance, Game, Level, RealTime, Seat, Tick, Viewer};

use super::Kitchen;
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::action::Action;
use crate::dinner_rush::bots::Mind;
use crate::dinner_rush::pieces::Role;
use crate::dinner_rush::state::{Errand, State};

pub struct Bot {
    seat: Seat,
    level: Level,
    chance: Chance,
    pub mind: Mind,
    /// The ticks until it presses `planned`, or looks again.
    delay: Tick,
    planned: Option<Action>,
}

impl Bot {
    /// Looks or taps, if it is time to. Call it once in each tick.
    pub fn play(&mut self, kitchen: &mut Kitchen) {
        self.delay = self.delay.saturating_sub(1);
        if self.delay > 0 {
            return;
        }
        if let Some(action) = self.planned.take() {
            return kitchen.try_as(self.seat, action);
        }
        let view = kitchen.view(Viewer::Seat(self.seat));
        let decision = kitchen.game.react(self.level, &view, &mut self.mind, &mut self.chance);
        (self.delay, self.planned) = (decision.delay, decision.action);
    }
}

impl Kitchen {
    /// Presses a key, which does nothing if it is refused.
    pub fn try_as(&mut self, seat: Seat, action: Action) {
        if self.state.ending.is_none() && self.game.check(&self.state, seat, action).is_ok() {
            self.play_as(seat, action);
        }
    }

    /// A bot for each seat.
    pub fn crew(&mut self, level: Level) -> Vec<Bot> {
        let bot = |seat| {
            let (chance, mind) = (Chance::new(self.chance.bits()), Mind::default());
            Bot { seat, level, chance, mind, delay: 0, planned: None }
        };
        (0..self.game.seats).map(bot).collect()
    }

    /// Lets `crew` play for so many ticks or to the end, and calls `also` in each tick.
    pub fn run(&mut self, crew: &mut [Bot], ticks: Tick, mut also: impl FnMut(&mut Self)) {
        for _ in 0..ticks {
            if self.state.ending.is_some() {
                return;
            }
            for bot in &mut *crew {
                bot.play(self);
            }
            also(self);
            self.wait(1);
        }
    }
}

pub fn everything_is_in_one_place(game: &DinnerRush, state: &State) {
    let State { chef, cook, sous, server, .. } = state;
    let mut dice = cook.pantry;
    let in_dishes = state.dishes().flat_map(|dish| dish.stack.iter().chain(&dish.tray));
    let grilled = cook.cooked.iter().map(|cooked| &cooked.die);
    let rolled = state.tips.iter().chain(grilled).chain(in_dishes).map(|die| die.colour);
    let raw = cook.flights.iter().map(|flight| &flight.die).chain(&cook.hand);
    let loose = raw.clone().map(|die| die.colour).chain(cook.floor.iter().map(|die| die.0));
    rolled.chain(loose).for_each(|colour| dice[colour as usize] += 1);
    assert_eq!(dice, game.stock());
    assert_eq!(usize::from(sous.plates) + state.dishes().count() - sous.queue.len(), 4);

    let ordered = chef.rail.iter().map(|order| order.card);
    let mut cooking = raw.map(|die| die.card).chain(cook.cooked.iter().map(|cooked| cooked.card));
    assert!(cooking.all(|card| ordered.clone().any(|own| own == card)), "a die has no order");
    assert!(
        ordered.clone().all(|card| cook.colours_for(card).len() <= game.recipe(card).stack.len())
    );

    // The card of a dish that is giving tips is among the sales already.
    let unsold = state.dishes().count() - usize::from(server.errand == Errand::Tipping);
    let dishes = state.dishes().take(unsold).map(|dish| dish.card);
    let open = chef.hand.iter().copied().chain(ordered).chain(dishes);
    assert!(state.diners.iter().all(|diner| open.clone().any(|card| card == diner.card)));
    assert_eq!(state.diners.len(), if game.extras.diners { open.clone().count() } else { 0 });
    let cards = open.chain(chef.deck.iter().chain(&state.sold).chain(&state.discarded).copied());
    let distinct = cards.clone().fold(0_u64, |seen, card| seen | 1 << card).count_ones() as usize;
    assert!(distinct == cards.count() && distinct <= game.cards_dealt);

    for (seat, player) in (0..).zip(&state.players) {
        assert_eq!(state.seat_of(player.at), seat, "a player is at another's station");
    }
    let roles_of =
        |seats: [Seat; 4]| Role::ALL.map(|role| seats.map(|seat| seat == seats[role as usize]));
    assert_eq!(roles_of(state.seats), roles_of(game.first_seats()), "the roles are paired anew");
}

/// Hard bots that also hit stray keys, hop and change their assists reach every corner, which
/// mashing alone never does.
pub fn play_clumsily(mut kitchen: Kitchen, ticks: Tick) -> Kitchen {
    let (mut crew, mut random) = (kitchen.crew(Level::Hard), kitchen.chance.clone());
    let hosts = kitchen.game.host_actions();
    kitchen.run(&mut crew, ticks, |kitchen| {
        let stray = match random.below(1000) {
            0..10 => Some(random.pick(&Action::ALL)),
            10..14 => Some(random.pick(&hosts)),
            _ => None,
        };
        if let Some(action) = stray {
            kitchen.try_as(kitchen.sender_of(action), action);
            let legal = |seat| kitchen.game.check(&kitchen.state, seat, action).is_ok();
            assert!((0..kitchen.game.seats).filter(|&seat| legal(seat)).count() <= 1);
        }
        everything_is_in_one_place(&kitchen.game, &kitchen.state);
    });
    everything_is_in_one_place(&kitchen.game, &kitchen.state);
    kitchen
}
