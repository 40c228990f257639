//! What an action card does: up to four steps, in the words of `docs/cards.md`.

mod parse;
pub mod resolve;
pub mod targets;
pub mod wording;

use arrayvec::ArrayVec;

use super::tastes::Tastes;
pub use parse::parse;

pub const MOST_STEPS: usize = 4;
/// The most cards that a step moves each way.
pub const MOST_MOVED: usize = 5;
/// The most extra plays in one turn. Without it, two cards could fetch each other for ever.
pub const MOST_EXTRAS: u8 = 4;
/// How many of the Kitchen's cards `reveal` shows.
pub const KITCHEN_PEEK: usize = 3;

/// A place as a card names it, from its player's side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Kitchen,
    KitchenBottom,
    Table,
    Spent,
    MyHand,
    MyMeal,
    RivalHand,
    RivalMeal,
    EachRivalHand,
}

impl Place {
    pub const fn is_kitchen(self) -> bool {
        matches!(self, Self::Kitchen | Self::KitchenBottom)
    }

    pub const fn is_mine(self) -> bool {
        matches!(self, Self::MyHand | Self::MyMeal)
    }

    pub const fn is_meal(self) -> bool {
        matches!(self, Self::MyMeal | Self::RivalMeal)
    }

    pub const fn is_rivals_hand(self) -> bool {
        matches!(self, Self::RivalHand | Self::EachRivalHand)
    }

    /// Whether the player can't see its cards, unless a step reveals them.
    pub const fn is_hidden(self) -> bool {
        self.is_kitchen() || self.is_rivals_hand()
    }
}

/// How the cards that leave a place are selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Chosen,
    /// The first that fit, from that end of the Kitchen.
    First,
    Random,
}

/// Cards going one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Leg {
    pub from: Place,
    pub to: Place,
    /// The taste that they must have, if any.
    pub taste: Tastes,
    pub way: Way,
}

impl Leg {
    const fn new(from: Place, to: Place, way: Way) -> Self {
        Self { from, to, taste: Tastes::NONE, way }
    }

    /// Whether it leaves action cards where they are.
    pub const fn is_food_only(self) -> bool {
        self.to.is_meal() || matches!((self.from, self.to), (Place::Spent, Place::Table))
    }

    /// Whether it deals from the Kitchen to a hand, as a draw does.
    pub const fn is_a_deal(self) -> bool {
        matches!((self.from, self.way, self.taste.0), (Place::Kitchen, Way::First, 0))
            && (self.to.is_rivals_hand() || matches!(self.to, Place::MyHand))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(u8, Leg),
    Trade(u8, [Leg; 2]),
    Swap(Place, Place),
    Reveal(Place),
    SkipRival,
    Shield,
    ExtraFood,
    ExtraAction,
}

impl Step {
    /// How many cards a move or a trade takes along each of its legs, and those legs.
    #[inline]
    pub const fn legs(&self) -> (u8, &[Leg]) {
        match self {
            Self::Move(count, leg) => (*count, std::slice::from_ref(leg)),
            Self::Trade(count, legs) => (*count, legs),
            _ => (0, &[]),
        }
    }

    #[inline(always)]
    pub fn names(self, is_it: impl Fn(Place) -> bool) -> bool {
        match self {
            Self::Move(_, leg) | Self::Trade(_, [leg, _]) => is_it(leg.from) || is_it(leg.to),
            Self::Swap(one, other) => is_it(one) || is_it(other),
            Self::Reveal(place) => is_it(place),
            _ => false,
        }
    }

    /// Whether the player must pick a rival for it.
    #[inline(always)]
    pub fn needs_a_rival(self) -> bool {
        self == Self::SkipRival
            || self.names(|place| matches!(place, Place::RivalHand | Place::RivalMeal))
    }

    /// Whether it is carried out once for each rival.
    #[inline(always)]
    pub fn goes_round(self) -> bool {
        self.names(|place| place == Place::EachRivalHand)
    }

    /// Whether its player can't tell beforehand what it will bring or show.
    pub fn is_a_gamble(self) -> bool {
        match self {
            Self::Swap(..) | Self::Reveal(_) => self.names(Place::is_hidden),
            _ => self.legs().1.iter().any(|leg| leg.way != Way::Chosen),
        }
    }
}

/// T9 to T13: the rulebook's effects. Each is played with its targets in one action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Printed {
    Fuwuyuan,
    Chopsticks,
    Dabao,
    Ganbei,
    Phrasebook,
}

impl Printed {
    pub const ALL: [Self; 5] =
        [Self::Fuwuyuan, Self::Chopsticks, Self::Dabao, Self::Ganbei, Self::Phrasebook];
    const NAMES: [&str; 5] = ["fuwuyuan", "chopsticks", "dabao", "ganbei", "phrasebook"];

    #[inline]
    pub const fn steps(self) -> &'static [Step] {
        use Place::{EachRivalHand, Kitchen, KitchenBottom, MyHand, MyMeal, RivalMeal, Table};
        const STEAL: Leg = Leg::new(RivalMeal, MyMeal, Way::Chosen);
        const GIVE: Leg = Leg::new(MyMeal, RivalMeal, Way::Chosen);
        const BOX_UP: Leg = Leg::new(RivalMeal, KitchenBottom, Way::Chosen);
        const ORDER: Leg = Leg::new(Table, MyMeal, Way::Chosen);
        const DEAL: Leg = Leg::new(Kitchen, EachRivalHand, Way::First);
        const DRAW: Leg = Leg::new(Kitchen, MyHand, Way::First);
        match self {
            Self::Fuwuyuan => &[Step::Move(1, DEAL), Step::Move(2, DRAW)],
            Self::Chopsticks => &[Step::Move(1, STEAL)],
            Self::Dabao => &[Step::Move(1, BOX_UP)],
            Self::Ganbei => &[Step::Trade(1, [STEAL, GIVE])],
            Self::Phrasebook => &[Step::Move(1, ORDER)],
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Effect {
    pub steps: ArrayVec<Step, MOST_STEPS>,
    /// The rulebook's effect with the same steps, however they were spelled.
    pub printed: Option<Printed>,
    pub needs_a_rival: bool,
    /// Whether a shield stops it.
    pub is_against_a_meal: bool,
}

impl Effect {
    fn new(steps: ArrayVec<Step, MOST_STEPS>) -> Self {
        Self {
            printed: Printed::ALL.into_iter().find(|printed| printed.steps() == &steps[..]),
            needs_a_rival: steps.iter().any(|step| step.needs_a_rival()),
            is_against_a_meal: steps.iter().any(|step| step.names(|it| it == Place::RivalMeal)),
            steps,
        }
    }

    /// Whether its player picks cards after playing it.
    pub fn has_picks(&self) -> bool {
        let mut legs = self.steps.iter().flat_map(|step| step.legs().1);
        self.printed.is_none() && legs.any(|leg| leg.way == Way::Chosen)
    }
}
