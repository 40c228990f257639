//! The keys of the four roles. None has more than six.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

use crate::dinner_rush::pieces::Role;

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
    pub const ALL: [Self; 20] = [
        TicketUp, TicketDown, Say, Approve, Reject, Flip, CookLeft, CookRight, Pick, Throw, Pass,
        Ask, DieLeft, DieRight, Tongs, SendBack, Left, Right, Up, Down,
    ];

    pub fn role(self) -> Role {
        match self {
            TicketUp | TicketDown | Say | Approve | Reject | Flip => Role::HeadChef,
            CookLeft | CookRight | Pick | Throw | Pass | Ask => Role::LineCook,
            DieLeft | DieRight | Tongs | SendBack => Role::SousChef,
            Left | Right | Up | Down => Role::Server,
        }
    }

    pub fn describe(self) -> String {
        let words = match self {
            TicketUp => "ticket above",
            TicketDown => "ticket below",
            Say => "read out",
            Approve => "it is right",
            Reject => "it is wrong",
            Flip => "flip the timer",
            CookLeft | DieLeft => "point left",
            CookRight | DieRight => "point right",
            Pick => "pick up",
            Throw => "throw",
            Pass => "pass the dice",
            Ask => "ask again",
            Tongs => "grip or let go",
            SendBack => "send the set back",
            Left => "left",
            Right => "right",
            Up => "take, go faster or keep",
            Down => "go slower or leave",
        };
        format!("{}: {words}", self.role().title())
    }
}
