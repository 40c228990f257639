//! What happens in a shift, and how to say it. No event holds what a card says.

use serde::Serialize;

use super::SecondEdition;
use super::tuning::REFUND;
use crate::dinner_rush::event::{Event as First, Mishap};
use crate::dinner_rush::state::{Card, Ending, Role};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Flipped {
        wasted: u32,
    },
    /// Seen by the Head Chef alone (D7).
    Drew {
        card: Card,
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
    },
    /// A called ticket can no longer be made.
    Cleared {
        card: Card,
    },
    Ended {
        ending: Ending,
    },
}

impl SecondEdition {
    pub(super) fn tell(&self, event: Event) -> String {
        let name = |card| &self.recipe(card).name;
        let as_before = match event {
            Event::Read { card } => return format!("{} has been read out.", name(card)),
            Event::Asked { card } => return format!("The Cook asks for {} again.", name(card)),
            Event::SentBack { card } => return format!("{} is sent back to the Cook.", name(card)),
            Event::Binned { card } => return format!("{} was right, but is binned.", name(card)),
            Event::Refunded { card } => {
                return format!(
                    "The customer finds {} wrong, and gets ${REFUND} back.",
                    name(card)
                );
            }
            Event::Cleared { card } => {
                return format!("{} is off: its dice have gone in tips.", name(card));
            }
            Event::Ended { ending: Ending::Closed } => {
                return "Nothing is left to cook, so the kitchen closes.".into();
            }
            Event::Flipped { wasted } => First::Flipped { wasted },
            Event::Drew { card } => First::Drew { card },
            Event::Called { card } => First::Called { card },
            Event::Fired { card } => First::Fired { card },
            Event::Passed { card } => First::Passed { card },
            Event::Plated { card } => First::Plated { card },
            Event::Arrived { card } => First::Arrived { card },
            Event::Sold { card } => First::Sold { card },
            Event::Tipped { card, dollars } => First::Tipped { card, dollars },
            Event::Dropped { card, by, mishap } => First::Dropped { card, by, mishap },
            Event::Ended { ending } => First::Ended { ending },
        };
        self.service.tell(as_before)
    }
}
