use super::{BOARD, Floor, floor};
use crate::point_chef::action::Action::{Keep, Pass, Place, Reroll, Spill, Stop};
use crate::point_chef::event::Event;
use crate::point_chef::state::Worker::{Bartender, HeadChef, Waiter};

const WIN: [u8; 4] = [6, 6, 1, 1];
const LOSS: [u8; 4] = [1, 1, 6, 6];

#[test]
fn c1_four_of_each_worker_and_the_higher_die_starts() {
    for (dice, starter) in [(&[5, 2][..], 0), (&[2, 5], 1), (&[3, 3, 1, 2], 1), (&[3, 3, 2, 1], 0)]
    {
        let mut floor = floor(&[], &[], &[]);
        floor.load_dice(dice);
        let state = floor.game.set_up(&mut floor.chance, &mut floor.log);
        assert_eq!((state.mover, state.sides.map(|side| side.supply)), (starter, [[4; 3]; 2]));
    }
}

#[test]
fn c2_the_third_meal_wins() {
    for (meals, winners) in [(1, None), (2, Some(vec![0]))] {
        let mut floor = floor(&[(Waiter, "k3")], &[], &[]);
        floor.state.sides[0].meals = meals;
        floor.walk("k3 l3", &[]);
        assert_eq!(floor.winners(), winners);
    }
}

#[test]
fn c3_workers_move_three_six_and_eight() {
    let row = "b2 c2 d2 e2 f2 g2 h2 i2 j2";
    for (worker, end) in [(HeadChef, "e2"), (Bartender, "h2"), (Waiter, "j2")] {
        let mut floor = floor(&[(worker, "b2")], &[], &[]);
        floor.walk(&row[..row.find(end).unwrap() + 2], &[]);
        assert_eq!((floor.workers(0), floor.mover()), (vec![end], 1));
    }
}

#[test]
fn c3_only_a_head_chef_attacks_a_head_chef() {
    for (worker, survivors) in [(HeadChef, 0), (Bartender, 1), (Waiter, 1)] {
        let mut floor = floor(&[(worker, "b2")], &[(HeadChef, "d2")], &[]);
        floor.walk("b2 c2", &WIN);
        assert_eq!(floor.workers(1).len(), survivors);
    }
}

#[test]
fn c3_a_bartender_rerolls_once_at_each_spill() {
    let mut floor = floor(&[(Bartender, "b2")], &[], &["c2", "d2"]);
    floor.walk("b2 c2", &[1, 4, 1, 1]);
    assert_eq!(floor.legal(), [Reroll, Keep]);
    floor.play(Reroll);
    floor.play(floor.step("c2", "d2"));
    floor.play(Reroll);
    assert_eq!((floor.workers(0), floor.refusal(Reroll)), (vec!["b2"], "C8"));
}

#[test]
fn c3_a_waiter_must_keep_the_reroll() {
    for (reroll, loser) in [([6, 6], 1), ([1, 2], 0)] {
        let mut floor = floor(&[(Waiter, "b2")], &[(Waiter, "d2")], &[]);
        floor.walk("b2 c2", &[3, 3, 4, 4, reroll[0], reroll[1]]);
        floor.play(Reroll);
        assert_eq!(floor.state.sides[loser].out, 0);
        assert_eq!(floor.state.sides[1 - loser].out, 1);
    }
}

#[test]
fn c3_a_waiter_rerolls_once_a_fight_and_never_in_defence() {
    let mut tied = floor(&[(Waiter, "b2")], &[(Bartender, "d2")], &[]);
    tied.walk("b2 c2", &[1, 1, 1, 2, 2, 1, 1, 1]);
    tied.play(Reroll);
    assert!(!tied.legal().contains(&Reroll));
    let mut defended = floor(&[(Bartender, "b2")], &[(Waiter, "d2")], &[]);
    defended.walk("b2 c2", &WIN);
    assert_eq!(defended.state.sides[1].out, 0);
}

#[test]
fn c4_placing_takes_the_turn_and_starts_no_fight() {
    let mut floor = floor(&[], &[(Waiter, "b1")], &[]);
    floor.play(Place { worker: Bartender });
    assert_eq!((floor.workers(0), floor.workers(1), floor.mover()), (vec!["a1"], vec!["b1"], 1));
    assert_eq!(floor.state.sides[0].supply, [4, 3, 4]);
}

#[test]
fn c4_placing_needs_a_free_diamond_and_fewer_than_three_out() {
    let three = [(Waiter, "c1"), (Waiter, "c2"), (Waiter, "c3")];
    for mine in [&[(Waiter, "a1")][..], &three] {
        assert_eq!(floor(mine, &[], &[]).refusal(Place { worker: HeadChef }), "C4");
    }
    floor(&three[..2], &[], &[]).play(Place { worker: HeadChef });
}

#[test]
fn c5_one_worker_moves_at_least_a_space_and_never_twice_onto_one() {
    let mut floor = floor(&[(Waiter, "b2"), (Waiter, "g2")], &[], &[]);
    assert_eq!(floor.refusal(Stop), "C5");
    floor.walk("b2 c2 c1 b1", &[]);
    for refused in [floor.step("b1", "b2"), floor.step("g2", "h2"), Place { worker: Waiter }] {
        assert_eq!(floor.refusal(refused), "C5");
    }
    floor.play(Stop);
    assert_eq!((floor.workers(0), floor.mover()), (vec!["b1", "g2"], 1));
}

#[test]
fn c6_a_jump_over_a_friend_costs_a_step() {
    let mut floor = floor(&[(HeadChef, "b2"), (Waiter, "c2")], &[], &[]);
    floor.walk("b2 c2", &[]);
    assert_eq!(floor.refusal(Stop), "C14");
    floor.walk("c2 d2 e2", &[]);
    assert_eq!((floor.workers(0), floor.mover()), (vec!["c2", "e2"], 1));
}

#[test]
fn c6_nobody_enters_a_rivals_space() {
    let floor = floor(&[(Waiter, "b2")], &[(Waiter, "c2")], &[]);
    assert_eq!(floor.refusal(floor.step("b2", "c2")), "C6");
}

#[test]
fn c7_the_loser_becomes_a_spill_and_a_winning_attacker_moves_on() {
    let start = || floor(&[(Bartender, "b2")], &[(Waiter, "d2")], &[]);
    let (mut won, mut lost) = (start(), start());
    won.walk("b2 c2 c1", &WIN);
    assert_eq!((won.workers(1), won.spills(), won.mover()), (vec![], vec!["d2"], 0));
    lost.walk("b2 c2", &LOSS);
    assert_eq!((lost.workers(0), lost.spills(), lost.mover()), (vec![], vec!["c2"], 1));
}

#[test]
fn c8_a_four_crosses_a_spill_and_a_three_spreads_it() {
    let start = || floor(&[(Waiter, "b2")], &[], &["c2"]);
    let (mut crossed, mut slipped) = (start(), start());
    crossed.walk("b2 c2 d2", &[4]);
    assert_eq!(crossed.spills(), ["c2"]);
    slipped.walk("b2 c2", &[3]);
    assert_eq!(slipped.legal(), ["c1", "d2", "c3"].map(|name| Spill { to: slipped.at(name) }));
    slipped.play(Spill { to: slipped.at("c3") });
    assert_eq!((slipped.spills(), slipped.mover()), (vec!["c2", "c3"], 1));
}

#[test]
fn c9_a_delivery_scores_and_the_worker_returns_to_the_supply() {
    let mut floor = floor(&[(Waiter, "k3")], &[], &[]);
    floor.walk("k3 l3", &[]);
    let side = floor.state.sides[0];
    assert_eq!((side.meals, side.workers, side.out, side.supply), (1, 0, 0, [4; 3]));
}

#[test]
fn c10_the_mover_orders_several_fights_and_must_have_them_all() {
    let mut floor = floor(&[(Bartender, "b2")], &[(Waiter, "c1"), (Waiter, "c3")], &[]);
    floor.walk("b2 c2", &[6, 6, 1, 1, 1, 1, 2, 2]);
    assert_eq!(floor.legal(), [floor.fight("c2", "c1"), floor.fight("c2", "c3")]);
    assert_eq!(floor.refusal(Stop), "C10");
    floor.play(floor.fight("c2", "c3"));
    assert_eq!((floor.workers(1), floor.spills()), (vec!["c1"], vec!["c2", "c3"]));
}

#[test]
fn c11_a_tie_is_rolled_again() {
    for (again, loser) in [([2, 2, 1, 1], 1), ([1, 1, 2, 2], 0)] {
        let mut floor = floor(&[(Bartender, "b2")], &[(Waiter, "d2")], &[]);
        floor.walk("b2 c2", &[[3, 4, 5, 2], again].concat());
        assert_eq!(floor.state.sides[loser].out, 0);
    }
}

#[test]
fn c12_others_walk_round_a_head_chef_unless_the_house_lets_them_jump() {
    let mut floor = floor(&[(Waiter, "b2")], &[(HeadChef, "c2")], &[]);
    assert_eq!(floor.refusal(floor.step("b2", "c2")), "C12");
    assert_eq!(floor.refusal(floor.fight("b2", "c2")), "C3");
    floor.game = Floor::new(BOARD, &[("head_chef", "jumpable")], 2, 0).game;
    floor.walk("b2 c2 d2", &[]);
    assert_eq!(floor.workers(1), ["c2"]);
}

#[test]
fn c12_a_head_chef_attacks_anyone_and_can_lose() {
    let mut floor = floor(&[(HeadChef, "b2")], &[(Waiter, "d2")], &[]);
    floor.walk("b2 c2", &LOSS);
    assert_eq!(floor.state.sides[0].out, 0);
}

#[test]
fn c13_a_beaten_worker_is_gone_unless_the_house_returns_it() {
    for (rule, waiters) in [("gone", 3), ("return", 4)] {
        let mut floor = floor(&[(Bartender, "b2")], &[(Waiter, "d2")], &[]);
        floor.game = Floor::new(BOARD, &[("lost_workers", rule)], 2, 0).game;
        floor.walk("b2 c2", &WIN);
        assert_eq!(floor.state.sides[1].supply, [4, 4, waiters]);
    }
}

#[test]
fn c14_spills_stay_unless_the_house_mops_them() {
    for (rule, spills) in [("stay", 1), ("mopped", 0)] {
        let mut floor = floor(&[(Waiter, "b2")], &[], &["c2"]);
        floor.game = Floor::new(BOARD, &[("spills", rule)], 2, 0).game;
        floor.walk("b2 c2", &[6]);
        assert_eq!((floor.spills().len(), floor.legal().contains(&Stop)), (spills, spills == 0));
    }
}

#[test]
fn c14_a_token_is_entered_only_with_a_free_space_in_reach() {
    let mut floor = floor(&[(HeadChef, "b2"), (Waiter, "d1")], &[], &["e2"]);
    floor.walk("b2 c2 d2", &[]);
    assert_eq!(["e2", "d1"].map(|to| floor.refusal(floor.step("d2", to))), ["C14"; 2]);
}

#[test]
fn c15_a_slip_ends_on_the_last_free_space() {
    let mut floor = floor(&[(Waiter, "b1")], &[], &["d1", "e1", "e2"]);
    floor.walk("b1 c1 d1 e1", &[6, 1]);
    assert_eq!((floor.workers(0), floor.spills()), (vec!["c1"], vec!["d1", "e1", "f1", "e2"]));
}

#[test]
fn c15_a_slip_with_no_free_neighbour_adds_no_spill() {
    let mut floor = floor(&[(Waiter, "c1")], &[], &["d1", "e1", "d2"]);
    floor.walk("c1 d1", &[1]);
    assert_eq!((floor.spills().len(), floor.mover()), (3, 1));
}

#[test]
fn c15_an_attacker_beaten_in_mid_jump_spills_on_its_last_free_space() {
    let mut floor = floor(&[(Bartender, "b2"), (Waiter, "d2")], &[(Waiter, "e2")], &[]);
    floor.walk("b2 c2 d2", &LOSS);
    assert_eq!((floor.workers(0), floor.spills()), (vec!["d2"], vec!["c2"]));
}

#[test]
fn c16_the_other_sides_diamond_and_customer_are_out_of_bounds() {
    let floor = floor(&[(Waiter, "k1"), (Waiter, "b3")], &[], &[]);
    assert_eq!(
        [floor.step("k1", "l1"), floor.step("b3", "a3")].map(|action| floor.refusal(action)),
        ["C16"; 2]
    );
}

#[test]
fn c16_a_diamond_never_holds_a_spill() {
    let mut floor = floor(&[(Bartender, "j1")], &[(Waiter, "l1")], &[]);
    floor.walk("j1 k1", &WIN);
    assert_eq!((floor.workers(1).len(), floor.spills().len()), (0, 0));
}

#[test]
fn c16_a_delivery_comes_before_any_fight() {
    let board = "game = 'point-chef'\nboard = '''\n1-o-A-o-2\n  |   |\nB-o---o\n'''";
    let mut floor = Floor::new(board, &[], 2, 0);
    floor.state.mover = 0;
    for (side, space) in [(0, 1), (1, 3)] {
        floor.state.sides[side].put(Bartender, space);
        floor.state.sides[side].out = 1;
    }
    floor.walk("b1 c1", &LOSS);
    assert_eq!((floor.state.sides[0].meals, floor.workers(1)), (1, vec!["d1"]));
}

#[test]
fn c17_two_passes_end_the_game_and_more_meals_wins() {
    for (meals, winners) in [(0, vec![]), (1, vec![1])] {
        let mut floor = floor(&[], &[], &[]);
        assert_eq!(floor.refusal(Pass), "C17");
        floor.state.sides.iter_mut().for_each(|side| side.supply = [0; 3]);
        floor.state.sides[1].meals = meals;
        floor.play(Pass);
        assert_eq!(floor.legal(), [Pass]);
        floor.play(Pass);
        assert_eq!(floor.winners(), Some(winners));
    }
}

#[test]
fn c17_the_turn_limit_ends_the_game() {
    let mut floor = floor(&[], &[], &[]);
    (floor.state.turns, floor.state.sides[0].meals) = (floor.game.turn_limit - 1, 1);
    floor.play(Place { worker: Waiter });
    assert_eq!((floor.winners(), floor.log.last()), (Some(vec![0]), Some(&Event::Limit)));
}

#[test]
fn c18_attacking_a_neighbour_costs_a_step() {
    let mut floor = floor(&[(HeadChef, "b2")], &[(Waiter, "c2")], &[]);
    floor.load_dice(&WIN);
    floor.play(floor.fight("b2", "c2"));
    floor.walk("b2 b1 c1", &[]);
    assert_eq!((floor.spills(), floor.mover()), (vec!["c2"], 1));
}
