//! Lists the whole moves ("courses") worth considering, with the odds of each outcome.

use arrayvec::ArrayVec;
use kitchen_engine::{Chance, Silent};
use rustc_hash::FxHashMap;

use crate::point_chef::PointChef;
use crate::point_chef::action::Action;
use crate::point_chef::play::{arrive, set_off, stand};
use crate::point_chef::route::{fight_odds, reroll_odds, spill_odds};
use crate::point_chef::state::{Phase, Side, Space, Spaces, State, Worker, bit, each};

/// A position after the move, and the mover's chance of winning there.
pub struct Ending {
    pub state: State,
    pub chance: f32,
}

/// A whole move, as it goes if every roll succeeds.
#[derive(Clone)]
pub struct Course {
    pub actions: ArrayVec<Action, 12>,
    /// How likely each ending is, by its place in `Survey::endings`. The last is the one hoped for.
    pub endings: ArrayVec<(f32, u16), 12>,
    /// The chance that every roll succeeds.
    pub odds: f32,
    pub beaten: Spaces,
    pub spills: u8,
    /// What a bot adds to its chance, to break a stand-off.
    pub appeal: f32,
    /// The worker that moves, where it starts and where it ends.
    pub walk: Option<(Worker, Space, Space)>,
}

impl Course {
    const START: Self = Self {
        actions: ArrayVec::new_const(),
        endings: ArrayVec::new_const(),
        odds: 1.0,
        beaten: 0,
        spills: 0,
        appeal: 0.0,
        walk: None,
    };
}

pub struct Survey {
    pub courses: Vec<Course>,
    pub endings: Vec<Ending>,
}

impl Survey {
    pub fn chance(&self, course: &Course) -> f32 {
        let worth = |&(odds, at): &(f32, u16)| odds * self.endings[usize::from(at)].chance;
        course.endings.iter().map(worth).sum::<f32>() + course.appeal
    }

    /// The position if every roll succeeds.
    pub fn hoped_for(&self, course: &Course) -> &State {
        &self.endings[usize::from(course.endings[course.endings.len() - 1].1)].state
    }
}

/// A worker part of the way along a course.
type Trail = (State, Course);

struct Surveyor<'a, F> {
    game: &'a PointChef,
    appraise: F,
    survey: Survey,
    known: FxHashMap<([Side; 2], Spaces), u16>,
}

impl<F: FnMut(&State) -> f32> Surveyor<'_, F> {
    fn ending(&mut self, state: &State) -> u16 {
        let endings = &mut self.survey.endings;
        *self.known.entry((state.sides, state.spills)).or_insert_with(|| {
            endings.push(Ending { state: *state, chance: (self.appraise)(state) });
            endings.len() as u16 - 1
        })
    }

    fn finish(&mut self, state: &State, mut course: Course) {
        course.endings.push((course.odds, self.ending(state)));
        self.survey.courses.push(course);
    }

    /// The ending after a slip, with the new spill wherever suits the mover best.
    fn slip(&mut self, mut state: State, spill: Space) -> u16 {
        stand(&mut state, &mut Silent);
        let room = self.game.spill_room(&state, spill);
        self.game.end_turn(&mut state, false, &mut Silent);
        let spread = each(room).map(|to| State { spills: state.spills | bit(to), ..state });
        let endings: ArrayVec<_, 8> = spread.map(|state| self.ending(&state)).collect();
        let chance = |&at: &u16| self.survey.endings[usize::from(at)].chance;
        let best = endings.into_iter().max_by(|a, b| chance(a).total_cmp(&chance(b)));
        best.unwrap_or_else(|| self.ending(&state))
    }

    fn fight(&mut self, (state, course): &mut Trail, foe: Space, odds: f64) {
        let mut lost = *state;
        self.game.lose_to(&mut lost, foe, &mut Silent);
        course.endings.push((course.odds * (1.0 - odds as f32), self.ending(&lost)));
        course.odds *= odds as f32;
        course.beaten |= bit(foe);
        self.game.beat(state, foe, &mut Silent);
    }

    /// Resolves the forced fights, and records the course that ends here. Returns whether the
    /// worker can go on.
    fn settle(&mut self, trail: &mut Trail) -> bool {
        let (game, at) = (self.game, trail.0.walk.at);
        let is_home = at == game.board.customers[trail.0.side()];
        while let foes = game.fights(&trail.0, trail.0.walk)
            && foes != 0
            && !is_home
        {
            let foe = foes.trailing_zeros() as Space;
            if !foes.is_power_of_two() {
                trail.1.actions.push(Action::Fight { from: at, to: foe });
            }
            self.fight(trail, foe, fight_odds(trail.0.walk.worker));
        }
        let can_go_on = !is_home && game.can_step(&trail.0, trail.0.walk);
        if !can_go_on || at == trail.0.walk.footing {
            let (mut state, mut course) = trail.clone();
            course.walk = course.walk.map(|(worker, from, _)| (worker, from, state.walk.footing));
            course.actions.extend(can_go_on.then_some(Action::Stop));
            if is_home {
                game.deliver(&mut state, &mut Silent);
            } else {
                game.stop(&mut state, &mut Silent);
            }
            self.finish(&state, course);
        }
        can_go_on
    }

    fn enter(&mut self, (state, course): &mut Trail, to: Space, footing_odds: f64) {
        if state.spills & bit(to) != 0 {
            course.endings.push((course.odds * (1.0 - footing_odds as f32), self.slip(*state, to)));
            course.odds *= footing_odds as f32;
            course.spills += 1;
            state.spills &= !if self.game.spills_are_mopped { bit(to) } else { 0 };
        }
        arrive(state, to);
    }

    /// Takes one action of a walk, up to the fights that it starts.
    fn take(&mut self, trail: &mut Trail, action: Action) {
        let phase = std::mem::replace(&mut trail.0.phase, Phase::Walking);
        let worker = trail.0.walk.worker;
        trail.1.actions.push(action);
        match (action, phase) {
            (Action::Step { to, .. }, _) => {
                trail.0.walk.steps -= 1;
                self.enter(trail, to, spill_odds(worker));
            }
            (Action::Fight { to, .. }, _) => {
                trail.0.walk.steps -= u8::from(phase == Phase::Turn);
                self.fight(trail, to, fight_odds(worker));
            }
            (_, Phase::Duel { space, attack, defence }) => {
                let kept = if attack == defence { fight_odds(worker) } else { 0.0 };
                let odds = if action == Action::Keep { kept } else { reroll_odds(defence) };
                self.fight(trail, space, odds);
            }
            (_, Phase::Slip { space }) => self.enter(trail, space, spill_odds(Worker::Waiter)),
            _ => unreachable!("no other action leaves a worker on the move"),
        }
    }

    /// Walks on from some trails, a step at a time. Of the ways to a space that beat the same
    /// foes, it follows only those that are safer than any shorter one.
    fn spread(&mut self, mut ring: Vec<Trail>) {
        let game = self.game;
        let mut safest: FxHashMap<(Space, Spaces), f32> = FxHashMap::default();
        while !ring.is_empty() {
            ring.sort_by(|a, b| b.1.odds.total_cmp(&a.1.odds));
            let mut next = Vec::new();
            for trail in &ring {
                let (state, course) = trail;
                let (from, worker) = (state.walk.at, state.walk.worker);
                for to in each(game.steps(state, state.walk)) {
                    let is_home = to == game.board.customers[state.side()];
                    let foes =
                        if is_home { 0 } else { game.board.joined(to) & state.foes_of(worker) };
                    let footing =
                        if state.spills & bit(to) == 0 { 1.0 } else { spill_odds(worker) };
                    let odds = course.odds * footing as f32;
                    let odds = each(foes).fold(odds, |odds, _| odds * fight_odds(worker) as f32);
                    let known = safest.entry((to, course.beaten | foes)).or_insert(0.0);
                    if odds > *known * 1.001 {
                        *known = odds;
                        let mut longer = trail.clone();
                        self.take(&mut longer, Action::Step { from, to });
                        if self.settle(&mut longer) {
                            next.push(longer);
                        }
                    }
                }
            }
            ring = next;
        }
    }

    /// The courses of one worker that start with the actions of `lead`.
    fn follow(&mut self, mut trail: Trail, lead: &[Action]) {
        let mut lead = lead.iter().copied().peekable();
        while let Some(action) = lead.next() {
            self.take(&mut trail, action);
            // The order of several fights is the player's, if they chose it.
            if matches!(lead.peek(), Some(Action::Fight { .. })) {
                continue;
            }
            let listed = self.survey.courses.len();
            if !self.settle(&mut trail) || lead.peek() == Some(&Action::Stop) {
                return;
            }
            if lead.peek().is_some() {
                self.survey.courses.truncate(listed);
            }
        }
        self.spread(vec![trail]);
    }
}

impl PointChef {
    /// The mover's worker on `from`, about to move or already moving.
    fn trail(state: &State, from: Space) -> Trail {
        let mut state = *state;
        if state.phase == Phase::Turn {
            set_off(&mut state, from);
        }
        (state, Course { walk: Some((state.walk.worker, from, from)), ..Course::START })
    }

    /// The mover's courses. With a `lead`, which has no rerolls, only those that start so.
    /// `appraise` gives the mover's chance in a position after the move.
    pub(crate) fn courses(
        &self,
        state: &State,
        lead: &[Action],
        appraise: impl FnMut(&State) -> f32,
    ) -> Survey {
        let survey = Survey { courses: Vec::with_capacity(64), endings: Vec::with_capacity(64) };
        let mut surveyor = Surveyor { game: self, appraise, survey, known: FxHashMap::default() };
        let mut firsts = Vec::new();
        match (lead.first(), state.phase) {
            (Some(&first), _) => firsts.push(first),
            (_, Phase::Duel { .. } | Phase::Slip { .. }) => firsts.push(Self::best_roll(state)),
            _ => self.list_legal(state, &mut firsts),
        }
        let mut walked = 0;
        for first in firsts {
            match first {
                Action::Step { from, .. } | Action::Fight { from, .. } if !lead.is_empty() => {
                    surveyor.follow(Self::trail(state, from), lead);
                }
                Action::Step { from, .. } => {
                    if walked & bit(from) == 0 {
                        surveyor.spread(vec![Self::trail(state, from)]);
                    }
                    walked |= bit(from);
                }
                Action::Fight { from, .. } => surveyor.follow(Self::trail(state, from), &[first]),
                Action::Reroll | Action::Keep => {
                    surveyor.follow(Self::trail(state, state.walk.at), &[first]);
                }
                Action::Place { .. } | Action::Stop | Action::Spill { .. } | Action::Pass => {
                    let mut after = *state;
                    // None of these rolls a die.
                    self.play(&mut after, first, &mut Chance::new(0), &mut Silent);
                    let mut course = Course::START;
                    course.actions.push(first);
                    surveyor.finish(&after, course);
                }
            }
        }
        surveyor.survey
    }

    /// Whichever of rerolling and keeping is likelier to succeed.
    pub(crate) fn best_roll(state: &State) -> Action {
        match state.phase {
            Phase::Duel { attack, defence, .. }
                if attack == defence && reroll_odds(defence) < fight_odds(Worker::Waiter) =>
            {
                Action::Keep
            }
            _ => Action::Reroll,
        }
    }
}
