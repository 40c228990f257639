//! The Head Chef calls tickets, answers the Cook, and checks dishes.

use kitchen_engine::{Log, Refusal, Tick};

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::action::Action;
use crate::dinner_rush::event::{Event, Mishap};
use crate::dinner_rush::pieces::{Card, Role, Tone};
use crate::dinner_rush::reactions::Trigger;
use crate::dinner_rush::state::{Errand, Order, State};
use crate::dinner_rush::twists::Effect;

const ROLE: Role = Role::HeadChef;

impl DinnerRush {
    pub(crate) fn say_time(&self) -> Tick {
        self.twists.stretch(Effect::Speech, self.tuning.head_chef.say_time)
    }

    /// How long a ticket's words stay after the last of them.
    pub(in crate::dinner_rush) fn fade_time(&self) -> Tick {
        self.twists.stretch(Effect::Words, self.tuning.head_chef.fade_time)
    }

    /// A ticket's parts are its name, each ingredient, and its quality.
    pub(crate) fn parts_of(&self, card: Card) -> u8 {
        self.recipe(card).stack.len() as u8 + 2
    }

    /// When the latest reading of an order ends.
    pub(in crate::dinner_rush) fn read_by(&self, order: Order) -> Tick {
        order.read_at + self.say_time() * Tick::from(self.parts_of(order.card))
    }

    /// How many parts its latest reading has reached.
    pub(in crate::dinner_rush) fn parts_said(&self, order: Order, now: Tick) -> u8 {
        let begun = now.checked_sub(order.read_at).map_or(0, |age| age / self.say_time() + 1);
        begun.min(self.parts_of(order.card).into()) as u8
    }

    pub(super) fn is_all_told(&self, order: Order) -> bool {
        order.told == self.parts_of(order.card)
    }

    pub(super) fn tick_head_chef(&self, state: &mut State, log: &mut impl Log<Event>) {
        state.chef.doubting = state.chef.doubting.saturating_sub(1);
        for order in &mut state.chef.rail {
            if !self.is_all_told(*order) {
                order.told = order.told.max(self.parts_said(*order, state.clock));
                if self.is_all_told(*order) {
                    log.tell(Event::Read { card: order.card });
                }
            }
        }
    }

    /// The place on the rail of the order that `Say` would repeat, unless it would call a new one.
    fn to_repeat(state: &State) -> Option<usize> {
        let chef = &state.chef;
        let can_call = !chef.hand.is_empty() && !chef.rail.is_full();
        let asked = chef.rail.iter().position(|order| order.is_asked);
        asked.or((!can_call && !chef.rail.is_empty()).then_some(state.cook.order))
    }

    pub(super) fn check_head_chef(&self, state: &State, action: Action) -> Result<(), Refusal> {
        let (chef, is_checking) = (&state.chef, state.server.errand == Errand::Checking);
        match (action, Self::to_repeat(state)) {
            (Action::Flip, _) => self.check_flip(state),
            (Action::Approve, _) if chef.doubting > 0 => Ok(()),
            (Action::Approve | Action::Reject, _) => {
                Refusal::unless(is_checking, "D14", "No dish to check")
            }
            (Action::Say, Some(at)) => {
                let is_said = state.clock >= self.read_by(chef.rail[at]);
                Refusal::unless(is_said, "D7", "You are saying it now")
            }
            (Action::Say, None) => {
                Refusal::unless(!chef.hand.is_empty(), "D7", "No ticket to call")
            }
            (Action::Call { ticket }, _) => {
                Refusal::unless(usize::from(ticket) < chef.hand.len(), "D7", "No ticket there")?;
                Refusal::unless(!chef.rail.is_full(), "D7", "The Cook has two orders")
            }
            _ => Refusal::unless(chef.hand.len() > 1, "D7", "No other ticket"),
        }
    }

    pub(super) fn tap_head_chef(
        &self,
        state: &mut State,
        action: Action,
        log: &mut impl Log<Event>,
    ) {
        match (action, Self::to_repeat(state)) {
            (Action::Flip, _) => self.reach_for_the_timer(state, log),
            (Action::Approve, _) if state.server.errand != Errand::Checking => {
                self.flip(state, log);
            }
            (Action::Approve | Action::Reject, _) => {
                self.check_dish(state, action == Action::Approve, log);
            }
            (Action::Say, Some(at)) => self.read_out(state, at),
            (Action::Say, None) => self.call(state, 0, log),
            (Action::Call { ticket }, _) => self.call(state, ticket.into(), log),
            (Action::TicketUp, _) => state.chef.hand.rotate_right(1),
            _ => state.chef.hand.rotate_left(1),
        }
    }

    /// D7: gives the Cook the ticket at this place in the hand, and reads it out.
    pub(super) fn call(&self, state: &mut State, ticket: usize, log: &mut impl Log<Event>) {
        let chef = &mut state.chef;
        let card = chef.hand.remove(ticket);
        chef.rail.push(Order { card, read_at: 0, told: 0, is_asked: false, is_fired: false });
        chef.known.called |= 1 << card;
        log.tell(Event::Called { card });
        self.read_out(state, state.chef.rail.len() - 1);
    }

    /// Reads out the order at this place on the rail, as soon as any other has been read.
    pub(super) fn read_out(&self, state: &mut State, at: usize) {
        let chef = &mut state.chef;
        let others = chef.rail.iter().enumerate().filter(|&(other, _)| other != at);
        let start = others.map(|(_, &other)| self.read_by(other)).fold(state.clock, Tick::max);
        (chef.rail[at].read_at, chef.rail[at].is_asked) = (start, false);
    }

    /// D23: removes each ticket that can't be made, such as one whose dice were taken as tips.
    pub(super) fn clear_dead_tickets(&self, state: &mut State, log: &mut impl Log<Event>) {
        let called = state.chef.rail.iter().map(|order| order.card);
        let open = called.chain(state.chef.hand.iter().copied());
        let dead: Vec<_> = open.filter(|&card| !self.can_make(state, card)).collect();
        for card in dead {
            if state.chef.rail.iter().any(|order| order.card == card) {
                Self::take_off_the_rail(state, card);
                log.tell(Event::Cleared { card });
            }
            state.chef.hand.retain(|held| *held != card);
            state.diners.retain(|diner| diner.card != card);
        }
    }

    /// Whether there are enough dice and grills for a card, now or after a delivery.
    pub(in crate::dinner_rush) fn can_make(&self, state: &State, card: Card) -> bool {
        let dice = if self.is_delivery_to_come(state) { state.stock } else { state.dice_left() };
        let recipe = self.ordered(state, card);
        recipe.can_be_made_from(dice) && recipe.stack.len() <= self.room_on_the_grills()
    }

    /// D14 and D24: sells a right dish that is approved. Approving a wrong one costs a refund.
    pub(super) fn check_dish(&self, state: &mut State, approved: bool, log: &mut impl Log<Event>) {
        let Some(dish) = state.server.dish.clone() else { return };
        let (card, fault) = (dish.card, self.ordered(state, dish.card).fault(&dish.stack));
        if state.shares_a_player(ROLE, Role::Server) {
            state.player_mut(ROLE).at = Role::Server;
        }
        if fault.is_none() && approved {
            let fine = self.critics_fine(card, &dish.stack);
            state.server.errand = Errand::Tipping;
            state.server.kept.clear();
            let (tone, text) = if fine > 0 {
                (Tone::Plain, "The critic frowns")
            } else {
                (Tone::Good, "Service!")
            };
            state.note(ROLE, tone, text);
            return self.sell(state, &dish, fine, log);
        }
        (state.server.errand, state.server.dish) = (Errand::Returning, None);
        let Some(fault) = fault else {
            self.waste(state, &dish, ROLE);
            state.note(ROLE, Tone::Bad, "But it was right!");
            log.tell(Event::Binned { card });
            return self.signal(state, Trigger::Drop, log);
        };
        let by = if dish.well_cooked { Role::SousChef } else { Role::LineCook };
        self.drop_dish(state, &dish, by, Mishap::Wrong(fault), log);
        if approved {
            let dollars = self.tuning.head_chef.refund;
            (state.refunds, state.till.refunds) =
                (state.refunds + 1, state.till.refunds + 2 * dollars);
            state.note(ROLE, Tone::Bad, "Wrong dish: a refund!");
            log.tell(Event::Refunded { card, dollars });
        } else {
            state.note(ROLE, Tone::Good, "Well spotted");
        }
    }
}
