//! The easy bot: it takes the least risky way home, often turns aside to attack, and never posts
//! a guard.

use arrayvec::ArrayVec;
use kitchen_engine::Chance;

use crate::point_chef::PointChef;
use crate::point_chef::action::Action;
use crate::point_chef::state::{Phase, Space, Spaces, State, Walk, Worker, bit, each};

/// What a spill, and a fight, add to a route's length in steps.
const SPILL_DETOUR: usize = 3;
const FIGHT_DETOUR: usize = 3;
/// With this many spills about, a Bartender is the better runner.
const SPILLS_FOR_A_BARTENDER: u32 = 3;

/// How often it attacks a worker in reach: with a Waiter, and with another.
const BOLDNESS_PERCENT: [usize; 2] = [90, 35];
/// How often it brings on a second worker when the first can't get home yet.
const SECOND_WORKER_PERCENT: usize = 15;
const DASH_PERCENT: usize = 85;

/// Each space's route cost to the customer ("home").
struct Map {
    cost: [u8; 64],
    /// A random tie-breaker. Ties broken in reading order would favour one side of the board.
    salt: u8,
}

impl PointChef {
    /// Fills `map` with each space's cost to the customer, where spills and fights cost extra.
    /// The search keeps out of the `barred` spaces, and stops once it has reached all the `runners`.
    #[inline]
    fn survey(&self, state: &State, runners: Spaces, barred: Spaces, map: &mut Map) {
        let (side, foes) = (state.side(), state.foes_of(Worker::Waiter));
        let contested = self.board.around(foes) & self.board.floor;
        let wet = state.spills | foes;
        let customer = bit(self.board.customers[side]);
        let mut unseen = self.board.open[side] & !state.theirs().chefs & !barred & !customer;
        let mut waves = [0; 8];
        let (mut left, mut waiting) = (runners, customer);
        waves[0] = customer;
        for cost in 0..usize::from(u8::MAX) {
            let wave = std::mem::take(&mut waves[cost % 8]);
            let mut next = 0;
            for space in each(wave) {
                map.cost[usize::from(space % 64)] = cost as u8;
                next |= self.board.joined(space);
            }
            next &= unseen;
            unseen &= !next;
            (left, waiting) = (left & !wave, waiting & !wave | next);
            if left == 0 || waiting == 0 {
                break;
            }
            waves[(cost + 1) % 8] |= next & !wet & !contested;
            waves[(cost + 1 + SPILL_DETOUR) % 8] |= next & wet & !contested;
            waves[(cost + 1 + FIGHT_DETOUR) % 8] |= next & !wet & contested;
            waves[(cost + 1 + SPILL_DETOUR + FIGHT_DETOUR) % 8] |= next & wet & contested;
        }
    }

    #[inline]
    fn recruit(state: &State) -> Option<Worker> {
        let wet = each(state.spills).nth(SPILLS_FOR_A_BARTENDER as usize - 1).is_some();
        let order = if wet {
            [Worker::Bartender, Worker::Waiter, Worker::HeadChef]
        } else {
            [Worker::Waiter, Worker::Bartender, Worker::HeadChef]
        };
        order.into_iter().find(|&worker| state.mine().supply[worker as usize] > 0)
    }

    /// The mover's workers, except Head Chefs that are more than two moves from the customer.
    #[inline]
    fn runners(&self, state: &State) -> Spaces {
        let (mine, customer) = (state.mine(), self.board.customers[state.side()]);
        let two_moves = self.board.within(customer, 2 * Worker::HeadChef.allowance());
        mine.workers & (!mine.chefs | two_moves)
    }

    /// A space out of every foe's reach, from which the worker on `from` can get home next turn.
    #[inline]
    fn haven(&self, state: &State, map: &Map, from: Space) -> Option<Space> {
        let (theirs, board) = (state.theirs(), &self.board);
        let allowance = state.mine().worker_at(from).allowance();
        let menaced = each(theirs.workers)
            .fold(0, |all, foe| all | board.within(foe, theirs.worker_at(foe).allowance() + 1));
        let near_home = board.within(board.customers[state.side()], allowance);
        each(board.within(from, allowance) & near_home & board.floor & !menaced & !state.tokens())
            .min_by_key(|space| space ^ map.salt)
    }

    /// The next step towards `goal` as the crow flies, if one gets nearer.
    #[inline]
    fn step_towards(&self, state: &State, map: &Map, walk: Walk, goal: Space) -> Option<Action> {
        let apart = &self.board.apart[usize::from(goal)];
        let (steps, to) = map.nearest_by(apart, self.steps(state, walk) & !state.spills);
        (steps < apart[usize::from(walk.at)]).then_some(Action::Step { from: walk.at, to })
    }

    /// Sets off after an opposing worker in reach, unless a meal matters more.
    #[inline]
    fn hunt(
        &self,
        state: &State,
        can_deliver: bool,
        map: &Map,
        chance: &mut Chance,
    ) -> Option<Action> {
        let (mine, theirs) = (state.mine(), state.theirs());
        let their_way = &self.board.distance[state.side() ^ 1];
        let prey = each(theirs.workers & !theirs.chefs)
            .min_by_key(|&space| (their_way[usize::from(space)], space ^ map.salt))?;
        let apart = &self.board.apart[usize::from(prey)];
        let in_reach =
            |&from: &Space| apart[usize::from(from)] <= mine.worker_at(from).allowance() + 1;
        let from = map
            .shuffled(mine.waiters)
            .chain(map.shuffled(mine.workers & !mine.waiters))
            .find(in_reach)?;
        let desperate = theirs.meals + 1 == self.meals_to_win
            && their_way[usize::from(prey)] <= theirs.worker_at(prey).allowance();
        let boldness = match (can_deliver, desperate) {
            (true, _) if mine.meals + 1 == self.meals_to_win => 0,
            (_, true) => 100,
            (true, _) if mine.meals >= theirs.meals => 0,
            _ => BOLDNESS_PERCENT[usize::from(mine.waiters & bit(from) == 0)],
        };
        if boldness == 0 || !chance.percent(boldness) {
            return None;
        }
        if apart[usize::from(from)] == 1 {
            return Some(Action::Fight { from, to: prey });
        }
        self.step_towards(state, map, state.walk_from(from), prey)
    }

    /// Goes straight for the customer, through any fight, when the safe way would take two moves.
    #[inline]
    fn dash(
        &self,
        state: &State,
        runners: Spaces,
        map: &Map,
        chance: &mut Chance,
    ) -> Option<Action> {
        let (home, customer) =
            (&self.board.distance[state.side()], self.board.customers[state.side()]);
        let from = each(runners).min_by_key(|&from| (map.cost(from), from ^ map.salt))?;
        let walk = state.walk_from(from);
        if !(home[usize::from(from)]..map.cost(from)).contains(&walk.steps)
            || !chance.percent(DASH_PERCENT)
        {
            return None;
        }
        self.step_towards(state, map, walk, customer)
    }

    #[inline]
    fn open_turn(&self, state: &State, map: &mut Map, chance: &mut Chance) -> Action {
        let mine = state.mine();
        let recruit = Self::recruit(state).filter(|_| self.may_place(state).is_ok());
        let runners = self.runners(state);
        let home = &self.board.distance[state.side()];
        let can_deliver = each(mine.workers)
            .any(|from| home[usize::from(from)] <= mine.worker_at(from).allowance());
        if let Some(action) = self.hunt(state, can_deliver, map, chance) {
            return action;
        }
        if let Some(worker) = recruit
            .filter(|_| !can_deliver && mine.out == 1 && chance.percent(SECOND_WORKER_PERCENT))
        {
            return Action::Place { worker };
        }
        if let Some(worker) = recruit
            .filter(|&worker| runners == 0 && (worker != Worker::HeadChef || mine.workers == 0))
        {
            return Action::Place { worker };
        }
        let runners = if runners == 0 { mine.workers } else { runners };
        for from in map.shuffled(runners).filter(|_| !can_deliver) {
            if let Some(haven) = self.haven(state, map, from)
                && let Some(step) = self.step_towards(state, map, state.walk_from(from), haven)
            {
                return step;
            }
        }
        self.survey(state, runners, 0, map);
        if let Some(step) = self.dash(state, runners, map, chance) {
            return step;
        }
        let mut best = (u8::MAX, None);
        for from in map.shuffled(runners) {
            let walk = state.walk_from(from);
            let (cost, to) = map.nearest(self.steps(state, walk));
            if cost < best.0 {
                best = (cost, Some(Action::Step { from, to }));
            }
            let (cost, to) = map.nearest(self.fights(state, walk));
            if cost < best.0 {
                best = (cost, Some(Action::Fight { from, to }));
            }
        }
        best.1.unwrap_or_else(|| {
            let mut legal = Vec::new();
            self.list_legal(state, &mut legal);
            chance.pick(&legal)
        })
    }
}

impl Map {
    /// A side's workers, in an order that doesn't depend on which way up the board is drawn.
    fn shuffled(&self, workers: Spaces) -> impl Iterator<Item = Space> + use<> {
        let mut order: ArrayVec<Space, 3> = each(workers).collect();
        order.sort_unstable_by_key(|space| space ^ self.salt);
        order.into_iter()
    }

    #[inline]
    fn cost(&self, space: Space) -> u8 {
        self.cost[usize::from(space % 64)]
    }

    /// The space among `spaces` that is nearest home, after its cost.
    #[inline]
    fn nearest(&self, spaces: Spaces) -> (u8, Space) {
        self.nearest_by(&self.cost, spaces)
    }

    #[inline]
    fn nearest_by(&self, costs: &[u8; 64], spaces: Spaces) -> (u8, Space) {
        let key = |space: Space| u16::from_be_bytes([costs[usize::from(space)], space ^ self.salt]);
        let [cost, salted] = each(spaces).map(key).min().unwrap_or(u16::MAX).to_be_bytes();
        (cost, salted ^ self.salt)
    }
}

impl PointChef {
    /// The easy bot's next action.
    pub(crate) fn habit(&self, state: &State, chance: &mut Chance) -> Action {
        let from = state.walk.at;
        let map = &mut Map { cost: [u8::MAX; 64], salt: chance.bits() as u8 };
        match state.phase {
            Phase::Walking => {
                // After a stumble, the way that it came is closed, so it looks for a way round.
                self.survey(state, bit(from), state.walk.visited & !bit(from), map);
                let (cost, to) = map.nearest(self.steps(state, state.walk));
                if cost >= map.cost(from) && from == state.walk.footing {
                    Action::Stop
                } else {
                    Action::Step { from, to }
                }
            }
            Phase::Fights => Action::Fight {
                from,
                to: map.nearest_by(&[0; 64], self.fights(state, state.walk)).1,
            },
            // Against a high roll, a tie is better kept than rerolled.
            Phase::Duel { attack, defence, .. } if attack == defence && defence > 5 => Action::Keep,
            Phase::Duel { .. } | Phase::Slip { .. } => Action::Reroll,
            Phase::Spilling { space } => {
                let [mine, theirs] =
                    [state.side(), state.side() ^ 1].map(|side| &self.board.distance[side]);
                let in_their_way = |&to: &Space| {
                    (
                        i16::from(mine[usize::from(to)]) - i16::from(theirs[usize::from(to)]),
                        to ^ map.salt,
                    )
                };
                Action::Spill {
                    to: each(self.spill_room(state, space))
                        .max_by_key(in_their_way)
                        .unwrap_or(space),
                }
            }
            Phase::Turn | Phase::Over { .. } => self.open_turn(state, map, chance),
        }
    }
}
