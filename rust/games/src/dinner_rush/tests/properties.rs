use kitchen_engine::conformance::{check_game, session};
use kitchen_engine::{Budget, Game, Halt, Level, Viewer};
use proptest::prelude::*;

use super::{Kitchen, MENU};
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::action::Action;
use crate::dinner_rush::state::{Errand, State};
use crate::position::seeded;

fn everything_is_in_one_place(game: &DinnerRush, state: &State) {
    let State { chef, cook, sous, server, .. } = state;
    let mut dice = cook.pantry;
    let in_dishes = state.dishes().flat_map(|dish| dish.stack.iter().chain(&dish.tray));
    let grilled = cook.grills.iter().map(|cooked| &cooked.die);
    let colours = state.tips.iter().chain(grilled).chain(in_dishes).map(|die| die.colour);
    colours
        .chain(cook.flight.map(|flight| flight.colour))
        .for_each(|colour| dice[colour as usize] += 1);
    assert_eq!(dice, [10; 3]);
    assert_eq!(usize::from(sous.plates) + state.dishes().count() - sous.queue.len(), 4);

    let mut cards = [&chef.deck[..], &chef.hand, &state.sold, &state.discarded].concat();
    cards.extend(state.dishes().map(|dish| dish.card));
    // The card of a dish that is giving tips is among the sales already.
    if server.errand == Errand::Tipping {
        cards.pop();
    }
    let count = cards.len();
    cards.sort_unstable();
    cards.dedup();
    assert_eq!((count, cards.len()), (game.cards_dealt, game.cards_dealt));
    assert!(chef.rail.iter().all(|card| chef.hand.contains(card)));
}

pub fn house_rules() -> impl Strategy<Value = Vec<(&'static str, &'static str)>> {
    let rules = vec![
        ("recipes", "hard"),
        ("head_chef", "hard"),
        ("line_cook", "medium"),
        ("sous_chef", "hard"),
        ("server", "hard"),
        ("tips", "up-to-two"),
        ("shift", "short"),
        ("auto_flip", "on"),
    ];
    prop::sample::subsequence(rules, 0..=4)
}

/// Bots that also hit stray keys reach every corner, which mashing alone never does.
fn play_clumsily(mut kitchen: Kitchen, seats: u8) -> Kitchen {
    let mut whim = kitchen.chance.clone();
    let mut plans = vec![(0, None); seats.into()];
    for tick in 0..20_000 {
        for (seat, (due, planned)) in (0..).zip(&mut plans) {
            let stray =
                whim.percent(1).then(|| whim.pick(&Action::ALL)).filter(|&key| key != Action::Flip);
            let mut taps = vec![stray];
            if *due <= tick {
                taps.push(planned.take());
                if taps[1].is_none() {
                    let view = kitchen.game.view(&kitchen.state, Viewer::Seat(seat));
                    let decision = kitchen.game.decide(
                        Level::Hard,
                        &view,
                        Budget { playouts: 0, halt: &Halt::default() },
                        &mut whim,
                    );
                    (*due, *planned) = (tick + decision.delay, decision.action);
                }
            }
            for action in taps.into_iter().flatten() {
                if kitchen.winners().is_none()
                    && kitchen.game.check(&kitchen.state, seat, action).is_ok()
                {
                    kitchen.tap(action);
                }
            }
        }
        kitchen.wait(1);
        everything_is_in_one_place(&kitchen.game, &kitchen.state);
    }
    kitchen
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn conforms(seed: u64, rules in house_rules()) {
        for seats in 2..=4 {
            check_game(session(MENU, &rules, seats, seed), everything_is_in_one_place);
        }
    }

    #[test]
    fn a_busy_kitchen_loses_no_die_plate_or_card(seed: u64, seats in 2..=4_u8, rules in house_rules()) {
        let state = play_clumsily(Kitchen::new(MENU, &rules, seats, seed), seats).state;
        prop_assert!(state.sold.len() + state.discarded.len() > 1);
    }
}

#[test]
fn a_drill_keeps_its_role_fed() {
    for (at, role) in ["head-chef", "line-cook", "sous-chef", "server"].into_iter().enumerate() {
        let state = play_clumsily(Kitchen::new(MENU, &[("practice", role)], 4, 1), 4).state;
        assert!(state.stations[at].best_streak >= 5 && state.ending.is_none(), "{role}");
    }
}
