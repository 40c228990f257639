//! Picks a random legal action by counting, since a Ganbei alone can have dozens to list.

use std::hint::select_unpredictable;
use std::ops::Deref;

use kitchen_engine::{Chance, Seat};

use super::Takeout;
use super::action::Action;
use super::effects::Printed;
use super::pile::{Card, Pile};
use super::state::State;

impl Takeout {
    /// In how many ways a printed card could be played against one seat.
    #[inline(always)]
    fn ways(&self, state: &State, printed: Printed, rival: Seat) -> u32 {
        let [dishes, gives] = self.printed_targets(state, printed, rival);
        dishes.len() * gives.len()
    }

    /// In how many ways each printed card could be played. Each is named in a call of its own, so
    /// that the compiler reads its steps, and no game has to.
    #[inline(always)]
    fn printed_ways(&self, state: &State) -> [u32; 5] {
        let mut counts = [0; 5];
        counts[Printed::Fuwuyuan as usize] = self.ways(state, Printed::Fuwuyuan, state.mover);
        counts[Printed::Phrasebook as usize] = self.ways(state, Printed::Phrasebook, state.mover);
        for rival in self.rivals(state.mover) {
            counts[Printed::Chopsticks as usize] += self.ways(state, Printed::Chopsticks, rival);
            counts[Printed::Dabao as usize] += self.ways(state, Printed::Dabao, rival);
            counts[Printed::Ganbei as usize] += self.ways(state, Printed::Ganbei, rival);
        }
        counts
    }

    /// The way of playing a printed card that has this place in the list.
    #[inline(always)]
    fn nth_play(&self, state: &State, printed: Printed, card: Card, mut n: u32) -> Action {
        let mut found = (state.mover, 0);
        for rival in self.rivals(state.mover) {
            let ways = self.ways(state, printed, rival);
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

    /// Hands `then` what a pick from `list_legal` would give. Each sort of action has a call of its
    /// own, so that `then` is compiled for that sort alone.
    #[inline(always)]
    pub(super) fn random_action<S: Deref<Target = State>, R>(
        &self,
        state: S,
        listed: &mut Vec<Action>,
        chance: &mut Chance,
        then: impl FnOnce(S, Action) -> R,
    ) -> R {
        if !state.has_drawn {
            let has_kitchen = usize::from(state.kitchen_can_deal());
            let n = chance.below(has_kitchen + usize::from(!state.table.is_empty()));
            return if n < has_kitchen {
                then(state, Action::DrawKitchen)
            } else {
                then(state, Action::DrawTable)
            };
        }
        let (deck, hand) = (&self.deck, state.player(state.mover).hand & self.deck.kinds);
        let foods = (hand & deck.foods).unless(!state.may_serve());
        let actions: Pile = (hand & !deck.foods).unless(!state.may_act());
        let (serves, discards) = (foods.len(), hand.unless(!state.has_played()).len());
        let (mut ways, mut plays) = ([0; 5], 0);
        if actions.any() {
            ways = self.printed_ways(&state);
            plays = (0..5).map(|at| ways[at] * (actions & deck.with_printed[at]).len()).sum();
        }
        let count = serves + plays + discards;
        if state.playing.is_some() | (actions & deck.invented).any() | (count == 0) {
            let action = self.pick_from_the_list(&state, listed, chance);
            return then(state, action);
        }
        let n = chance.below(count as usize) as u32;
        if n < serves {
            return then(state, Action::Serve { card: foods.nth(n) });
        }
        if n >= serves + plays {
            return then(state, Action::Discard { card: hand.nth(n - serves - plays) });
        }
        let mut n = n - serves;
        let ways_of = |card| deck.printed(card).map_or(0, |printed| ways[printed as usize]);
        let holds_the_lot = |&card: &Card| n.checked_sub(ways_of(card)).map(|it| n = it).is_none();
        let card = actions.bits().find(holds_the_lot).expect("the lot is among the plays");
        macro_rules! play {
            ($printed:ident) => {{
                let action = self.nth_play(&state, Printed::$printed, card, n);
                then(state, action)
            }};
        }
        match deck.printed(card) {
            Some(Printed::Chopsticks) => play!(Chopsticks),
            Some(Printed::Dabao) => play!(Dabao),
            Some(Printed::Ganbei) => play!(Ganbei),
            Some(Printed::Phrasebook) => play!(Phrasebook),
            _ => then(state, Action::Fuwuyuan { card }),
        }
    }
}
