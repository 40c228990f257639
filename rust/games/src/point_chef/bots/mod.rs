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

use kitchen_engine::{Budget, Chance, Decision, Level};

use crate::point_chef::PointChef;
use crate::point_chef::action::Action;
use crate::point_chef::state::{Phase, State};
use easy::Map;
use move_outcomes::Survey;
use search::NET;

/// How often the easy bot takes a step without thinking.
const EASY_LAPSE_PERCENT: usize = 12;
/// The most by which each level misjudges a move's chance of winning.
const MEDIUM_ERROR: f32 = 0.08;
const HARD_ERROR: f32 = 0.035;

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
            Level::Easy if chance.percent(EASY_LAPSE_PERCENT) => {
                Decision::random(self, state, chance)
            }
            Level::Newcomer | Level::Easy => {
                Decision::now(self.habit(state, &mut Map::default(), chance))
            }
            _ if matches!(state.phase, Phase::Duel { .. } | Phase::Slip { .. }) => {
                Decision::now(Self::best_roll(state))
            }
            Level::Medium => self.at_a_glance(state, MEDIUM_ERROR, chance),
            Level::Hard => {
                let haste = (Budget::USUAL as f32 / budget.playouts as f32).sqrt();
                self.at_a_glance(state, (HARD_ERROR * haste).min(MEDIUM_ERROR), chance)
            }
            Level::Expert => {
                let survey = self.restless_survey(state);
                Decision::whole(&self.study(state, survey, budget)[0].1.actions)
            }
        }
    }

    fn restless_survey(&self, state: &State) -> Survey {
        let mut survey = self.survey_with(&NET, state, &[]);
        let urge = IMPATIENCE * (state.turns - state.last_stir).saturating_sub(PATIENCE) as f32;
        let home = |space| f32::from(self.board.distance[state.side()][usize::from(space)]);
        for course in &mut survey.courses {
            let boldness = match (course.actions[0], course.walk) {
                _ if course.beaten != 0 => 1.0,
                (_, Some((worker, from, to))) => {
                    (home(from) - home(to)) / f32::from(worker.allowance())
                }
                (Action::Place { .. }, _) => 0.5,
                _ => 0.0,
            };
            course.appeal = urge * boldness;
        }
        survey
    }

    fn at_a_glance(&self, state: &State, error: f32, chance: &mut Chance) -> Decision<Action> {
        let survey = self.restless_survey(state);
        let chances: Vec<_> = survey.courses.iter().map(|course| survey.chance(course)).collect();
        // Shrink the error in a nearly decided game, or it would swamp the gaps between moves.
        let best = chances.iter().copied().fold(0.0, f32::max).min(1.0);
        let error = error * 4.0 * best * (1.0 - best);
        // Moves of one worker share most of their error. Otherwise the worker with the most walks
        // would be favoured, by having the most random draws.
        let (salt, home) = (chance.bits(), self.board.customers[state.side()]);
        let seeming = chances.iter().zip(&survey.courses).map(|(real, course)| {
            let idea = match (course.actions[0], course.walk) {
                (Action::Place { worker }, _) => 64 + worker as u64,
                (_, Some((_, from, _))) => from.into(),
                _ => 0,
            };
            let delivers = course.walk.is_some_and(|(.., to)| to == home);
            let shared = Chance::stream(salt ^ course.beaten, idea).within(1000);
            let luck = (shared + chance.within(300)) as f32 / 1000.0;
            real + error * (luck + f32::from(delivers) / 2.0)
        });
        let chosen = seeming.zip(&survey.courses).max_by(|a, b| a.0.total_cmp(&b.0));
        Decision::whole(&chosen.expect("the mover has a move").1.actions)
    }
}
