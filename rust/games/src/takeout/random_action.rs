//! Picks a random legal action by counting, since a Ganbei alone can have dozens to list.

use kitchen_engine::{Chance, Seat};

use super::Takeout;
use super::action::Action;
use super::pack::Effect;
use super::pile::{Card, Pile};
use super::state::State;

impl Takeout {
    /// The rival's dish with this place among all of theirs.
    #[inline]
    fn target(&self, state: &State, mut n: u32) -> (Seat, Card) {
        for seat in self.rivals(state.mover) {
            let dishes = state.player(seat).meal & self.deck.kinds;
            if n < dishes.len() {
                return (seat, dishes.nth(n));
            }
            n -= dishes.len();
        }
        unreachable!("there are so many dishes")
    }

    /// What a pick from `list_legal` would give.
    #[inline]
    pub(super) fn random_action(&self, state: &State, chance: &mut Chance) -> Action {
        let mut below = |count: u32| chance.below(count as usize) as u32;
        if !state.has_drawn {
            let has_kitchen = u32::from(state.kitchen_can_deal());
            let n = below(has_kitchen + u32::from(!state.table.is_empty()));
            return if n < has_kitchen { Action::DrawKitchen } else { Action::DrawTable };
        }
        let (deck, me) = (&self.deck, state.player(state.mover));
        let hand = me.hand & deck.kinds;
        let (foods, actions) = (hand & deck.foods, hand & !deck.foods);
        let (foods, actions) =
            (foods.unless(state.played_food), actions.unless(state.played_action));
        let (serves, discards) = (foods.len(), hand.unless(!state.has_played()).len());
        let (mut ways, mut plays, mut table) = ([0; 5], 0, Pile::EMPTY);
        if actions.any() {
            let dishes = |seat| (state.player(seat).meal & deck.kinds).len();
            let theirs = self.rivals(state.mover).map(dishes).sum();
            if (actions & deck.with(Effect::Phrasebook)).any() {
                table = self.on_table(state);
            }
            ways = [1, theirs, theirs, theirs * dishes(state.mover), table.len()];
            plays = actions.bits().map(|card| ways[deck.effect(card) as usize]).sum();
        }
        if serves + plays + discards == 0 {
            return Action::Waste { card: hand.nth(below(hand.len())) };
        }
        let n = below(serves + plays + discards);
        if n < serves {
            return Action::Serve { card: foods.nth(n) };
        }
        if n >= serves + plays {
            return Action::Discard { card: hand.nth(n - serves - plays) };
        }
        let mut n = n - serves;
        let holds_the_lot = |&card: &Card| {
            n.checked_sub(ways[deck.effect(card) as usize]).map(|rest| n = rest).is_none()
        };
        let card = actions.bits().find(holds_the_lot).expect("the lot is among the plays");
        match deck.effect(card) {
            Effect::Fuwuyuan => Action::Fuwuyuan { card },
            Effect::Phrasebook => Action::Phrasebook { card, dish: table.nth(n) },
            Effect::Ganbei => {
                let mine = me.meal & deck.kinds;
                let (seat, dish) = self.target(state, n / mine.len());
                Action::Ganbei { card, seat, dish, give: mine.nth(n % mine.len()) }
            }
            effect => match self.target(state, n) {
                (seat, dish) if effect == Effect::Dabao => Action::Dabao { card, seat, dish },
                (seat, dish) => Action::Chopsticks { card, seat, dish },
            },
        }
    }
}
