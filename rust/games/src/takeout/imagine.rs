//! A position that fits all that one seat knows, with every other card dealt afresh.

use kitchen_engine::{Chance, MAX_SEATS, Seat};

use super::Takeout;
use super::effects::Way;
use super::pile::{Card, Pile};
use super::state::{Restock, Stack, State};

impl Takeout {
    pub(super) fn deal_afresh(&self, known: &State, seat: Seat, chance: &mut Chance) -> State {
        let Some(playing) = known.playing.as_ref().filter(|_| seat != known.mover) else {
            return self.deal_unseen(known, seat, chance);
        };
        // Another player is picking. Their picks so far are secret, but they have something to pick.
        let (step, rival) = self.step_of(known, playing).expect("a card in play has a step to go");
        let mut legs = step.legs().1.iter();
        let has_looked = legs.any(|leg| leg.way == Way::Chosen && leg.from.is_rivals_hand());
        let mut known = State { restock: Restock::default(), ..known.clone() };
        known.playing.iter_mut().for_each(|playing| playing.picked.clear());
        loop {
            let mut state = self.deal_unseen(&known, seat, chance);
            if has_looked {
                state.set_peek(rival, state.mover, state.player(rival).hand);
            }
            if self.question(&state).is_some() {
                return state;
            }
        }
    }

    fn deal_unseen(&self, known: &State, seat: Seat, chance: &mut Chance) -> State {
        let (deck, mut state) = (&self.deck, known.clone());
        let (mut fresh, mut older) = (Stack::new(), Stack::new());
        // A pile has no order, so it forgets where each card was.
        let face_down = known.kitchen.iter().filter(|slot| !slot.seen.by(seat));
        let mut unseen = deck.pile(face_down.map(|slot| slot.card));
        let in_kitchen = unseen.len() as usize;
        for rival in self.rivals(seat) {
            let (at, hidden) =
                (usize::from(rival) % MAX_SEATS, known.unknown_hand(deck, rival, seat));
            state.player_mut(rival).hand = known.known_hand(rival, seat);
            deck.cards(hidden).for_each(|card| unseen.add(deck.run(card)));
            let drawn = hidden.len().min(known.restock.draws[at].into());
            fresh.extend((0..drawn).map(|_| rival));
            older.extend((drawn..hidden.len()).map(|_| rival));
            state.restock.dealt[at] = Pile::EMPTY;
            // What they have seen of other hands is their secret.
            state.peeks.iter_mut().for_each(|of_a_hand| of_a_hand[at] = Pile::EMPTY);
        }
        // Everyone saw what a remade Kitchen was made of. Those cards are in it still, or are among
        // the cards drawn since, and no others are.
        let mut remade = known.restock.cards;
        deck.cards(known.restock.dealt[usize::from(seat)])
            .for_each(|card| remade.remove(deck.run(card)));
        remade = remade & unseen;
        let mut shuffled = |pile: Pile| {
            let mut cards: Stack<Card> = deck.cards(pile).collect();
            chance.shuffle(&mut cards);
            cards
        };
        let (first, rest) = (shuffled(remade), shuffled(unseen & !remade));
        let drawn_since = first.len().saturating_sub(in_kitchen);
        let mut cards = first.into_iter().chain(rest);
        let face_down = state.kitchen.iter_mut().filter(|slot| !slot.seen.by(seat));
        face_down.zip(cards.by_ref()).for_each(|(slot, card)| slot.card = card);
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
