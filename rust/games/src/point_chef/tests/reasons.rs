//! The odds that the coach quotes, against the same moves played out with real dice.

use kitchen_engine::game::reasons::Amount;
use kitchen_engine::{Chance, Game, Silent, Status};

use super::{Floor, floor};
use crate::point_chef::PointChef;
use crate::point_chef::action::Action;
use crate::point_chef::bots::search::NET;
use crate::point_chef::state::Worker::{Bartender, HeadChef, Waiter};
use crate::point_chef::state::{Phase, State, bit};

const TRIES: usize = 1500;

/// Makes a move for as long as the dice allow, with the best choice at each reroll.
fn played(game: &PointChef, mut state: State, actions: &[Action], dice: &mut Chance) -> State {
    let mover = state.mover;
    for &action in actions {
        if game.status(&state) != Status::Turn(mover) || game.check(&state, mover, action).is_err()
        {
            break;
        }
        game.apply(&mut state, action, dice, &mut Silent);
        while matches!(state.phase, Phase::Duel { .. } | Phase::Slip { .. }) {
            let roll = PointChef::best_roll(&state);
            game.apply(&mut state, roll, dice, &mut Silent);
        }
    }
    state
}

#[test]
fn the_odds_of_a_delivery_a_loss_and_a_kill_are_those_of_the_dice() {
    let floors = [
        floor(&[(Bartender, "i3")], &[(Waiter, "d3")], &["k3", "j3"]),
        floor(&[(Waiter, "g3")], &[(Waiter, "j3"), (Bartender, "h2")], &["i3"]),
        floor(&[(HeadChef, "e2")], &[(HeadChef, "g2"), (Waiter, "d1")], &[]),
    ];
    let (names, mut dice, mut checked) = (["Ana", "Bo"].map(String::from), Chance::new(1), 0);
    for floor in floors {
        let Floor { game, state, .. } = &floor;
        let survey = game.survey_with(&NET, state, &[]);
        for course in survey.courses.iter().filter(|course| course.odds < 1.0).take(12) {
            let ends: Vec<_> =
                (0..TRIES).map(|_| played(game, *state, &course.actions, &mut dice)).collect();
            for fact in game.case_for(state, &survey, course, &names).facts {
                let has_happened = |after: &&State| match fact.words.as_str() {
                    "delivers this turn" => after.sides[0].meals == 1,
                    "loses its worker in a fight" => after.sides[0].out + after.sides[0].meals == 0,
                    kill => after.sides[1].workers & bit(floor.at(&kill[kill.len() - 2..])) == 0,
                };
                let is_checked = ["delivers this", "loses", "destroys"]
                    .iter()
                    .any(|it| fact.words.starts_with(it));
                if let (true, Amount::Odds(odds)) = (is_checked, fact.amount) {
                    let share = ends.iter().filter(has_happened).count() as f32 / TRIES as f32;
                    assert!((share - odds).abs() < 0.05, "{}: {odds}, but {share}", fact.words);
                    checked += usize::from(odds > 0.0);
                }
            }
        }
    }
    assert!(checked > 20, "{checked}");
}
