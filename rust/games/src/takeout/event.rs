//! What happens at the table, and how to say it. Only `Saw` and `Glimpsed` can be private.

use kitchen_engine::Seat;
use serde::Serialize;

use super::Takeout;
use super::action::Action;
use super::pile::Card;
use super::places::Spot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    TurnedUp {
        card: Card,
    },
    Turn {
        seat: Seat,
    },
    EmptyHanded {
        seat: Seat,
    },
    Drew {
        seat: Seat,
    },
    Saw {
        seat: Seat,
        card: Card,
    },
    Took {
        seat: Seat,
        card: Card,
    },
    Played {
        seat: Seat,
        action: Action,
    },
    Discarded {
        seat: Seat,
        card: Card,
    },
    /// An invented card has moved a card that all can see, or else `count` that they can't.
    Moved {
        from: Spot,
        to: Spot,
        card: Option<Card>,
        count: u8,
        by_chance: bool,
    },
    Swapped {
        one: Spot,
        other: Spot,
    },
    /// `seat` has looked at hidden cards, or shown its own.
    Revealed {
        seat: Seat,
        spot: Spot,
    },
    /// `seat`, or else everyone, learns where a card is.
    Glimpsed {
        seat: Option<Seat>,
        card: Card,
        spot: Spot,
    },
    Shielded {
        seat: Seat,
    },
    /// The shield of `seat` has stopped an action.
    Stopped {
        seat: Seat,
    },
    /// `seat` will miss a turn.
    Delayed {
        seat: Seat,
    },
    /// `seat` misses it.
    Skipped {
        seat: Seat,
    },
    Extra {
        seat: Seat,
        is_food: bool,
    },
    Reshuffled,
    Passed {
        seat: Seat,
    },
    Won {
        seat: Seat,
    },
    Limit,
}

impl Event {
    pub fn private_to(self) -> Option<Seat> {
        match self {
            Self::Saw { seat, .. } => Some(seat),
            Self::Glimpsed { seat, .. } => seat,
            _ => None,
        }
    }

    /// Whether it hands the turn on, or shows a player something new.
    pub fn is_final(self) -> bool {
        match self {
            Self::Moved { by_chance, .. } => by_chance,
            Self::Swapped { one, other } => [one, other].contains(&Spot::Table),
            _ => matches!(
                self,
                Self::Turn { .. }
                    | Self::Saw { .. }
                    | Self::Glimpsed { .. }
                    | Self::Drew { .. }
                    | Self::Took { .. }
                    | Self::Reshuffled
                    | Self::Won { .. }
                    | Self::Limit
            ),
        }
    }
}

pub fn name_of(spot: Spot, names: &[String]) -> String {
    match spot {
        Spot::Kitchen => "the Kitchen".into(),
        Spot::KitchenBottom => "the bottom of the Kitchen".into(),
        Spot::Table => "the Table".into(),
        Spot::Spent => "the Spent pile".into(),
        Spot::Hand(seat) => format!("{}'s hand", names[usize::from(seat)]),
        Spot::Meal(seat) => format!("{}'s meal", names[usize::from(seat)]),
    }
}

impl Takeout {
    /// What a player does by an action, such as "serves Egg Tart".
    fn deed(&self, action: Action, names: &[String]) -> String {
        let who = |seat: Seat| &names[usize::from(seat)];
        let name = |card| &self.deck.face(card).name;
        match action {
            Action::Fuwuyuan { card } => {
                format!("plays {}: a card for everyone else, and two to keep", name(card))
            }
            Action::Chopsticks { card, seat, dish } => {
                format!("plays {} and takes {}'s {}", name(card), who(seat), name(dish))
            }
            Action::Dabao { card, seat, dish } => {
                format!("plays {} and boxes up {}'s {}", name(card), who(seat), name(dish))
            }
            Action::Ganbei { card, seat, dish, give } => format!(
                "plays {} and swaps {} for {}'s {}",
                name(card),
                name(give),
                who(seat),
                name(dish)
            ),
            Action::Phrasebook { card, dish } => {
                format!("plays {} and orders {} from the Table", name(card), name(dish))
            }
            Action::Waste { card } => format!("spends {} for nothing", name(card)),
            Action::Serve { card } => format!("serves {}", name(card)),
            Action::Use { card, seat: None } => format!("plays {}", name(card)),
            Action::Use { card, seat: Some(seat) } => {
                format!("plays {} on {}", name(card), who(seat))
            }
            Action::DrawKitchen
            | Action::DrawTable
            | Action::Pick { .. }
            | Action::Discard { .. } => {
                unreachable!("these are not plays")
            }
        }
    }

    pub(super) fn tell(&self, event: Event, names: &[String]) -> String {
        let who = |seat: Seat| &names[usize::from(seat)];
        let name = |card| &self.deck.face(card).name;
        let place = |spot| name_of(spot, names);
        match event {
            Event::TurnedUp { card } => format!("{} is turned up.", name(card)),
            Event::Turn { seat } => format!("{}'s turn.", who(seat)),
            Event::EmptyHanded { seat } => {
                format!("{} has no cards, so everyone gets one.", who(seat))
            }
            Event::Drew { seat } => format!("{} draws from the Kitchen.", who(seat)),
            Event::Saw { seat, card } => format!("{} gets {}.", who(seat), name(card)),
            Event::Took { seat, card } => {
                format!("{} takes {} from the Table.", who(seat), name(card))
            }
            Event::Played { seat, action } => {
                format!("{} {}.", who(seat), self.deed(action, names))
            }
            Event::Moved { from, count: 0, .. } => format!("No card leaves {}.", place(from)),
            Event::Moved { from, to, card, count, .. } => {
                let what = match (card, count) {
                    (Some(card), _) => format!("{} goes", name(card)),
                    (None, 1) => "A card goes".into(),
                    (None, _) => format!("{count} cards go"),
                };
                format!("{what} from {} to {}.", place(from), place(to))
            }
            Event::Swapped { one, other } => {
                format!("Cards change places between {} and {}.", place(other), place(one))
            }
            Event::Revealed { seat, spot } if spot == Spot::Hand(seat) => {
                format!("{} shows everyone their hand.", who(seat))
            }
            Event::Revealed { seat, spot } => format!("{} looks at {}.", who(seat), place(spot)),
            Event::Glimpsed { seat, card, spot } => {
                let seer = seat.map_or("Everyone", |seat| who(seat));
                let at = if spot == Spot::KitchenBottom { "at" } else { "in" };
                format!("{seer} sees {} {at} {}.", name(card), place(spot))
            }
            Event::Shielded { seat } => format!("{}'s meal is shielded.", who(seat)),
            Event::Stopped { seat } => format!("{}'s shield stops it, and is gone.", who(seat)),
            Event::Delayed { seat } => format!("{} will miss a turn.", who(seat)),
            Event::Skipped { seat } => format!("{} misses a turn.", who(seat)),
            Event::Extra { seat, is_food } => {
                format!(
                    "{} may play an extra {}.",
                    who(seat),
                    if is_food { "food" } else { "action" }
                )
            }
            Event::Discarded { seat, card } => format!("{} discards {}.", who(seat), name(card)),
            Event::Reshuffled => {
                "The Kitchen is empty, so the discards are shuffled into a new one.".into()
            }
            Event::Passed { seat } => format!("{} has no card, and passes.", who(seat)),
            Event::Won { seat } => format!("{} has all six tastes!", who(seat)),
            Event::Limit => "The turn limit is reached. The most tastes wins.".into(),
        }
    }
}
