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
        self.count(out.part("hand"), state.player(seat).hand.bits());
        for (at, who) in [seat].into_iter().chain(self.rivals(seat)).enumerate() {
            let player = state.player(who);
            self.count(out.part(format_args!("meal_{at}")), player.meal.bits());
            self.count(out.part(format_args!("shown_{at}")), player.shown.bits());
            out.part(format_args!("hand_size_{at}")).put(player.hand.len());
            out.part(format_args!("tastes_{at}")).all((0..6).map(|bit| player.tastes.0 >> bit & 1));
        }
        self.count(out.part("table_top"), state.table.last().copied().into_iter());
        self.count(out.part("table"), state.table.iter().copied());
        self.count(out.part("spent"), state.spent.bits());
        self.count(out.part("buried"), state.buried());
        out.part("kitchen_size").put(state.kitchen.len());
        out.part("seat").put(seat);
        out.part("is_to_move").put(state.outcome.is_none() && state.mover == seat);
        out.part("has_drawn").put(state.has_drawn);
        out.part("played_food").put(state.played_food);
        out.part("played_action").put(state.played_action);
        out.part("turns").put(state.turns);
        if self.deck.invented.any() {
            self.encode_inventions(state, seat, out);
        }
    }

    /// What only invented cards bring about. Other decks' observations leave it out.
    fn encode_inventions(&self, state: &State, seat: Seat, out: &mut Numbers) {
        for (at, rival) in (1..).zip(self.rivals(seat)) {
            self.count(out.part(format_args!("known_{at}")), state.known_hand(rival, seat).bits());
        }
        let known = state.kitchen.iter().rev().map(|it| Some(it.card).filter(|_| it.seen.by(seat)));
        self.count(out.part("kitchen_top"), known.clone().take(1).flatten());
        self.count(out.part("known_in_kitchen"), known.flatten());
        let players = [seat].into_iter().chain(self.rivals(seat)).map(|who| state.player(who));
        out.part("shielded").all(players.clone().map(|player| player.is_shielded));
        out.part("skipped").all(players.map(|player| player.is_skipped));
        out.part("extra_foods").put(state.extras.foods);
        out.part("extra_actions").put(state.extras.actions);
        let playing = state.playing.as_ref();
        self.count(out.part("playing"), playing.map(|it| it.card).into_iter());
        let rival = playing.map(|it| usize::from((it.rival + self.seats - seat) % self.seats));
        out.part("playing_against").one_of(self.seats.into(), rival);
        out.part("playing_step").put(playing.map_or(0, |it| it.step + 1));
        let picked = playing.filter(|_| state.mover == seat).into_iter().flat_map(|it| &it.picked);
        self.count(out.part("picked"), picked.copied());
    }
}
