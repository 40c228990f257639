//! The sorts of whole move that a player could have a simple rule about.

use kitchen_engine::Leaning;

use super::move_outcomes::{Course, Survey};
use crate::point_chef::PointChef;
use crate::point_chef::action::Action;
use crate::point_chef::state::{State, Worker};

/// The name of each bit of a move's sorts.
pub const SORTS: [&str; 11] = [
    "place a Head Chef",
    "place a Bartender",
    "place a Waiter",
    "place",
    "move a Head Chef",
    "attack",
    "cross a spill",
    "deliver",
    "lose ground",
    "go a whole allowance",
    "run",
];

/// The sorts that no lapse confuses: which worker is placed, a delivery, and losing ground.
pub const PLAIN_TO_SEE: u16 = 0b001_1000_1111;

impl PointChef {
    /// The steps by which a course brings its worker nearer home.
    pub(crate) fn progress(&self, state: &State, course: &Course) -> i16 {
        let home = |space| i16::from(self.board.distance[state.side()][usize::from(space)]);
        course.walk.map_or(0, |(_, from, to)| home(from) - home(to))
    }

    pub(crate) fn sorts_of(&self, state: &State, course: &Course) -> u16 {
        let placed =
            if let Action::Place { worker } = course.actions[0] { Some(worker) } else { None };
        let (walker, progress) = (course.walk.map(|walk| walk.0), self.progress(state, course));
        let is_of: [bool; SORTS.len()] = [
            placed == Some(Worker::HeadChef),
            placed == Some(Worker::Bartender),
            placed == Some(Worker::Waiter),
            placed.is_some(),
            walker == Some(Worker::HeadChef),
            course.beaten != 0,
            course.spills > 0,
            self.delivers(state.side(), course),
            walker.is_some() && progress <= 0,
            walker.is_some_and(|worker| progress == i16::from(worker.allowance())),
            walker.is_some_and(|worker| worker != Worker::HeadChef) && progress > 0,
        ];
        (0..).zip(is_of).map(|(bit, is_it)| u16::from(is_it) << bit).sum()
    }

    /// Keeps the courses that suit a leaning, if any do.
    pub(crate) fn lean(&self, state: &State, survey: &mut Survey, leaning: Leaning) {
        let bit = SORTS.iter().position(|&sort| sort == leaning.sort).expect("it is a known sort");
        let suits =
            |course: &Course| (self.sorts_of(state, course) >> bit & 1 == 1) == leaning.is_for;
        if survey.courses.iter().any(suits) {
            survey.courses.retain(suits);
        }
    }
}
