//! Estimates what each role's mistakes cost, for the summary at the end of a shift.

use std::cmp::Reverse;

use kitchen_engine::{TICKS_PER_SECOND, Tick};
use serde::{Deserialize, Serialize};

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::pieces::Role;
use crate::dinner_rush::state::State;

/// About what a second is worth to a kitchen that is going well.
const CENTS_A_SECOND: u32 = 80;
/// About what a dish earns before any bonus.
const DOLLARS_A_DISH: u32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// Dishes that were dropped, or were wrong.
    Drops,
    Refunds,
    /// Seconds with work in hand and no tap.
    Stillness,
    /// Seconds of sand lost by flipping early.
    EarlyFlips,
    /// Tips that were not sixes.
    SmallTips,
    /// Diners who left before their tickets were called.
    Walkouts,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Cost {
    pub cause: Cause,
    pub role: Role,
    count: u32,
    /// The estimated loss.
    dollars: u32,
}

impl DinnerRush {
    /// The shift's losses, the largest first.
    pub(in crate::dinner_rush) fn costs(state: &State) -> Vec<Cost> {
        let cost = |cause, role, count, dollars| Cost { cause, role, count, dollars };
        let time = |cause, role, ticks: Tick| {
            let seconds = ticks / TICKS_PER_SECOND;
            cost(cause, role, seconds, seconds * CENTS_A_SECOND / 100)
        };
        let (small, short) = state.small_tips;
        let walkouts = state.walkouts.into();
        let mut costs = vec![
            cost(Cause::Refunds, Role::HeadChef, state.refunds, state.till.refunds / 2),
            time(Cause::EarlyFlips, Role::HeadChef, state.chef.wasted),
            cost(Cause::SmallTips, Role::LineCook, small, short),
            cost(Cause::Walkouts, Role::LineCook, walkouts, walkouts * DOLLARS_A_DISH),
        ];
        for role in Role::ALL {
            let (record, station) = (state.records[role as usize], state.stations[role as usize]);
            costs.push(cost(Cause::Drops, role, station.drops.into(), record.waste / 2));
            costs.push(time(Cause::Stillness, role, record.dawdled));
        }
        costs.retain(|cost| cost.dollars > 0);
        costs.sort_by_key(|cost| Reverse(cost.dollars));
        costs
    }
}
