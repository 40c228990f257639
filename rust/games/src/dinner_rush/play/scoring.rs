//! Money and stars.

use kitchen_engine::Score;

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::pieces::Ending;
use crate::dinner_rush::state::State;
use crate::dinner_rush::twists::Effect;

impl DinnerRush {
    /// D18: the tips and the sales, in half-dollars.
    pub(in crate::dinner_rush) fn tips_and_sales(&self, state: &State) -> (u32, u32) {
        let tips = state.tips.iter().map(|die| 2 * u32::from(die.face)).sum();
        let sales = state.sold.iter().map(|&card| u32::from(self.recipe(card).quality)).sum();
        let sales = self.twists.stretch(Effect::Sales, sales).saturating_sub(state.fines);
        (self.twists.stretch(Effect::Tips, tips), sales)
    }

    /// D18 and D24: tips and sales less refunds, in half-dollars.
    pub(in crate::dinner_rush) fn earnings(&self, state: &State) -> u32 {
        let (tips, sales) = self.tips_and_sales(state);
        self.less_refunds(state, tips + sales)
    }

    pub(in crate::dinner_rush) fn less_refunds(&self, state: &State, half_dollars: u32) -> u32 {
        half_dollars.saturating_sub(2 * self.tuning.head_chef.refund * state.refunds)
    }

    /// What the crew keeps, in half-dollars. A lost shift is worth nothing (D16).
    pub(in crate::dinner_rush) fn takings(&self, state: &State) -> u32 {
        if state.ending == Some(Ending::Lost) { 0 } else { self.earnings(state) }
    }

    /// D19: the stars that the takings earn.
    pub(in crate::dinner_rush) fn stars(&self, state: &State) -> u8 {
        self.stars_for(state, self.earnings(state))
    }

    /// The same, given the earnings. Every view needs both, and adding them up is slow.
    pub(in crate::dinner_rush) fn stars_for(&self, state: &State, earnings: u32) -> u8 {
        let takings = if state.ending == Some(Ending::Lost) { 0 } else { earnings };
        self.star_prices.iter().filter(|&&price| takings >= 2 * price).count() as u8
    }

    /// A drill's points are its longest run of good taps, and a shift's are its cents.
    pub(in crate::dinner_rush) fn points_and_stars(&self, state: &State) -> Score {
        let points = match self.drill {
            Some(role) => state.stations[role as usize].best_streak.into(),
            None => 50 * self.earnings(state),
        };
        Score { points, stars: self.stars(state) }
    }
}
