use kitchen_engine::conformance::{check_game, session};
use kitchen_engine::{Game, Level, RealTime, Viewer};
use proptest::prelude::*;

use super::{Kitchen, kitchen};
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::action::Action;
use crate::dinner_rush::bots::Mind;
use crate::dinner_rush::state::{Errand, State};
use crate::dinner_rush::tests::MENU;
use crate::position::seeded;

fn house_rules() -> impl Strategy<Value = Vec<(&'static str, &'static str)>> {
    let rules = vec![
        ("recipes", "hard"),
        ("head_chef", "hard"),
        ("line_cook", "medium"),
        ("sous_chef", "hard"),
        ("server", "hard"),
        ("tips", "two"),
        ("shift", "short"),
        ("auto_flip", "on"),
    ];
    prop::sample::subsequence(rules, 0..=4)
}

pub fn everything_is_in_one_place(game: &DinnerRush, state: &State) {
    let State { chef, cook, sous, server, .. } = state;
    let mut dice = cook.pantry;
    let in_dishes = state.dishes().flat_map(|dish| dish.stack.iter().chain(&dish.tray));
    let grilled = cook.cooked.iter().map(|cooked| &cooked.die);
    let rolled = state.tips.iter().chain(grilled).chain(in_dishes).map(|die| die.colour);
    let loose = cook.flights.iter().map(|die| die.colour).chain(cook.floor.iter().map(|die| die.0));
    rolled.chain(loose).chain(cook.hand.clone()).for_each(|colour| dice[colour as usize] += 1);
    assert_eq!(dice, [10; 3]);
    assert_eq!(usize::from(sous.plates) + state.dishes().count() - sous.queue.len(), 4);

    let mut cards = [&chef.deck[..], &chef.hand, &state.sold, &state.discarded].concat();
    // The card of a dish that is giving tips is among the sales already.
    let unsold = state.dishes().count() - usize::from(server.errand == Errand::Tipping);
    cards.extend(state.dishes().take(unsold).map(|dish| dish.card));
    cards.sort_unstable();
    assert!(cards.is_sorted_by(|a, b| a < b) && cards.len() <= game.cards_dealt);
    assert!(chef.rail.iter().all(|card| chef.hand.contains(card)));
}

/// Hard bots that also hit stray keys reach every corner, which mashing alone never does.
pub fn play_clumsily(mut kitchen: Kitchen, seats: u8) -> Kitchen {
    let mut random = kitchen.chance.clone();
    let mut bots: Vec<_> = (0..seats).map(|seat| (seat, 0, None, Mind::default())).collect();
    for tick in 0..20_000 {
        for (seat, due, planned, mind) in &mut bots {
            let stray = (random.below(400) == 0).then(|| random.pick(&Action::ALL));
            let ready = planned.take_if(|_| *due <= tick);
            if *due <= tick && ready.is_none() {
                let view = kitchen.game.view(&kitchen.state, Viewer::Seat(*seat));
                let decision = kitchen.game.react(Level::Hard, &view, mind, &mut random);
                (*due, *planned) = (tick + decision.delay, decision.action);
            }
            for action in stray.into_iter().chain(ready) {
                let is_on = kitchen.winners().is_none();
                if is_on && kitchen.game.check(&kitchen.state, *seat, action).is_ok() {
                    kitchen.tap(action);
                }
            }
        }
        kitchen.wait(1);
        everything_is_in_one_place(&kitchen.game, &kitchen.state);
    }
    kitchen
}

fn no_ticket_is_dead(game: &DinnerRush, state: &State) {
    everything_is_in_one_place(game, state);
    assert!(
        state.chef.hand.iter().all(|&card| game.recipe(card).can_be_made_from(state.dice_left()))
    );
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn conforms(seed: u64, rules in house_rules()) {
        for seats in 2..=4 {
            check_game(session(MENU, &rules, seats, seed), no_ticket_is_dead);
        }
    }

    #[test]
    fn a_busy_kitchen_loses_no_die_or_plate(seed: u64, seats in 2..=4_u8, rules in house_rules()) {
        let state = play_clumsily(Kitchen::new(MENU, &rules, seats, seed), seats).state;
        prop_assert!(state.sold.len() + state.discarded.len() > 0);
    }
}

#[test]
fn a_drill_keeps_its_role_fed() {
    for (at, role) in ["head-chef", "line-cook", "sous-chef", "server"].into_iter().enumerate() {
        let state = play_clumsily(Kitchen::new(MENU, &[("practice", role)], 4, 1), 4).state;
        assert!(state.stations[at].best_streak >= 5 && state.ending.is_none(), "{role}");
    }
}

#[test]
fn only_the_chef_can_tell_one_uncalled_card_from_another() {
    let (one, mut other) = (kitchen(&[]), kitchen(&[]));
    let chef = &mut other.state.chef;
    std::mem::swap(&mut chef.hand[1], &mut chef.deck[0]);
    let [one, other] = [one, other].map(|mut kitchen| {
        kitchen.say(5);
        let viewers = [0, 1, 2, 3].map(Viewer::Seat).into_iter();
        let views = viewers.chain([Viewer::Public, Viewer::Screen(0b1110)]);
        let json = |viewer| serde_json::to_string(&kitchen.game.view(&kitchen.state, viewer));
        views.map(|viewer| json(viewer).unwrap()).collect::<Vec<_>>()
    });
    assert_ne!(one[0], other[0]);
    assert_eq!(one[1..], other[1..]);
}

#[test]
fn one_roles_taps_do_not_change_anothers_dice() {
    let (mut one, mut other) = (kitchen(&[]), kitchen(&[]).carrying(2, "G2 G2"));
    for grill in 0..5 {
        one.throw_on(grill);
        other.throw_on(grill);
    }
    assert_eq!((one.state.cook.dice().len(), one.state.cook.dice()), (5, other.state.cook.dice()));
}
