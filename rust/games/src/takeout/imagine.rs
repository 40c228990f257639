//! A position that fits all that one seat knows, with every other card dealt afresh.

use kitchen_engine::{Chance, MAX_SEATS, Seat};

use super::Takeout;
use super::pile::{Card, Pile};
use super::state::State;

impl Takeout {
    pub(super) fn deal_afresh(&self, known: &State, seat: Seat, chance: &mut Chance) -> State {
        let (deck, mut state) = (&self.deck, known.clone());
        let (mut unseen, mut fresh, mut older) = (Pile::EMPTY, Vec::new(), Vec::new());
        // A pile has no order, so it forgets where each card was.
        state.kitchen.drain(state.buried..).for_each(|card| unseen.add(deck.run(card)));
        for rival in self.rivals(seat) {
            let (at, hidden) = (usize::from(rival) % MAX_SEATS, known.player(rival).hidden(deck));
            state.player_mut(rival).hand = known.player(rival).shown;
            deck.cards(hidden).for_each(|card| unseen.add(deck.run(card)));
            let drawn = hidden.len().min(known.restock.draws[at].into());
            fresh.extend((0..drawn).map(|_| rival));
            older.extend((drawn..hidden.len()).map(|_| rival));
            state.restock.dealt[at] = Pile::EMPTY;
        }
        // Everyone saw what a remade Kitchen was made of. Those cards are in it still, or are among
        // the cards drawn since, and no others are.
        let mut remade = known.restock.cards;
        deck.cards(known.restock.dealt[usize::from(seat)])
            .for_each(|card| remade.remove(deck.run(card)));
        remade = remade & unseen;
        let mut shuffled = |pile: Pile| {
            let mut cards: Vec<Card> = deck.cards(pile).collect();
            chance.shuffle(&mut cards);
            cards
        };
        let (first, rest) = (shuffled(remade), shuffled(unseen & !remade));
        let in_kitchen = known.kitchen.len() - known.buried;
        let drawn_since = first.len().saturating_sub(in_kitchen);
        let mut cards = first.into_iter().chain(rest);
        state.kitchen.extend(cards.by_ref().take(in_kitchen));
        chance.shuffle(&mut fresh);
        for (at, (rival, card)) in fresh.into_iter().chain(older).zip(cards).enumerate() {
            state.player_mut(rival).hand.add(deck.run(card));
            if at < drawn_since {
                state.restock.dealt[usize::from(rival)].add(deck.run(card));
            }
        }
        state
    }
}
