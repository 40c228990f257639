//! Money and stars.

use kitchen_engine::Score;

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::pieces::Ending;
use crate::dinner_rush::state::State;
use crate::dinner_rush::twists::Effect;

impl DinnerRush {
    /// D18: the tips and the sales, in half-dollars.
    pub(in crate::dinner_rush) fn tips_and_sales(&self, state: &State) -> (u32, u32) {
        let till = state.till;
        let sales = self.twists.stretch(Effect::Sales, till.sales).saturating_sub(till.fines);
        (self.twists.stretch(Effect::Tips, till.tips), sales)
    }

    /// Tips, sales and bonuses, in half-dollars.
    pub(super) fn gross(&self, state: &State) -> u32 {
        let (tips, sales) = self.tips_and_sales(state);
        tips + sales + state.till.bonus
    }

    /// D18 and D24: tips, sales and bonuses less refunds, in half-dollars.
    pub(in crate::dinner_rush) fn earnings(&self, state: &State) -> u32 {
        self.gross(state).saturating_sub(state.till.refunds)
    }

    /// What the crew keeps, in half-dollars. A lost shift is worth nothing (D16).
    pub(in crate::dinner_rush) fn takings(&self, state: &State) -> u32 {
        if state.ending == Some(Ending::Lost) { 0 } else { self.earnings(state) }
    }

    /// D19: the stars that the takings earn. They rate the cooking, so cards that react are left out.
    pub(in crate::dinner_rush) fn stars(&self, state: &State) -> u8 {
        let cards = state.cards.iter().zip(&self.twists.signs);
        let reacted = cards.filter(|(_, sign)| sign.reaction.is_some()).map(|(card, _)| card.cents);
        let takings = self.takings(state).saturating_sub(reacted.sum::<i32>().max(0) as u32 / 50);
        self.star_prices.iter().filter(|&&price| takings >= 2 * price).count() as u8
    }

    /// A drill's points are its longest run of good taps, and a shift's are its cents.
    pub(in crate::dinner_rush) fn points_and_stars(&self, state: &State) -> Score {
        let points = match self.drill {
            Some(role) => state.stations[role as usize].best_streak.into(),
            None => 50 * self.earnings(state),
        };
        let seats = state.players.iter().enumerate();
        let assisted = seats.map(|(seat, player)| u8::from(player.was_ever_wide) << seat).sum();
        Score { points, stars: self.stars(state), assisted }
    }
}
