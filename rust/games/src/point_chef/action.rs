//! A player's choices.

use borsh::{BorshDeserialize, BorshSerialize};
use serde::{Deserialize, Serialize};

use super::PointChef;
use super::state::{Space, Worker, each};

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
#[repr(align(4))]
pub enum Action {
    Place {
        worker: Worker,
    },
    Step {
        from: Space,
        to: Space,
    },
    /// Picks the next of several fights, or starts a move by attacking a neighbour.
    Fight {
        from: Space,
        to: Space,
    },
    Stop,
    Reroll,
    Keep,
    Spill {
        to: Space,
    },
    Pass,
}

impl PointChef {
    pub(super) fn list_every_action(&self) -> Vec<Action> {
        let mut all = vec![Action::Stop, Action::Reroll, Action::Keep, Action::Pass];
        all.extend(Worker::ALL.map(|worker| Action::Place { worker }));
        for from in 0..self.board.spaces.len() as Space {
            all.push(Action::Spill { to: from });
            all.extend(
                each(self.board.joined(from))
                    .flat_map(|to| [Action::Step { from, to }, Action::Fight { from, to }]),
            );
        }
        all
    }

    pub(super) fn spell(&self, action: Action) -> String {
        let name = |space| self.board.name(space);
        match action {
            Action::Place { worker } => format!("Place a {}", worker.title()),
            Action::Step { from, to } => format!("Step from {} to {}", name(from), name(to)),
            Action::Fight { from, to } => format!("Attack {} from {}", name(to), name(from)),
            Action::Stop => "Stop here".into(),
            Action::Reroll => "Reroll".into(),
            Action::Keep => "Keep the roll".into(),
            Action::Spill { to } => format!("Put the spill on {}", name(to)),
            Action::Pass => "Pass".into(),
        }
    }
}
