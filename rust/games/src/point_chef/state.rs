//! Where every token is, and how far the turn has got.

use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::{Checksum, Seat};
use serde::{Deserialize, Serialize};

pub use crate::bits::each;

/// A space's place in reading order.
pub type Space = u8;
/// One bit for each space.
pub type Spaces = u64;

pub const TOKENS_OF_EACH: u8 = 4;
pub const MOST_OUT: u8 = 3;
/// C8: the least roll that crosses a spill.
pub const SURE_FOOT: u8 = 4;

#[inline]
pub fn bit(space: Space) -> Spaces {
    1 << (space % 64)
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    BorshSerialize,
    BorshDeserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Worker {
    #[default]
    HeadChef,
    Bartender,
    Waiter,
}

impl Worker {
    pub const ALL: [Self; 3] = [Self::HeadChef, Self::Bartender, Self::Waiter];

    /// C3: the most steps that this worker takes in a move.
    #[inline]
    pub fn allowance(self) -> u8 {
        [3, 6, 8][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Head Chef", "Bartender", "Waiter"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub struct Side {
    /// All of its workers on the board, but one that is on the move.
    pub workers: Spaces,
    pub chefs: Spaces,
    pub waiters: Spaces,
    pub supply: [u8; 3],
    /// Workers on the board, with one that is on the move.
    pub out: u8,
    pub meals: u8,
}

impl Side {
    #[inline]
    pub fn worker_at(&self, space: Space) -> Worker {
        Worker::ALL[1 + usize::from(self.waiters & bit(space) != 0)
            - usize::from(self.chefs & bit(space) != 0)]
    }

    #[inline]
    pub fn put(&mut self, worker: Worker, space: Space) {
        self.workers |= bit(space);
        self.chefs |= if worker == Worker::HeadChef { bit(space) } else { 0 };
        self.waiters |= if worker == Worker::Waiter { bit(space) } else { 0 };
    }

    #[inline]
    pub fn lift(&mut self, space: Space) {
        self.workers &= !bit(space);
        self.chefs &= !bit(space);
        self.waiters &= !bit(space);
    }
}

/// A worker on the move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, BorshSerialize, BorshDeserialize)]
pub struct Walk {
    pub worker: Worker,
    pub at: Space,
    /// The last free space that it stood on (C15). It differs from `at` in mid-jump.
    pub footing: Space,
    pub steps: u8,
    pub visited: Spaces,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, BorshSerialize, BorshDeserialize,
)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Phase {
    /// Place a worker, or start a move.
    #[default]
    Turn,
    /// Step on, or stop.
    Walking,
    /// Choose which of several to fight first.
    Fights,
    /// A Waiter that is not winning may reroll.
    Duel {
        space: Space,
        attack: u8,
        defence: u8,
    },
    /// A Bartender that is slipping may reroll.
    Slip {
        space: Space,
    },
    /// Choose where the new spill goes, next to this one.
    Spilling {
        space: Space,
    },
    Over {
        winners: u8,
        at_limit: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, BorshSerialize, BorshDeserialize)]
pub struct State {
    pub sides: [Side; 2],
    pub spills: Spaces,
    pub mover: Seat,
    pub phase: Phase,
    /// Meaningful while `is_moving`.
    pub walk: Walk,
    pub turns: u32,
    /// The turn of the last meal or fight, which tells a bot that it is in a stand-off.
    pub last_stir: u32,
    pub passed: bool,
}

impl State {
    #[inline]
    pub fn side(&self) -> usize {
        usize::from(self.mover & 1)
    }

    #[inline]
    pub fn mine(&self) -> &Side {
        &self.sides[self.side()]
    }

    #[inline]
    pub fn mine_mut(&mut self) -> &mut Side {
        &mut self.sides[self.side()]
    }

    #[inline]
    pub fn theirs(&self) -> &Side {
        &self.sides[self.side() ^ 1]
    }

    /// Every space that holds a worker or a spill.
    #[inline]
    pub fn tokens(&self) -> Spaces {
        self.sides[0].workers | self.sides[1].workers | self.spills
    }

    /// C3 and C12: the opposing workers that the mover's `worker` may attack.
    #[inline]
    pub fn foes_of(&self, worker: Worker) -> Spaces {
        self.theirs().workers & !if worker == Worker::HeadChef { 0 } else { self.theirs().chefs }
    }

    pub fn is_moving(&self) -> bool {
        !matches!(self.phase, Phase::Turn | Phase::Spilling { .. } | Phase::Over { .. })
    }

    /// The move that the mover's worker on `space` would start.
    #[inline]
    pub fn walk_from(&self, space: Space) -> Walk {
        let worker = self.mine().worker_at(space);
        Walk { worker, at: space, footing: space, steps: worker.allowance(), visited: bit(space) }
    }

    pub fn fingerprint(&self, sum: &mut Checksum) {
        for side in &self.sides {
            for number in [side.workers, side.chefs, side.waiters, side.meals.into()] {
                sum.number(number);
            }
            sum.bytes(&side.supply);
        }
        for number in [self.spills, self.mover.into(), self.turns.into()] {
            sum.number(number);
        }
        if self.is_moving() {
            sum.bytes(&[self.walk.worker as u8, self.walk.at, self.walk.footing, self.walk.steps]);
        }
    }
}
