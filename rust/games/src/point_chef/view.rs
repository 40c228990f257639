//! The position, which is all public, with the mover's options and their odds.

use kitchen_engine::Seat;
use serde::Serialize;

use super::PointChef;
use super::board::Board;
use super::route::{Route, fight_odds, reroll_odds, spill_odds};
use super::state::{Phase, SURE_FOOT, Space, State, Walk, Worker, bit, each};

#[derive(Serialize)]
struct Token {
    space: Space,
    worker: Worker,
}

#[derive(Serialize)]
struct SideView {
    workers: Vec<Token>,
    /// Head Chefs, Bartenders and Waiters.
    supply: [u8; 3],
    meals: u8,
}

/// A worker that can move, or is moving.
#[derive(Serialize)]
struct Mover {
    space: Space,
    worker: Worker,
    steps_left: u8,
    visited: Vec<Space>,
    /// The spaces where it would have to fight.
    contested: Vec<Space>,
    fight_odds: f64,
    spill_odds: f64,
    /// Each single step that it may take.
    steps: Vec<Route>,
    routes: Vec<Route>,
}

#[derive(Serialize)]
pub struct View<'a> {
    board: &'a Board,
    /// A worker on the move is in `movers`, not here.
    sides: [SideView; 2],
    spills: Vec<Space>,
    to_move: Option<Seat>,
    phase: Phase,
    is_moving: bool,
    movers: Vec<Mover>,
    /// The chances of winning through by rerolling and by keeping, when that is the choice.
    pub reroll_odds: Option<(f64, f64)>,
    /// The least roll that crosses a spill.
    sure_foot: u8,
    meals_to_win: u8,
    turns: u32,
    turn_limit: u32,
    /// Nothing is hidden in this game, so a bot may have the position itself.
    #[serde(skip)]
    pub position: State,
}

impl PointChef {
    pub(super) fn show(&self, state: &State) -> View<'_> {
        let movers = match state.phase {
            Phase::Turn => each(state.mine().workers)
                .map(|space| self.mover(state, state.walk_from(space)))
                .collect(),
            _ if state.is_moving() => vec![self.mover(state, state.walk)],
            _ => Vec::new(),
        };
        View {
            board: &self.board,
            sides: state.sides.map(|side| SideView {
                workers: each(side.workers)
                    .map(|space| Token { space, worker: side.worker_at(space) })
                    .collect(),
                supply: side.supply,
                meals: side.meals,
            }),
            spills: each(state.spills).collect(),
            to_move: (!matches!(state.phase, Phase::Over { .. })).then_some(state.mover),
            phase: state.phase,
            is_moving: state.is_moving(),
            movers,
            reroll_odds: match state.phase {
                Phase::Duel { attack, defence, .. } => Some((
                    reroll_odds(defence),
                    if attack == defence { fight_odds(Worker::Waiter) } else { 0.0 },
                )),
                Phase::Slip { .. } => Some((spill_odds(Worker::Waiter), 0.0)),
                _ => None,
            },
            sure_foot: SURE_FOOT,
            meals_to_win: self.meals_to_win,
            turns: state.turns,
            turn_limit: self.turn_limit,
            position: *state,
        }
    }

    fn mover(&self, state: &State, walk: Walk) -> Mover {
        let may_step = matches!(state.phase, Phase::Turn | Phase::Walking);
        let steps = if may_step { self.steps(state, walk) } else { 0 };
        let standing = self.board.floor | bit(self.board.diamonds[state.side()]);
        Mover {
            space: walk.at,
            worker: walk.worker,
            steps_left: walk.steps,
            visited: each(walk.visited).collect(),
            contested: each(standing & !state.theirs().workers)
                .filter(|&at| self.fights(state, Walk { at, ..walk }) != 0)
                .collect(),
            fight_odds: fight_odds(walk.worker),
            spill_odds: spill_odds(walk.worker),
            steps: each(steps)
                .map(|to| self.extend(state, walk.worker, &Route::START, to))
                .collect(),
            routes: if may_step { self.routes(state, walk) } else { Vec::new() },
        }
    }
}
