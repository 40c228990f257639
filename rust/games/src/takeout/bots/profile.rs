//! An action card summed up by what it does, for the times when a bot can't play it out: while it
//! is in a hand or unseen, and from its first gamble on.

use arrayvec::ArrayVec;

use crate::takeout::deck::Deck;
use crate::takeout::effects::{Effect, Leg, Place, Step, Way};
use crate::takeout::pile::{Card, Pile};

/// A trait's number, and how much of it a card has.
pub type Trait = (usize, f32);

/// The first traits are flows: seven sorts of place that cards leave, by five that they reach.
const FLOWS: usize = 7 * 5;
#[derive(Clone, Copy)]
enum Other {
    IsAnAction = FLOWS as isize,
    Trades,
    Fumbles,
    GoesRound,
    SwapsMeals,
    SwapsHands,
    SeesKitchen,
    SeesHand,
    Skips,
    Shields,
    AddsFood,
    AddsAction,
}
pub const TRAITS: usize = Other::AddsAction as usize + 1;
/// How much of a flow each count of cards is, and the share of that left by asking for a taste.
const AMOUNTS: [f32; 6] = [0.0, 1.0, 1.6, 2.0, 2.3, 2.5];
const CHOOSY: f32 = 0.4;

fn flow(from: Place, to: Place) -> usize {
    let source = match from {
        Place::Kitchen | Place::KitchenBottom => 0,
        Place::Table => 1,
        Place::Spent => 2,
        Place::MyHand => 3,
        Place::MyMeal => 4,
        Place::RivalHand | Place::EachRivalHand => 5,
        Place::RivalMeal => 6,
    };
    let end = match to {
        Place::Kitchen | Place::KitchenBottom | Place::Table | Place::Spent => 0,
        Place::MyHand => 1,
        Place::MyMeal => 2,
        Place::RivalHand | Place::EachRivalHand => 3,
        Place::RivalMeal => 4,
    };
    5 * source + end
}

pub fn traits_of(step: Step) -> ArrayVec<Trait, 6> {
    let (mut traits, (count, legs)) = (ArrayVec::new(), step.legs());
    let one = |other: Other| (other as usize, 1.0);
    for leg in legs {
        // The Kitchen nearly always has a card of any taste.
        let share = if leg.taste.0 == 0 || leg.from.is_kitchen() { 1.0 } else { CHOOSY };
        traits.push((flow(leg.from, leg.to), AMOUNTS[usize::from(count)] * share));
        traits.extend((leg.way == Way::Random).then_some(one(Other::Fumbles)));
    }
    traits.extend(step.goes_round().then_some(one(Other::GoesRound)));
    match step {
        Step::Move(..) | Step::Reveal(Place::MyHand) => {}
        Step::Trade(..) => traits.push(one(Other::Trades)),
        Step::Swap(Place::RivalMeal, Place::MyMeal) => traits.push(one(Other::SwapsMeals)),
        Step::Swap(Place::RivalHand, Place::MyHand) => traits.push(one(Other::SwapsHands)),
        Step::Swap(a, b) => {
            traits.extend([(flow(a, b), 2.0), (flow(b, a), 2.0), one(Other::Trades)]);
        }
        Step::Reveal(place) if place.is_kitchen() => traits.push(one(Other::SeesKitchen)),
        Step::Reveal(_) => traits.push(one(Other::SeesHand)),
        Step::SkipRival => traits.push(one(Other::Skips)),
        Step::Shield => traits.push(one(Other::Shields)),
        Step::ExtraFood => traits.push(one(Other::AddsFood)),
        Step::ExtraAction => traits.push(one(Other::AddsAction)),
    }
    traits
}

/// How a card brings dishes of its player's choice into their meal.
#[derive(Clone, Copy, Debug)]
pub struct Fetch {
    pub from: Place,
    pub fitting: Pile,
    pub count: u8,
    /// Whether the meal must give a dish up for it.
    pub needs_a_spare: bool,
}

impl Fetch {
    fn of(effect: &Effect, deck: &Deck) -> Option<Self> {
        let legs = || effect.steps.iter().flat_map(|step| step.legs().1);
        let needs_a_spare = legs().any(|leg| leg.from == Place::MyMeal);
        let fetches = effect.steps.iter().filter_map(|step| {
            let is_it = |leg: &&Leg| {
                leg.to == Place::MyMeal && leg.way == Way::Chosen && !leg.from.is_hidden()
            };
            let (from, fitting, count) = match (*step, step.legs().1.iter().find(is_it)) {
                (Step::ExtraFood, _) => (Place::MyHand, deck.all, 1),
                (_, Some(leg)) if leg.taste.0 == 0 => (leg.from, deck.all, step.legs().0),
                (_, Some(leg)) => (leg.from, deck.with_taste(leg.taste), step.legs().0),
                _ => return None,
            };
            Some(Self { from, fitting, count, needs_a_spare })
        });
        fetches.reduce(|first, next| Self {
            count: first.count + if next.from == first.from { next.count } else { 0 },
            ..first
        })
    }
}

pub struct Profile {
    pub traits: Vec<Trait>,
    pub fetch: Option<Fetch>,
}

/// The profile of each action card in a deck.
pub struct Repertoire {
    profiles: Vec<Option<Profile>>,
    /// The kinds that can fetch a dish, and those that do so without giving one up.
    pub fetchers: Pile,
    pub prizes: Pile,
    /// The kinds that touch a meal, and so are worth keeping for the right moment.
    pub keepers: Pile,
    /// Those that touch a rival's.
    pub attacks: Pile,
}

impl Repertoire {
    pub fn of(deck: &Deck) -> Self {
        let profile = |effect: &Effect| {
            let steps = effect.steps.iter().flat_map(|&step| traits_of(step));
            let traits = steps.chain([(Other::IsAnAction as usize, 1.0)]).collect();
            Profile { traits, fetch: Fetch::of(effect, deck) }
        };
        let profiles: Vec<_> =
            deck.faces.iter().map(|it| it.effect.as_ref().map(profile)).collect();
        let kinds = |is_one: &dyn Fn(&Effect, Option<Fetch>) -> bool| {
            let fetch = |card: Card| profiles[usize::from(card)].as_ref()?.fetch;
            let actions = (deck.kinds & !deck.foods).bits();
            deck.pile(actions.filter(|&card| is_one(deck.effect(card), fetch(card))))
        };
        Self {
            fetchers: kinds(&|_, fetch| fetch.is_some()),
            prizes: kinds(&|_, fetch| fetch.is_some_and(|it| !it.needs_a_spare)),
            keepers: kinds(&|it, fetch| {
                fetch.is_some() || it.steps.iter().any(|step| step.names(Place::is_meal))
            }),
            attacks: kinds(&|effect, _| effect.is_against_a_meal),
            profiles,
        }
    }

    /// The profile of `card`, unless it is a food.
    #[inline]
    pub fn profile(&self, card: Card) -> Option<&Profile> {
        self.profiles[usize::from(card)].as_ref()
    }
}
