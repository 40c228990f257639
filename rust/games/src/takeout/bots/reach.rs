//! How near to a whole meal a hand can bring its player.

use arrayvec::ArrayVec;

use super::profile::Fetch;
use super::unseen::Unseen;
use crate::takeout::Takeout;
use crate::takeout::effects::Place;
use crate::takeout::pile::Pile;
use crate::takeout::state::Player;
use crate::takeout::tastes::{SIX, Tastes};

/// The tastes that a meal lacks, and how many of them it must still find.
#[derive(Clone, Copy, Debug)]
pub struct Want {
    pub tastes: Tastes,
    pub left: u8,
}

impl Want {
    pub fn of(player: &Player) -> Self {
        Self { tastes: player.tastes.missing(), left: SIX - player.score() }
    }

    /// After serving a dish.
    #[inline]
    pub fn with(self, dish: Tastes) -> Self {
        let left = self.left.saturating_sub(dish.gain(self.tastes));
        Self { tastes: Tastes(self.tastes.0 & !dish.0), left }
    }
}

/// The dishes that one of some actions could fetch.
#[derive(Default)]
struct Fetched {
    singly: Pile,
    /// For the actions that fetch more than one, the dishes and how many of them.
    severally: ArrayVec<(Pile, u8), 3>,
}

/// A hand, and the dishes that its actions could fetch.
#[derive(Clone, Copy)]
pub struct Reach<'a> {
    pub game: &'a Takeout,
    pub hand: Pile,
    pub want: Want,
    pub on_table: Pile,
    pub spent: Pile,
    /// The dishes of the rivals who have no shield.
    pub in_other_meals: Pile,
    /// Whether the meal has a dish that it could give up without loss.
    pub has_a_spare: bool,
}

impl Reach<'_> {
    fn fetched_by(&self, ways: impl IntoIterator<Item = Fetch>) -> Fetched {
        let mut fetched = Fetched::default();
        for fetch in ways.into_iter().filter(|it| self.has_a_spare || !it.needs_a_spare) {
            let dishes = fetch.fitting
                & match fetch.from {
                    Place::Table => self.on_table,
                    Place::Spent => self.spent,
                    Place::MyHand => self.hand,
                    _ => self.in_other_meals,
                };
            if fetch.count == 1 || fetched.severally.try_push((dishes, fetch.count)).is_err() {
                fetched.singly = fetched.singly | dishes;
            }
        }
        fetched
    }

    fn fetched(&self) -> Fetched {
        let repertoire = &self.game.repertoire;
        let held = (self.hand & repertoire.fetchers).bits();
        self.fetched_by(held.filter_map(|card| repertoire.profile(card)?.fetch))
    }

    /// What each food that helps would serve, and serving nothing.
    fn servings(&self) -> impl Iterator<Item = Tastes> {
        let deck = &self.game.deck;
        let foods = (self.hand & deck.offering(self.want.tastes)[0]).bits();
        foods.map(|card| deck.tastes(card)).chain([Tastes::NONE])
    }

    #[inline]
    fn lacking_with(&self, served: Tastes, fetched: &Fetched) -> u8 {
        let (deck, want) = (&self.game.deck, self.want.with(served));
        let after_several = |&(mut dishes, count): &(Pile, u8)| {
            let take_the_best = |want: Want, _| {
                let Some(card) = deck.tastiest(dishes, want.tastes) else { return want };
                dishes.remove(deck.run(card));
                want.with(deck.tastes(card))
            };
            (0..count).fold(want, take_the_best).left
        };
        let after_one = want.left.saturating_sub(deck.most_of(fetched.singly, want.tastes));
        fetched.severally.iter().map(after_several).fold(after_one, u8::min)
    }

    fn lacking_among(&self, fetched: &Fetched) -> u8 {
        self.servings().map(|served| self.lacking_with(served, fetched)).fold(u8::MAX, u8::min)
    }

    /// How many tastes the meal would still lack after the hand's best food and action.
    pub fn lacking(&self) -> u8 {
        self.lacking_among(&self.fetched())
    }

    /// Like `lacking`, but with a second food served.
    pub fn lacking_after_two_turns(&self) -> u8 {
        let (fetched, then) = (self.fetched(), |it| Self { want: self.want.with(it), ..*self });
        self.servings().map(|served| then(served).lacking_among(&fetched)).fold(u8::MAX, u8::min)
    }

    /// The shares of unseen cards with which it would lack no taste, one, two, and more.
    pub fn lacking_after_a_draw(&self, unseen: &Unseen) -> [f32; 4] {
        let fetched = self.fetched();
        let (now, mut shares) = (self.lacking_among(&fetched), [0.0; 4]);
        let mut count = |lacking: u8, share| shares[usize::from(lacking.min(now).min(3))] += share;
        for &(tastes, share) in &unseen.dishes {
            count(self.lacking_with(tastes, &fetched), share);
        }
        for &(fetch, share) in &unseen.fetchers {
            count(self.lacking_among(&self.fetched_by([fetch])), share);
        }
        count(now, unseen.other_actions);
        shares
    }

    /// The share of unseen cards that would each complete the meal alone.
    pub fn outs(&self, unseen: &Unseen) -> f32 {
        let dishes = unseen.dishes.iter().filter(|it| self.want.with(it.0).left == 0);
        let completes = |fetch| self.lacking_with(Tastes::NONE, &self.fetched_by([fetch])) == 0;
        let actions = unseen.fetchers.iter().filter(|it| completes(it.0));
        dishes.map(|it| it.1).chain(actions.map(|it| it.1)).sum()
    }
}
