//! What happens in a shift, and how to say it. No event holds what a card says.

use kitchen_engine::Seat;
use serde::Serialize;

use super::DinnerRush;
use super::pack::Fault;
use super::pieces::{Card, Ending, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mishap {
    Toppled,
    Turned,
    Fell,
    Wrong(Fault),
}

impl Mishap {
    pub fn words(self) -> &'static str {
        match self {
            Self::Toppled => "the stack toppled",
            Self::Turned => "a die turned over",
            Self::Fell => "it fell on the way",
            Self::Wrong(Fault::Order) => "the order was wrong",
            Self::Wrong(Fault::Numbers) => "a number was wrong",
            Self::Wrong(Fault::Quality) => "the quality was too low",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Flipped {
        wasted: u32,
    },
    /// Seen by the Head Chef alone (D7).
    Drew {
        card: Card,
        #[serde(skip)]
        seat: Seat,
    },
    Called {
        card: Card,
    },
    /// The last part of a card has been said.
    Read {
        card: Card,
    },
    Asked {
        card: Card,
    },
    /// The first dice are thrown for a ticket.
    Fired {
        card: Card,
    },
    Passed {
        card: Card,
    },
    SentBack {
        card: Card,
    },
    Plated {
        card: Card,
    },
    Arrived {
        card: Card,
    },
    Sold {
        card: Card,
    },
    Tipped {
        card: Card,
        dollars: u8,
    },
    Dropped {
        card: Card,
        by: Role,
        mishap: Mishap,
    },
    /// The Head Chef has thrown out a dish that was right.
    Binned {
        card: Card,
    },
    /// A wrong dish has reached a customer.
    Refunded {
        card: Card,
        dollars: u32,
    },
    /// A called ticket can no longer be made.
    Cleared {
        card: Card,
    },
    /// A diner adds these dollars for quick service, and for the kitchen's streak.
    Pleased {
        card: Card,
        quick: u8,
        streak: u8,
    },
    /// A diner whose ticket was never called has gone.
    WalkedOut,
    /// A favour has been done for a role or, with `None`, for a diner.
    Helped {
        by: Role,
        to: Option<Role>,
    },
    Delivered {
        dice: u8,
    },
    LastOrders,
    /// The twist at this place among the day's signs has fired, and paid or cost so much.
    Reacted {
        sign: u8,
        cents: i32,
    },
    Ended {
        ending: Ending,
    },
}

impl DinnerRush {
    pub(super) fn tell(&self, event: Event) -> String {
        let name = |card| &self.recipe(card).name;
        match event {
            Event::Flipped { wasted: 0 } => "The timer is flipped.".into(),
            Event::Flipped { wasted } => {
                format!("The timer is flipped with {}.{} s left.", wasted / 100, wasted / 10 % 10)
            }
            Event::Drew { card, .. } => format!("New order: {}.", name(card)),
            Event::Called { card } => format!("The Head Chef calls {}.", name(card)),
            Event::Fired { card } => format!("{} is on the grill.", name(card)),
            Event::Passed { card } => format!("{} goes to the Sous-Chef.", name(card)),
            Event::Plated { card } => format!("{} is plated.", name(card)),
            Event::Arrived { card } => format!("{} waits for the Head Chef's check.", name(card)),
            Event::Sold { card } => {
                let quality = self.recipe(card).quality;
                format!("{} sells for ${}.{}0.", name(card), quality / 2, quality % 2 * 5)
            }
            Event::Tipped { card, dollars } => format!("{} earns ${dollars} in tips.", name(card)),
            Event::Dropped { card, mishap, .. } => {
                format!("{} is dropped: {}.", name(card), mishap.words())
            }
            Event::Read { card } => format!("{} has been read out.", name(card)),
            Event::Asked { card } => format!("The Cook asks for {} again.", name(card)),
            Event::SentBack { card } => format!("{} is sent back to the Cook.", name(card)),
            Event::Binned { card } => format!("{} was right, but is binned.", name(card)),
            Event::Refunded { card, dollars } => {
                format!("The customer finds {} wrong, and gets ${dollars} back.", name(card))
            }
            Event::Cleared { card } => {
                format!("{} is off: its dice have gone in tips.", name(card))
            }
            Event::Pleased { card, quick, streak } => {
                let rewards = [(quick, "quick service"), (streak, "the streak")];
                let earned = rewards.iter().filter(|&&(dollars, _)| dollars > 0);
                let earned: Vec<_> =
                    earned.map(|(dollars, why)| format!("${dollars} for {why}")).collect();
                format!("{} earns {}.", name(card), earned.join(" and "))
            }
            Event::WalkedOut => "A diner has waited too long, and walks out.".into(),
            Event::Helped { by, to } => {
                format!("The {} helps the {}.", by.title(), to.map_or("diners", Role::title))
            }
            Event::Delivered { dice: 1 } => "A delivery puts 1 die back in the pantry.".into(),
            Event::Delivered { dice } => format!("A delivery puts {dice} dice back in the pantry."),
            Event::Reacted { sign, cents } => self.tell_of_card(sign, cents),
            Event::LastOrders => "Last orders! Everything pays double.".into(),
            Event::Ended { ending: Ending::Lost } => {
                "The sand ran out with recipes undrawn. The shift is lost.".into()
            }
            Event::Ended { ending: Ending::Time } => {
                "The last grain falls. The shift is over.".into()
            }
            Event::Ended { ending: Ending::Closed } => {
                "Nothing is left to cook, so the kitchen closes.".into()
            }
        }
    }
}
