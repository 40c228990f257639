//! The keys of the four roles. None has more than five.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

use super::state::Role;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    BorshSerialize,
    BorshDeserialize,
)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Action {
    TicketUp,
    TicketDown,
    /// Accepts the dish at the check, closes the kitchen, or calls the chosen ticket.
    Yes,
    /// Rejects the dish at the check, or takes the chosen ticket off the rail.
    No,
    Flip,
    SlotUp,
    SlotDown,
    Throw,
    NextTicket,
    Pass,
    DieLeft,
    DieRight,
    Release,
    Left,
    Right,
    /// Takes the chosen dish, or keeps the chosen die.
    Take,
    /// Mops a puddle, or leaves the table with fewer than two tips.
    Mop,
}

use Action::{
    DieLeft, DieRight, Flip, Left, Mop, NextTicket, No, Pass, Release, Right, SlotDown, SlotUp,
    Take, Throw, TicketDown, TicketUp, Yes,
};

impl Action {
    pub const ALL: [Self; 17] = [
        TicketUp, TicketDown, Yes, No, Flip, SlotUp, SlotDown, Throw, NextTicket, Pass, DieLeft,
        DieRight, Release, Left, Right, Take, Mop,
    ];

    pub fn role(self) -> Role {
        match self {
            TicketUp | TicketDown | Yes | No | Flip => Role::HeadChef,
            SlotUp | SlotDown | Throw | NextTicket | Pass => Role::LineCook,
            DieLeft | DieRight | Release => Role::SousChef,
            Left | Right | Take | Mop => Role::Server,
        }
    }

    pub fn describe(self) -> String {
        let words = match self {
            TicketUp => "ticket above",
            TicketDown => "ticket below",
            Yes => "yes: call, accept or close",
            No => "no: withdraw or reject",
            Flip => "flip the timer",
            SlotUp => "ingredient above",
            SlotDown => "ingredient below",
            Throw => "throw",
            NextTicket => "next ticket",
            Pass => "pass the dice",
            DieLeft => "die to the left",
            DieRight => "die to the right",
            Release => "let go",
            Left => "left",
            Right => "right",
            Take => "take the dish or tip",
            Mop => "mop, or leave the table",
        };
        format!("{}: {words}", self.role().title())
    }
}
