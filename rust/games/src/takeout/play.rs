//! The rulebook: draw, play, discard.

use arrayvec::ArrayVec;
use kitchen_engine::{Chance, Log, Outcome, Seat};

use super::Takeout;
use super::action::Action;
use super::effects::Printed;
use super::effects::resolve::Extent;
use super::event::Event;
use super::places::Spot;
use super::state::{Extras, Player, Playing, Slot, State};
use super::tastes::SIX;

impl Takeout {
    /// T1 to T3: deals. `stack` may reorder the shuffled deck, whose last card is dealt first.
    pub(super) fn set_up(
        &self,
        stack: impl FnOnce(&mut [Slot]),
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) -> State {
        let mut state = State {
            kitchen: self.deck.faces.iter().map(|face| Slot::face_down(face.card)).collect(),
            ..State::default()
        };
        chance.shuffle(&mut state.kitchen);
        stack(&mut state.kitchen);
        for seat in 0..self.seats {
            let dealt = state.kitchen.drain(state.kitchen.len() - self.hand_size as usize..);
            let hand = self.deck.pile(dealt.map(|slot| slot.card));
            state.player_mut(seat).hand = hand;
        }
        let food = state.kitchen.iter().rposition(|slot| self.deck.is_food(slot.card));
        if let Some(at) = food {
            for &Slot { card, .. } in state.kitchen[at..].iter().rev() {
                log.tell(Event::TurnedUp { card });
            }
            let food = state.kitchen.remove(at);
            self.put(&mut state, Spot::Table, food);
            if at < state.kitchen.len() {
                chance.shuffle(&mut state.kitchen);
            }
        }
        state.mover = chance.below(self.seats.into()) as Seat;
        self.begin_turn(&mut state, chance, log);
        state
    }

    #[inline(always)]
    pub(super) fn play(
        &self,
        state: &mut State,
        action: Action,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        if self.lay(state, action, Extent::Whole, chance, log) {
            self.end_turn(state, chance, log);
        }
    }

    /// Applies an action without ending the turn. Returns whether the turn should now end.
    #[inline(always)]
    pub(super) fn lay(
        &self,
        state: &mut State,
        action: Action,
        extent: Extent,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) -> bool {
        let seat = state.mover;
        state.has_gambled = false;
        match action {
            Action::DrawKitchen => {
                state.has_drawn = true;
                log.tell(Event::Drew { seat });
                self.deal(state, seat, chance, log);
                return false;
            }
            Action::DrawTable => {
                state.has_drawn = true;
                let card = state.table.pop().expect("the Table has a card");
                state.on_table.remove(self.deck.run(card));
                self.add_to_hand(state, seat, Slot::face_up(card));
                log.tell(Event::Took { seat, card });
                return false;
            }
            Action::Discard { card } => {
                self.take_from_hand(state, seat, Slot::face_up(card));
                self.put(state, Spot::Table, Slot::face_up(card));
                log.tell(Event::Discarded { seat, card });
                return true;
            }
            Action::Serve { card } => {
                self.take_from_hand(state, seat, Slot::face_up(card));
                log.tell(Event::Played { seat, action });
                state.extras.foods -= u8::from(std::mem::replace(&mut state.played_food, true));
                self.put(state, Spot::Meal(seat), Slot::face_up(card));
                Self::check_for_a_win(state, seat, log);
            }
            Action::Pick { card } => {
                state.playing.as_mut().expect("a card is asking").picked.push(card);
                self.resolve(state, extent, chance, log);
            }
            _ => self.act(state, action, extent, chance, log),
        }
        !state.player(seat).hand.any() && state.outcome.is_none() && state.playing.is_none()
    }

    /// T6: plays an action card, and spends it once it has had its effect.
    #[inline(always)]
    fn act(
        &self,
        state: &mut State,
        action: Action,
        extent: Extent,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        let (me, card) = (state.mover, action.card().expect("it is played from the hand"));
        let rival = action.targets().0.unwrap_or(me);
        self.take_from_hand(state, me, Slot::face_up(card));
        log.tell(Event::Played { seat: me, action });
        state.extras.actions -= u8::from(std::mem::replace(&mut state.played_action, true));
        match action {
            Action::Fuwuyuan { .. } if extent == Extent::Whole => {
                state.has_gambled = true;
                self.resolve_printed(state, (Printed::Fuwuyuan, me, &[]), chance, log);
            }
            Action::Chopsticks { dish, .. } => {
                self.resolve_printed(state, (Printed::Chopsticks, rival, &[dish]), chance, log);
            }
            Action::Dabao { dish, .. } => {
                self.resolve_printed(state, (Printed::Dabao, rival, &[dish]), chance, log);
            }
            Action::Ganbei { dish, give, .. } => {
                self.resolve_printed(state, (Printed::Ganbei, rival, &[dish, give]), chance, log);
            }
            Action::Phrasebook { dish, .. } => {
                self.resolve_printed(state, (Printed::Phrasebook, me, &[dish]), chance, log);
            }
            Action::Waste { .. } => {}
            _ if self.deck.effect(card).is_against_a_meal
                && Self::is_stopped(state, rival, log) => {}
            _ => {
                let picked = ArrayVec::new();
                state.playing = Some(Playing { card, rival, step: 0, round: 0, picked });
                return self.resolve(state, extent, chance, log);
            }
        }
        state.spent.add(self.deck.run(card));
        Self::check_for_a_win(state, rival, log);
    }

    /// T8 and T16: the mover's own meal is checked first, and then the other that may have changed.
    #[inline(always)]
    pub(super) fn check_for_a_win(state: &mut State, other: Seat, log: &mut impl Log<Event>) {
        let is_whole = |&seat: &Seat| state.player(seat).score() == SIX;
        if let Some(seat) = [state.mover, other].into_iter().find(is_whole) {
            state.outcome = Some(Outcome { winners: 1 << seat, at_limit: false });
            log.tell(Event::Won { seat });
        }
    }

    /// One card from the Kitchen, if T18 can find one.
    #[inline(always)]
    fn deal(&self, state: &mut State, seat: Seat, chance: &mut Chance, log: &mut impl Log<Event>) {
        if let Some(slot) = self.lift_dealt(state, Spot::Hand(seat), chance, log) {
            self.add_to_hand(state, seat, slot);
            log.tell(Event::Saw { seat, card: slot.card });
        }
    }

    /// T4: starts a turn, and returns whether the player has anything to do.
    #[inline(always)]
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
        (state.played_food, state.played_action, state.extras) = (false, false, Extras::default());
        state.has_drawn = state.table.is_empty() && !state.kitchen_can_deal();
        !state.has_drawn || state.player(seat).hand.any()
    }

    /// T3, T18, T19 and T23: moves to the next player who can act, or ends the game at the limit.
    #[inline(always)]
    pub(super) fn end_turn(
        &self,
        state: &mut State,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        loop {
            state.turns += 1;
            if state.turns >= self.turn_limit {
                let most = state.players.iter().map(Player::score).max();
                let winners =
                    (0..self.seats).filter(|&seat| Some(state.player(seat).score()) == most);
                state.outcome =
                    Some(Outcome { winners: winners.map(|seat| 1 << seat).sum(), at_limit: true });
                return log.tell(Event::Limit);
            }
            let seat = if state.mover + 1 == self.seats { 0 } else { state.mover + 1 };
            state.mover = seat;
            if std::mem::take(&mut state.player_mut(seat).is_skipped) {
                log.tell(Event::Skipped { seat });
            } else if self.begin_turn(state, chance, log) {
                return;
            } else {
                log.tell(Event::Passed { seat });
            }
        }
    }
}
