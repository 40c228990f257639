//! What a move wins and risks, in facts whose odds a player could count on the board.

use kitchen_engine::game::reasons::Amount::{Count, Odds};
use kitchen_engine::game::reasons::{Case, Fact};

use super::features::{FAR, WAYS};
use super::move_outcomes::{Course, Survey};
use super::search::NET;
use crate::point_chef::PointChef;
use crate::point_chef::action::Action;
use crate::point_chef::state::{Phase, State, Worker, bit, each};

/// Indices into the routes of `ways_home`: the one over no spill, and the shortest.
const DRY: usize = 2;
const ANY: usize = WAYS - 1;

impl PointChef {
    pub(crate) fn delivers(&self, side: usize, course: &Course) -> bool {
        course.walk.is_some_and(|walk| walk.2 == self.board.customers[side])
    }

    /// A side's best odds of delivering, and of destroying a worker, if it were to move now.
    pub(crate) fn threats(&self, state: &State, side: usize) -> [f32; 2] {
        if state.phase != Phase::Turn {
            return [0.0; 2];
        }
        let survey = self.courses(&State { mover: side as u8, ..*state }, &[], |_| 0.0);
        let best = |is_one: &dyn Fn(&Course) -> bool| {
            survey.courses.iter().filter(|it| is_one(it)).map(|it| it.odds).fold(0.0, f32::max)
        };
        [best(&|course| self.delivers(side, course)), best(&|course| course.beaten != 0)]
    }

    /// The rival's best answer if the move goes as hoped, as a sentence.
    fn reply(&self, after: &State, rival: &str) -> Option<String> {
        if after.phase != Phase::Turn {
            return None;
        }
        let (_, course) = self.survey_with(&NET, after, &[]).shortlist(1, 0.0).swap_remove(0);
        let prey = each(course.beaten).next().map(|space| {
            format!(
                "destroys the {} on {}",
                after.theirs().worker_at(space).title(),
                self.board.name(space)
            )
        });
        let is_last = after.mine().meals + 1 == self.meals_to_win;
        let delivery = self.delivers(after.side(), &course).then_some(if is_last {
            "wins"
        } else {
            "delivers"
        });
        let odds = match (100.0 * course.odds).round() {
            100.0.. => String::new(),
            percent => format!(" {percent}% of the time"),
        };
        let deed = delivery.map(String::from).or(prey).map(|deed| format!(", which {deed}{odds}"));
        Some(format!("{rival} answers {}{}.", self.spell_whole(&course), deed.unwrap_or_default()))
    }

    /// Where the pieces stand if the move goes as hoped.
    fn standings(&self, after: &State, side: usize, rival: &str) -> Vec<Fact> {
        let (ways, theirs) = (self.ways_home(after, side), self.ways_home(after, side ^ 1));
        let steps = ["step", "steps"];
        let mut facts = Vec::new();
        let by_runner = ways[1..].iter().map(|start| start.1[ANY]);
        let by_chef =
            each(after.sides[side].chefs).map(|it| self.board.distance[side][usize::from(it)]);
        if let Some(nearest) = by_runner.chain(by_chef).min().filter(|&steps| steps < FAR) {
            let unit = ["step from the customer", "steps from the customer"];
            facts.push(Fact::new("aims to leave a worker", Count(nearest, unit), -0.012));
        }
        let unit = ["worker on the floor", "workers on the floor"];
        facts.push(Fact::new("aims to have", Count(after.sides[side].out, unit), 0.02));
        let shortest = |way: usize| theirs.iter().map(|start| start.1[way]).min().unwrap_or(FAR);
        let ways = [
            (ANY, format!("aims to shut {rival}'s way home"), "", 0.02),
            (
                DRY,
                format!("aims to shut {rival}'s way round the spills"),
                " round the spills",
                0.015,
            ),
        ];
        for (way, shut, which, worth) in ways {
            facts.push(match shortest(way) {
                FAR => Fact::new(shut, Odds(1.0), 4.0 * worth),
                length => Fact::new(
                    format!("aims to make {rival}'s way home{which}"),
                    Count(length, steps),
                    worth,
                ),
            });
        }
        facts
    }

    pub(crate) fn case_for(
        &self,
        before: &State,
        survey: &Survey,
        course: &Course,
        names: &[String],
    ) -> Case {
        let (side, hoped) = (before.side(), survey.hoped_for(course));
        let (mine, theirs, rival) = (before.mine(), before.theirs(), &names[side ^ 1]);
        let mean = |of: &dyn Fn(&State) -> f32| {
            let each = course
                .endings
                .iter()
                .map(|&(odds, at)| odds * of(&survey.endings[usize::from(at)].state));
            each.sum::<f32>()
        };
        let has_delivered = |after: &State| after.sides[side].meals > mine.meals;
        let delivers = mean(&|after| has_delivered(after).into());
        let is_lost =
            mean(&|after| (after.sides[side].out < mine.out && !has_delivered(after)).into());
        let soon =
            mean(&|after| if has_delivered(after) { 1.0 } else { self.threats(after, side)[0] });
        let [their_meal, their_kill] =
            [0, 1].map(|at| mean(&|after| self.threats(after, side ^ 1)[at]));
        let (verb, worth) =
            if mine.meals + 1 == self.meals_to_win { ("wins", 0.6) } else { ("delivers", 0.2) };
        let (their_verb, their_worth) =
            if theirs.meals + 1 == self.meals_to_win { ("win", -0.9) } else { ("deliver", -0.25) };
        let mut facts = vec![
            Fact::new(format!("{verb} this turn"), Odds(delivers), worth),
            Fact::new(format!("{verb} by next turn, if left alone,"), Odds(soon), 0.6 * worth),
            Fact::new("loses its worker in a fight", Odds(is_lost), -0.2),
            Fact::new("slips on a spill", Odds(1.0 - course.odds - is_lost), -0.08),
            Fact::new(
                format!("lets {rival} {their_verb} next turn"),
                Odds(their_meal),
                their_worth,
            ),
            Fact::new(format!("lets {rival} destroy a worker next turn"), Odds(their_kill), -0.13),
        ];
        facts.extend(each(course.beaten).map(|space| {
            let foe = format!(
                "{rival}'s {} on {}",
                theirs.worker_at(space).title(),
                self.board.name(space)
            );
            let odds = mean(&|after| (after.sides[side ^ 1].workers & bit(space) == 0).into());
            Fact::new(format!("destroys {foe}"), Odds(odds), 0.15)
        }));
        if let Action::Place { worker } = course.actions[0] {
            let ability = match worker {
                Worker::HeadChef => "that only a Head Chef can attack",
                Worker::Bartender => "that may reroll at a spill",
                Worker::Waiter => "that may reroll an attack",
            };
            let allowance = Count(worker.allowance(), ["space a turn", "spaces a turn"]);
            facts.push(Fact::new(format!("brings on a worker {ability}"), Odds(1.0), 0.015));
            facts.push(Fact::new("brings on a worker that moves", allowance, 0.008));
        }
        // A worker that delivers leaves the floor, and that is no drawback.
        facts.extend(
            self.standings(hoped, side, rival).into_iter().filter(|_| !has_delivered(hoped)),
        );
        Case { facts, reply: self.reply(hoped, rival) }
    }
}
