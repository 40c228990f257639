//! Where a side's Head Chefs could bar the other's way, on an empty board.

use crate::point_chef::PointChef;
use crate::point_chef::board::{Board, MAX_SPACES};
use crate::point_chef::state::{Spaces, bit, each};

/// A detour of this many steps counts as a blocked route.
pub const SHUT: u8 = 4;

pub struct Gates {
    /// For each space, the most steps that a guard there and one nearby can add to the other
    /// side's way.
    pub detour: [u8; MAX_SPACES],
    /// The spaces with the longest detour, if any space causes one.
    pub best: Spaces,
    /// For each space, the steps to the nearest of `best`.
    pub steps_to_best: [u8; MAX_SPACES],
}

impl Gates {
    fn find(board: &Board, side: usize) -> Self {
        let other = side ^ 1;
        let added_by = |guards: Spaces| {
            let steps = board.steps_to(board.customers[other], board.open[other] & !guards);
            (steps[usize::from(board.diamonds[other])] - board.length(other)).min(SHUT)
        };
        let mut detour = [0; MAX_SPACES];
        for space in each(board.floor) {
            let alone = added_by(bit(space));
            let partners = each(board.within(space, 3) & board.floor);
            // Ignore a pair if the partner alone causes the whole detour.
            let pairs = partners.map(|partner| (added_by(bit(space) | bit(partner)), partner));
            let shared = pairs.filter(|&(both, partner)| both > added_by(bit(partner)));
            detour[usize::from(space)] = shared.fold(alone, |most, (both, _)| most.max(both));
        }
        let longest = detour.into_iter().max().unwrap_or(0).max(1);
        let best =
            each(board.floor).filter(|&space| detour[usize::from(space)] == longest).map(bit).sum();
        let steps_to_best = std::array::from_fn(|space| {
            each(best).map(|gate| board.apart[usize::from(gate)][space]).min().unwrap_or(u8::MAX)
        });
        Self { detour, best, steps_to_best }
    }
}

impl PointChef {
    pub(crate) fn gates(&self, side: usize) -> &Gates {
        &self.gates.get_or_init(|| [0, 1].map(|side| Gates::find(&self.board, side)))[side]
    }
}
