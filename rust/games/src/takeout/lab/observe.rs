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
        self.count(out, state.buried());
        out.all([state.kitchen.len(), seat.into()]);
        let is_to_move = state.outcome.is_none() && state.mover == seat;
        out.all([is_to_move, state.has_drawn, state.played_food, state.played_action]);
        out.put(state.turns);
        if self.deck.invented.any() {
            self.encode_inventions(state, seat, out);
        }
    }

    /// What only invented cards bring about. Other decks' observations leave it out.
    fn encode_inventions(&self, state: &State, seat: Seat, out: &mut Numbers) {
        for rival in self.rivals(seat) {
            self.count(out, state.known_hand(rival, seat).bits());
        }
        let known = state.kitchen.iter().rev().map(|it| Some(it.card).filter(|_| it.seen.by(seat)));
        self.count(out, known.clone().take(1).flatten());
        self.count(out, known.flatten());
        for player in [seat].into_iter().chain(self.rivals(seat)).map(|who| state.player(who)) {
            out.all([player.is_shielded, player.is_skipped]);
        }
        out.all([state.extras.foods, state.extras.actions]);
        let playing = state.playing.as_ref();
        self.count(out, playing.map(|it| it.card).into_iter());
        let rival = playing.map(|it| usize::from((it.rival + self.seats - seat) % self.seats));
        out.one_of(self.seats.into(), rival);
        out.put(playing.map_or(0, |it| it.step + 1));
        let picked = playing.filter(|_| state.mover == seat).into_iter().flat_map(|it| &it.picked);
        self.count(out, picked.copied());
    }
}
