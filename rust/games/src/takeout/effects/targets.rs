//! What each step can act on, as far as its player knows. The legal moves, the check, random play
//! and the questions that a player is asked all come from here.

use kitchen_engine::Seat;

use super::{KITCHEN_PEEK, Leg, MOST_EXTRAS, Place, Printed, Step, Way};
use crate::takeout::Takeout;
use crate::takeout::pile::{Card, Pile};
use crate::takeout::places::Spot;
use crate::takeout::state::{Playing, State};

/// A pick that a card in play is waiting for.
#[derive(Clone, Copy)]
pub struct Question {
    pub leg: Leg,
    pub from: Spot,
    pub to: Spot,
    /// Every copy that could be picked.
    pub choices: Pile,
    /// Its number among the picks along this leg, and how many those are.
    pub at: usize,
    pub count: usize,
}

/// Stands for a choice that a printed card doesn't have, so that it counts as one way.
const NO_CHOICE: Pile = Pile(1);

impl Takeout {
    /// Every card of the deck that may go along a leg.
    #[inline(always)]
    pub(crate) fn fitting(&self, leg: Leg) -> Pile {
        if leg.taste.0 != 0 {
            self.deck.with_taste(leg.taste)
        } else if leg.is_food_only() {
            self.deck.all_food
        } else {
            self.deck.all
        }
    }

    /// The cards that the mover can see at the start of a leg, and that may go along it.
    #[inline(always)]
    fn in_sight(&self, state: &State, leg: Leg, rival: Seat) -> Pile {
        let me = state.mover;
        let seen = match Spot::of(leg.from, me, rival) {
            Spot::Table => state.on_table,
            Spot::Spent => state.spent,
            Spot::Meal(seat) => state.player(seat).meal,
            Spot::Hand(seat) => state.known_hand(seat, me),
            end => {
                let shown = state.kitchen_from(end).take(KITCHEN_PEEK).map(|at| state.kitchen[at]);
                self.deck.pile(shown.filter(|slot| slot.seen.by(me)).map(|slot| slot.card))
            }
        };
        seen & self.fitting(leg)
    }

    /// How many cards could go along a leg, for all that the mover knows.
    fn supply(&self, state: &State, leg: Leg, rival: Seat) -> u32 {
        if leg.way == Way::Chosen || !leg.from.is_hidden() {
            self.in_sight(state, leg, rival).len()
        } else if leg.from.is_kitchen() {
            // T18 may yet find some.
            u32::MAX
        } else {
            state.player(rival).hand.len()
        }
    }

    /// T17: whether a step has something to act on. `held` is its card, which is still in the hand.
    pub(crate) fn has_target(&self, state: &State, step: Step, rival: Seat, held: Card) -> bool {
        let has_cards = |leg: Leg, rival| {
            let itself = leg.from == Place::MyHand && self.fitting(leg).has(held);
            self.supply(state, leg, rival) > u32::from(itself)
        };
        let holds = |from, to, rival| has_cards(Leg::new(from, to, Way::Random), rival);
        let against = |rival| match step {
            Step::Move(..) | Step::Trade(..) => {
                step.legs().1.iter().all(|&leg| has_cards(leg, rival))
            }
            Step::Swap(one, other) => holds(one, other, rival) || holds(other, one, rival),
            Step::Reveal(place) => holds(place, place, rival),
            Step::SkipRival => !state.player(rival).is_skipped,
            Step::Shield => !state.player(state.mover).is_shielded,
            Step::ExtraFood | Step::ExtraAction => state.extras.granted < MOST_EXTRAS,
        };
        if step.goes_round() { self.rivals(state.mover).any(against) } else { against(rival) }
    }

    /// The kinds that a printed card could take from a rival or the Table, and give in return.
    #[inline(always)]
    pub(crate) fn printed_targets(
        &self,
        state: &State,
        printed: Printed,
        rival: Seat,
    ) -> [Pile; 2] {
        let legs = printed.steps()[0].legs().1;
        let kinds = |at: usize| match legs.get(at) {
            Some(&leg) if leg.way == Way::Chosen => {
                self.in_sight(state, leg, rival) & self.deck.kinds
            }
            _ => NO_CHOICE,
        };
        [kinds(0), kinds(1)]
    }

    /// The step that a card in play has reached, and the rival whom it now concerns.
    pub(crate) fn step_of(&self, state: &State, playing: &Playing) -> Option<(Step, Seat)> {
        let step = *self.deck.effect(playing.card).steps.get(usize::from(playing.step))?;
        let in_turn = (state.mover + 1 + playing.round) % self.seats;
        Some((step, if step.goes_round() { in_turn } else { playing.rival }))
    }

    /// How many cards the mover picks along each of a step's chosen legs.
    pub(crate) fn picks_for(&self, state: &State, step: Step, rival: Seat) -> usize {
        let (count, legs) = step.legs();
        legs.iter().fold(count.into(), |most, &leg| self.supply(state, leg, rival).min(most))
            as usize
    }

    /// The pick that the mover must make now, if a card is waiting for one.
    pub(crate) fn question(&self, state: &State) -> Option<Question> {
        let playing = state.playing.as_ref()?;
        let (step, rival) = self.step_of(state, playing)?;
        let (count, picked) = (self.picks_for(state, step, rival), &playing.picked);
        let legs_done = picked.len().checked_div(count)?;
        let leg = *step.legs().1.iter().filter(|leg| leg.way == Way::Chosen).nth(legs_done)?;
        let (mut choices, earlier) =
            (self.in_sight(state, leg, rival), &picked[legs_done * count..]);
        for &card in earlier {
            choices.remove(self.deck.run(card));
        }
        let [from, to] = [leg.from, leg.to].map(|place| Spot::of(place, state.mover, rival));
        Some(Question { leg, from, to, choices, at: earlier.len(), count })
    }
}
