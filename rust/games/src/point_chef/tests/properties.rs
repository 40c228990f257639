use kitchen_engine::conformance::{check_coach, check_game, check_secrecy, session};
use proptest::prelude::*;

use super::BOARD;
use crate::point_chef::PointChef;
use crate::point_chef::state::{Phase, State, Worker, each};
use crate::position::seeded;

/// So tight that workers jam, and spills fill it.
const CORRIDOR: &str = "game = 'point-chef'\nboard = '''\n1-o-o-o-2\n  |X| |\nB-o-o-o-A\n'''";

fn tokens_are_conserved(game: &PointChef, state: &State) {
    let [first, second] = state.sides.map(|side| side.workers);
    assert_eq!((first & second, (first | second) & state.spills), (0, 0));
    assert_eq!(state.spills & !game.board.floor, 0);
    for (seat, side) in state.sides.iter().enumerate() {
        assert_eq!(side.workers & !game.board.open[seat], 0);
        let moving = (state.is_moving() && state.side() == seat).then_some(state.walk.worker);
        let out: Vec<_> =
            each(side.workers).map(|space| side.worker_at(space)).chain(moving).collect();
        assert!(out.len() == usize::from(side.out) && side.out <= 3);
        for worker in Worker::ALL {
            let held = out.iter().filter(|&&kind| kind == worker).count() as u8
                + side.supply[worker as usize];
            assert!(held == 4 || held < 4 && !game.workers_return);
        }
    }
    if state.phase == Phase::Walking {
        assert!(state.walk.steps < state.walk.worker.allowance());
    }
}

fn house_rules() -> impl Strategy<Value = [(&'static str, &'static str); 4]> {
    any::<[bool; 3]>().prop_map(|[jump, back, mop]| {
        [
            ("head_chef", if jump { "jumpable" } else { "blocks" }),
            ("lost_workers", if back { "return" } else { "gone" }),
            ("spills", if mop { "mopped" } else { "stay" }),
            ("bot_budget", "4"),
        ]
    })
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn conforms(seed: u64, rules in house_rules()) {
        for board in [BOARD, CORRIDOR] {
            check_game(session(board, &rules, 2, seed), tokens_are_conserved);
        }
    }

    #[test]
    fn any_game_can_be_reviewed(seed: u64, rules in house_rules()) {
        check_coach::<PointChef>(session(CORRIDOR, &rules, 2, seed));
    }

    #[test]
    fn bots_play_legally_and_know_no_dice_to_come(seed: u64, rules in house_rules()) {
        check_secrecy::<PointChef>(session(CORRIDOR, &rules, 2, seed), |_, _, _| false);
    }
}
