//! The keys of the four roles. None has more than five.

use serde::Deserialize;

use crate::dinner_rush::pieces::Role;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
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
    pub fn role(self) -> Role {
        match self {
            TicketUp | TicketDown | Yes | No | Flip => Role::HeadChef,
            SlotUp | SlotDown | Throw | NextTicket | Pass => Role::LineCook,
            DieLeft | DieRight | Release => Role::SousChef,
            Left | Right | Take | Mop => Role::Server,
        }
    }
}
