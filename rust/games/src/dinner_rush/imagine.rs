//! Dealing afresh the cards that a seat has not seen. The work at the stations is in plain sight,
//! and stays as it is.

use kitchen_engine::{Chance, Seat};

use super::DinnerRush;
use super::pack::Recipe;
use super::pieces::{Card, Cards, Role};
use super::state::{Order, State};

/// The most deals to try. Few deals of a short shift may fit the tip prices that the seat sees.
const TRIES: usize = 5000;

impl DinnerRush {
    pub(super) fn imagine_for(&self, truth: &State, seat: Seat, chance: &mut Chance) -> State {
        let kills = |state: &State| self.prices(state).map(|price| price.kills).collect::<Vec<_>>();
        let mut deal = || {
            let mut state = truth.clone();
            state.luck = Role::ALL.map(|_| Chance::new(chance.bits()));
            self.deal_afresh(&mut state, seat == truth.seat_of(Role::HeadChef), chance);
            for flight in &mut state.cook.flights {
                flight.spot = flight.mark + self.stray(truth.cook.flights.len().min(3) - 1, chance);
            }
            state
        };
        let wanted = kills(truth);
        (0..TRIES).map(|_| deal()).find(|state| kills(state) == wanted).unwrap_or_else(deal)
    }

    fn deal_afresh(&self, state: &mut State, is_chef: bool, chance: &mut Chance) {
        if self.drill.is_some() {
            // A drill reuses its cards, and has no unseen card in the hand.
            state.chef.deck.sort_unstable();
            return chance.shuffle(&mut state.chef.deck);
        }
        let seen = if is_chef { state.chef.known.drawn } else { state.chef.known.called };
        let is_unseen = |card: &Card| seen >> card & 1 == 0;
        let mut unseen: Cards =
            self.recipes.iter().map(|recipe| recipe.card).filter(is_unseen).collect();
        unseen.iter().for_each(|&card| state.requests[usize::from(card)] = 0);
        chance.shuffle(&mut unseen);
        state.chef.known.drawn = seen;
        let diners = state.diners.clone();
        for at in 0..state.chef.hand.len() {
            let held = state.chef.hand[at];
            if is_unseen(&held) {
                let card = unseen.remove(
                    unseen.iter().position(|&card| self.can_make(state, card)).unwrap_or(0),
                );
                (state.chef.hand[at], state.chef.known.drawn) =
                    (card, state.chef.known.drawn | 1 << card);
                state.requests[usize::from(card)] = self.draw_request(state, card);
                if let Some(diner) = diners.iter().position(|diner| diner.card == held) {
                    state.diners[diner].card = card;
                }
            }
        }
        for order in state.chef.rail.clone().into_iter().filter(|_| !is_chef) {
            self.guess_request(state, order, chance);
        }
        chance.shuffle(&mut unseen);
        unseen.truncate(state.chef.deck.len());
        state.chef.deck = unseen;
    }

    /// Picks any special request that agrees with as much of this one as has been said.
    fn guess_request(&self, state: &mut State, order: Order, chance: &mut Chance) {
        let (truth, card) = (self.ordered(state, order.card), usize::from(order.card));
        let heard =
            usize::from(order.told.max(self.parts_said(order, state.clock))).saturating_sub(1);
        let agrees =
            |other: &Recipe| other.stack.iter().take(heard).eq(truth.stack.iter().take(heard));
        let requests = (1..).zip(&self.requests[card]).filter(|(_, other)| agrees(other));
        if truth.is_special {
            state.requests[card] =
                chance.pick(&requests.map(|(number, _)| number).collect::<Vec<_>>());
        }
    }
}
