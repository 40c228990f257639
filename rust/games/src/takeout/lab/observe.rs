//! A seat's knowledge as numbers, its own seat first. Users' agents rely on this layout.

use kitchen_engine::{Numbers, Seat};

use crate::takeout::Takeout;
use crate::takeout::pile::Card;
use crate::takeout::state::State;

impl Takeout {
    #[inline]
    fn count(&self, out: &mut Numbers, cards: impl Iterator<Item = Card>) {
        let counts = out.block(self.deck.kind_count);
        cards.for_each(|card| counts[self.deck.kind_of(card)] += 1);
    }

    pub(crate) fn encode(&self, state: &State, seat: Seat, out: &mut Numbers) {
        self.count(out, state.player(seat).hand.bits());
        for player in [seat].into_iter().chain(self.rivals(seat)).map(|who| state.player(who)) {
            self.count(out, player.meal.bits());
            self.count(out, player.shown.bits());
            out.put(player.hand.len());
            out.all((0..6).map(|taste| player.tastes.0 >> taste & 1));
        }
        self.count(out, state.table.last().copied().into_iter());
        self.count(out, state.table.iter().copied());
        self.count(out, state.spent.bits());
        self.count(out, state.kitchen[..state.buried].iter().copied());
        out.all([state.kitchen.len(), seat.into()]);
        let is_to_move = state.outcome.is_none() && state.mover == seat;
        out.all([is_to_move, state.has_drawn, state.played_food, state.played_action]);
        out.put(state.turns);
    }
}
