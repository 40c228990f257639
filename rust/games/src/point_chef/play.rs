//! The rulebook: place or move, with the fights and spills on the way.

use std::cmp::Ordering;

use kitchen_engine::{Chance, Log};

use super::PointChef;
use super::action::Action;
use super::event::Event;
use super::state::{Phase, SURE_FOOT, Side, Space, State, TOKENS_OF_EACH, Worker, bit};

fn two_dice(chance: &mut Chance) -> [u8; 2] {
    [chance.die(), chance.die()]
}

impl PointChef {
    /// C1: sets up the position, and rolls for who starts.
    pub(super) fn set_up(&self, chance: &mut Chance, log: &mut impl Log<Event>) -> State {
        let mut state = State {
            sides: [Side { supply: [TOKENS_OF_EACH; 3], ..Side::default() }; 2],
            ..State::default()
        };
        if let Some(worker) = self.handicap {
            state.sides[0].supply[worker as usize] = 0;
        }
        loop {
            let dice = two_dice(chance);
            log.tell(Event::RolledToStart { dice });
            if dice[0] != dice[1] {
                state.mover = (dice[1] > dice[0]).into();
                log.tell(Event::Turn { seat: state.mover });
                return state;
            }
        }
    }

    #[inline(always)]
    pub(super) fn play(
        &self,
        state: &mut State,
        action: Action,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        let seat = state.mover;
        match (action, state.phase) {
            (Action::Step { from, to }, phase) => {
                if phase == Phase::Turn {
                    set_off(state, from);
                }
                state.walk.steps -= 1;
                if state.spills & bit(to) == 0 {
                    self.enter(state, to, chance, log);
                } else {
                    self.tread(state, to, state.walk.worker == Worker::Bartender, chance, log);
                }
            }
            (Action::Stop, _) => self.stop(state, log),
            (Action::Place { worker }, _) => {
                let (diamond, side) = (self.board.diamonds[state.side()], state.mine_mut());
                side.supply[worker as usize] -= 1;
                side.out += 1;
                side.put(worker, diamond);
                log.tell(Event::Placed { seat, worker });
                self.end_turn(state, false, log);
            }
            (Action::Fight { from, to }, phase) => {
                if phase == Phase::Turn {
                    // C18: trying to pass a neighbour takes a step.
                    set_off(state, from);
                    state.walk.steps -= 1;
                }
                self.attack(state, to, chance, log);
            }
            (Action::Reroll, Phase::Duel { space, defence, .. }) => {
                let attack = two_dice(chance);
                log.tell(Event::Rerolled { seat, attack, against: defence });
                self.settle(
                    state,
                    space,
                    (attack[0] + attack[1]).cmp(&defence),
                    false,
                    chance,
                    log,
                );
            }
            (Action::Keep, Phase::Duel { space, attack, defence }) => {
                self.settle(state, space, attack.cmp(&defence), true, chance, log);
            }
            (Action::Reroll, Phase::Slip { space }) => self.tread(state, space, false, chance, log),
            (Action::Keep, Phase::Slip { space }) => self.trip(state, space, log),
            (Action::Spill { to }, _) => {
                self.spill(state, to, log);
                self.end_turn(state, false, log);
            }
            (Action::Pass, _) => {
                log.tell(Event::Passed { seat });
                self.end_turn(state, true, log);
            }
            (Action::Reroll | Action::Keep, _) => unreachable!("no roll is waiting"),
        }
    }

    /// C9 and C16: a meal is scored before any fight.
    #[inline(always)]
    fn enter(
        &self,
        state: &mut State,
        space: Space,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        let (seat, worker) = (state.mover, state.walk.worker);
        arrive(state, space);
        log.tell(Event::Stepped { seat, worker, space });
        if space == self.board.customers[state.side()] {
            self.deliver(state, log);
        } else {
            self.look_round(state, chance, log);
        }
    }

    #[inline]
    pub(super) fn deliver(&self, state: &mut State, log: &mut impl Log<Event>) {
        let (seat, worker) = (state.mover, state.walk.worker);
        state.last_stir = state.turns;
        let side = state.mine_mut();
        side.supply[worker as usize] += 1;
        side.out -= 1;
        side.meals += 1;
        log.tell(Event::Delivered { seat, worker });
        if side.meals == self.meals_to_win {
            state.phase = Phase::Over { winners: 1 << seat, at_limit: false };
            log.tell(Event::Won { seat });
        } else {
            self.end_turn(state, false, log);
        }
    }

    /// C7 and C10: fight whoever is next to the worker, then move on if it can.
    #[inline(always)]
    fn look_round(&self, state: &mut State, chance: &mut Chance, log: &mut impl Log<Event>) {
        match self.fights(state, state.walk) {
            0 if !self.can_step(state, state.walk) => self.stop(state, log),
            0 => state.phase = Phase::Walking,
            foes if foes.is_power_of_two() => {
                self.attack(state, foes.trailing_zeros() as Space, chance, log);
            }
            _ => state.phase = Phase::Fights,
        }
    }

    #[inline]
    pub(super) fn stop(&self, state: &mut State, log: &mut impl Log<Event>) {
        stand(state, log);
        self.end_turn(state, false, log);
    }

    fn attack(
        &self,
        state: &mut State,
        space: Space,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        let worker = state.walk.worker;
        log.tell(Event::Attacked {
            seat: state.mover,
            worker,
            foe: state.theirs().worker_at(space),
            space,
        });
        self.roll(state, space, worker == Worker::Waiter, chance, log);
    }

    /// C3 and C7: rolls one round of a fight.
    fn roll(
        &self,
        state: &mut State,
        space: Space,
        may_reroll: bool,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        let (attack, defence) = (two_dice(chance), two_dice(chance));
        log.tell(Event::Rolled { seat: state.mover, attack, defence });
        let (attack, defence) = (attack[0] + attack[1], defence[0] + defence[1]);
        if may_reroll && attack <= defence {
            state.phase = Phase::Duel { space, attack, defence };
        } else {
            self.settle(state, space, attack.cmp(&defence), false, chance, log);
        }
    }

    /// C7, C11 and C15: acts on the result of a fight's roll. A tie is rolled again.
    fn settle(
        &self,
        state: &mut State,
        space: Space,
        result: Ordering,
        may_reroll: bool,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        match result {
            Ordering::Equal => self.roll(state, space, may_reroll, chance, log),
            Ordering::Greater => {
                self.beat(state, space, log);
                self.look_round(state, chance, log);
            }
            Ordering::Less => self.lose_to(state, space, log),
        }
    }

    pub(super) fn beat(&self, state: &mut State, foe: Space, log: &mut impl Log<Event>) {
        let workers = [state.theirs().worker_at(foe), state.walk.worker];
        state.sides[state.side() ^ 1].lift(foe);
        self.destroy(state, state.side() ^ 1, workers, foe, log);
    }

    pub(super) fn lose_to(&self, state: &mut State, foe: Space, log: &mut impl Log<Event>) {
        let workers = [state.walk.worker, state.theirs().worker_at(foe)];
        self.destroy(state, state.side(), workers, state.walk.footing, log);
        self.end_turn(state, false, log);
    }

    /// C13: removes a beaten worker, which leaves a spill.
    fn destroy(
        &self,
        state: &mut State,
        side: usize,
        [worker, by]: [Worker; 2],
        space: Space,
        log: &mut impl Log<Event>,
    ) {
        state.last_stir = state.turns;
        state.sides[side].out -= 1;
        state.sides[side].supply[worker as usize] += u8::from(self.workers_return);
        log.tell(Event::Destroyed { seat: side as u8, worker, by });
        self.spill(state, space, log);
    }

    /// C16: puts a spill on a space, unless it is a diamond or a customer.
    fn spill(&self, state: &mut State, space: Space, log: &mut impl Log<Event>) {
        if self.board.floor & bit(space) != 0 {
            state.spills |= bit(space);
            log.tell(Event::Spilled { space });
        }
    }

    /// C3 and C8: rolls to cross a spill.
    fn tread(
        &self,
        state: &mut State,
        space: Space,
        may_reroll: bool,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        let die = chance.die();
        log.tell(Event::Trod { seat: state.mover, space, die });
        if die >= SURE_FOOT {
            if self.spills_are_mopped {
                state.spills &= !bit(space);
            }
            self.enter(state, space, chance, log);
        } else if may_reroll {
            state.phase = Phase::Slip { space };
        } else {
            self.trip(state, space, log);
        }
    }

    /// C15: ends the move of a worker that slipped, and spreads the spill.
    fn trip(&self, state: &mut State, space: Space, log: &mut impl Log<Event>) {
        stand(state, log);
        match self.spill_room(state, space) {
            0 => {}
            room if room.is_power_of_two() => {
                self.spill(state, room.trailing_zeros() as Space, log);
            }
            _ => return state.phase = Phase::Spilling { space },
        }
        self.end_turn(state, false, log);
    }

    /// C17: ends the turn.
    #[inline]
    pub(super) fn end_turn(&self, state: &mut State, passed: bool, log: &mut impl Log<Event>) {
        let stalled = std::mem::replace(&mut state.passed, passed) && passed;
        state.turns += 1;
        if stalled || state.turns >= self.turn_limit {
            let [first, second] = state.sides.map(|side| side.meals);
            state.phase = Phase::Over {
                winners: u8::from(first > second) | u8::from(second > first) << 1,
                at_limit: !stalled,
            };
            log.tell(if stalled { Event::Stalled } else { Event::Limit });
        } else {
            (state.mover, state.phase) = (state.mover ^ 1, Phase::Turn);
            log.tell(Event::Turn { seat: state.mover });
        }
    }
}

#[inline]
pub fn set_off(state: &mut State, from: Space) {
    state.walk = state.walk_from(from);
    state.mine_mut().lift(from);
}

#[inline]
pub fn arrive(state: &mut State, space: Space) {
    state.walk.at = space;
    state.walk.visited |= bit(space);
    if state.tokens() & bit(space) == 0 {
        state.walk.footing = space;
    }
}

/// The move ends on the last free space that the worker stood on.
#[inline]
pub fn stand(state: &mut State, log: &mut impl Log<Event>) {
    let (worker, space) = (state.walk.worker, state.walk.footing);
    state.mine_mut().put(worker, space);
    log.tell(Event::Stopped { seat: state.mover, worker, space });
}
