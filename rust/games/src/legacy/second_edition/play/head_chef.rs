//! The Head Chef reads tickets out, and checks dishes.

use kitchen_engine::{Log, Refusal, Tick};

use crate::dinner_rush::event::{Event, Mishap};
use crate::dinner_rush::pieces::{Card, Role, Tone};
use crate::dinner_rush::twists::Effect;
use crate::legacy::second_edition::SecondEdition;
use crate::legacy::second_edition::action::Action;
use crate::legacy::second_edition::state::{Errand, State};
use crate::legacy::second_edition::turn;

const ROLE: Role = Role::HeadChef;

impl SecondEdition<'_> {
    pub(super) fn say_time(&self) -> Tick {
        self.twists.stretch(Effect::Speech, self.tuning.head_chef.say_time)
    }

    pub(super) fn tick_head_chef(state: &mut State) {
        let chef = &mut state.chef;
        for timer in [&mut chef.speaking, &mut chef.flipping, &mut chef.doubting] {
            *timer = timer.saturating_sub(1);
        }
    }

    pub(super) fn last_part(&self, card: Card) -> u8 {
        self.recipe(card).stack.len() as u8 + 1
    }

    /// What the next tap would say of a card.
    pub(super) fn next_part(state: &State, card: Card) -> u8 {
        match state.chef.reading {
            Some((begun, part)) if begun == card => part,
            _ => state.chef.rail.contains(&card).into(),
        }
    }

    pub(super) fn check_head_chef(&self, state: &State, action: Action) -> Result<(), Refusal> {
        let (chef, server) = (&state.chef, &state.server);
        match action {
            Action::Flip => self.check_flip(state),
            Action::Approve if chef.doubting > 0 && server.errand != Errand::Checking => Ok(()),
            Action::Approve | Action::Reject => {
                Refusal::unless(server.errand == Errand::Checking, "D14", "No dish to check")?;
                Refusal::unless(server.halted == 0, "D14", "Look at the dish first")
            }
            Action::Say => {
                let card = chef.chosen.ok_or(Refusal { rule: "D7", why: "No ticket to read" })?;
                Refusal::unless(chef.speaking == 0, "D7", "Still speaking")?;
                let has_room = chef.rail.contains(&card) || !chef.rail.is_full();
                Refusal::unless(has_room, "D7", "The rail is full")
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
        match (action, state.chef.chosen) {
            (Action::Flip, _) => self.reach_for_the_timer(state, log),
            (Action::Approve, _) if state.server.errand != Errand::Checking => {
                self.flip(state, log);
            }
            (Action::Approve | Action::Reject, _) => {
                self.check_dish(state, action == Action::Approve, log);
            }
            (Action::Say, Some(card)) => self.say(state, card, log),
            (_, chosen) => {
                let hand = &state.chef.hand;
                let at = hand.iter().position(|&card| Some(card) == chosen).unwrap_or(0);
                state.chef.chosen = Some(hand[turn(at, action == Action::TicketDown, hand.len())]);
            }
        }
    }

    /// D7: reads out the next part of a card.
    pub(super) fn say(&self, state: &mut State, card: Card, log: &mut impl Log<Event>) {
        let (part, is_last) = (Self::next_part(state, card), |part| part == self.last_part(card));
        let chef = &mut state.chef;
        chef.told[usize::from(card)] |= 1 << part;
        (chef.speaking, chef.reading) =
            (self.say_time(), (!is_last(part)).then_some((card, part + 1)));
        if part <= 1 && chef.asked == Some(card) {
            chef.asked = None;
        }
        if part == 0 {
            chef.rail.push(card);
            chef.known.called |= 1 << card;
            log.tell(Event::Called { card });
            Self::follow_rail(state);
        } else if is_last(part) {
            chef.chosen = chef.asked.or(chef.chosen);
            log.tell(Event::Read { card });
        }
    }

    /// Removes a card from the Chef's hand and from the rail.
    pub(super) fn let_go_of(state: &mut State, card: Card) {
        let chef = &mut state.chef;
        let at = chef.hand.iter().position(|&held| held == card).unwrap_or(0);
        chef.hand.retain(|held| *held != card);
        chef.rail.retain(|called| *called != card);
        chef.reading = chef.reading.filter(|&(begun, _)| begun != card);
        chef.asked = chef.asked.filter(|&asked| asked != card);
        if chef.chosen == Some(card) {
            chef.chosen = chef.hand.get(at).or(chef.hand.last()).copied();
        }
        Self::follow_rail(state);
    }

    /// D23: removes each ticket that can't be made because its dice were taken as tips.
    pub(super) fn clear_dead_tickets(&self, state: &mut State, log: &mut impl Log<Event>) {
        let dice = state.dice_left();
        for card in state.chef.hand.clone() {
            if !self.recipe(card).can_be_made_from(dice) {
                if state.chef.rail.contains(&card) {
                    log.tell(Event::Cleared { card });
                }
                Self::let_go_of(state, card);
            }
        }
        state.chef.chosen = state.chef.chosen.or(state.chef.hand.first().copied());
    }

    /// D14 and D24: sells a right dish that is approved. Approving a wrong one costs a refund.
    pub(super) fn check_dish(&self, state: &mut State, approved: bool, log: &mut impl Log<Event>) {
        let Some(dish) = state.server.dish.clone() else { return };
        let (card, fault) = (dish.card, self.recipe(dish.card).fault(&dish.stack));
        if fault.is_none() && approved {
            state.sold.push(card);
            let fine = self.today.critics_fine(card, &dish.stack);
            state.fines += fine;
            (state.server.errand, state.server.kept, state.server.chosen) = (Errand::Tipping, 0, 0);
            let (tone, text) = if fine > 0 {
                (Tone::Plain, "The critic frowns")
            } else {
                (Tone::Good, "Service!")
            };
            state.note(ROLE, tone, text);
            return log.tell(Event::Sold { card });
        }
        (state.server.errand, state.server.dish) = (Errand::Returning, None);
        let Some(fault) = fault else {
            self.waste(state, &dish, ROLE);
            state.note(ROLE, Tone::Bad, "But it was right!");
            return log.tell(Event::Binned { card });
        };
        let by = if dish.well_cooked { Role::SousChef } else { Role::LineCook };
        self.drop_dish(state, &dish, by, Mishap::Wrong(fault), log);
        if approved {
            (state.refunds, state.server.halted) =
                (state.refunds + 1, self.tuning.server.apology_time);
            state.note(ROLE, Tone::Bad, "Wrong dish: a refund!");
            log.tell(Event::Refunded { card, dollars: self.tuning.head_chef.refund });
        } else {
            state.note(ROLE, Tone::Good, "Well spotted");
        }
    }
}
