use kitchen_engine::ai::network::{Net, SelfPlay};
use kitchen_engine::game::coach::Advice;
use kitchen_engine::{Budget, Chance, Coach, Game, Halt, Level, Viewer};

use super::{Floor, floor};
use crate::point_chef::action::Action;
use crate::point_chef::bots::search::NET;
use crate::point_chef::state::Worker::{Bartender, HeadChef, Waiter};
use crate::point_chef::state::{Phase, State, bit};

/// Two Head Chefs on c1 and c2 shut side 2's way, and two on j1 and j2 shut side 1's.
const NARROWS: &str = r"
game = 'point-chef'
board = '''
1-o-o-o-o-o-o-o-o-o-o-2
|X|X|X|X|X|X|X|X|X|X|X|
B-o-o-o-o-o-o-o-o-o-o-A
     \|X|X|X|X|X|/
      o-o-o-o-o-o
'''";
const LEVELS: [Level; 3] = [Level::Medium, Level::Hard, Level::Expert];

impl Floor {
    fn advice(&self, played: &[Action]) -> Advice<Action> {
        let names = ["Ana", "Bo"].map(String::from);
        self.game.coach(&self.state, played, &names, Budget::usual(&Halt::default()))
    }

    /// Of twenty bots of each level, how many choose a whole move that passes the test.
    fn choosing(&self, test: impl Fn(&[Action]) -> bool) -> [usize; 3] {
        let (view, halt) = (self.game.view(&self.state, Viewer::Public), Halt::default());
        let passes = |level, seed| {
            let chosen =
                self.game.decide(level, &view, Budget::usual(&halt), &mut Chance::new(seed));
            test(&[chosen.action.into_iter().collect(), chosen.then].concat())
        };
        LEVELS.map(|level| (0..20).filter(|&seed| passes(level, seed)).count())
    }

    /// Whether a move comes next to the worker on `foe`.
    fn meets(&self, actions: &[Action], foe: &str) -> bool {
        let near = self.game.board.joined(self.at(foe)) | bit(self.at(foe));
        actions.iter().any(|action| matches!(action, Action::Step { to, .. } | Action::Fight { to, .. } if near & bit(*to) != 0))
    }

    fn ends_on(&self, actions: &[Action], space: &str) -> bool {
        let mut steps = actions.iter().filter_map(|action| {
            if let Action::Step { to, .. } = action { Some(*to) } else { None }
        });
        steps.next_back() == Some(self.at(space))
    }
}

#[track_caller]
fn mostly(counts: [usize; 3]) {
    assert!(counts[0] >= 8 && counts[1] >= 16 && counts[2] == 20, "{counts:?}");
}

#[test]
fn the_weights_fit_the_features_and_their_limit() {
    assert_eq!(NET.0.len(), Net::size(floor(&[], &[], &[]).game.inputs()));
    assert!(NET.to_bytes().len() < 500_000);
}

#[test]
fn bots_post_a_guard_in_a_runner_s_way() {
    let mut floor =
        Floor::on(NARROWS, &[(HeadChef, "c1"), (HeadChef, "e3")], &[(Waiter, "i1")], &[]);
    floor.state.sides[1].meals = 2;
    mostly(floor.choosing(|actions| floor.ends_on(actions, "c2") || floor.ends_on(actions, "b2")));
    let reason = floor.advice(&[]).best.swap_remove(0).reason;
    assert!(reason.starts_with("The next best lets Bo win next turn 50% of the time"), "{reason}");
}

#[test]
fn bots_answer_a_wall_with_a_head_chef() {
    let floor = Floor::on(NARROWS, &[(Waiter, "b1")], &[(HeadChef, "j1"), (HeadChef, "j2")], &[]);
    mostly(floor.choosing(|actions| actions == [Action::Place { worker: HeadChef }]));
}

#[test]
fn bots_attack_a_head_chef_that_must_be_stopped() {
    let mut floor = Floor::on(NARROWS, &[(HeadChef, "g2")], &[(HeadChef, "d2")], &[]);
    floor.state.sides[1].meals = 2;
    mostly(floor.choosing(|actions| floor.meets(actions, "d2")));
}

#[test]
fn bots_walk_round_a_guard_to_win() {
    let mut floor = Floor::on(NARROWS, &[(Waiter, "f2")], &[(HeadChef, "j2")], &[]);
    floor.state.sides[0].meals = 2;
    mostly(floor.choosing(|actions| floor.ends_on(actions, "l2")));
}

#[test]
fn a_walk_is_judged_by_where_it_ends_and_not_by_its_steps() {
    let floor = floor(&[(Waiter, "f2")], &[], &[]);
    let walk = |path: &str| {
        let names: Vec<_> = path.split(' ').collect();
        let steps = names.windows(2).map(|pair| floor.step(pair[0], pair[1]));
        let advice = floor
            .advice(&steps.chain(path.ends_with('2').then_some(Action::Stop)).collect::<Vec<_>>());
        let played = advice.played.unwrap();
        (advice.best[0].chance - played.chance, played.words, played.reason)
    };
    let (direct, roundabout) = (walk("f2 g2 h2 i2 j2 k2 k3 l3"), walk("f2 f3 g3 h3 i3 j3 k3 l3"));
    assert_eq!((direct.0, &*direct.1), (0.0, "Waiter f2 to l3"));
    assert!(direct.2.starts_with("It delivers this turn, which the next best doesn't."));
    assert_eq!(direct, roundabout);
    assert!(walk("f2 e2 d2 c2").0 > 0.03);
}

#[test]
fn a_move_that_the_dice_cut_short_is_judged_by_how_it_could_have_gone_on() {
    let mut floor = floor(&[(Bartender, "j3")], &[(Waiter, "d3")], &["k3"]);
    (floor.state.sides[0].meals, floor.state.sides[1].meals) = (2, 2);
    let advice = floor.advice(&[floor.step("j3", "k3"), Action::Reroll]);
    let played = advice.played.unwrap();
    assert!(played.reason.starts_with("It wins this turn 75% of the time"), "{}", played.reason);
    assert!(played.chance >= advice.best[0].chance);
}

#[test]
fn a_reason_names_the_threat() {
    let mut floor = floor(&[(Waiter, "b1")], &[(Waiter, "e3")], &[]);
    floor.state.sides[1].meals = 2;
    let advice = floor.advice(&[Action::Place { worker: Bartender }]);
    assert_eq!(
        advice.played.unwrap().reason,
        "It lets Bo win next turn for certain, where the best move does 34% of the time. Bo answers Waiter e3 to a3, which wins."
    );
}

#[test]
fn only_a_close_tie_is_worth_asking_about() {
    let game = floor(&[], &[], &[]).game;
    let answer = |phase| game.obvious(&State { phase, ..State::default() });
    let duel = |attack, defence| answer(Phase::Duel { space: 3, attack, defence });
    assert_eq!(
        [duel(4, 12), duel(3, 3), answer(Phase::Slip { space: 3 })],
        [Some(Action::Reroll); 3]
    );
    assert_eq!([duel(6, 6), duel(9, 9)], [None, Some(Action::Keep)]);
}

#[test]
fn a_course_has_the_endings_and_the_odds_of_real_dice() {
    let theirs = [(Bartender, "f1"), (Waiter, "f3"), (HeadChef, "h2")];
    let floor =
        floor(&[(Waiter, "d2"), (Bartender, "e2"), (HeadChef, "i3")], &theirs, &["g2", "e3"]);
    let (game, mut dice) = (&floor.game, Chance::new(1));
    let survey = game.survey_with(&NET, &floor.state, &[]);
    assert!(
        survey.courses.iter().any(|course| course.beaten.count_ones() == 2 && course.spills > 0)
    );
    for course in &survey.courses {
        let mut as_hoped = 0;
        for _ in 0..1000 {
            let (mut state, mut actions) = (floor.state, course.actions.iter());
            while state.mover == 0 && !matches!(state.phase, Phase::Spilling { .. }) {
                let is_a_roll = matches!(state.phase, Phase::Duel { .. } | Phase::Slip { .. });
                let action = if is_a_roll {
                    super::PointChef::best_roll(&state)
                } else {
                    *actions.next().unwrap()
                };
                game.check(&state, 0, action).unwrap();
                game.apply(&mut state, action, &mut dice, &mut Vec::new());
            }
            let mut foreseen =
                course.endings.iter().map(|ending| &survey.endings[usize::from(ending.1)].state);
            assert!(
                foreseen.any(
                    |end| end.sides == state.sides && end.spills & state.spills == state.spills
                )
            );
            as_hoped += u16::from(
                (state.sides, state.spills, state.phase)
                    == (
                        survey.hoped_for(course).sides,
                        survey.hoped_for(course).spills,
                        Phase::Turn,
                    ),
            );
        }
        assert!((f32::from(as_hoped) / 1000.0 - course.odds).abs() < 0.06, "{:?}", course.actions);
    }
}
