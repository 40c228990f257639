//! The greedy player weighs where each worker could end this move, and looks no further. Its
//! list of walks is also what the hard bot searches.

use kitchen_engine::search::{self, Plan, Search};
use kitchen_engine::{Budget, Chance, Decision, Level};

use super::PointChef;
use super::action::Action;
use super::habit::Map;
use super::route::{Route, fight_odds};
use super::state::{Phase, Space, State, Worker, bit, each};
use super::view::{Mover, View};

/// How often the easy bot takes a step without thinking.
const EASY_LAPSE_PERCENT: usize = 12;

/// How many walks the hard bot plays out, from the top of the greedy player's list.
const WALKS_WEIGHED: usize = 16;
/// A turn saved, as a chance of winning. Playouts alone favour lying in wait for a careless foe.
const TURN_WORTH: f64 = 0.05;
/// It doubles after this many turns without a meal or a fight, which breaks a stand-off.
const PATIENCE: f64 = 4.0;

// Worth is measured in turns saved.
const TOKEN_WORTH: f64 = 0.3;
const MEAL_BONUS: f64 = 0.5;
/// The share of a threat that the other side is expected to carry out.
const CAUTION: f64 = 0.6;

impl PointChef {
    pub(super) fn choose(
        &self,
        level: Level,
        view: &View,
        budget: Budget,
        chance: &mut Chance,
    ) -> Decision<Action> {
        let state = &view.position;
        let habit =
            |chance: &mut Chance| self.habit(state, state.mover, &mut Map::default(), chance);
        match level {
            Level::Random => search::any(self, view, chance),
            Level::Easy if chance.percent(EASY_LAPSE_PERCENT) => search::any(self, view, chance),
            Level::Easy => Decision::now(habit(chance)),
            Level::Medium => {
                Decision::now(self.greedy(view, chance).unwrap_or_else(|| habit(chance)))
            }
            // Each step of a walk is a search of its own, and the first has done most of the work.
            Level::Hard if state.is_moving() => {
                search::best(self, view, budget.of(budget.playouts.div_ceil(8)), chance)
            }
            Level::Hard => search::best(self, view, budget, chance),
        }
    }

    /// Every walk to its end with the turns that it should save, the best first.
    fn walks(&self, view: &View, chance: &mut Chance) -> Vec<(f64, Vec<Action>)> {
        let state = &view.position;
        let (mut map, mut walks) = (Map::default(), Vec::new());
        self.survey(state, self.board.open[state.side()], &mut map);
        for mover in &view.movers {
            let before = self.standing(state, &map, mover.worker, mover.space, 0);
            for route in &mover.routes {
                let froms = std::iter::once(mover.space).chain(route.path.iter().copied());
                let steps = froms.zip(&route.path).map(|(from, &to)| Action::Step { from, to });
                walks.push((
                    self.prospect(state, &map, mover, route, before) - before,
                    steps.chain((route.fights == 0).then_some(Action::Stop)).collect::<Vec<_>>(),
                ));
            }
        }
        chance.shuffle(&mut walks);
        walks.sort_by(|a, b| b.0.total_cmp(&a.0).then(a.1.len().cmp(&b.1.len())));
        walks
    }

    /// What the hard bot weighs: the likeliest walks, and each way of not walking.
    pub(super) fn whole_moves(&self, state: &State, chance: &mut Chance) -> Vec<Plan<Action>> {
        let mut legal = Vec::new();
        self.list_legal(state, &mut legal);
        let others = legal.into_iter().filter(|action| !matches!(action, Action::Step { .. })).map(
            |action| {
                let gain = match action {
                    Action::Place { worker } if worker != Worker::HeadChef => {
                        1.0 / f64::from(1 + state.mine().out)
                    }
                    Action::Place { .. } | Action::Fight { .. } => TOKEN_WORTH,
                    _ => 0.0,
                };
                (gain, vec![action])
            },
        );
        let weight = TURN_WORTH * (1.0 + f64::from(state.turns - state.last_stir) / PATIENCE);
        let plans =
            self.walks(&self.show(state), chance).into_iter().take(WALKS_WEIGHED).chain(others);
        plans.map(|(gain, actions)| Plan { actions, promise: (gain * weight) as f32 }).collect()
    }

    /// The turns that a worker `cost` steps from home has saved, against one still in the supply.
    fn worth(&self, side: usize, worker: Worker, cost: u8) -> f64 {
        let whole = f64::from(self.board.distance[side][usize::from(self.board.diamonds[side])]);
        let (moves, pace) = (
            f64::from(cost) / f64::from(worker.allowance()),
            f64::from(Worker::Waiter.allowance()),
        );
        TOKEN_WORTH + 1.0 + (whole / pace).ceil() - (0.6 * moves.ceil() + 0.4 * moves)
    }

    fn greedy(&self, view: &View, chance: &mut Chance) -> Option<Action> {
        let state = &view.position;
        if !matches!(state.phase, Phase::Turn | Phase::Walking)
            || state.phase == Phase::Turn && self.runners(state) == 0
        {
            return None;
        }
        let (gain, action) =
            self.walks(view, chance).first().map(|(gain, walk)| (*gain, walk[0]))?;
        match state.phase {
            _ if gain > 0.0 => Some(action),
            Phase::Walking if state.walk.at == state.walk.footing => Some(Action::Stop),
            Phase::Walking => Some(action),
            _ => None,
        }
    }

    /// A worker's worth on `space`, less the chance of losing it to a foe that is not `beaten`.
    fn standing(&self, state: &State, map: &Map, worker: Worker, space: Space, beaten: u64) -> f64 {
        let (side, theirs) = (state.side(), state.theirs());
        let cost =
            map.cost(space).min(self.board.distance[side][usize::from(space)].saturating_add(12));
        if cost == 0 {
            return self.worth(side, worker, 0) + MEAL_BONUS;
        }
        let threats = each(theirs.workers & !beaten).filter_map(|foe| {
            let attacker = theirs.worker_at(foe);
            let reach = (0..=attacker.allowance())
                .fold(bit(foe), |reach, _| reach | self.board.around(reach & !state.spills));
            let able = worker != Worker::HeadChef || attacker == Worker::HeadChef;
            (able && reach & bit(space) != 0).then(|| fight_odds(attacker))
        });
        self.worth(side, worker, cost) * (1.0 - CAUTION * threats.fold(0.0, f64::max))
    }

    fn prospect(&self, state: &State, map: &Map, mover: &Mover, route: &Route, before: f64) -> f64 {
        let (other, end) = (state.side() ^ 1, route.path[route.path.len() - 1]);
        let spoils: f64 = each(route.beaten)
            .map(|foe| {
                self.worth(
                    other,
                    state.theirs().worker_at(foe),
                    self.board.distance[other][usize::from(foe)],
                )
                .max(TOKEN_WORTH)
            })
            .sum();
        let alive = fight_odds(mover.worker).powi(route.fights.into());
        route.odds * (self.standing(state, map, mover.worker, end, route.beaten) + spoils)
            + (alive - route.odds) * before
    }
}
