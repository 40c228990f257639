//! What the lab counts: for each card, how often a player who played it went on to win.

use kitchen_engine::simulation::tally::{Counts, Measure};
use kitchen_engine::{Chance, Log, MAX_SEATS, Seat};

use crate::takeout::Takeout;
use crate::takeout::event::Event;
use crate::takeout::pile::{Card, Pile};
use crate::takeout::state::State;

impl Measure for Takeout {
    const FIGURES: &'static [&'static str] = &["turns"];
    /// The kinds that each seat has played.
    type Notes = [Pile; MAX_SEATS];

    /// Picks a copy at random. Taking the first would bias the others towards the deck's bottom.
    fn start_holding(
        &self,
        card: Card,
        lot: &mut Chance,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) -> State {
        let stack = |deck: &mut [Card]| {
            let copies: Vec<_> = (0..deck.len()).filter(|&at| deck[at] == card).collect();
            if !copies.is_empty() {
                deck.swap(lot.pick(&copies), deck.len() - 1);
            }
        };
        self.set_up(stack, chance, log)
    }

    /// A row for each bit, of which only a kind's first is used.
    fn tables(&self) -> Vec<Counts> {
        vec![Counts::new(
            "cards",
            self.deck.faces.iter().map(|face| face.name.clone()),
            &["played", "won"],
        )]
    }

    #[inline]
    fn note(&self, event: Event, played: &mut Self::Notes, _: &mut [Counts]) {
        if let Event::Played { seat, action } = event
            && let Some(card) = action.card()
        {
            played[usize::from(seat)].0 |= 1 << card;
        }
    }

    fn sum_up(
        &self,
        state: &State,
        played: &Self::Notes,
        tables: &mut [Counts],
        figures: &mut Vec<i64>,
    ) {
        played.iter().flat_map(|pile| pile.bits()).for_each(|card| tables[0].add(card.into(), 0));
        if let Some(winner) = state.outcome.and_then(kitchen_engine::Outcome::sole_winner) {
            played[usize::from(winner)].bits().for_each(|card| tables[0].add(card.into(), 1));
        }
        figures.push((state.turns + 1).min(self.turn_limit).into());
    }

    #[inline]
    fn leader(&self, state: &State) -> Option<Seat> {
        let counts = state.players.map(|player| player.tastes.count());
        let most = counts.into_iter().max().unwrap_or(0);
        let ahead: u8 = (0..MAX_SEATS).map(|seat| u8::from(counts[seat] == most) << seat).sum();
        ahead.is_power_of_two().then(|| ahead.trailing_zeros() as Seat)
    }
}
