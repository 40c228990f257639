//! The position as numbers, the viewer's side first. Users' agents rely on this layout.

use kitchen_engine::{Numbers, Seat};

use crate::point_chef::PointChef;
use crate::point_chef::state::{Phase, Spaces, State, bit, each};

/// Each side's three kinds of worker, a spill, the space in question, the walker and its trail.
const MARKS: usize = 10;

impl PointChef {
    pub(crate) fn encode(&self, state: &State, seat: Seat, out: &mut Numbers) {
        let sides = [seat, seat ^ 1].map(|seat| &state.sides[usize::from(seat & 1)]);
        let (kind, space, rolls) = match state.phase {
            Phase::Turn => (Some(0), None, [0; 2]),
            Phase::Walking => (Some(1), None, [0; 2]),
            Phase::Fights => (Some(2), None, [0; 2]),
            Phase::Duel { space, attack, defence } => (Some(3), Some(space), [attack, defence]),
            Phase::Slip { space } => (Some(4), Some(space), [0; 2]),
            Phase::Spilling { space } => (Some(5), Some(space), [0; 2]),
            Phase::Over { .. } => (None, None, [0; 2]),
        };
        let walk = state.is_moving().then_some(state.walk);
        let floor = out.part("spaces").block(MARKS * self.board.spaces.len());
        let mut mark = |spaces: Spaces, mark: usize| {
            each(spaces).for_each(|space| floor[MARKS * usize::from(space) + mark] = 1);
        };
        // In mid-jump the walker hides the worker under it.
        let covered = walk.map_or(0, |walk| bit(walk.at));
        for (first, side) in [0, 3].into_iter().zip(sides) {
            each(side.workers & !covered)
                .for_each(|at| mark(bit(at), first + side.worker_at(at) as usize));
        }
        mark(state.spills, 6);
        mark(space.map_or(0, bit), 7);
        if let Some(walk) = walk {
            let first = if state.mover == seat { 0 } else { 3 };
            mark(bit(walk.at), first + walk.worker as usize);
            mark(bit(walk.at), 8);
            mark(walk.visited, 9);
        }
        for (at, side) in sides.into_iter().enumerate() {
            out.part(format_args!("supply_{at}")).all(side.supply);
            out.part(format_args!("meals_{at}")).put(side.meals);
        }
        out.part("phase").one_of(6, kind);
        out.part("steps_left").put(walk.map_or(0, |walk| walk.steps));
        out.part("rolls").all(rolls);
        out.part("seat").put(seat);
        out.part("is_to_move").put(kind.is_some() && state.mover == seat);
        out.part("turns").put(state.turns);
    }
}
