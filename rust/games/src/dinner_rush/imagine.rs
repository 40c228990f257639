//! Dealing afresh the cards that a seat has not seen. The work at the stations is in plain sight,
//! and stays as it is.

use kitchen_engine::{Chance, Seat};

use super::DinnerRush;
use super::pieces::{Card, Cards, Role};
use super::state::State;

/// The most deals to try. Few deals of a short shift may fit the tip prices that the seat sees.
const TRIES: usize = 5000;

impl DinnerRush {
    pub(super) fn imagine_for(&self, truth: &State, seat: Seat, chance: &mut Chance) -> State {
        let kills = |state: &State| self.prices(state).map(|price| price.kills).collect::<Vec<_>>();
        let mut deal = || {
            let mut state = truth.clone();
            self.deal_afresh(&mut state, seat == self.seat_of(Role::HeadChef), chance);
            state.luck = Role::ALL.map(|_| Chance::new(chance.bits()));
            for flight in &mut state.cook.flights {
                flight.spot = flight.mark + self.stray(truth.cook.flights.len() - 1, chance);
            }
            state
        };
        let wanted = kills(truth);
        (0..TRIES).map(|_| deal()).find(|state| kills(state) == wanted).unwrap_or_else(deal)
    }

    fn deal_afresh(&self, state: &mut State, is_chef: bool, chance: &mut Chance) {
        let (dice, chef) = (state.dice_left(), &mut state.chef);
        if self.drill.is_some() {
            // A drill reuses its cards, and has no unseen card in the hand.
            chef.deck.sort_unstable();
            return chance.shuffle(&mut chef.deck);
        }
        let is_in = |cards: u64, card: Card| cards >> card & 1 == 1;
        let (held, called) = (chef.hand.len(), chef.known.called);
        if !is_chef {
            chef.known.drawn = called;
            chef.hand.retain(|card| is_in(called, *card));
            chef.hand.sort_unstable();
        }
        let all = self.recipes.iter().map(|recipe| recipe.card);
        let mut unseen: Cards = all.filter(|&card| !is_in(chef.known.drawn, card)).collect();
        chance.shuffle(&mut unseen);
        while chef.hand.len() < held {
            let may_hold = |&card: &Card| self.recipe(card).can_be_made_from(dice);
            let card = unseen.remove(unseen.iter().position(may_hold).unwrap_or(0));
            chef.known.drawn |= 1 << card;
            chef.hand.push(card);
        }
        if !is_chef {
            let last = chef.hand.last().copied();
            chef.chosen = chef.chosen.filter(|&card| is_in(called, card)).or(last);
        }
        chance.shuffle(&mut unseen);
        unseen.truncate(chef.deck.len());
        chef.deck = unseen;
    }
}
