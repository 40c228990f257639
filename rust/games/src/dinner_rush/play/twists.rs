//! The rules that only a twist brings into play, and what the kitchen is shown of them.

use arrayvec::ArrayVec;
use kitchen_engine::Tick;
use serde::Serialize;

use super::Report;
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::pack::{Ingredient, Recipe};
use crate::dinner_rush::pieces::{Card, DICE_PER_COLOUR, Die};
use crate::dinner_rush::state::{HANDFUL, State, Tally};
use crate::dinner_rush::twists::{Effect, MAX_TWISTS, Sign, Twists};

/// The order in which grills go out.
const COLD_GRILLS: [u8; 3] = [2, 4, 1];

#[derive(Serialize)]
pub struct DayView<'a> {
    name: &'a str,
    goal: u32,
    signs: &'a [Sign],
    /// What each sign's twist has done.
    tallies: ArrayVec<Tally, MAX_TWISTS>,
    buzz: u32,
    hurry: Tick,
    /// Present once the shift has ended.
    report: Option<Report>,
    cold_grills: &'a [u8],
    pub is_dark: bool,
    /// The dollars that a dish loses if its total is not exactly its quality.
    critic: i32,
    /// How many more dishes must be on the pass before any can go.
    pub party_lacks: usize,
}

/// Applies the quality twist to each recipe, within what its dice can make.
pub fn adjust(recipes: &mut [Recipe], twists: &Twists) {
    for recipe in recipes.iter_mut().filter(|_| twists.get(Effect::Quality) != 0) {
        let best: u8 = recipe.stack.iter().map(Ingredient::best_face).sum();
        let quality = i32::from(recipe.quality) + twists.get(Effect::Quality);
        recipe.quality = quality.clamp(1, recipe.quality.max(best - 1).into()) as u8;
    }
}

impl DinnerRush {
    pub(crate) fn stock(&self) -> [u8; 3] {
        [Effect::Green, Effect::Yellow, Effect::Brown]
            .map(|colour| DICE_PER_COLOUR.saturating_add_signed(self.twists.get(colour) as i8))
    }

    fn cold_grills(&self) -> &'static [u8] {
        &COLD_GRILLS[..self.twists.get(Effect::GrillsOut) as usize]
    }

    pub(crate) fn is_cold(&self, grill: u8) -> bool {
        self.cold_grills().contains(&grill)
    }

    pub(in crate::dinner_rush) fn is_hand_full(&self, state: &State) -> bool {
        state.cook.hand.len() as i32 >= HANDFUL as i32 + self.twists.get(Effect::Handful)
    }

    /// In half-dollars.
    pub(crate) fn critics_fine(&self, card: Card, stack: &[Die]) -> u32 {
        let is_exact = stack.iter().map(|die| die.face).sum::<u8>() == self.recipe(card).quality;
        if is_exact { 0 } else { 2 * self.twists.get(Effect::Critic) as u32 }
    }

    /// A party's dishes go out together, unless no more can come or it has waited long enough.
    pub(in crate::dinner_rush) fn party_lacks(&self, state: &State) -> usize {
        let (server, sous) = (&state.server, &state.sous);
        let is_more_coming =
            !self.is_out_of_orders(state) || sous.plating.is_some() || !sous.queue.is_empty();
        let is_late =
            state.chef.deck.is_empty() || server.party_waited >= self.tuning.twists.party_patience;
        if server.party_left > 0 || server.pass.is_empty() || is_late || !is_more_coming {
            return 0;
        }
        (self.twists.get(Effect::Party) as usize).saturating_sub(server.pass.len())
    }

    pub(in crate::dinner_rush) fn day_view(&self, state: &State) -> Option<DayView<'_>> {
        let twists = &self.twists;
        let lit = self.tuning.twists.light_cycle
            - self.tuning.twists.light_cycle * twists.get(Effect::Dark) as Tick / 100;
        (!twists.is_empty()).then(|| DayView {
            name: &twists.title,
            goal: twists.goal,
            signs: &twists.signs,
            tallies: state.cards.clone(),
            buzz: state.buzz,
            hurry: state.hurry,
            report: state.ending.map(|_| self.report(state)),
            cold_grills: self.cold_grills(),
            is_dark: state.clock % self.tuning.twists.light_cycle >= lit,
            critic: twists.get(Effect::Critic),
            party_lacks: self.party_lacks(state),
        })
    }
}
