//! What a week keeps of a finished shift, for its debrief, its feats and its cards' growth.

use serde::{Deserialize, Serialize};

use super::Cost;
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::state::State;

/// What one card did in a shift.
#[derive(Clone, Serialize, Deserialize)]
pub struct Earned {
    pub name: String,
    pub fired: u32,
    /// The money that is directly its own. What a quicker kitchen earns is not counted.
    pub cents: i32,
    pub growth: u32,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Report {
    /// The takings, which are nothing if the sand ran out.
    pub cents: u32,
    pub stars: u32,
    pub sold: u32,
    pub lost: u32,
    pub streak: u32,
    pub favours: u32,
    pub buzz: u32,
    /// The mistake that cost most.
    pub cost: Option<Cost>,
    pub cards: Vec<Earned>,
}

impl DinnerRush {
    pub(in crate::dinner_rush) fn report(&self, state: &State) -> Report {
        let cards = self.twists.signs.iter().zip(&state.cards).map(|(sign, card)| Earned {
            name: sign.name.clone(),
            fired: card.fired,
            cents: card.cents,
            growth: card.growth,
        });
        Report {
            cents: 50 * self.takings(state),
            stars: self.stars(state).into(),
            sold: state.sold.len() as u32,
            lost: state.discarded.len() as u32,
            streak: state.best_streak.into(),
            favours: state.records.iter().map(|record| record.favours).sum(),
            buzz: state.buzz,
            cost: Self::costs(state).into_iter().next(),
            cards: cards.collect(),
        }
    }
}
