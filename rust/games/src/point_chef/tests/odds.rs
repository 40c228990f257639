//! The odds that players are shown, against every roll of the dice and against play.

use kitchen_engine::Chance;

use super::floor;
use crate::point_chef::action::Action;
use crate::point_chef::route::{fight_odds, reroll_odds, spill_odds};
use crate::point_chef::state::Worker::{Bartender, HeadChef, Waiter};
use crate::point_chef::state::{Phase, Worker};

fn totals() -> impl Iterator<Item = u8> {
    (1..=6).flat_map(|first| (1..=6).map(move |second| first + second))
}

/// The mean over all 1,296 rolls of attack and defence.
fn over_all_rolls(value: impl Fn(u8, u8) -> f64) -> f64 {
    let rolls = totals().flat_map(|attack| totals().map(move |defence| (attack, defence)));
    rolls.map(|(attack, defence)| value(attack, defence)).sum::<f64>() / 1296.0
}

#[track_caller]
fn assert_exact(shown: f64, counted: f64) {
    assert!((shown - counted).abs() < 1e-12, "{shown} is not {counted}");
}

#[test]
fn fight_odds_match_enumeration() {
    let wins = over_all_rolls(|attack, defence| f64::from(attack > defence));
    let plain = wins / over_all_rolls(|attack, defence| f64::from(attack != defence));
    assert_exact(fight_odds(HeadChef), plain);
    assert_exact(fight_odds(Bartender), plain);

    let rerolled = |defence: u8| {
        let worth = |attack| f64::from(attack > defence) + f64::from(attack == defence) * plain;
        totals().map(worth).sum::<f64>() / 36.0
    };
    (2..=12).for_each(|defence| assert_exact(reroll_odds(defence), rerolled(defence)));

    // The Waiter keeps ties from some total up, and picks the total that does best.
    let keeping_from = |least: u8| {
        let kept = |attack, defence| attack == defence && defence >= least;
        let won = over_all_rolls(|attack, defence| {
            if attack > defence {
                1.0
            } else {
                f64::from(!kept(attack, defence)) * rerolled(defence)
            }
        });
        won / (1.0 - over_all_rolls(|attack, defence| f64::from(kept(attack, defence))))
    };
    assert_exact(fight_odds(Waiter), (2..=13).map(keeping_from).fold(0.0, f64::max));
}

#[test]
fn spill_odds_match_enumeration() {
    let rolls = || (1..=6).flat_map(|first| (1..=6).map(move |second: u8| (first, second)));
    let once = rolls().filter(|&(first, _): &(u8, u8)| first >= 4).count();
    let twice = rolls().filter(|&(first, second)| first.max(second) >= 4).count();
    for (worker, crossings) in [(HeadChef, once), (Bartender, twice), (Waiter, once)] {
        assert_exact(spill_odds(worker), crossings as f64 / 36.0);
    }
}

#[test]
fn a_route_succeeds_as_often_as_it_says() {
    for worker in Worker::ALL {
        let mut floor = floor(&[(worker, "b2")], &[(Bartender, "e2")], &["c2"]);
        let start = floor.state;
        let path = [floor.at("c2"), floor.at("d2")];
        let routes = floor.game.routes(&start, start.walk_from(floor.at("b2")));
        let nothing = crate::point_chef::route::Route::START;
        let route =
            path.iter().fold(nothing, |so_far, &to| floor.game.extend(&start, worker, &so_far, to));
        let safest = routes.iter().find(|other| other.path.last() == path.last()).unwrap();
        assert!(safest.odds >= route.odds);
        let mut arrivals = 0;
        for seed in 0..20_000 {
            (floor.state, floor.chance) = (start, Chance::new(seed));
            floor.play(floor.step("b2", "c2"));
            while floor.state.is_moving() && floor.state.sides[1].out == 1 {
                floor.play(match floor.state.phase {
                    Phase::Walking => floor.step("c2", "d2"),
                    Phase::Duel { attack, defence: defence @ 6.., .. } if attack == defence => {
                        Action::Keep
                    }
                    _ => Action::Reroll,
                });
            }
            arrivals += u32::from(floor.state.sides[1].out == 0);
        }
        assert!((f64::from(arrivals) / 20_000.0 - route.odds).abs() < 0.012, "{worker:?}");
    }
}
