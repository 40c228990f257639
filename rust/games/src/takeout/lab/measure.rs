//! What the lab counts: for each card, how often a player who was dealt it, or played it, won.

use kitchen_engine::simulation::tally::{Counts, Measure};
use kitchen_engine::{Chance, Log, MAX_SEATS, Outcome, Seat};

use crate::takeout::Takeout;
use crate::takeout::event::Event;
use crate::takeout::pile::{Card, Pile};
use crate::takeout::state::{Seen, Slot, Stack, State};

#[derive(Default)]
pub struct Notes {
    /// Each seat's first hand, and the kinds that it has played.
    dealt: [Pile; MAX_SEATS],
    played: [Pile; MAX_SEATS],
}

impl Measure for Takeout {
    const FIGURES: &'static [&'static str] = &["turns"];
    type Notes = Notes;

    /// Picks a copy at random. Taking the first would bias the others towards the deck's bottom.
    fn start_holding(
        &self,
        card: Card,
        lot: &mut Chance,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) -> State {
        let stack = |deck: &mut [Slot]| {
            let copies: Vec<_> = (0..deck.len()).filter(|&at| deck[at].card == card).collect();
            if !copies.is_empty() {
                deck.swap(lot.pick(&copies), deck.len() - 1);
            }
        };
        self.set_up(stack, chance, log)
    }

    fn reshuffle(&self, state: &mut State, chance: &mut Chance) {
        let is_unseen = |slot: &&mut Slot| slot.seen == Seen::NOBODY;
        let mut cards: Stack<_> =
            state.kitchen.iter_mut().filter(is_unseen).map(|it| it.card).collect();
        chance.shuffle(&mut cards);
        state.kitchen.iter_mut().filter(is_unseen).zip(cards).for_each(|(slot, it)| slot.card = it);
    }

    /// A row for each bit, so a kind's copies have rows of the same name.
    fn tables(&self) -> Vec<Counts> {
        let names = self.deck.faces.iter().map(|face| face.name.clone());
        vec![
            Counts::new("cards", names.clone(), &["played", "won"]),
            Counts::new("deals", names, &["dealt", "won"]),
        ]
    }

    fn first_notes(&self, state: &State) -> Notes {
        Notes { dealt: state.players.map(|player| player.hand), ..Notes::default() }
    }

    #[inline(always)]
    fn note(&self, event: Event, notes: &mut Notes, _: &mut [Counts]) {
        if let Event::Played { seat, action } = event
            && let Some(card) = action.card()
        {
            notes.played[usize::from(seat) % MAX_SEATS].0 |= 1 << (card & 127);
        }
    }

    fn sum_up(&self, state: &State, notes: &Notes, tables: &mut [Counts], figures: &mut Vec<i64>) {
        let winner = state.outcome.and_then(Outcome::sole_winner);
        // A shared win says nothing of the hands that were dealt.
        let dealt = notes.dealt.map(|hand| hand.unless(winner.is_none()));
        for (table, piles) in tables.iter_mut().zip([notes.played, dealt]) {
            piles.iter().flat_map(|pile| pile.bits()).for_each(|card| table.add(card.into(), 0));
            let won = winner.map_or(Pile::EMPTY, |seat| piles[usize::from(seat)]);
            won.bits().for_each(|card| table.add(card.into(), 1));
        }
        figures.push((state.turns + 1).min(self.turn_limit).into());
    }

    #[inline]
    fn leader(&self, state: &State) -> Option<Seat> {
        let counts = state.players.map(|player| player.score());
        let most = counts.into_iter().max().unwrap_or(0);
        let ahead: u8 = (0..MAX_SEATS).map(|seat| u8::from(counts[seat] == most) << seat).sum();
        ahead.is_power_of_two().then(|| ahead.trailing_zeros() as Seat)
    }
}
