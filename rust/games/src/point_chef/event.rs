//! What happens on the board, and how to say it. Nothing is private.

use kitchen_engine::Seat;
use serde::Serialize;

use super::PointChef;
use super::state::{SURE_FOOT, Space, Worker};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    RolledToStart {
        dice: [u8; 2],
    },
    Turn {
        seat: Seat,
    },
    Placed {
        seat: Seat,
        worker: Worker,
    },
    Stepped {
        seat: Seat,
        worker: Worker,
        space: Space,
    },
    Stopped {
        seat: Seat,
        worker: Worker,
        space: Space,
    },
    Attacked {
        seat: Seat,
        worker: Worker,
        foe: Worker,
        space: Space,
    },
    /// `seat` attacks. After a reroll, the defence is as it was.
    Rolled {
        seat: Seat,
        attack: [u8; 2],
        defence: [u8; 2],
    },
    Rerolled {
        seat: Seat,
        attack: [u8; 2],
        against: u8,
    },
    Destroyed {
        seat: Seat,
        worker: Worker,
        by: Worker,
    },
    Trod {
        seat: Seat,
        space: Space,
        die: u8,
    },
    Spilled {
        space: Space,
    },
    Delivered {
        seat: Seat,
        worker: Worker,
    },
    Passed {
        seat: Seat,
    },
    Won {
        seat: Seat,
    },
    Stalled,
    Limit,
}

impl PointChef {
    pub(super) fn tell(&self, event: Event, names: &[String]) -> String {
        let who = |seat: Seat| &names[usize::from(seat)];
        let whose = |seat, worker: Worker| format!("{}'s {}", who(seat), worker.title());
        let name = |space| self.board.name(space);
        let total = |[first, second]: [u8; 2]| first + second;
        match event {
            Event::RolledToStart { dice } => {
                format!("To start, {} rolls {} and {} rolls {}.", who(0), dice[0], who(1), dice[1])
            }
            Event::Turn { seat } => format!("{}'s turn.", who(seat)),
            Event::Placed { seat, worker } => format!("{} places a {}.", who(seat), worker.title()),
            Event::Stepped { seat, worker, space } => {
                format!("{} steps to {}.", whose(seat, worker), name(space))
            }
            Event::Stopped { seat, worker, space } => {
                format!("{} stops on {}.", whose(seat, worker), name(space))
            }
            Event::Attacked { seat, worker, foe, space } => {
                format!("{} attacks the {} on {}.", whose(seat, worker), foe.title(), name(space))
            }
            Event::Rolled { seat, attack, defence } => {
                format!("{} rolls {} against {}.", who(seat), total(attack), total(defence))
            }
            Event::Rerolled { seat, attack, against } => {
                format!("{} rerolls: {} against {against}.", who(seat), total(attack))
            }
            Event::Destroyed { seat, worker, .. } => {
                format!("{} is destroyed.", whose(seat, worker))
            }
            Event::Trod { seat, space, die } => format!(
                "{} rolls {die} and {} on {}.",
                who(seat),
                if die >= SURE_FOOT { "crosses the spill" } else { "slips" },
                name(space)
            ),
            Event::Spilled { space } => format!("A spill lands on {}.", name(space)),
            Event::Delivered { seat, worker } => {
                format!("{} delivers a meal!", whose(seat, worker))
            }
            Event::Passed { seat } => format!("{} can't move, and passes.", who(seat)),
            Event::Won { seat } => format!("{} has delivered every meal!", who(seat)),
            Event::Stalled => "Neither can move. More meals wins.".into(),
            Event::Limit => "The turn limit is reached. More meals wins.".into(),
        }
    }
}
