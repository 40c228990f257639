//! The rulebook: draw, play, discard.

use kitchen_engine::{Chance, Log, Outcome, Seat};

use super::Takeout;
use super::action::Action;
use super::event::Event;
use super::pack::Tastes;
use super::pile::{Card, Pile};
use super::state::{Restock, State};

impl Takeout {
    /// T1 to T3: deals. `stack` may reorder the shuffled deck, whose last card is dealt first.
    pub(super) fn set_up(
        &self,
        stack: impl FnOnce(&mut [Card]),
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) -> State {
        let mut state = State {
            kitchen: self.deck.faces.iter().map(|face| face.card).collect(),
            ..State::default()
        };
        chance.shuffle(&mut state.kitchen);
        stack(&mut state.kitchen);
        for seat in 0..self.seats {
            let rest = state.kitchen.len() - self.hand_size as usize;
            state.player_mut(seat).hand = self.deck.pile(state.kitchen.drain(rest..));
        }
        let food = state.kitchen.iter().rposition(|&card| self.deck.foods.has(card));
        if let Some(at) = food {
            state.kitchen[at..].iter().rev().for_each(|&card| log.tell(Event::TurnedUp { card }));
            state.table.push(state.kitchen.remove(at));
            if at < state.kitchen.len() {
                chance.shuffle(&mut state.kitchen);
            }
        }
        state.mover = chance.below(self.seats.into()) as Seat;
        self.begin_turn(&mut state, chance, log);
        state
    }

    #[inline]
    pub(super) fn play(
        &self,
        state: &mut State,
        action: Action,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        if self.lay(state, action, chance, log) {
            self.end_turn(state, chance, log);
        }
    }

    /// Applies an action without ending the turn. Returns whether the turn should now end.
    #[inline]
    pub(super) fn lay(
        &self,
        state: &mut State,
        action: Action,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) -> bool {
        let seat = state.mover;
        let Some(card) = action.card() else {
            self.draw(state, action, chance, log);
            return false;
        };
        let player = state.player_mut(seat);
        player.hand.remove(self.deck.run(card));
        player.shown.remove(self.deck.run(card));
        match action {
            Action::Discard { .. } => {
                self.discard(state, card);
                log.tell(Event::Discarded { seat, card });
                return true;
            }
            Action::Serve { .. } => {
                log.tell(Event::Played { seat, action });
                state.played_food = true;
                self.add_to_meal(state, seat, card);
            }
            _ => {
                log.tell(Event::Played { seat, action });
                state.played_action = true;
                self.take_effect(state, action, chance, log);
                self.discard(state, card);
            }
        }
        // T8 and T16: the player's own meal is checked first.
        let other = if let Action::Ganbei { seat, .. } = action { seat } else { seat };
        if let Some(seat) =
            [seat, other].into_iter().find(|&seat| state.player(seat).tastes == Tastes::ALL)
        {
            state.outcome = Some(Outcome { winners: 1 << seat, at_limit: false });
            log.tell(Event::Won { seat });
            return false;
        }
        !state.player(seat).hand.any()
    }

    /// T5: draws from the Kitchen or the Table.
    #[inline]
    fn draw(
        &self,
        state: &mut State,
        action: Action,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        let seat = state.mover;
        state.has_drawn = true;
        if action == Action::DrawKitchen {
            log.tell(Event::Drew { seat });
            self.deal(state, seat, chance, log);
        } else if let Some(card) = state.table.pop() {
            let player = state.player_mut(seat);
            player.hand.add(self.deck.run(card));
            player.shown.add(self.deck.run(card));
            log.tell(Event::Took { seat, card });
        }
    }

    /// T9 to T13: carries out an action card's effect.
    fn take_effect(
        &self,
        state: &mut State,
        action: Action,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        let me = state.mover;
        match action {
            Action::Fuwuyuan { .. } => {
                self.rivals(me)
                    .chain([me, me])
                    .for_each(|seat| self.deal(state, seat, chance, log));
            }
            Action::Chopsticks { seat, dish, .. } => {
                self.take_from_meal(state, seat, dish);
                self.add_to_meal(state, me, dish);
            }
            Action::Dabao { seat, dish, .. } => {
                self.take_from_meal(state, seat, dish);
                state.kitchen.insert(0, dish);
                state.buried += 1;
            }
            Action::Ganbei { seat, dish, give, .. } => {
                self.take_from_meal(state, seat, dish);
                self.take_from_meal(state, me, give);
                self.add_to_meal(state, me, dish);
                self.add_to_meal(state, seat, give);
            }
            Action::Phrasebook { dish, .. } => {
                if let Some(at) = state.table.iter().rposition(|&card| card == dish) {
                    state.table.remove(at);
                    self.add_to_meal(state, me, dish);
                }
            }
            _ => {}
        }
    }

    #[inline]
    fn add_to_meal(&self, state: &mut State, seat: Seat, dish: Card) {
        let player = state.player_mut(seat);
        player.meal.add(self.deck.run(dish));
        player.tastes.0 |= self.deck.tastes(dish).0;
    }

    fn take_from_meal(&self, state: &mut State, seat: Seat, dish: Card) {
        let player = state.player_mut(seat);
        player.meal.remove(self.deck.run(dish));
        player.tastes = self.deck.tastes_of(player.meal);
    }

    /// T7: puts a food on the Table, and an action card with the spent ones.
    #[inline]
    fn discard(&self, state: &mut State, card: Card) {
        if self.deck.foods.has(card) {
            state.table.push(card);
        } else {
            state.spent.add(self.deck.run(card));
        }
    }

    /// One card from the Kitchen, if T18 can find one.
    #[inline]
    fn deal(&self, state: &mut State, seat: Seat, chance: &mut Chance, log: &mut impl Log<Event>) {
        if state.kitchen.is_empty() && state.kitchen_can_deal() {
            self.restock_kitchen(state, chance, log);
        }
        let Some(card) = state.kitchen.pop() else { return };
        state.player_mut(seat).hand.add(self.deck.run(card));
        if state.buried > state.kitchen.len() {
            state.buried -= 1;
            state.player_mut(seat).shown.add(self.deck.run(card));
        } else if state.restock.cards.any() {
            state.restock.draws[usize::from(seat)] += 1;
            state.restock.dealt[usize::from(seat)].add(self.deck.run(card));
        }
        log.tell(Event::Saw { seat, card });
    }

    /// T18: shuffles the spent cards, and all but the Table's top card, into a new Kitchen.
    #[cold]
    fn restock_kitchen(&self, state: &mut State, chance: &mut Chance, log: &mut impl Log<Event>) {
        let under_top = state.table.len().saturating_sub(1);
        state.kitchen.extend(self.deck.cards(state.spent).chain(state.table.drain(..under_top)));
        state.spent = Pile::EMPTY;
        state.restock =
            Restock { cards: self.deck.pile(state.kitchen.iter().copied()), ..Restock::default() };
        chance.shuffle(&mut state.kitchen);
        log.tell(Event::Reshuffled);
    }

    /// T4: starts a turn, and returns whether the player has anything to do.
    #[inline]
    fn begin_turn(
        &self,
        state: &mut State,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) -> bool {
        let seat = state.mover;
        log.tell(Event::Turn { seat });
        if !state.player(seat).hand.any() && state.kitchen_can_deal() {
            log.tell(Event::EmptyHanded { seat });
            [seat]
                .into_iter()
                .chain(self.rivals(seat))
                .for_each(|seat| self.deal(state, seat, chance, log));
        }
        (state.played_food, state.played_action) = (false, false);
        state.has_drawn = state.table.is_empty() && !state.kitchen_can_deal();
        !state.has_drawn || state.player(seat).hand.any()
    }

    /// T3, T18 and T19: moves to the next player who can act, or ends the game at the turn limit.
    #[inline]
    pub(super) fn end_turn(
        &self,
        state: &mut State,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        loop {
            state.turns += 1;
            if state.turns >= self.turn_limit {
                let most = state.players.iter().map(|player| player.tastes.count()).max();
                let winners =
                    (0..self.seats).filter(|&seat| Some(state.player(seat).tastes.count()) == most);
                state.outcome =
                    Some(Outcome { winners: winners.map(|seat| 1 << seat).sum(), at_limit: true });
                return log.tell(Event::Limit);
            }
            state.mover = if state.mover + 1 == self.seats { 0 } else { state.mover + 1 };
            if self.begin_turn(state, chance, log) {
                return;
            }
            log.tell(Event::Passed { seat: state.mover });
        }
    }
}
