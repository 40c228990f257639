//! Odds, and the safest way to each space. These inform players and bots, and decide nothing.

use std::sync::LazyLock;

use arrayvec::ArrayVec;
use serde::Serialize;

use super::PointChef;
use super::state::{SURE_FOOT, Space, Spaces, State, Walk, Worker, bit, each};

fn chance_of(total: u8) -> f64 {
    f64::from(6 - total.abs_diff(7)) / 36.0
}

/// The chance of winning by rolling again against `defence`, with no reroll left.
pub fn reroll_odds(defence: u8) -> f64 {
    (defence + 1..=12).map(chance_of).sum::<f64>() + chance_of(defence) / 2.0
}

/// A tie that is kept leaves the reroll for the next round, so the odds depend on themselves.
static WAITER_ODDS: LazyLock<f64> = LazyLock::new(|| {
    let round = |odds: f64, defence: u8| {
        let (losing, reroll) = ((2..defence).map(chance_of).sum::<f64>(), reroll_odds(defence));
        1.0 - losing - chance_of(defence) + losing * reroll + chance_of(defence) * reroll.max(odds)
    };
    (0..20).fold(0.5, |odds, _| {
        (2..=12).map(|defence| chance_of(defence) * round(odds, defence)).sum()
    })
});

/// An attacker's chance of winning, rerolling whenever that helps.
pub fn fight_odds(worker: Worker) -> f64 {
    if worker == Worker::Waiter { *WAITER_ODDS } else { 0.5 }
}

pub fn spill_odds(worker: Worker) -> f64 {
    let slip = f64::from(SURE_FOOT - 1) / 6.0;
    1.0 - if worker == Worker::Bartender { slip * slip } else { slip }
}

#[derive(Clone, Debug, Serialize)]
pub struct Route {
    /// The spaces to enter, ending with the destination.
    pub path: ArrayVec<Space, 8>,
    /// The chance of getting there.
    pub odds: f64,
    pub fights: u8,
    pub spills: u8,
    #[serde(skip)]
    beaten: Spaces,
}

impl Route {
    pub const START: Self =
        Self { path: ArrayVec::new_const(), odds: 1.0, fights: 0, spills: 0, beaten: 0 };
}

impl PointChef {
    pub(super) fn extend(&self, state: &State, worker: Worker, route: &Route, to: Space) -> Route {
        let mut longer = route.clone();
        longer.path.push(to);
        if state.spills & bit(to) != 0 {
            longer.spills += 1;
            longer.odds *= spill_odds(worker);
        }
        if to != self.board.customers[state.side()] {
            let foes = self.board.joined(to) & state.foes_of(worker) & !route.beaten;
            longer.beaten |= foes;
            longer.fights += foes.count_ones() as u8;
            longer.odds *= fight_odds(worker).powi(foes.count_ones() as i32);
        }
        longer
    }

    /// The safest route, and of those the shortest, to each space where a walk can end.
    pub(super) fn routes(&self, state: &State, walk: Walk) -> Vec<Route> {
        let (side, tokens) = (state.side(), state.tokens());
        let ahead =
            self.board.open[side] & !walk.visited & (!tokens | self.jumpable(state, walk.worker));
        let mut best: Vec<Option<Route>> = vec![None; self.board.spaces.len()];
        let mut ring = vec![(walk.at, Route::START)];
        for _ in 0..walk.steps {
            let mut improved = 0;
            for (from, route) in &ring {
                for to in each(self.board.joined(*from) & ahead) {
                    let longer = self.extend(state, walk.worker, route, to);
                    let known = &mut best[usize::from(to)];
                    if known.as_ref().is_none_or(|known| longer.odds > known.odds + 1e-9) {
                        *known = Some(longer);
                        improved |= bit(to);
                    }
                }
            }
            let onward = each(improved & !bit(self.board.customers[side]));
            ring = onward
                .filter_map(|space| Some((space, best[usize::from(space)].clone()?)))
                .collect();
        }
        (0..)
            .zip(best)
            .filter(|&(space, _)| tokens & bit(space) == 0)
            .filter_map(|(_, route)| route)
            .collect()
    }
}
