//! The keys of the four roles, and the host's two ways to look after a person.

use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::Seat;
use serde::{Deserialize, Serialize};

use crate::dinner_rush::pack::Colour::{self, Brown, Green, Yellow};
use crate::dinner_rush::pieces::Role;

/// A correction to someone's timing is a whole number of these milliseconds, up to `MOST_LATE`.
pub const LATE_STEP: i16 = 20;
pub const MOST_LATE: i16 = 160;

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
    /// Calls the ticket at this place in the hand.
    Call {
        ticket: u8,
    },
    /// Answers the Cook, or else calls the first ticket, or else repeats the Cook's order.
    Say,
    /// Brings the last ticket to the front of the hand.
    TicketUp,
    /// Puts the first ticket at the back.
    TicketDown,
    /// Passes the dish at the check, or confirms an early flip.
    Approve,
    Reject,
    Flip,
    /// Picks up a new die or, once the order has all its dice, one to throw again.
    Pick {
        colour: Colour,
    },
    Throw,
    Pass,
    /// Turns to the other order on the grills.
    Switch,
    Ask,
    Grip {
        colour: Colour,
    },
    /// Lets the gripped die go.
    Tongs,
    SendBack,
    Left,
    Right,
    /// Takes a dish, goes faster, or keeps the best die.
    Up,
    /// Goes slower, or leaves the table with fewer than two tips.
    Down,
    /// Keeps the best die of a colour.
    Keep {
        colour: Colour,
    },
    /// Starts a role's chore, or makes its next stroke.
    Help {
        role: Role,
    },
    /// A host's: the player goes to this station, and swaps with whoever else had it.
    Hop {
        seat: Seat,
        role: Role,
    },
    /// A host's: allows for a player who taps `late` by so many milliseconds, and may widen their
    /// windows.
    Assist {
        seat: Seat,
        late: i16,
        wide: bool,
    },
}

use Action::{
    Approve, Ask, Assist, Call, Down, Flip, Grip, Help, Hop, Keep, Left, Pass, Pick, Reject, Right,
    Say, SendBack, Switch, Throw, TicketDown, TicketUp, Tongs, Up,
};

impl Action {
    /// The players' actions.
    #[rustfmt::skip]
    pub const ALL: [Self; 32] = [
        Call { ticket: 0 }, Call { ticket: 1 }, Call { ticket: 2 }, Say, TicketUp, TicketDown,
        Approve, Reject, Flip, Help { role: Role::HeadChef },
        Pick { colour: Green }, Pick { colour: Yellow }, Pick { colour: Brown }, Throw, Pass,
        Switch, Ask, Help { role: Role::LineCook },
        Grip { colour: Green }, Grip { colour: Yellow }, Grip { colour: Brown }, Tongs, SendBack,
        Help { role: Role::SousChef },
        Left, Right, Up, Down, Keep { colour: Green }, Keep { colour: Yellow },
        Keep { colour: Brown }, Help { role: Role::Server },
    ];

    /// What a host can do for the player in `seat`.
    pub fn of_a_host(seat: Seat) -> impl Iterator<Item = Self> {
        let corrections = (-MOST_LATE..=MOST_LATE).step_by(LATE_STEP as usize);
        let assists =
            corrections.flat_map(move |late| [false, true].map(|wide| Assist { seat, late, wide }));
        Role::ALL.into_iter().map(move |role| Hop { seat, role }).chain(assists)
    }

    /// The role whose key it is. A host's action has none.
    pub fn role(self) -> Option<Role> {
        Some(match self {
            Call { .. } | Say | TicketUp | TicketDown | Approve | Reject | Flip => Role::HeadChef,
            Pick { .. } | Throw | Pass | Switch | Ask => Role::LineCook,
            Grip { .. } | Tongs | SendBack => Role::SousChef,
            Left | Right | Up | Down | Keep { .. } => Role::Server,
            Help { role } => role,
            Hop { .. } | Assist { .. } => return None,
        })
    }

    pub fn describe(self) -> String {
        let words = match self {
            Call { ticket } => &format!("call ticket {}", ticket + 1),
            Say => "read out",
            TicketUp => "ticket above",
            TicketDown => "ticket below",
            Approve => "it is right",
            Reject => "it is wrong",
            Flip => "flip the timer",
            Pick { colour } => &format!("pick up {}", colour.name()),
            Throw => "throw",
            Pass => "pass the dice",
            Switch => "turn to the other order",
            Ask => "ask again",
            Grip { colour } => &format!("grip {}", colour.name()),
            Tongs => "let go",
            SendBack => "send the set back",
            Left => "left",
            Right => "right",
            Up => "take, go faster or keep",
            Down => "go slower or leave",
            Keep { colour } => &format!("keep {}", colour.name()),
            Help { .. } => "help",
            Hop { seat, role } => &format!("Player {} hops to the {}", seat + 1, role.title()),
            Assist { seat, late, wide } => {
                let windows = if wide { ", with wide windows" } else { "" };
                &format!("Allow {late} ms for player {}{windows}", seat + 1)
            }
        };
        self.role().map_or_else(|| words.into(), |role| format!("{}: {words}", role.title()))
    }
}
