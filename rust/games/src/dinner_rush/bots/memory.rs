//! What a bot remembers, and how it misremembers. Half of its mistakes go unnoticed.

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::Tick;

use super::Bot;
use crate::dinner_rush::pack::{Colour, Ingredient, MAX_STACK, Recipe};
use crate::dinner_rush::pieces::{Card, Role};
use crate::dinner_rush::view::LineCookPane;

/// A card as the Cook remembers it.
#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub struct Recall {
    pub card: Card,
    /// Empty until the number of dice has been heard.
    pub stack: ArrayVec<Option<Ingredient>, MAX_STACK>,
    pub quality: Option<u8>,
}

impl Recall {
    pub fn is_whole(&self) -> bool {
        self.quality.is_some() && self.stack.iter().all(Option::is_some)
    }
}

#[derive(Clone, Default, BorshSerialize, BorshDeserialize)]
pub struct Mind {
    pub last_look: Option<Tick>,
    pub recall: Recall,
    /// For each role, the subject that it is thinking about and the tick when it will finish.
    thoughts: [(u64, Tick); 4],
    /// The card whose set the Sous-Chef has looked over, and its ingredients as remembered.
    pub looked_over: Option<Card>,
    pub order: ArrayVec<Option<Ingredient>, MAX_STACK>,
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
        self.chance.below(self.memory as usize) < time as usize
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
                let guess =
                    Ingredient { colour: self.chance.pick(&Colour::ALL), numbers: ArrayVec::new() };
                self.mind.order[at] = self.chance.percent(50).then_some(guess);
            }
        }
        let Some(pane) = cook else { return };
        let mut recall = std::mem::take(&mut self.mind.recall);
        let Some(card) = pane.ticket else { return };
        if recall.card != card {
            recall = Recall { card, ..Recall::default() };
        }
        if self.slips(passed) {
            recall.quality = recall
                .quality
                .filter(|_| self.chance.percent(50))
                .map(|quality| self.muddled_quality(quality));
        }
        for part in &mut recall.stack {
            if self.slips(passed) {
                *part = part.take().and_then(|wanted| self.muddled(wanted, pane));
            }
        }
        for words in pane.notes.iter().chain(&pane.heard).filter(|words| words.card == card) {
            recall.stack.extend((recall.stack.len()..words.dice).map(|_| None));
            recall.quality = words.quality.or(recall.quality);
            if let Some(wanted) = words.ingredient {
                recall.stack[usize::from(words.part) - 1] = Some(wanted.clone());
            }
        }
        self.mind.recall = recall;
    }

    /// A die that is already cooking reminds the Cook of its colour, but not of any numbers.
    fn muddled(&mut self, wanted: Ingredient, pane: &LineCookPane) -> Option<Ingredient> {
        let in_play = pane
            .cooked
            .iter()
            .map(|cooked| cooked.die.colour)
            .chain(pane.flying.iter().map(|flight| flight.colour));
        let is_in_sight =
            in_play.chain(pane.hand.iter().copied()).any(|colour| colour == wanted.colour);
        if is_in_sight && wanted.numbers.is_empty() {
            return Some(wanted);
        }
        let colour = if is_in_sight { wanted.colour } else { self.chance.pick(&Colour::ALL) };
        self.chance.percent(50).then(|| Ingredient { colour, numbers: ArrayVec::new() })
    }
}
