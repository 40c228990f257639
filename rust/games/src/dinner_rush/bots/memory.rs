//! What a bot remembers, and how it misremembers. Half of its mistakes go unnoticed.

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::Tick;

use super::Bot;
use super::limits::Limits;
use crate::dinner_rush::action::Action;
use crate::dinner_rush::pack::{Colour, Ingredient, MAX_STACK, Recipe};
use crate::dinner_rush::pieces::{Card, Role};
use crate::dinner_rush::state::RAIL;
use crate::dinner_rush::view::{LineCookPane, OrderView};

/// A card as the Cook remembers it.
#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub struct Recall {
    pub card: Card,
    pub stack: ArrayVec<Option<Ingredient>, MAX_STACK>,
    pub quality: Option<u8>,
}

impl Recall {
    /// An order of which nothing is remembered but the number of its dice.
    pub fn of(order: &OrderView) -> Self {
        Self { card: order.card, stack: order.stack.iter().map(|_| None).collect(), quality: None }
    }

    pub fn is_whole(&self) -> bool {
        self.quality.is_some() && self.stack.iter().all(Option::is_some)
    }
}

#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub struct Mind {
    /// Drawn at the bot's first look, and kept for the shift.
    pub limits: Option<Limits>,
    /// How often it has pressed each of `Action::ALL`.
    pub uses: [u8; Action::ALL.len()],
    pub last_look: Option<Tick>,
    /// When it last had work of its own, and when it last meant to throw.
    pub last_work: Tick,
    pub last_throw: Tick,
    /// The Cook's orders, as the rail has them.
    recalls: ArrayVec<Recall, RAIL>,
    /// For each role, the subject that it is thinking about and the tick when it will finish.
    thoughts: [(u64, Tick); 4],
    /// The card whose set the Sous-Chef has looked over, and its colours as remembered.
    pub looked_over: Option<Card>,
    pub order: ArrayVec<Option<Colour>, MAX_STACK>,
}

impl Mind {
    pub fn recall_of(&mut self, card: Card) -> &mut Recall {
        let mut recalls = self.recalls.iter_mut();
        recalls.find(|recall| recall.card == card).expect("the bot has listened to every order")
    }
}

impl Bot<'_> {
    /// Whether `role` has thought about `subject` for `time` ticks. A new subject starts the wait.
    pub(super) fn has_thought(&mut self, role: Role, subject: u64, time: Tick) -> bool {
        let thought = &mut self.mind.thoughts[role as usize];
        if thought.0 != subject + 1 {
            *thought = (subject + 1, self.view.clock + time);
        }
        self.view.clock >= thought.1
    }

    pub(super) fn clear_mind(&mut self, role: Role) {
        self.mind.thoughts[role as usize].0 = 0;
    }

    fn slips(&mut self, time: Tick) -> bool {
        self.chance.below(self.limits.memory as usize) < time as usize
    }

    fn muddled_quality(&mut self, quality: u8) -> u8 {
        quality.saturating_add_signed(self.chance.pick(&[-3, -2, -1, 1, 2, 3]))
    }

    /// The recipe as the bot remembers it, perhaps wrongly, after looking away for `time` ticks.
    pub(super) fn glance_at(&mut self, recipe: &Recipe, time: Tick) -> Recipe {
        let mut recipe = recipe.clone();
        if self.slips(time) {
            recipe.quality = self.muddled_quality(recipe.quality);
        }
        for wanted in &mut recipe.stack {
            if self.slips(time) {
                wanted.numbers.clear();
            }
        }
        recipe
    }

    pub(super) fn listen_and_forget(&mut self, cook: Option<&LineCookPane>) {
        let now = self.view.clock;
        let passed = now.saturating_sub(self.mind.last_look.replace(now).unwrap_or(now));
        for at in 0..self.mind.order.len() {
            if self.slips(passed) {
                let guess = self.chance.pick(&Colour::ALL);
                self.mind.order[at] = self.chance.percent(50).then_some(guess);
            }
        }
        let Some(pane) = cook else { return };
        let mut earlier = self.mind.recalls.take();
        for order in &pane.orders {
            let known = earlier.iter().position(|recall| recall.card == order.card);
            let mut recall = known.map_or_else(|| Recall::of(order), |at| earlier.remove(at));
            if self.slips(passed) {
                let quality = recall.quality.filter(|_| self.chance.percent(50));
                recall.quality = quality.map(|quality| self.muddled_quality(quality));
            }
            recall.quality = order.quality.or(recall.quality);
            for (part, heard) in recall.stack.iter_mut().zip(&order.stack) {
                if heard.is_some() {
                    *part = heard.cloned();
                } else if self.slips(passed) {
                    *part = part.take().and_then(|wanted| self.muddled(wanted, order.card, pane));
                }
            }
            self.mind.recalls.push(recall);
        }
    }

    /// A die that is already cooking reminds the Cook of its colour, but not of any numbers.
    fn muddled(
        &mut self,
        wanted: Ingredient,
        card: Card,
        pane: &LineCookPane,
    ) -> Option<Ingredient> {
        let cooked = pane.cooked.iter().map(|cooked| (cooked.card, cooked.die.colour));
        let flying = pane.flying.iter().map(|flight| (flight.card, flight.colour));
        let mut in_play =
            cooked.chain(flying).chain(pane.hand.iter().map(|die| (die.card, die.colour)));
        let is_in_sight = in_play.any(|die| die == (card, wanted.colour));
        if is_in_sight && wanted.numbers.is_empty() {
            return Some(wanted);
        }
        let colour = if is_in_sight { wanted.colour } else { self.chance.pick(&Colour::ALL) };
        self.chance.percent(50).then(|| Ingredient { colour, numbers: ArrayVec::new() })
    }
}
