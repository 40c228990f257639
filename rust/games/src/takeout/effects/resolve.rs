//! Carries out an action card's steps.

use arrayvec::ArrayVec;
use kitchen_engine::{Chance, Log, Seat};

use super::{KITCHEN_PEEK, Leg, MOST_EXTRAS, MOST_MOVED, Place, Printed, Step, Way};
use crate::takeout::Takeout;
use crate::takeout::event::Event;
use crate::takeout::pile::{Card, Pile};
use crate::takeout::places::Spot;
use crate::takeout::state::{Restock, Seen, Slot, Stack, State};

/// How far a card is carried out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// Up to its first gamble, which is as far as a bot can foresee.
    Foreseeable,
}

/// A log for a printed card, whose `Played` event has already said what moves.
struct WithoutMoves<'a, L>(&'a mut L);

impl<L: Log<Event>> Log<Event> for WithoutMoves<'_, L> {
    #[inline]
    fn tell(&mut self, event: Event) {
        if !matches!(event, Event::Moved { .. }) {
            self.0.tell(event);
        }
    }
}

type Lifted = ArrayVec<Slot, MOST_MOVED>;

impl Takeout {
    /// T22: uses up a rival's shield, if they have one.
    #[inline]
    pub(crate) fn is_stopped(state: &mut State, seat: Seat, log: &mut impl Log<Event>) -> bool {
        let is_stopped = std::mem::take(&mut state.player_mut(seat).is_shielded);
        if is_stopped {
            log.tell(Event::Stopped { seat });
        }
        is_stopped
    }

    /// Carries out a printed card, whose picks came with it.
    #[inline(always)]
    pub(crate) fn resolve_printed(
        &self,
        state: &mut State,
        (printed, rival, picked): (Printed, Seat, &[Card]),
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        if printed.steps()[0].needs_a_rival() && Self::is_stopped(state, rival, log) {
            return;
        }
        let log = &mut WithoutMoves(log);
        for step in printed.steps() {
            if step.goes_round() {
                for rival in self.rivals(state.mover) {
                    self.transfer(state, step, rival, picked, chance, log);
                }
            } else {
                self.transfer(state, step, rival, picked, chance, log);
            }
        }
    }

    /// Goes on with the card in play, until it is spent or it needs a pick.
    pub(crate) fn resolve(
        &self,
        state: &mut State,
        extent: Extent,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        while let Some(mut playing) = state.playing.clone() {
            let next = self.step_of(state, &playing).filter(|_| state.outcome.is_none());
            let Some((step, rival)) = next else {
                state.spent.add(self.deck.run(playing.card));
                state.playing = None;
                return;
            };
            if matches!(step, Step::Trade(..)) && step.names(Place::is_kitchen) {
                // This comes before the picks, since it can take cards from the Table.
                self.fill_kitchen(state, chance, log);
            }
            if self.question(state).is_some() || step.is_a_gamble() && extent != Extent::Whole {
                return;
            }
            state.has_gambled |= step.is_a_gamble();
            self.take_step(state, step, rival, &playing.picked, chance, log);
            Self::check_for_a_win(state, rival, log);
            playing.picked.clear();
            playing.round += 1;
            if !step.goes_round() || playing.round == self.seats - 1 {
                (playing.step, playing.round) = (playing.step + 1, 0);
            }
            state.playing = Some(playing);
        }
    }

    fn take_step(
        &self,
        state: &mut State,
        step: Step,
        rival: Seat,
        picked: &[Card],
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        let seat = state.mover;
        match step {
            Step::Move(..) | Step::Trade(..) => {
                self.transfer(state, &step, rival, picked, chance, log);
            }
            Step::Swap(one, other) => self.swap(state, [one, other], rival, chance, log),
            Step::Reveal(place) => self.reveal(state, Spot::of(place, seat, rival), chance, log),
            Step::SkipRival => {
                state.player_mut(rival).is_skipped = true;
                log.tell(Event::Delayed { seat: rival });
            }
            Step::Shield => {
                state.player_mut(seat).is_shielded = true;
                log.tell(Event::Shielded { seat });
            }
            Step::ExtraFood | Step::ExtraAction if state.extras.granted < MOST_EXTRAS => {
                let (extras, is_food) = (&mut state.extras, step == Step::ExtraFood);
                *if is_food { &mut extras.foods } else { &mut extras.actions } += 1;
                extras.granted += 1;
                log.tell(Event::Extra { seat, is_food });
            }
            Step::ExtraFood | Step::ExtraAction => {}
        }
        // After any other handling of hidden cards, nobody can tell where a remade Kitchen's went.
        let is_a_deal = matches!(step, Step::Move(_, leg) if leg.is_a_deal());
        if !is_a_deal && step.names(|place| place.is_hidden() || place == Place::MyHand) {
            state.restock = Restock::default();
        }
    }

    /// A move or a trade. All its cards leave before any arrives, so none goes both ways.
    #[inline(always)]
    fn transfer(
        &self,
        state: &mut State,
        step: &Step,
        rival: Seat,
        picked: &[Card],
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        match *step {
            Step::Move(count, leg) => {
                let lifted = self.lift_all(state, (leg, rival), count.into(), picked, chance, log);
                self.land_all(state, (leg, rival), &lifted, log);
            }
            Step::Trade(count, [take, give]) => {
                let each = picked.len() / (1 + usize::from(take.way == give.way));
                let mut count = usize::from(count);
                for leg in [take, give] {
                    let there = match leg.way {
                        Way::Chosen => each,
                        _ => self.stock(state, leg, rival),
                    };
                    count = count.min(there);
                }
                let given = &picked[picked.len() - each..];
                let taken = self.lift_all(state, (take, rival), count, picked, chance, log);
                let given = self.lift_all(state, (give, rival), count, given, chance, log);
                self.land_all(state, (take, rival), &taken, log);
                self.land_all(state, (give, rival), &given, log);
            }
            _ => {}
        }
    }

    /// How many cards could really go along a leg that starts in a hidden place.
    fn stock(&self, state: &State, leg: Leg, rival: Seat) -> usize {
        let fitting = self.fitting(leg);
        if leg.from.is_kitchen() {
            return state.kitchen.iter().filter(|slot| fitting.has(slot.card)).count();
        }
        (state.player(rival).hand & fitting).len() as usize
    }

    #[inline(always)]
    fn lift_all(
        &self,
        state: &mut State,
        (leg, rival): (Leg, Seat),
        count: usize,
        picked: &[Card],
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) -> Lifted {
        let me = state.mover;
        let (from, to) = (Spot::of(leg.from, me, rival), Spot::of(leg.to, me, rival));
        let mut lifted = Lifted::new();
        for at in 0..count {
            let slot = match (leg.way, picked.get(at)) {
                (Way::Chosen, None) => None,
                (Way::Chosen, Some(&card)) => Some(self.lift_chosen(state, (from, to), card)),
                _ if leg.is_a_deal() => self.lift_dealt(state, to, chance, log),
                _ => self.lift_blind(state, (from, to), leg, chance, log),
            };
            let Some(slot) = slot else { break };
            lifted.push(slot);
        }
        lifted
    }

    #[inline(always)]
    fn land_all(
        &self,
        state: &mut State,
        (leg, rival): (Leg, Seat),
        lifted: &[Slot],
        log: &mut impl Log<Event>,
    ) {
        let me = state.mover;
        let (from, to) = (Spot::of(leg.from, me, rival), Spot::of(leg.to, me, rival));
        // Finding that no card fits tells the player something too.
        let by_chance = leg.way != Way::Chosen || leg.from.is_hidden();
        let count = lifted.iter().filter(|slot| slot.seen != Seen::PUBLIC).count() as u8;
        if count > 0 || lifted.is_empty() {
            log.tell(Event::Moved { from, to, card: None, count, by_chance });
        }
        for &slot in lifted {
            let (to, card) = (self.put(state, to, slot), slot.card);
            if slot.seen == Seen::PUBLIC {
                log.tell(Event::Moved { from, to, card: Some(card), count: 1, by_chance });
            }
            if slot.seen != Seen::PUBLIC || leg.is_a_deal() {
                self.tell_of(slot, to, log);
            }
        }
    }

    /// Tells each player who saw it where a card has gone.
    #[inline]
    fn tell_of(&self, Slot { card, seen }: Slot, spot: Spot, log: &mut impl Log<Event>) {
        for seat in (0..self.seats).filter(|&seat| seen.by(seat)) {
            if spot == Spot::Hand(seat) {
                log.tell(Event::Saw { seat, card });
            } else if seen != Seen::PUBLIC {
                log.tell(Event::Glimpsed { seat: Some(seat), card, spot });
            }
        }
    }

    fn swap(
        &self,
        state: &mut State,
        places: [Place; 2],
        rival: Seat,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        let [one, other] = places.map(|place| Spot::of(place, state.mover, rival));
        log.tell(Event::Swapped { one, other });
        if let (Spot::Hand(one), Spot::Hand(other)) = (one, other) {
            state.swap_hands(one, other);
            for seat in [one, other] {
                let hand = self.deck.cards(state.player(seat).hand);
                hand.for_each(|card| log.tell(Event::Saw { seat, card }));
            }
            return;
        }
        let legs = [(places[0], places[1], one, other), (places[1], places[0], other, one)];
        let lifted = legs.map(|(from, to, start, end)| {
            let leaving = state.pile_at(start) & self.fitting(Leg::new(from, to, Way::Random));
            let mut cards: Stack<Card> = self.deck.cards(leaving).collect();
            // So that a pack's order does not decide which card tops the Table.
            chance.shuffle(&mut cards);
            cards.iter().for_each(|&card| _ = self.lift_chosen(state, (start, end), card));
            (cards, start, end)
        });
        for (cards, from, to) in lifted {
            for card in cards {
                let to = self.put(state, to, Slot { card, seen: Seen::PUBLIC });
                if let Spot::Hand(seat) = from {
                    let by_chance = seat != state.mover;
                    log.tell(Event::Moved { from, to, card: Some(card), count: 1, by_chance });
                }
            }
        }
    }

    fn reveal(
        &self,
        state: &mut State,
        spot: Spot,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        let me = state.mover;
        let (seat, cards): (_, Stack<Card>) = if let Spot::Hand(holder) = spot {
            let hand: Pile = state.player(holder).hand;
            if holder == me {
                state.player_mut(me).shown = hand;
            } else {
                state.set_peek(holder, me, hand);
            }
            ((holder != me).then_some(me), self.deck.cards(hand).collect())
        } else {
            self.fill_kitchen(state, chance, log);
            let places = state.kitchen_from(spot).take(KITCHEN_PEEK);
            let show = |at: usize| {
                state.kitchen[at].seen.add(Seen::only(me));
                state.kitchen[at].card
            };
            (Some(me), places.map(show).collect())
        };
        log.tell(Event::Revealed { seat: me, spot });
        cards.into_iter().for_each(|card| log.tell(Event::Glimpsed { seat, card, spot }));
    }
}
