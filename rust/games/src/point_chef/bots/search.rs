//! Expectimax over whole moves: the dice are counted exactly, and the network judges the leaves.

use std::sync::LazyLock;

use kitchen_engine::ai::network::{Features, Net};
use kitchen_engine::{Budget, Halt, Seat};

use super::move_outcomes::{Course, Survey};
use crate::point_chef::PointChef;
use crate::point_chef::action::Action;
use crate::point_chef::state::{Phase, State};

pub static NET: LazyLock<Net> = LazyLock::new(|| Net::from_bytes(include_bytes!("weights.bin")));

/// The discount on a lead for each turn, so that the side that is ahead prefers a quick win.
const HASTE: f32 = 0.995;
/// How many courses get a closer look at the usual budget, and how far behind the best they may be.
const WIDTH: u32 = 4;
const MARGIN: f32 = 0.05;
/// A line of play that is less likely than this is followed no further.
const UNLIKELY: f32 = 0.08;
/// The weight of the network's value for a position, against the value found by looking ahead.
/// Its errors differ from turn to turn, so the blend is more accurate than look-ahead alone.
const FIRST_OPINION: f32 = 0.35;

/// A course, and the mover's chance of winning with it.
pub type Ranked = (f32, Course);

/// How likely the dice are to lead somewhere, and how far to look on from there.
#[derive(Clone, Copy)]
struct Line {
    odds: f32,
    turns_left: u32,
}

impl PointChef {
    /// `seat`'s chance in a position after its move, given the other side's chance there.
    pub(crate) fn chance_after(seat: Seat, state: &State, theirs: impl FnOnce() -> f32) -> f32 {
        match state.phase {
            Phase::Over { winners: 0, .. } => 0.5,
            Phase::Over { winners, .. } => f32::from(winners >> seat & 1),
            _ => 0.5 + HASTE * (0.5 - theirs()),
        }
    }

    /// The network's opinion of `seat`'s chance in a position after its move.
    pub(crate) fn glance(&self, net: &Net, seat: Seat, state: &State) -> f32 {
        Self::chance_after(seat, state, || {
            let mut features = Features::default();
            self.describe_position(state, &mut features);
            net.chance(&features)
        })
    }

    pub(crate) fn survey_with(&self, net: &Net, state: &State, lead: &[Action]) -> Survey {
        self.courses(state, lead, |after| self.glance(net, state.mover, after))
    }

    /// Follows these courses on: three turns at the usual budget, and one more for each doubling.
    pub(crate) fn deepen(&self, survey: &mut Survey, seat: Seat, best: &[Ranked], budget: Budget) {
        let line = Line { odds: 1.0, turns_left: 1 + budget.scale(4).max(1).ilog2() };
        self.follow(survey, seat, best, line, budget.halt);
    }

    fn follow(&self, survey: &mut Survey, seat: Seat, best: &[Ranked], line: Line, halt: &Halt) {
        let mut is_done = vec![false; survey.endings.len()];
        for &(odds, at) in best.iter().flat_map(|(_, course)| &course.endings) {
            let line = Line { odds: line.odds * odds, turns_left: line.turns_left - 1 };
            if line.odds >= UNLIKELY
                && !halt.is_set()
                && !std::mem::replace(&mut is_done[usize::from(at)], true)
            {
                let ending = &mut survey.endings[usize::from(at)];
                let later = Self::chance_after(seat, &ending.state, || {
                    self.best_chance(&ending.state, line, halt)
                });
                ending.chance = later + FIRST_OPINION * (ending.chance - later);
            }
        }
    }

    /// The mover's chance with the course that looks best at first.
    fn best_chance(&self, state: &State, line: Line, halt: &Halt) -> f32 {
        let mut survey = self.survey_with(&NET, state, &[]);
        let best = survey.shortlist(1, 0.0);
        if line.turns_left > 0 {
            self.follow(&mut survey, state.mover, &best, line, halt);
        }
        survey.chance(&best[0].1)
    }

    /// The expert's best few courses, the best first.
    pub(crate) fn study(&self, state: &State, mut survey: Survey, budget: Budget) -> Vec<Ranked> {
        let best = survey.shortlist(budget.scale(WIDTH).clamp(1, 3 * WIDTH) as usize, MARGIN);
        if best.len() > 1 {
            self.deepen(&mut survey, state.mover, &best, budget);
        }
        survey.rank(best.into_iter().map(|(_, course)| course))
    }
}

impl Survey {
    /// The best first. The sort is stable, so of equals the earlier wins.
    pub fn rank(&self, courses: impl IntoIterator<Item = Course>) -> Vec<Ranked> {
        let mut ranked: Vec<_> =
            courses.into_iter().map(|course| (self.chance(&course), course)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked
    }

    /// Up to `width` courses within `margin` of the best. Those that the network can't tell apart
    /// count once.
    pub fn shortlist(&self, width: usize, margin: f32) -> Vec<Ranked> {
        let mut order: Vec<_> =
            self.courses.iter().map(|course| (self.chance(course), course)).collect();
        order.sort_by(|a, b| b.0.total_cmp(&a.0));
        order.dedup_by_key(|(chance, _)| chance.to_bits());
        let least = order[0].0 - margin;
        let close = order.into_iter().take(width).take_while(|&(chance, _)| chance >= least);
        close.map(|(chance, course)| (chance, course.clone())).collect()
    }
}
