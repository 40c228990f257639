//! A position between turns as the network sees it: distances, threats and stocks, and never a
//! space's name, so that it carries from board to board. A change here needs a new training run.

use arrayvec::ArrayVec;
use kitchen_engine::ai::network::Features;

use super::chokepoints::SHUT;
use crate::point_chef::PointChef;
use crate::point_chef::state::{Side, Space, Spaces, State, Worker, bit, each};

/// The number of route types to the customer. Two avoid foes, and allow no spill or one. Four
/// ignore foes, and allow no spill, one, two or any number.
pub const WAYS: usize = 6;
/// The longest route that is searched for, and the length given to one that is not found.
pub const FAR: u8 = 25;
const RUNNER_INPUTS: usize = 8 * WAYS + 39;
const CHEF_INPUTS: usize = 63;

/// A space, and the steps from it to the customer by each way.
pub type Start = (Space, [u8; WAYS]);

/// Where a side's workers can start a fight in their next move.
pub struct Menace {
    /// For each kind of worker, the spaces reached without crossing a spill.
    pub dry: [Spaces; 3],
    /// The spaces reached by any worker, ignoring obstacles.
    wet: Spaces,
}

impl PointChef {
    /// The ways home from a side's diamond, and then from each of its Bartenders and Waiters.
    pub(crate) fn ways_home(&self, state: &State, side: usize) -> ArrayVec<Start, 4> {
        let (board, mine, theirs) = (&self.board, &state.sides[side], &state.sides[side ^ 1]);
        let runners = mine.workers & !mine.chefs;
        let mut starts: ArrayVec<Start, 4> = ArrayVec::new();
        starts.push((board.diamonds[side], [FAR; WAYS]));
        starts.extend(each(runners).map(|space| (space, [FAR; WAYS])));
        let foes = theirs.workers & !theirs.chefs;
        let open = board.open[side] & !if self.chefs_are_jumpable { 0 } else { theirs.chefs };
        // A beaten foe leaves a spill.
        let wet = (state.spills | foes) & open;
        let (dry, calm) = (open & !wet, !board.around(foes) & !foes);
        let mut reached = [bit(board.customers[side]); WAYS];
        let mut unfound = [runners | bit(board.diamonds[side]); WAYS];
        for steps in 1..FAR {
            let mut next = [0; WAYS];
            for way in 0..WAYS {
                // Routes often reach the same spaces, so reuse the costly result of `around`.
                let is_as_before = way > 0 && reached[way] == reached[way - 1];
                next[way] = if is_as_before { next[way - 1] } else { board.around(reached[way]) };
                if next[way] & unfound[way] != 0 {
                    let found = starts
                        .iter_mut()
                        .filter(|start| next[way] & unfound[way] & bit(start.0) != 0);
                    found.for_each(|start| start.1[way] = steps);
                    unfound[way] &= !next[way];
                }
            }
            let entered = [
                next[0] & dry & calm,
                (next[1] & dry | next[0] & wet) & calm,
                next[2] & dry,
                next[3] & dry | next[2] & wet,
                next[4] & dry | next[3] & wet,
                next[5] & open,
            ];
            let is_spreading = (0..WAYS).any(|way| entered[way] & !reached[way] != 0);
            if unfound[0] == 0 || !is_spreading {
                break;
            }
            reached = std::array::from_fn(|way| reached[way] | entered[way]);
        }
        starts
    }

    pub(crate) fn menace(&self, state: &State, side: usize) -> Menace {
        let (board, mine) = (&self.board, &state.sides[side]);
        let dry = board.open[side] & !state.spills & !state.sides[side ^ 1].workers;
        let kinds = [mine.chefs, mine.workers & !mine.chefs & !mine.waiters, mine.waiters];
        let flood = |worker: Worker| match kinds[worker as usize] {
            0 => 0,
            from => board.around(
                (0..worker.allowance()).fold(from, |reach, _| reach | board.around(reach) & dry),
            ),
        };
        let in_flight = |space| board.within(space, mine.worker_at(space).allowance() + 1);
        Menace {
            dry: Worker::ALL.map(flood),
            wet: each(mine.workers).fold(0, |all, space| all | in_flight(space)),
        }
    }

    fn steps_to_nearest(&self, from: Space, spaces: Spaces) -> u8 {
        let apart = &self.board.apart[usize::from(from)];
        each(spaces).map(|space| apart[usize::from(space)]).min().unwrap_or(u8::MAX)
    }

    /// Writes the position's features, with the mover's side first.
    pub(crate) fn describe_position(&self, state: &State, out: &mut Features) {
        let to_go = |side: &Side| usize::from(self.meals_to_win - side.meals - 1).min(3);
        out.level(4 * to_go(state.mine()) + to_go(state.theirs()), 16);
        out.amount((f32::from(state.mine().meals) - f32::from(state.theirs().meals)) / 2.0);
        out.amount(state.spills.count_ones() as f32 / 8.0);
        out.flag(self.chefs_are_jumpable);
        out.flag(self.workers_return);
        out.flag(self.spills_are_mopped);
        for side in [state.side(), state.side() ^ 1] {
            self.describe_side(state, side, out);
        }
    }

    fn describe_side(&self, state: &State, side: usize, out: &mut Features) {
        let (mine, diamond) = (&state.sides[side], self.board.diamonds[side]);
        let (starts, menace) = (self.ways_home(state, side), self.menace(state, side ^ 1));
        let gates = self.gates(side);
        mine.supply.iter().for_each(|&left| out.level(left, 4));
        out.level(mine.out, 4);
        out.flag(state.tokens() & bit(diamond) != 0);
        out.level(each(gates.best).next().map_or(0, |space| gates.detour[usize::from(space)]), 5);
        out.amount(f32::from(gates.steps_to_best[usize::from(diamond)].min(12)) / 12.0);
        out.level(
            self.board.apart[usize::from(diamond)][usize::from(self.board.diamonds[side ^ 1])],
            14,
        );
        let fresh = starts[0].1;
        for steps in fresh {
            // These bands tell the moves that both a Bartender and a Waiter would need.
            out.level([6, 8, 12, 16, 18, 24].partition_point(|&most| most < steps), 7);
        }
        out.level(fresh[WAYS - 1], 20);
        out.flag((menace.dry[1] | menace.dry[2]) & bit(diamond) != 0);

        let moves = |&(space, ways): &Start| {
            let worker = mine.worker_at(space);
            let moves = ways.map(|steps| (steps - 1) / worker.allowance());
            (moves[5], moves[3], moves[2], moves[0], worker != Worker::Waiter, ways[5])
        };
        let mut runners: ArrayVec<Start, 3> = starts[1..].iter().copied().collect();
        runners.sort_by_key(moves);
        for at in 0..3 {
            out.slot(RUNNER_INPUTS, runners.get(at), |out, &start| {
                self.describe_runner(state, side, start, &menace, out);
            });
        }
        let mut chefs: ArrayVec<Space, 3> = each(mine.chefs).collect();
        chefs.sort_by_key(|&space| {
            let space = usize::from(space);
            (gates.steps_to_best[space], self.board.distance[side][space])
        });
        for at in 0..3 {
            out.slot(CHEF_INPUTS, chefs.get(at), |out, &space| {
                self.describe_chef(state, side, space, out);
            });
        }
    }

    fn describe_runner(
        &self,
        state: &State,
        side: usize,
        (space, ways): Start,
        menace: &Menace,
        out: &mut Features,
    ) {
        let (mine, theirs) = (&state.sides[side], &state.sides[side ^ 1]);
        let worker = mine.worker_at(space);
        let kind = usize::from(worker == Worker::Waiter);
        for steps in ways {
            out.level(4 * kind + usize::from((steps - 1) / worker.allowance()).min(3), 8);
        }
        out.level(ways[WAYS - 1] - 1, 17);
        out.amount(f32::from(ways[0]) / f32::from(FAR));
        for threat in menace.dry.into_iter().chain([menace.wet]) {
            out.flag(threat & bit(space) != 0);
        }
        let to_their_door = self.steps_to_nearest(space, bit(self.board.diamonds[side ^ 1]));
        out.level([7, 9].partition_point(|&most| most < to_their_door), 3);
        out.level(self.steps_to_nearest(space, mine.workers & !bit(space)) - 1, 3);
        out.level(self.steps_to_nearest(space, theirs.workers & !theirs.chefs) - 1, 10);
        // A foe that comes to fight here is then this near its own customer.
        out.amount(f32::from(self.board.distance[side ^ 1][usize::from(space)].min(16)) / 16.0);
    }

    fn describe_chef(&self, state: &State, side: usize, space: Space, out: &mut Features) {
        let (board, gates, at) = (&self.board, self.gates(side), usize::from(space));
        let (mine, theirs) = (&state.sides[side], &state.sides[side ^ 1]);
        let to_their_customer = board.distance[side ^ 1][at];
        let to_their_door = self.steps_to_nearest(space, bit(board.diamonds[side ^ 1]));
        out.level((board.distance[side][at] - 1) / Worker::HeadChef.allowance(), 5);
        out.level(to_their_customer, 9);
        out.level(to_their_door, 9);
        let round_by_here = to_their_customer.saturating_add(to_their_door);
        out.level(round_by_here.saturating_sub(board.length(side ^ 1)), 4);
        out.level(gates.detour[at], usize::from(SHUT) + 1);
        out.level(gates.steps_to_best[at], 8);
        out.level(self.steps_to_nearest(space, mine.chefs & !bit(space)) - 1, 4);
        out.level(self.steps_to_nearest(space, theirs.chefs) - 1, 9);
        out.level(self.steps_to_nearest(space, theirs.workers & !theirs.chefs) - 1, 6);
        out.level(self.steps_to_nearest(space, mine.workers & !mine.chefs) - 1, 4);
    }
}
