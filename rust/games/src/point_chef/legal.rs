//! What may be done: as a list, and as a reason for each refusal.

use kitchen_engine::Refusal;

use super::PointChef;
use super::action::Action;
use super::state::{MOST_OUT, Phase, Space, Spaces, State, Walk, Worker, bit, each};

impl PointChef {
    /// C6, C12 and C14: the tokens that `worker` may go over.
    #[inline]
    pub(super) fn jumpable(&self, state: &State, worker: Worker) -> Spaces {
        let chefs = if self.chefs_are_jumpable && worker != Worker::HeadChef {
            state.theirs().chefs
        } else {
            0
        };
        state.mine().workers | state.spills | chefs
    }

    /// The spaces that a walk may enter next.
    #[inline(always)]
    pub(super) fn steps(&self, state: &State, walk: Walk) -> Spaces {
        if walk.steps == 0 {
            return 0;
        }
        let ahead = self.board.open[state.side()] & !walk.visited;
        let (free, jumpable) = (ahead & !state.tokens(), ahead & self.jumpable(state, walk.worker));
        let next = self.board.joined(walk.at);
        // C14: search back from the free spaces, to find the tokens with a landing in reach. The
        // first step back nearly always settles it, so it is taken without asking.
        let mut wave = self.board.around(free) & jumpable & if walk.steps > 1 { !0 } else { 0 };
        let mut sound = free | wave;
        let mut steps_back = 2;
        while (next & jumpable & !sound != 0) & (wave != 0) & (steps_back < walk.steps) {
            steps_back += 1;
            wave = self.board.around(wave) & jumpable & !sound;
            sound |= wave;
        }
        next & sound
    }

    /// Whether `steps` has any. A free neighbour nearly always settles it, at less cost.
    #[inline]
    pub(super) fn can_step(&self, state: &State, walk: Walk) -> bool {
        let free = self.board.open[state.side()] & !walk.visited & !state.tokens();
        walk.steps > 0 && (self.board.joined(walk.at) & free != 0 || self.steps(state, walk) != 0)
    }

    /// C10: the workers that a walk must fight where it stands.
    #[inline]
    pub(super) fn fights(&self, state: &State, walk: Walk) -> Spaces {
        self.board.joined(walk.at) & state.foes_of(walk.worker)
    }

    /// C15: where the spill that tripped a worker can spread.
    #[inline]
    pub(super) fn spill_room(&self, state: &State, spill: Space) -> Spaces {
        self.board.joined(spill) & self.board.floor & !state.tokens()
    }

    /// C4: checks that the mover may place a worker.
    #[inline]
    pub(super) fn may_place(&self, state: &State) -> Result<(), Refusal> {
        Refusal::unless(
            state.mine().out < MOST_OUT,
            "C4",
            "Three of your workers are out already",
        )?;
        Refusal::unless(
            state.tokens() & bit(self.board.diamonds[state.side()]) == 0,
            "C4",
            "Your diamond is not free",
        )
    }

    #[inline]
    pub(super) fn list_legal(&self, state: &State, out: &mut Vec<Action>) {
        let from = state.walk.at;
        match state.phase {
            Phase::Walking => {
                each(self.steps(state, state.walk))
                    .for_each(|to| out.push(Action::Step { from, to }));
                out.extend((from == state.walk.footing).then_some(Action::Stop));
            }
            Phase::Turn => {
                let listed = out.len();
                if self.may_place(state).is_ok() {
                    let in_supply = Worker::ALL
                        .into_iter()
                        .filter(|&worker| state.mine().supply[worker as usize] > 0);
                    in_supply.for_each(|worker| out.push(Action::Place { worker }));
                }
                for from in each(state.mine().workers) {
                    let walk = state.walk_from(from);
                    each(self.steps(state, walk))
                        .for_each(|to| out.push(Action::Step { from, to }));
                    each(self.fights(state, walk))
                        .for_each(|to| out.push(Action::Fight { from, to }));
                }
                if out.len() == listed {
                    out.push(Action::Pass);
                }
            }
            Phase::Fights => out
                .extend(each(self.fights(state, state.walk)).map(|to| Action::Fight { from, to })),
            Phase::Duel { .. } | Phase::Slip { .. } => out.extend([Action::Reroll, Action::Keep]),
            Phase::Spilling { space } => {
                out.extend(each(self.spill_room(state, space)).map(|to| Action::Spill { to }));
            }
            Phase::Over { .. } => {}
        }
    }

    pub(super) fn refuse(&self, state: &State, action: Action) -> Result<(), Refusal> {
        let walk = |from| {
            if state.phase == Phase::Turn {
                Refusal::unless(
                    state.mine().workers & bit(from) != 0,
                    "C5",
                    "You have no worker there",
                )
                .map(|()| state.walk_from(from))
            } else {
                Refusal::unless(from == state.walk.at, "C5", "Only one worker moves in a turn")
                    .map(|()| state.walk)
            }
        };
        match (state.phase, action) {
            (Phase::Turn, Action::Place { worker }) => self.may_place(state).and(Refusal::unless(
                state.mine().supply[worker as usize] > 0,
                "C1",
                "You have none of those left",
            )),
            (Phase::Turn | Phase::Walking, Action::Step { from, to }) => {
                self.refuse_step(state, walk(from)?, to)
            }
            (Phase::Turn | Phase::Fights, Action::Fight { from, to }) => {
                let walk = walk(from)?;
                Refusal::unless(
                    state.theirs().workers & bit(to) != 0,
                    "C7",
                    "There is nobody there to fight",
                )?;
                Refusal::unless(
                    self.fights(state, walk) & bit(to) != 0,
                    "C3",
                    "Only a Head Chef can attack a Head Chef",
                )
            }
            (Phase::Turn, Action::Pass) => {
                let mut legal = Vec::new();
                self.list_legal(state, &mut legal);
                Refusal::unless(
                    legal == [Action::Pass],
                    "C17",
                    "You may pass only when you can't play",
                )
            }
            (Phase::Walking, Action::Stop) => Refusal::unless(
                state.walk.at == state.walk.footing,
                "C14",
                "A worker can't stop on another token",
            ),
            (Phase::Duel { .. } | Phase::Slip { .. }, Action::Reroll | Action::Keep) => Ok(()),
            (Phase::Spilling { space }, Action::Spill { to }) => Refusal::unless(
                self.spill_room(state, space) & bit(to) != 0,
                "C15",
                "The new spill needs a free space next to the old one",
            ),
            (Phase::Turn, _) => {
                Err(Refusal { rule: "C5", why: "Place a worker, or move one at least a space" })
            }
            (Phase::Walking, _) => Err(Refusal { rule: "C5", why: "Finish this move first" }),
            (Phase::Fights, _) => Err(Refusal { rule: "C10", why: "Choose whom to fight first" }),
            (Phase::Spilling { .. }, _) => {
                Err(Refusal { rule: "C8", why: "Put down the new spill first" })
            }
            _ => Err(Refusal { rule: "C3", why: "Reroll, or keep the roll" }),
        }
    }

    fn refuse_step(&self, state: &State, walk: Walk, to: Space) -> Result<(), Refusal> {
        let (target, in_the_way) = (bit(to), state.tokens() & !self.jumpable(state, walk.worker));
        Refusal::unless(
            walk.visited & target == 0,
            "C5",
            "A worker never enters a space twice in one move",
        )?;
        Refusal::unless(
            self.board.open[state.side()] & target != 0,
            "C16",
            "That belongs to the other side",
        )?;
        Refusal::unless(state.foes_of(walk.worker) & target == 0, "C6", "One token to a space")?;
        Refusal::unless(
            in_the_way & target == 0,
            "C12",
            "Only a Head Chef can take on a Head Chef",
        )?;
        Refusal::unless(
            self.steps(state, walk) & target != 0,
            "C14",
            "No free space is in reach beyond it",
        )
    }
}
