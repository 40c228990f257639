//! What happens at the table, and how to say it. Only `Saw` is private.

use kitchen_engine::Seat;
use serde::Serialize;

use super::Takeout;
use super::action::Action;
use super::pile::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    TurnedUp { card: Card },
    Turn { seat: Seat },
    EmptyHanded { seat: Seat },
    Drew { seat: Seat },
    Saw { seat: Seat, card: Card },
    Took { seat: Seat, card: Card },
    Played { seat: Seat, action: Action },
    Discarded { seat: Seat, card: Card },
    Reshuffled,
    Passed { seat: Seat },
    Won { seat: Seat },
    Limit,
}

impl Takeout {
    pub(super) fn tell(&self, event: Event, names: &[String]) -> String {
        let who = |seat: Seat| &names[usize::from(seat)];
        let name = |card| &self.deck.face(card).name;
        match event {
            Event::TurnedUp { card } => format!("{} is turned up.", name(card)),
            Event::Turn { seat } => format!("{}'s turn.", who(seat)),
            Event::EmptyHanded { seat } => {
                format!("{} has no cards, so everyone gets one.", who(seat))
            }
            Event::Drew { seat } => format!("{} draws from the Kitchen.", who(seat)),
            Event::Saw { seat, card } => format!("{} gets {}.", who(seat), name(card)),
            Event::Took { seat, card } => {
                format!("{} takes {} from the Table.", who(seat), name(card))
            }
            Event::Played { seat: player, action } => {
                let deed = match action {
                    Action::Fuwuyuan { card } => {
                        format!("plays {}: a card for everyone else, and two to keep", name(card))
                    }
                    Action::Chopsticks { card, seat, dish } => {
                        format!("plays {} and takes {}'s {}", name(card), who(seat), name(dish))
                    }
                    Action::Dabao { card, seat, dish } => {
                        format!("plays {} and boxes up {}'s {}", name(card), who(seat), name(dish))
                    }
                    Action::Ganbei { card, seat, dish, give } => format!(
                        "plays {} and swaps {} for {}'s {}",
                        name(card),
                        name(give),
                        who(seat),
                        name(dish)
                    ),
                    Action::Phrasebook { card, dish } => {
                        format!("plays {} and orders {} from the Table", name(card), name(dish))
                    }
                    Action::Waste { card } => format!("spends {} for nothing", name(card)),
                    Action::Serve { card } => format!("serves {}", name(card)),
                    Action::DrawKitchen | Action::DrawTable | Action::Discard { .. } => {
                        unreachable!("these are not plays")
                    }
                };
                format!("{} {deed}.", who(player))
            }
            Event::Discarded { seat, card } => format!("{} discards {}.", who(seat), name(card)),
            Event::Reshuffled => {
                "The Kitchen is empty, so the discards are shuffled into a new one.".into()
            }
            Event::Passed { seat } => format!("{} has no card, and passes.", who(seat)),
            Event::Won { seat } => format!("{} has all six tastes!", who(seat)),
            Event::Limit => "The turn limit is reached. The most tastes wins.".into(),
        }
    }
}
