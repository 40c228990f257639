//! How near to a whole meal a hand can bring its player.

use super::unseen::Unseen;
use crate::takeout::pack::{Deck, Effect, Tastes};
use crate::takeout::pile::Pile;

const FETCHERS: [Effect; 3] = [Effect::Chopsticks, Effect::Ganbei, Effect::Phrasebook];

/// A hand, and the dishes that its actions could fetch.
#[derive(Clone, Copy)]
pub struct Reach<'a> {
    pub deck: &'a Deck,
    pub hand: Pile,
    pub wanted: Tastes,
    pub on_table: Pile,
    pub in_other_meals: Pile,
    /// Whether the meal has a dish to give in a Ganbei.
    pub has_a_spare: bool,
}

impl Reach<'_> {
    fn fetched_by(&self, effect: Effect) -> Pile {
        match effect {
            Effect::Phrasebook => self.on_table,
            Effect::Chopsticks => self.in_other_meals,
            Effect::Ganbei if self.has_a_spare => self.in_other_meals,
            _ => Pile::EMPTY,
        }
    }

    fn fetched(&self) -> Pile {
        let held =
            FETCHERS.into_iter().filter(|&effect| (self.hand & self.deck.with(effect)).any());
        held.fold(Pile::EMPTY, |all, effect| all | self.fetched_by(effect))
    }

    /// What each food that helps would serve, and serving nothing.
    fn servings(&self) -> impl Iterator<Item = Tastes> {
        let foods = (self.hand & self.deck.offering(self.wanted)[0]).bits();
        foods.map(|card| self.deck.tastes(card)).chain([Tastes(0)])
    }

    fn lacking_with(&self, served: Tastes, fetched: Pile) -> u8 {
        let left = Tastes(self.wanted.0 & !served.0);
        left.count() - self.deck.most_of(fetched, left)
    }

    fn lacking_among(&self, fetched: Pile) -> u8 {
        self.servings().map(|served| self.lacking_with(served, fetched)).fold(u8::MAX, u8::min)
    }

    /// How many tastes the meal would still lack after the hand's best food and action.
    pub fn lacking(&self) -> u8 {
        self.lacking_among(self.fetched())
    }

    /// Like `lacking`, but with a second food served.
    pub fn lacking_after_two_turns(&self) -> u8 {
        let then = |served: Tastes| Self { wanted: Tastes(self.wanted.0 & !served.0), ..*self };
        self.servings().map(|served| then(served).lacking()).fold(u8::MAX, u8::min)
    }

    /// The shares of unseen cards with which it would lack no taste, one, two, and more.
    pub fn lacking_after_a_draw(&self, unseen: &Unseen) -> [f32; 4] {
        let fetched = self.fetched();
        let (now, mut shares) = (self.lacking_among(fetched), [0.0; 4]);
        let mut count = |lacking: u8, share| shares[usize::from(lacking.min(now).min(3))] += share;
        for (tastes, share) in unseen.dishes() {
            count(self.lacking_with(tastes, fetched), share);
        }
        for effect in FETCHERS {
            count(self.lacking_among(self.fetched_by(effect)), unseen.effects[effect as usize]);
        }
        for effect in [Effect::Fuwuyuan, Effect::Dabao] {
            count(now, unseen.effects[effect as usize]);
        }
        shares
    }

    /// The share of unseen cards that would each complete the meal alone.
    pub fn outs(&self, unseen: &Unseen) -> f32 {
        let completes =
            |&effect: &Effect| self.lacking_with(Tastes(0), self.fetched_by(effect)) == 0;
        let actions =
            FETCHERS.into_iter().filter(completes).map(|effect| unseen.effects[effect as usize]);
        unseen.completing(self.wanted) + actions.sum::<f32>()
    }
}
