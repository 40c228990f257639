//! Takes a card from a place and puts it in another, and keeps track of who knows where it is.

use kitchen_engine::{Chance, Log, MAX_SEATS, Seat};
use serde::Serialize;

use super::Takeout;
use super::effects::{Leg, Place, Way};
use super::event::Event;
use super::pile::{Card, Pile};
use super::state::{Restock, Seen, Slot, Stack, State};

/// A place on the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "pile", content = "seat", rename_all = "snake_case")]
pub enum Spot {
    Kitchen,
    KitchenBottom,
    Table,
    Spent,
    Hand(Seat),
    Meal(Seat),
}

impl Spot {
    #[inline]
    pub fn of(place: Place, me: Seat, rival: Seat) -> Self {
        match place {
            Place::Kitchen => Self::Kitchen,
            Place::KitchenBottom => Self::KitchenBottom,
            Place::Table => Self::Table,
            Place::Spent => Self::Spent,
            Place::MyHand => Self::Hand(me),
            Place::MyMeal => Self::Meal(me),
            Place::RivalHand | Place::EachRivalHand => Self::Hand(rival),
            Place::RivalMeal => Self::Meal(rival),
        }
    }

    /// Who sees any card that lies here.
    #[inline]
    fn audience(self) -> Seen {
        match self {
            Self::Kitchen | Self::KitchenBottom => Seen::NOBODY,
            Self::Hand(seat) => Seen::only(seat),
            Self::Table | Self::Spent | Self::Meal(_) => Seen::PUBLIC,
        }
    }
}

impl Takeout {
    /// Changes what each other seat knows of a hand. `change` is told whether that seat saw it.
    #[cold]
    fn update_peeks(
        &self,
        state: &mut State,
        holder: Seat,
        seen: Seen,
        change: impl Fn(Pile, bool) -> Pile,
    ) {
        for watcher in self.rivals(holder) {
            let known = change(state.known_hand(holder, watcher), seen.by(watcher));
            state.set_peek(holder, watcher, known);
        }
    }

    /// Adds a card to a hand, and to what those who saw it know of that hand.
    #[inline(always)]
    pub(crate) fn add_to_hand(&self, state: &mut State, seat: Seat, Slot { card, seen }: Slot) {
        let (run, is_public) = (self.deck.run(card), seen == Seen::PUBLIC);
        let with = |mut known: Pile, is_seen: bool| {
            known.add(run.unless(!is_seen));
            known
        };
        if state.has_peeks | (!is_public & (seen != Seen::only(seat))) {
            self.update_peeks(state, seat, seen, with);
        }
        let player = state.player_mut(seat);
        player.hand.add(run);
        player.shown = with(player.shown, is_public);
    }

    /// Takes a card from a hand. Whoever doesn't see it go is sure of one fewer of every kind.
    #[inline(always)]
    pub(crate) fn take_from_hand(&self, state: &mut State, seat: Seat, Slot { card, seen }: Slot) {
        let run = self.deck.run(card);
        let without = |mut known: Pile, is_seen: bool| {
            if is_seen {
                known.remove(run);
                known
            } else {
                Pile((known & !self.deck.kinds).0 >> 1)
            }
        };
        if state.has_peeks || seen != Seen::PUBLIC {
            self.update_peeks(state, seat, seen, without);
        }
        let player = state.player_mut(seat);
        player.hand.remove(run);
        player.shown = without(player.shown, seen == Seen::PUBLIC);
    }

    /// Puts a card down, and says where. T7: an action card that is sent to the Table is spent.
    #[inline(always)]
    pub(crate) fn put(&self, state: &mut State, to: Spot, slot: Slot) -> Spot {
        let (card, run) = (slot.card, self.deck.run(slot.card));
        match to {
            Spot::Kitchen => state.kitchen.push(slot),
            Spot::KitchenBottom => state.kitchen.insert(0, slot),
            Spot::Table => {
                // This has no branch, since one on the card's kind would often be mispredicted.
                let is_food = self.deck.is_food(card);
                state.table.push(card);
                state.table.truncate(state.table.len() - usize::from(!is_food));
                state.on_table.add(run.unless(!is_food));
                state.spent.add(run.unless(is_food));
                return if is_food { Spot::Table } else { Spot::Spent };
            }
            Spot::Spent => state.spent.add(run),
            Spot::Hand(seat) => self.add_to_hand(state, seat, slot),
            Spot::Meal(seat) => state.player_mut(seat).serve(run, self.deck.tastes(card)),
        }
        to
    }

    /// Takes a card that the mover can see from the first spot, on its way to the second.
    #[inline(always)]
    pub(crate) fn lift_chosen(
        &self,
        state: &mut State,
        (from, to): (Spot, Spot),
        card: Card,
    ) -> Slot {
        let me = state.mover;
        if let Spot::Kitchen | Spot::KitchenBottom = from {
            let is_it =
                |&at: &usize| state.kitchen[at].card == card && state.kitchen[at].seen.by(me);
            let at = state.kitchen_from(from).find(is_it).expect("the card was revealed");
            return Self::lift_from_kitchen(state, at, to);
        }
        let mut seen = Seen::only(me);
        seen.add(from.audience());
        self.lift(state, (from, to), Slot { card, seen })
    }

    /// Takes a card that nobody chooses, if one fits.
    pub(crate) fn lift_blind(
        &self,
        state: &mut State,
        (from, to): (Spot, Spot),
        leg: Leg,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) -> Option<Slot> {
        let fitting = self.fitting(leg);
        if leg.from.is_kitchen() {
            self.fill_kitchen(state, chance, log);
            let fits = |&at: &usize| fitting.has(state.kitchen[at].card);
            let places: Stack<usize> = state.kitchen_from(from).filter(fits).collect();
            let first = *places.first()?;
            let at = if leg.way == Way::Random { chance.pick(&places) } else { first };
            return Some(Self::lift_from_kitchen(state, at, to));
        }
        let cards = Some(state.pile_at(from) & fitting).filter(|cards| cards.any())?;
        let card = self.deck.face(cards.nth(chance.below(cards.len() as usize) as u32)).card;
        Some(self.lift(state, (from, to), Slot { card, seen: from.audience() }))
    }

    /// Takes the Kitchen's top card for a hand, if T18 can find one.
    #[inline(always)]
    pub(crate) fn lift_dealt(
        &self,
        state: &mut State,
        hand: Spot,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) -> Option<Slot> {
        self.fill_kitchen(state, chance, log);
        let mut slot = state.kitchen.pop()?;
        if let Spot::Hand(seat) = hand
            && (state.restock.cards.any() & (slot.seen != Seen::PUBLIC))
        {
            let seat = usize::from(seat) % MAX_SEATS;
            state.restock.draws[seat] += 1;
            state.restock.dealt[seat].add(self.deck.run(slot.card));
        }
        slot.seen.add(hand.audience());
        Some(slot)
    }

    fn lift_from_kitchen(state: &mut State, at: usize, to: Spot) -> Slot {
        let mut slot = state.kitchen.remove(at);
        slot.seen.add(to.audience());
        slot
    }

    #[inline(always)]
    fn lift(&self, state: &mut State, (from, to): (Spot, Spot), mut slot: Slot) -> Slot {
        let (card, run) = (slot.card, self.deck.run(slot.card));
        slot.seen.add(to.audience());
        match from {
            Spot::Table => {
                let at = state.table.iter().rposition(|&other| other == card);
                state.table.remove(at.expect("the card is on the Table"));
                state.on_table.remove(run);
            }
            Spot::Spent => state.spent.remove(run),
            Spot::Hand(seat) => self.take_from_hand(state, seat, slot),
            Spot::Meal(seat) => {
                let player = state.player_mut(seat);
                player.meal.remove(run);
                player.taste_again(&self.deck);
            }
            Spot::Kitchen | Spot::KitchenBottom => unreachable!("its cards are taken by place"),
        }
        slot
    }

    /// T18: makes an empty Kitchen again, if it can be.
    #[inline]
    pub(crate) fn fill_kitchen(
        &self,
        state: &mut State,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        if state.kitchen.is_empty() && state.kitchen_can_deal() {
            self.restock_kitchen(state, chance, log);
        }
    }

    /// Shuffles the spent cards, and all but the Table's top card, into a new Kitchen.
    #[cold]
    fn restock_kitchen(&self, state: &mut State, chance: &mut Chance, log: &mut impl Log<Event>) {
        let (deck, under_top) = (&self.deck, state.table.len().saturating_sub(1));
        let cards = deck.cards(state.spent).chain(state.table.drain(..under_top));
        state.kitchen.extend(cards.map(Slot::face_down));
        (state.spent, state.on_table) = (Pile::EMPTY, deck.pile(state.table.iter().copied()));
        let cards = deck.pile(state.kitchen.iter().map(|slot| slot.card));
        state.restock = Restock { cards, ..Restock::default() };
        chance.shuffle(&mut state.kitchen);
        log.tell(Event::Reshuffled);
    }
}
