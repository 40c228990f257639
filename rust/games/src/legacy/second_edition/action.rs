//! The keys of the four roles. None has more than six.

use serde::Deserialize;

use crate::dinner_rush::pieces::Role;

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
pub enum Action {
    TicketUp,
    TicketDown,
    /// Calls the chosen ticket, or reads its next part.
    Say,
    /// Passes the dish at the check, or confirms an early flip.
    Approve,
    Reject,
    Flip,
    CookLeft,
    CookRight,
    /// Takes what the Cook's finger is on.
    Pick,
    Throw,
    Pass,
    Ask,
    DieLeft,
    DieRight,
    /// Grips the chosen die, or lets it go.
    Tongs,
    SendBack,
    Left,
    Right,
    /// Takes a dish, goes faster, or keeps the chosen die.
    Up,
    /// Goes slower, or leaves the table with fewer than two tips.
    Down,
}

use Action::{
    Approve, Ask, CookLeft, CookRight, DieLeft, DieRight, Down, Flip, Left, Pass, Pick, Reject,
    Right, Say, SendBack, Throw, TicketDown, TicketUp, Tongs, Up,
};

impl Action {
    pub fn role(self) -> Role {
        match self {
            TicketUp | TicketDown | Say | Approve | Reject | Flip => Role::HeadChef,
            CookLeft | CookRight | Pick | Throw | Pass | Ask => Role::LineCook,
            DieLeft | DieRight | Tongs | SendBack => Role::SousChef,
            Left | Right | Up | Down => Role::Server,
        }
    }
}
