//! Picks a random legal action by counting, since a Ganbei alone can have dozens to list.

use std::hint::select_unpredictable;

use kitchen_engine::Chance;

use super::Takeout;
use super::action::Action;
use super::effects::Printed;
use super::pile::{Card, Pile};
use super::state::State;

impl Takeout {
    /// In how many ways each printed card could be played.
    #[inline(always)]
    fn printed_ways(&self, state: &State) -> [u32; 5] {
        let ways = |printed, rival| {
            let [dishes, gives] = self.printed_targets(state, printed, rival);
            dishes.len() * gives.len()
        };
        let mut counts = [0; 5];
        for printed in [Printed::Fuwuyuan, Printed::Phrasebook] {
            counts[printed as usize] = ways(printed, state.mover);
        }
        for rival in self.rivals(state.mover) {
            for printed in [Printed::Chopsticks, Printed::Dabao, Printed::Ganbei] {
                counts[printed as usize] += ways(printed, rival);
            }
        }
        counts
    }

    /// The way of playing a printed card that has this place in the list.
    #[inline(always)]
    fn nth_play(&self, state: &State, printed: Printed, card: Card, mut n: u32) -> Action {
        let mut found = (state.mover, 0);
        for rival in self.rivals(state.mover) {
            let [dishes, gives] = self.printed_targets(state, printed, rival);
            let ways = dishes.len() * gives.len();
            found = select_unpredictable(n < ways, (rival, n), found);
            n = n.wrapping_sub(ways);
        }
        let (rival, n) = found;
        let [dishes, gives] = self.printed_targets(state, printed, rival);
        let targets = [dishes.nth(n / gives.len()), gives.nth(n % gives.len())];
        Action::printed(printed, card, rival, targets)
    }

    #[inline(never)]
    fn pick_from_the_list(
        &self,
        state: &State,
        listed: &mut Vec<Action>,
        chance: &mut Chance,
    ) -> Action {
        listed.clear();
        self.list_legal(state, listed);
        chance.pick(listed)
    }

    /// What a pick from `list_legal` would give.
    #[inline(always)]
    pub(super) fn random_action(
        &self,
        state: &State,
        listed: &mut Vec<Action>,
        chance: &mut Chance,
    ) -> Action {
        let (deck, hand) = (&self.deck, state.player(state.mover).hand & self.deck.kinds);
        if state.playing.is_some() || (hand & deck.invented).any() {
            return self.pick_from_the_list(state, listed, chance);
        }
        let mut below = |count: u32| chance.below(count as usize) as u32;
        if !state.has_drawn {
            let has_kitchen = u32::from(state.kitchen_can_deal());
            let n = below(has_kitchen + u32::from(!state.table.is_empty()));
            return if n < has_kitchen { Action::DrawKitchen } else { Action::DrawTable };
        }
        let foods = (hand & deck.foods).unless(!state.may_serve());
        let actions: Pile = (hand & !deck.foods).unless(!state.may_act());
        let (serves, discards) = (foods.len(), hand.unless(!state.has_played()).len());
        let ways = if actions.any() { self.printed_ways(state) } else { [0; 5] };
        let ways_of = |card| deck.printed(card).map_or(0, |printed| ways[printed as usize]);
        let plays: u32 = (0..5).map(|at| ways[at] * (actions & deck.with_printed[at]).len()).sum();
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
        let holds_the_lot = |&card: &Card| n.checked_sub(ways_of(card)).map(|it| n = it).is_none();
        let card = actions.bits().find(holds_the_lot).expect("the lot is among the plays");
        match deck.printed(card) {
            Some(Printed::Chopsticks) => self.nth_play(state, Printed::Chopsticks, card, n),
            Some(Printed::Dabao) => self.nth_play(state, Printed::Dabao, card, n),
            Some(Printed::Ganbei) => self.nth_play(state, Printed::Ganbei, card, n),
            Some(Printed::Phrasebook) => self.nth_play(state, Printed::Phrasebook, card, n),
            _ => Action::Fuwuyuan { card },
        }
    }
}
