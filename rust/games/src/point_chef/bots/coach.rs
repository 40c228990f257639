//! The best few whole moves, and how a move that was played compares with them.

use kitchen_engine::game::coach::{Advice, SHOWN, Weighed};
use kitchen_engine::{Budget, MAX_SEATS};

use super::move_outcomes::{Course, Survey};
use super::search::NET;
use crate::point_chef::PointChef;
use crate::point_chef::action::Action;
use crate::point_chef::route::{fight_odds, reroll_odds};
use crate::point_chef::state::{Phase, State, Worker};

/// How many courses get a closer look, and how many of those may be the same idea.
const LOOKED_AT: usize = 12;
const ALIKE: usize = 3;
/// A reroll whose odds are this near those of keeping the roll is a real choice.
const CLOSE_CALL: f64 = 0.05;

impl PointChef {
    pub(crate) fn spell_whole(&self, course: &Course) -> String {
        let name = |space| self.board.name(space);
        match (course.actions[0], course.walk) {
            (Action::Reroll | Action::Keep, _) | (_, None) => self.spell(course.actions[0]),
            (_, Some((worker, from, to))) if from == to => {
                format!("{} on {}", worker.title(), name(from))
            }
            (_, Some((worker, from, to))) => {
                format!("{} {} to {}", worker.title(), name(from), name(to))
            }
        }
    }

    /// What makes a course a different idea from another, and not the same one a space aside.
    fn idea(&self, state: &State, survey: &Survey, course: &Course) -> impl PartialEq + use<> {
        let (after, side) = (survey.hoped_for(course), state.side());
        let threats =
            [side, side ^ 1].map(|it| self.threats(after, it).map(|odds| (8.0 * odds) as u8));
        let first = course.walk.is_none().then_some(course.actions[0]);
        (first, course.walk.map(|walk| walk.1), course.beaten, course.spills, threats)
    }

    /// Each side's chance, if the mover goes on with what looks best.
    pub(crate) fn chances_at_a_glance(&self, state: &State) -> [f32; MAX_SEATS] {
        let best = self.survey_with(&NET, state, &[]).shortlist(1, 0.0)[0].0;
        if state.mover == 0 { [best, 1.0 - best, 0.0, 0.0] } else { [1.0 - best, best, 0.0, 0.0] }
    }

    /// The best course that starts with `lead`. So a move that the dice cut short is judged by its
    /// best continuation.
    fn best_after(&self, state: &State, lead: &[Action], budget: Budget) -> (Survey, Course) {
        let mut survey = self.survey_with(&NET, state, lead);
        let best = survey.shortlist(ALIKE, 1.0);
        self.deepen(&mut survey, state.mover, &best, budget);
        let course = survey.rank(best.into_iter().map(|(_, course)| course)).swap_remove(0).1;
        (survey, course)
    }

    pub(crate) fn coach(
        &self,
        state: &State,
        played: &[Action],
        names: &[String],
        budget: Budget,
    ) -> Advice<Action> {
        let mut survey = self.survey_with(&NET, state, &[]);
        let weighed = |survey: &Survey, course: &Course, chance: f32| {
            let (actions, words) = (course.actions.to_vec(), self.spell_whole(course));
            let weighed = Weighed { actions, chance, words, reason: String::new() };
            (weighed, self.case_for(state, survey, course, names))
        };
        let (mut ideas, mut short) = (Vec::new(), Vec::new());
        for ranked in survey.shortlist(usize::MAX, 1.0) {
            if short.len() == LOOKED_AT {
                break;
            }
            let idea = self.idea(state, &survey, &ranked.1);
            if ideas.iter().filter(|&other| *other == idea).count() < ALIKE {
                ideas.push(idea);
                short.push(ranked);
            }
        }
        // A reroll in mid-move is no part of what was planned.
        let is_planned = |&(at, action): &(usize, &Action)| {
            at == 0 || !matches!(action, Action::Reroll | Action::Keep)
        };
        let lead: Vec<_> =
            played.iter().enumerate().filter(is_planned).map(|entry| *entry.1).collect();
        let played = (!lead.is_empty()).then(|| self.best_after(state, &lead, budget));
        // The player doesn't pick the steps, so compare routes that have the same end and risks.
        let twins = survey.rank(survey.courses.iter().cloned()).into_iter().filter(|(_, other)| {
            played.as_ref().is_some_and(|(_, own)| {
                (other.walk, other.beaten, other.spills) == (own.walk, own.beaten, own.spills)
                    && (other.walk.is_some() || other.actions == own.actions)
            })
        });
        let twins: Vec<_> = twins.collect();
        short.extend(twins.iter().cloned());
        self.deepen(&mut survey, state.mover, &short, budget);
        let played = played.map(|(own, course)| {
            let twins = twins.iter().map(|(_, twin)| survey.chance(twin));
            weighed(&own, &course, twins.fold(own.chance(&course), f32::max))
        });
        let (mut ideas, mut best) = (Vec::new(), Vec::<(Weighed<_>, _)>::new());
        for (chance, course) in survey.rank(short.into_iter().map(|(_, course)| course)) {
            let (idea, words) = (self.idea(state, &survey, &course), self.spell_whole(&course));
            let is_new = !ideas.contains(&idea) && best.iter().all(|it| it.0.words != words);
            if is_new && best.len() < SHOWN {
                ideas.push(idea);
                best.push(weighed(&survey, &course, chance));
            }
        }
        // A worse way to the same space has to be told apart from the better one.
        let is_detour = |own: &Weighed<_>| {
            best.iter().any(|(other, _)| other.words == own.words && other.chance > own.chance)
        };
        let played = played.map(|(mut own, case)| {
            if is_detour(&own) {
                own.words += ", another way";
            }
            (own, case)
        });
        Advice::explained(best, played)
    }

    pub(crate) fn only_answer(&self, state: &State) -> Option<Action> {
        match state.phase {
            Phase::Duel { attack, defence, .. }
                if attack == defence
                    && (reroll_odds(defence) - fight_odds(Worker::Waiter)).abs() < CLOSE_CALL =>
            {
                None
            }
            Phase::Duel { .. } | Phase::Slip { .. } => Some(Self::best_roll(state)),
            _ => {
                let mut legal = Vec::new();
                self.list_legal(state, &mut legal);
                // A walk with one way to start still has many places to end.
                let sets_off =
                    state.phase == Phase::Turn && matches!(legal[0], Action::Step { .. });
                (legal.len() == 1 && !sets_off).then(|| legal[0])
            }
        }
    }
}
