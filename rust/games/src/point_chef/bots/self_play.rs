//! A game of self-play, and what the network should learn from it.

use kitchen_engine::ai::network::{Example, Features, Net, SelfPlay};
use kitchen_engine::{Chance, Silent};

use crate::point_chef::PointChef;
use crate::point_chef::state::{MOST_OUT, Phase, Spaces, State, Worker, bit, each};

/// The λ of TD(λ): how much of a later prediction error is passed back to the turn before.
const LAMBDA: f32 = 0.7;
const EXPLORE_PERCENT: usize = 8;
/// The share of games that start from a made-up position, since play seldom finds blockades.
const SCRAMBLE_PERCENT: usize = 30;
/// A game is dropped after so many turns, or so many with no meal or fight.
const LONGEST: u32 = 70;
const QUIETEST: u32 = 18;

struct Turn {
    features: Features,
    /// The mover's chance by the network alone, and by its best move.
    first_look: f32,
    best: f32,
    played_best: bool,
}

impl PointChef {
    fn scramble(&self, state: &mut State, chance: &mut Chance) {
        let pick = |spaces: Spaces, chance: &mut Chance| {
            each(spaces).nth(chance.below(spaces.count_ones() as usize))
        };
        for side in 0..2 {
            let is_walling = chance.percent(35);
            for _ in 0..chance.below(usize::from(MOST_OUT) + 1).max(2 * usize::from(is_walling)) {
                let guards = state.sides[side].chefs;
                let is_guard = is_walling && guards.count_ones() < 2;
                let worker = if is_guard { Worker::HeadChef } else { chance.pick(&Worker::ALL) };
                let mut room = self.board.floor & !state.tokens();
                if is_guard {
                    let posts = self.gates(side).best;
                    room &= if chance.percent(70) { posts } else { self.board.around(posts) };
                    room &= if guards == 0 { room } else { self.board.around(guards) };
                }
                let mine = &mut state.sides[side];
                if let Some(space) = pick(room, chance).filter(|_| mine.supply[worker as usize] > 0)
                {
                    mine.put(worker, space);
                    mine.supply[worker as usize] -= 1;
                    mine.out += 1;
                }
            }
            state.sides[side].meals = chance.below(self.meals_to_win.into()) as u8;
        }
        for _ in 0..chance.below(6) {
            state.spills |= pick(self.board.floor & !state.tokens(), chance).map_or(0, bit);
        }
    }
}

impl SelfPlay for PointChef {
    fn inputs(&self) -> usize {
        let mut features = Features::default();
        self.describe_position(&State::default(), &mut features);
        features.inputs()
    }

    fn practise(&self, net: &Net, chance: &mut Chance) -> Vec<Example> {
        let (mut state, mut turns) = (self.set_up(chance, &mut Silent), Vec::new());
        if chance.percent(SCRAMBLE_PERCENT) {
            self.scramble(&mut state, chance);
        }
        while state.phase == Phase::Turn
            && state.turns < LONGEST
            && state.turns - state.last_stir < QUIETEST
        {
            let (mut survey, mut features) =
                (self.survey_with(net, &state, &[]), Features::default());
            chance.shuffle(&mut survey.courses);
            let played_best = !chance.percent(EXPLORE_PERCENT);
            let options = survey.shortlist(if played_best { 1 } else { 12 }, 1.0);
            self.describe_position(&state, &mut features);
            turns.push(Turn {
                first_look: net.chance(&features),
                features,
                best: options[0].0,
                played_best,
            });
            let endings = &options[chance.below(options.len())].1.endings;
            let mut roll = chance.below(1 << 20) as f32 / (1 << 20) as f32;
            let rolled = endings.iter().find(|&&(odds, _)| {
                roll -= odds;
                roll < 0.0
            });
            state = survey.endings[usize::from(rolled.unwrap_or(&endings[0]).1)].state;
        }
        // The best move's chance has the dice averaged out, so only the network's errors pass back.
        let mut surprise = 0.0;
        let examples = turns.iter().rev().map(|turn| {
            let target = turn.best - if turn.played_best { LAMBDA * surprise } else { 0.0 };
            surprise = target - turn.first_look;
            (turn.features.active().into(), target.clamp(0.0, 1.0))
        });
        examples.collect()
    }
}
