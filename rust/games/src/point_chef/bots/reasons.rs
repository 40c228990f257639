//! Why a move is good or bad, in facts that a player can check on the board.

use super::features::{FAR, WAYS};
use super::move_outcomes::Course;
use crate::point_chef::PointChef;
use crate::point_chef::action::Action;
use crate::point_chef::state::{Phase, Space, Spaces, State, Worker, bit, each};

/// Indices into the routes of `ways_home`: the one over no spill, and the shortest.
const DRY: usize = 2;
const ANY: usize = WAYS - 1;

pub struct Reasons<'a> {
    game: &'a PointChef,
    before: &'a State,
    side: usize,
    rival: &'a str,
}

fn counted(count: u8, noun: &str) -> String {
    if count == 1 { format!("one {noun}") } else { format!("{count} {noun}s") }
}

impl<'a> Reasons<'a> {
    pub fn new(game: &'a PointChef, before: &'a State, names: &'a [String]) -> Self {
        Self { game, before, side: before.side(), rival: &names[before.side() ^ 1] }
    }

    /// The steps home from a side's diamond or worker on `space`, by one of the ways.
    fn steps(&self, state: &State, side: usize, space: Space, way: usize) -> u8 {
        let ways = self.game.ways_home(state, side);
        let found = ways.iter().find(|start| start.0 == space).map(|start| start.1[way]);
        let is_chef = state.sides[side].chefs & bit(space) != 0;
        let on_an_empty_board = self.game.board.distance[side][usize::from(space)];
        found.filter(|_| !is_chef || side != self.side).unwrap_or(on_an_empty_board)
    }

    /// The length of the rival's route from its diamond, before and after the move.
    fn hindrance(&self, after: &State, way: usize) -> (u8, u8) {
        let (other, mut before) = (self.side ^ 1, *self.before);
        if before.is_moving() {
            before.sides[self.side].put(before.walk.worker, before.walk.footing);
        }
        let steps = |state| self.game.ways_home(state, other)[0].1[way];
        (steps(&before), steps(after))
    }

    /// The rival's workers that could deliver in their next move, over no spill.
    fn about_to_deliver(&self, state: &State) -> Spaces {
        let (other, theirs) = (self.side ^ 1, &state.sides[self.side ^ 1]);
        let is_near = |&space: &Space| {
            let way = if theirs.chefs & bit(space) == 0 {
                self.steps(state, other, space, DRY)
            } else {
                self.game.board.distance[other][usize::from(space)]
            };
            way <= theirs.worker_at(space).allowance()
        };
        each(theirs.workers).filter(is_near).map(bit).sum()
    }

    fn foe(&self, state: &State, space: Space) -> String {
        let worker = state.sides[self.side ^ 1].worker_at(space);
        format!("{}'s {} on {}", self.rival, worker.title(), self.game.board.name(space))
    }

    /// The likeliest winner of the rival's workers that could attack `space`.
    fn attacker(&self, after: &State, space: Space) -> Option<Worker> {
        let menace = self.game.menace(after, self.side ^ 1).dry;
        let is_chef = after.sides[self.side].chefs & bit(space) != 0;
        let able = Worker::ALL.into_iter().take(if is_chef { 1 } else { 3 });
        able.rev().find(|&worker| menace[worker as usize] & bit(space) != 0)
    }

    fn guarding(&self, after: &State, to: Space) -> Option<String> {
        let (rival, gates) = (self.rival, self.game.gates(self.side));
        let posts = each(gates.best & !after.tokens());
        let post =
            posts.min_by_key(|&post| self.game.board.apart[usize::from(post)][usize::from(to)]);
        let is_nearer = |from: Space| {
            gates.steps_to_best[usize::from(to)] < gates.steps_to_best[usize::from(from)]
        };
        let left = each(self.before.mine().chefs & !after.sides[self.side].chefs).next();
        Some(match self.hindrance(after, ANY) {
            (..FAR, FAR) => format!("shuts {rival}'s way home"),
            (FAR, ..FAR) => format!("opens {rival}'s way home"),
            (old, new) if new > old => {
                format!("adds {} to {rival}'s way home", counted(new - old, "step"))
            }
            (old, new) if new < old => {
                format!("takes {} off {rival}'s way home", counted(old - new, "step"))
            }
            _ if gates.best & bit(to) != 0 => format!("stands guard where {rival}'s way is narrow"),
            _ if left.is_none_or(is_nearer) => {
                format!("heads for {}, where {rival}'s way is narrow", self.game.board.name(post?))
            }
            _ => return None,
        })
    }

    fn progress(&self, after: &State, worker: Worker, to: Space) -> String {
        let [dry, any] = [DRY, ANY].map(|way| self.steps(after, self.side, to, way));
        let moves = |steps: u8| steps.div_ceil(worker.allowance());
        if any == FAR {
            return "has no way home past the Head Chefs".into();
        }
        let wet = if dry == FAR || moves(dry) > moves(any) { " over a spill" } else { "" };
        format!("is {} from home{wet}", counted(moves(any), "move"))
    }

    /// What the move does.
    fn deed(&self, course: &Course, after: &State) -> String {
        let (board, rival) = (&self.game.board, self.rival);
        let stands = match (course.actions[0], course.walk) {
            (Action::Place { worker }, _) => (worker, board.diamonds[self.side]),
            (_, Some((worker, _, to))) => (worker, to),
            (Action::Stop, _) => (self.before.walk.worker, self.before.walk.at),
            (Action::Spill { .. }, _) => {
                let own = |state| self.game.ways_home(state, self.side)[0].1[DRY];
                let (old, new) = self.hindrance(after, DRY);
                return match (new > old, own(after) > own(self.before)) {
                    (true, false) => format!("lies in {rival}'s way alone"),
                    (true, true) => "lies in both sides' way".into(),
                    (false, true) => format!("lies in its own side's way, and not in {rival}'s"),
                    (false, false) => "makes neither side's way longer".into(),
                };
            }
            _ => return "is all that can be done".into(),
        };
        let attack = each(course.beaten).next().map(|space| {
            let is_urgent = self.about_to_deliver(self.before) & bit(space) != 0;
            let urgency = if is_urgent { " before it can deliver" } else { "" };
            format!("attacks {}{urgency}", self.foe(self.before, space))
        });
        let meals = after.sides[self.side].meals;
        let delivery = (meals > self.before.mine().meals).then_some({
            if meals == self.game.meals_to_win {
                "delivers the winning meal"
            } else {
                "delivers a meal"
            }
        });
        match (attack, delivery, stands) {
            (Some(attack), Some(delivery), _) => format!("{attack}, and {delivery}"),
            (Some(attack), ..) => attack,
            (_, Some(delivery), _) => delivery.into(),
            (.., (Worker::HeadChef, to)) => self
                .guarding(after, to)
                .unwrap_or_else(|| self.progress(after, Worker::HeadChef, to)),
            (.., (worker, to)) => self.progress(after, worker, to),
        }
    }

    /// What the rival can do about it.
    fn risk(&self, course: &Course, after: &State) -> String {
        let (mine, theirs) = (&after.sides[self.side], &after.sides[self.side ^ 1]);
        let moved =
            mine.workers & !self.before.mine().workers | course.walk.map_or(0, |walk| bit(walk.2));
        let in_reach = |space| Some((space, self.attacker(after, space)?));
        let runner = each(self.about_to_deliver(after)).next();
        if matches!(after.phase, Phase::Over { .. }) || theirs.workers == 0 {
            String::new()
        } else if let Some(space) = runner.filter(|_| theirs.meals + 1 == self.game.meals_to_win) {
            format!(", but {} can then win", self.foe(after, space))
        } else if let Some((_, foe)) = each(mine.workers & moved).find_map(in_reach) {
            format!(", but {}'s {} can reach it", self.rival, foe.title())
        } else if let Some((space, _)) = each(mine.workers).find_map(in_reach) {
            format!(", but {} can attack {}", self.rival, self.game.board.name(space))
        } else if let Some(space) = runner {
            format!(", but {} can deliver", self.foe(after, space))
        } else if mine.workers & moved & !mine.chefs != 0 && course.beaten == 0 {
            format!(", out of {}'s reach", self.rival)
        } else {
            String::new()
        }
    }

    /// Explains a course. `after` is the position if every roll succeeds.
    pub fn of(&self, course: &Course, after: &State) -> String {
        let odds = match (100.0 * course.odds).round() {
            100.0.. => String::new(),
            percent => format!(" The dice allow it {percent}% of the time."),
        };
        format!("It {}{}.{odds}", self.deed(course, after), self.risk(course, after))
    }
}
