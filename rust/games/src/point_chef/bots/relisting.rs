//! Renumbers the spaces from a random corner for each choice. A search keeps the first of equal
//! routes, so a fixed order would favour one side of a mirrored board.

use std::sync::OnceLock;

use kitchen_engine::{Chance, Decision};

use crate::point_chef::PointChef;
use crate::point_chef::action::Action;
use crate::point_chef::board::{Board, MAX_SPACES};
use crate::point_chef::state::{Phase, Space, Spaces, State, bit, each};

/// The same game, with its spaces numbered in another order.
pub struct Relisting {
    pub game: PointChef,
    here: [Space; MAX_SPACES],
    original: Vec<Space>,
}

impl Relisting {
    fn new(game: &PointChef, original: Vec<Space>) -> Self {
        let (old, mut board, mut here) = (&game.board, Board::empty(), [0; MAX_SPACES]);
        for (new, &space) in (0..).zip(&original) {
            here[usize::from(space)] = new;
            board.spaces.push(old.spaces[usize::from(space)].clone());
        }
        let moved = |space: Space| here[usize::from(space)];
        old.paths.iter().for_each(|&(from, to)| board.join(moved(from), moved(to)));
        (board.diamonds, board.customers) = (old.diamonds.map(moved), old.customers.map(moved));
        board.measure();
        let (gates, relistings) = (OnceLock::new(), OnceLock::new());
        Self { game: PointChef { board, gates, relistings, ..*game }, here, original }
    }

    pub fn position(&self, state: &State) -> State {
        let one = |space: &mut Space| *space = self.here[usize::from(*space)];
        let all = |spaces: &mut Spaces| {
            *spaces = each(*spaces).map(|space| bit(self.here[usize::from(space)])).sum();
        };
        let mut state = *state;
        for side in &mut state.sides {
            [&mut side.workers, &mut side.chefs, &mut side.waiters].into_iter().for_each(all);
        }
        [&mut state.spills, &mut state.walk.visited].into_iter().for_each(all);
        [&mut state.walk.at, &mut state.walk.footing].into_iter().for_each(one);
        if let Phase::Duel { space, .. } | Phase::Slip { space } | Phase::Spilling { space } =
            &mut state.phase
        {
            one(space);
        }
        state
    }

    pub fn restore(&self, mut decision: Decision<Action>) -> Decision<Action> {
        let back = |space: Space| self.original[usize::from(space)];
        for action in decision.action.iter_mut().chain(&mut decision.then) {
            match action {
                Action::Step { from, to } | Action::Fight { from, to } => {
                    (*from, *to) = (back(*from), back(*to));
                }
                Action::Spill { to } => *to = back(*to),
                _ => {}
            }
        }
        decision
    }
}

impl PointChef {
    pub(crate) fn relisted(&self, chance: &mut Chance) -> &Relisting {
        let from_corner = |(down, across): (i16, i16)| {
            let mut order: Vec<_> = (0..self.board.spaces.len() as Space).collect();
            order.sort_by_key(|&space| {
                let place = &self.board.spaces[usize::from(space)];
                (down * i16::from(place.row), across * i16::from(place.column))
            });
            Relisting::new(self, order)
        };
        let corners = [(1, 1), (1, -1), (-1, 1), (-1, -1)];
        let all = self.relistings.get_or_init(|| corners.map(from_corner).into());
        &all[chance.below(all.len())]
    }
}
