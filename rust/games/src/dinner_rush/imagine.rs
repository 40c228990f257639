//! Dealing afresh the cards that a seat has not seen, in either edition. The work at the stations
//! is in plain sight, and stays as it is.

use kitchen_engine::Chance;

use super::service::Service;
use super::state::{Card, Cards, Known};

/// A short shift's deck must also fit what the seat is told of it, which few deals may.
const TRIES: usize = 5000;

/// The Head Chef's cards.
pub struct Papers {
    pub deck: Cards,
    pub hand: Cards,
    pub chosen: Option<Card>,
    pub known: Known,
}

impl Service {
    /// `may_hold` says which cards can be in the hand.
    pub fn deal_afresh(
        &self,
        truth: &Papers,
        is_chef: bool,
        may_hold: impl Fn(Card) -> bool,
        chance: &mut Chance,
    ) -> Papers {
        let Papers { mut known, mut chosen, .. } = *truth;
        let (mut deck, mut hand) = (truth.deck.clone(), truth.hand.clone());
        if self.drill.is_some() {
            // A drill's cards go round and round, and none is in the hand unseen.
            deck.sort_unstable();
            chance.shuffle(&mut deck);
            return Papers { deck, hand, chosen, known };
        }
        let is_in = |cards: u64, card: Card| cards >> card & 1 == 1;
        if !is_chef {
            known.drawn = known.called;
            hand.retain(|card| is_in(known.called, *card));
            hand.sort_unstable();
        }
        let all = self.recipes.iter().map(|recipe| recipe.card);
        let mut unseen: Cards = all.filter(|&card| !is_in(known.drawn, card)).collect();
        chance.shuffle(&mut unseen);
        while hand.len() < truth.hand.len() {
            let card = unseen.remove(unseen.iter().position(|&it| may_hold(it)).unwrap_or(0));
            known.drawn |= 1 << card;
            hand.push(card);
        }
        if !is_chef {
            chosen = chosen.filter(|&card| is_in(known.called, card)).or(hand.last().copied());
        }
        chance.shuffle(&mut unseen);
        unseen.truncate(deck.len());
        Papers { deck: unseen, hand, chosen, known }
    }
}

/// The first of some deals of which a seat is told the same as of the true one.
pub fn fitting<S, T: PartialEq>(
    truth: &S,
    told: impl Fn(&S) -> T,
    mut deal: impl FnMut() -> S,
) -> S {
    let wanted = told(truth);
    (0..TRIES).map(|_| deal()).find(|state| told(state) == wanted).unwrap_or_else(deal)
}
