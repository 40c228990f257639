//! The board as a graph, with the distances that the rules and the bots ask for.

use serde::{Serialize, Serializer};

use super::state::{Space, Spaces, bit, each};

pub const MAX_SPACES: usize = 64;

#[derive(Clone, Debug, Serialize)]
pub struct Place {
    /// A column's letter and a row's number, such as `c2`.
    pub name: String,
    pub column: u8,
    pub row: u8,
}

#[derive(Clone, Debug, Serialize)]
pub struct Board {
    pub spaces: Vec<Place>,
    pub paths: Vec<(Space, Space)>,
    pub diamonds: [Space; 2],
    pub customers: [Space; 2],
    #[serde(skip)]
    joined: [Spaces; MAX_SPACES],
    /// A lookup table for `around`, by each byte of a set, so that a flood fill needs no branches.
    #[serde(skip)]
    around_byte: Box<[[Spaces; 256]; 8]>,
    /// For each side, all but the other side's diamond and customer (C16).
    #[serde(skip)]
    pub open: [Spaces; 2],
    /// The spaces that can hold a spill (C16).
    #[serde(skip)]
    pub floor: Spaces,
    /// For each side, the steps from each space to its customer on an empty board.
    #[serde(serialize_with = "as_lists")]
    pub distance: [[u8; MAX_SPACES]; 2],
    /// For each space, the steps to it from every other on an empty board.
    #[serde(skip)]
    pub apart: Vec<[u8; MAX_SPACES]>,
    /// For each space, those within each number of steps of it on an empty board.
    #[serde(skip)]
    rings: Vec<[Spaces; 10]>,
    #[serde(skip)]
    pub picture: Vec<String>,
}

/// Serde has no form for arrays this long.
fn as_lists<S: Serializer>(rows: &[[u8; MAX_SPACES]; 2], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(rows.iter().map(<[u8; MAX_SPACES]>::as_slice))
}

impl Board {
    pub fn empty() -> Self {
        Self {
            spaces: Vec::new(),
            paths: Vec::new(),
            diamonds: [0; 2],
            customers: [0; 2],
            joined: [0; MAX_SPACES],
            around_byte: Box::new([[0; 256]; 8]),
            open: [0; 2],
            floor: 0,
            distance: [[u8::MAX; MAX_SPACES]; 2],
            apart: Vec::new(),
            rings: Vec::new(),
            picture: Vec::new(),
        }
    }

    pub fn join(&mut self, from: Space, to: Space) {
        if self.joined(from) & bit(to) == 0 {
            self.paths.push((from, to));
            self.joined[usize::from(from)] |= bit(to);
            self.joined[usize::from(to)] |= bit(from);
        }
    }

    #[inline]
    pub fn joined(&self, space: Space) -> Spaces {
        self.joined[usize::from(space) % MAX_SPACES]
    }

    /// The spaces joined to any of `spaces`.
    #[inline]
    pub fn around(&self, spaces: Spaces) -> Spaces {
        let parts = self.around_byte.iter().zip(spaces.to_le_bytes());
        parts.fold(0, |all, (table, byte)| all | table[usize::from(byte)])
    }

    /// The spaces up to nine `steps` from `space` on an empty board.
    #[inline]
    pub fn within(&self, space: Space, steps: u8) -> Spaces {
        self.rings[usize::from(space)][usize::from(steps)]
    }

    pub fn name(&self, space: Space) -> &str {
        &self.spaces[usize::from(space)].name
    }

    /// Computes the distances and lookup tables from the spaces and paths.
    pub fn measure(&mut self) {
        let around = |spaces| each(spaces).fold(0, |all, space| all | self.joined(space));
        let table = |at: usize| std::array::from_fn(|byte| around((byte as Spaces) << (8 * at)));
        *self.around_byte = std::array::from_fn(table);
        let all = Spaces::MAX >> (MAX_SPACES - self.spaces.len());
        self.open =
            [1, 0].map(|other| all & !bit(self.diamonds[other]) & !bit(self.customers[other]));
        self.floor = self.open[0] & self.open[1];
        self.distance = [0, 1].map(|side| self.steps_to(self.customers[side], self.open[side]));
        self.apart = each(all).map(|space| self.steps_to(space, all)).collect();
        let within = |apart: &[u8], steps: usize| {
            each(all)
                .filter(|&space| usize::from(apart[usize::from(space)]) <= steps)
                .map(bit)
                .sum()
        };
        self.rings = self
            .apart
            .iter()
            .map(|apart| std::array::from_fn(|steps| within(apart, steps)))
            .collect();
    }

    /// The steps to `goal` from each space.
    pub fn steps_to(&self, goal: Space, through: Spaces) -> [u8; MAX_SPACES] {
        let (mut ring, mut seen, mut distance) = (bit(goal), 0, [u8::MAX; MAX_SPACES]);
        for steps in 0..MAX_SPACES as u8 {
            each(ring).for_each(|space| distance[usize::from(space)] = steps);
            if ring == 0 {
                break;
            }
            seen |= ring;
            ring = self.around(ring) & through & !seen;
        }
        distance
    }

    /// The steps from a side's diamond to its customer on an empty board.
    pub fn length(&self, side: usize) -> u8 {
        self.distance[side][usize::from(self.diamonds[side])]
    }
}
