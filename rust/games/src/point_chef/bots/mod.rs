//! The levels. Medium, hard and expert share one network: the first two misjudge positions, by
//! more or less, and only the expert looks at the replies.

pub mod chokepoints;
pub mod coach;
pub mod easy;
pub mod features;
pub mod move_outcomes;
pub mod reasons;
pub mod relisting;
pub mod search;
pub mod self_play;
pub mod sorts;

use kitchen_engine::{Budget, Chance, Decision, Level};

use crate::point_chef::PointChef;
use crate::point_chef::action::Action;
use crate::point_chef::state::{Phase, State, each};
use move_outcomes::Survey;
use search::NET;

/// How often the easy bot steps any way at all, once it has set off.
const EASY_LAPSE_PERCENT: usize = 28;
/// The most by which each level misjudges a move's chance of winning.
const MEDIUM_ERROR: f32 = 1.0;
const HARD_ERROR: f32 = 0.11;
/// How often the medium bot also misjudges a walk's risks and length, and by how much.
const MEDIUM_LAPSE_PERCENT: usize = 40;
const LAPSE_ERROR: f32 = 0.4;

/// After this many turns with no meal or fight, each further one adds so much to the appeal of a
/// bold move. Otherwise two careful bots could wait for each other until the turn limit.
const PATIENCE: u32 = 10;
const IMPATIENCE: f32 = 0.008;

impl PointChef {
    pub(crate) fn choose(
        &self,
        level: Level,
        state: &State,
        budget: Budget,
        chance: &mut Chance,
    ) -> Decision<Action> {
        match level {
            Level::Random => Decision::random(self, state, chance),
            Level::Newcomer | Level::Easy => Decision::now(match self.habit(state, chance) {
                Action::Step { from, .. }
                    if state.phase == Phase::Walking && chance.percent(EASY_LAPSE_PERCENT) =>
                {
                    let steps: Vec<_> = each(self.steps(state, state.walk)).collect();
                    Action::Step { from, to: chance.pick(&steps) }
                }
                action => action,
            }),
            _ if matches!(state.phase, Phase::Duel { .. } | Phase::Slip { .. }) => {
                Decision::now(Self::best_roll(state))
            }
            Level::Medium if chance.percent(MEDIUM_LAPSE_PERCENT) => {
                self.at_a_glance(state, budget, (LAPSE_ERROR, sorts::PLAIN_TO_SEE), chance)
            }
            Level::Medium => self.at_a_glance(state, budget, (MEDIUM_ERROR, u16::MAX), chance),
            Level::Hard => {
                let haste = (Budget::USUAL as f32 / budget.playouts as f32).sqrt();
                self.at_a_glance(
                    state,
                    budget,
                    ((HARD_ERROR * haste).min(MEDIUM_ERROR), u16::MAX),
                    chance,
                )
            }
            Level::Expert => {
                let survey = self.restless_survey(state, budget);
                Decision::whole(&self.study(state, survey, budget)[0].1.actions)
            }
        }
    }

    fn restless_survey(&self, state: &State, budget: Budget) -> Survey {
        let mut survey = self.survey_with(&NET, state, &[]);
        if let Some(leaning) = budget.leaning {
            self.lean(state, &mut survey, leaning);
        }
        let urge = IMPATIENCE * (state.turns - state.last_stir).saturating_sub(PATIENCE) as f32;
        for course in &mut survey.courses {
            let boldness = match (course.actions[0], course.walk) {
                _ if course.beaten != 0 => 1.0,
                (_, Some((worker, ..))) => {
                    f32::from(self.progress(state, course)) / f32::from(worker.allowance())
                }
                (Action::Place { .. }, _) => 0.5,
                _ => 0.0,
            };
            course.appeal = urge * boldness;
        }
        survey
    }

    /// Makes the right one of the `heeded` sorts of move, but misjudges which of that sort. An error in the sort
    /// would be one that a single rule could cure, such as never to place a Head Chef.
    fn at_a_glance(
        &self,
        state: &State,
        budget: Budget,
        (error, heeded): (f32, u16),
        chance: &mut Chance,
    ) -> Decision<Action> {
        let survey = self.restless_survey(state, budget);
        let (best, idea) = survey.shortlist(1, 0.0).swap_remove(0);
        // Shrink the error in a nearly decided game, or it would swamp the gaps between moves.
        let (error, sorts) =
            (error * 4.0 * best * (1.0 - best).max(0.0), self.sorts_of(state, &idea));
        let alike = survey
            .courses
            .iter()
            .filter(|course| (self.sorts_of(state, course) ^ sorts) & heeded == 0);
        let seeming =
            alike.map(|it| (survey.chance(it) + error * chance.within(1000) as f32 / 1000.0, it));
        let chosen = seeming.max_by(|a, b| a.0.total_cmp(&b.0));
        Decision::whole(&chosen.expect("the best is among them").1.actions)
    }
}
