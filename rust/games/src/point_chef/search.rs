//! Expectimax over whole moves: the dice are counted exactly, and the network judges the leaves.

use std::sync::LazyLock;

use kitchen_engine::net::{Features, Net};
use kitchen_engine::{Budget, Seat};

use super::PointChef;
use super::action::Action;
use super::course::{Course, Survey};
use super::state::{Phase, State};

pub static NET: LazyLock<Net> = LazyLock::new(|| Net::from_bytes(include_bytes!("weights.bin")));

/// What is left of a lead after each turn. So the side that is ahead gets on with it.
const HASTE: f32 = 0.995;
/// How many courses get a closer look at the usual budget, and how far behind the best they may be.
const WIDTH: u32 = 6;
const MARGIN: f32 = 0.06;
/// An ending that is less likely than this keeps the network's first opinion.
const UNLIKELY: f32 = 0.04;

/// A course, and the mover's chance of winning with it.
pub type Ranked = (f32, Course);

impl PointChef {
    /// `seat`'s chance in a position after its move, given the other side's chance there.
    pub(super) fn chance_after(seat: Seat, state: &State, theirs: impl FnOnce() -> f32) -> f32 {
        match state.phase {
            Phase::Over { winners: 0, .. } => 0.5,
            Phase::Over { winners, .. } => f32::from(winners >> seat & 1),
            _ => 0.5 + HASTE * (0.5 - theirs()),
        }
    }

    /// The network's opinion of `seat`'s chance in a position after its move.
    pub(super) fn glance(&self, net: &Net, seat: Seat, state: &State) -> f32 {
        Self::chance_after(seat, state, || {
            let mut features = Features::default();
            self.describe_position(state, &mut features);
            net.chance(&features)
        })
    }

    pub(super) fn survey_with(&self, net: &Net, state: &State, lead: &[Action]) -> Survey {
        self.courses(state, lead, |after| self.glance(net, state.mover, after))
    }

    /// Looks at the other side's replies to these courses, `depth` turns on.
    pub(super) fn deepen(
        &self,
        survey: &mut Survey,
        seat: Seat,
        courses: &[Ranked],
        depth: u32,
        budget: Budget,
    ) {
        let mut is_done = vec![false; survey.endings.len()];
        for &(odds, at) in courses.iter().flat_map(|(_, course)| &course.endings) {
            if odds >= UNLIKELY
                && !budget.halt.is_set()
                && !std::mem::replace(&mut is_done[usize::from(at)], true)
            {
                let ending = &mut survey.endings[usize::from(at)];
                ending.chance = Self::chance_after(seat, &ending.state, || {
                    self.best_chance(&ending.state, depth - 1, budget)
                });
            }
        }
    }

    fn best_chance(&self, state: &State, depth: u32, budget: Budget) -> f32 {
        let mut survey = self.survey_with(&NET, state, &[]);
        if depth == 0 {
            return survey.courses.iter().map(|course| survey.chance(course)).fold(0.0, f32::max);
        }
        let best = survey.shortlist(3, MARGIN / 2.0);
        self.deepen(&mut survey, state.mover, &best, depth, budget);
        survey.rank(best.into_iter().map(|(_, course)| course))[0].0
    }

    /// The expert's best few courses, the best first. Sixteen times the budget looks a turn further.
    pub(super) fn study(&self, state: &State, mut survey: Survey, budget: Budget) -> Vec<Ranked> {
        let best = survey.shortlist(budget.scale(WIDTH).clamp(1, 2 * WIDTH) as usize, MARGIN);
        if best.len() > 1 {
            self.deepen(
                &mut survey,
                state.mover,
                &best,
                1 + budget.scale(1).max(1).ilog(16),
                budget,
            );
        }
        survey.rank(best.into_iter().map(|(_, course)| course))
    }
}

impl Survey {
    /// The best first. The sort is stable, so of equals the earlier wins.
    pub fn rank(&self, courses: impl IntoIterator<Item = Course>) -> Vec<Ranked> {
        let mut ranked: Vec<_> = courses.into_iter().map(|it| (self.chance(&it), it)).collect();
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        ranked
    }

    /// Up to `width` courses within `margin` of the best. Those that the network can't tell apart
    /// count once.
    pub fn shortlist(&self, width: usize, margin: f32) -> Vec<Ranked> {
        let mut order: Vec<_> = self.courses.iter().map(|it| (self.chance(it), it)).collect();
        order.sort_by(|a, b| b.0.total_cmp(&a.0));
        order.dedup_by_key(|(chance, _)| chance.to_bits());
        let least = order[0].0 - margin;
        let close = order.into_iter().take(width).take_while(|&(chance, _)| chance >= least);
        close.map(|(chance, course)| (chance, course.clone())).collect()
    }
}
