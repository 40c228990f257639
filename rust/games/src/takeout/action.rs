//! A player's choices.

use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::Seat;
use serde::{Deserialize, Serialize};

use super::Takeout;
use super::effects::Printed;
use super::pile::{Card, Pile};

/// `card` comes from the hand, `dish` from the meal of `seat` or from the Table, and `give` from
/// the player's own meal.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    BorshSerialize,
    BorshDeserialize,
)]
#[serde(tag = "do", rename_all = "snake_case")]
#[repr(align(8))]
pub enum Action {
    DrawKitchen,
    DrawTable,
    Serve {
        card: Card,
    },
    Fuwuyuan {
        card: Card,
    },
    Chopsticks {
        card: Card,
        seat: Seat,
        dish: Card,
    },
    Dabao {
        card: Card,
        seat: Seat,
        dish: Card,
    },
    Ganbei {
        card: Card,
        seat: Seat,
        dish: Card,
        give: Card,
    },
    Phrasebook {
        card: Card,
        dish: Card,
    },
    /// T20: plays an invented card, against `seat` if it names a rival.
    Use {
        card: Card,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        seat: Option<Seat>,
    },
    /// Answers the question that such a card asks.
    Pick {
        card: Card,
    },
    /// T17: an action spent for nothing.
    Waste {
        card: Card,
    },
    /// It ends the turn.
    Discard {
        card: Card,
    },
}

impl Action {
    /// A printed card with its targets. It ignores those that the card doesn't have.
    #[inline]
    pub fn printed(printed: Printed, card: Card, seat: Seat, [dish, give]: [Card; 2]) -> Self {
        match printed {
            Printed::Fuwuyuan => Self::Fuwuyuan { card },
            Printed::Chopsticks => Self::Chopsticks { card, seat, dish },
            Printed::Dabao => Self::Dabao { card, seat, dish },
            Printed::Ganbei => Self::Ganbei { card, seat, dish, give },
            Printed::Phrasebook => Self::Phrasebook { card, dish },
        }
    }

    /// The rival that an action card is played against, the dish that it takes, and the one that
    /// it gives.
    #[inline(always)]
    pub fn targets(self) -> (Option<Seat>, [Option<Card>; 2]) {
        match self {
            Self::Chopsticks { seat, dish, .. } | Self::Dabao { seat, dish, .. } => {
                (Some(seat), [Some(dish), None])
            }
            Self::Ganbei { seat, dish, give, .. } => (Some(seat), [Some(dish), Some(give)]),
            Self::Phrasebook { dish, .. } => (None, [Some(dish), None]),
            Self::Use { seat, .. } => (seat, [None, None]),
            _ => (None, [None, None]),
        }
    }

    /// The card that leaves the hand.
    #[inline]
    pub fn card(self) -> Option<Card> {
        match self {
            Self::DrawKitchen | Self::DrawTable | Self::Pick { .. } => None,
            Self::Serve { card }
            | Self::Fuwuyuan { card }
            | Self::Chopsticks { card, .. }
            | Self::Dabao { card, .. }
            | Self::Ganbei { card, .. }
            | Self::Phrasebook { card, .. }
            | Self::Use { card, .. }
            | Self::Waste { card }
            | Self::Discard { card } => Some(card),
        }
    }

    /// The same action with each of its cards changed.
    pub fn with_cards(self, change: impl Fn(Card) -> Card) -> Self {
        let mut action = self;
        let cards = match &mut action {
            Self::DrawKitchen | Self::DrawTable => [None, None, None],
            Self::Serve { card }
            | Self::Fuwuyuan { card }
            | Self::Use { card, .. }
            | Self::Pick { card }
            | Self::Waste { card }
            | Self::Discard { card } => [Some(card), None, None],
            Self::Chopsticks { card, dish, .. }
            | Self::Dabao { card, dish, .. }
            | Self::Phrasebook { card, dish } => [Some(card), Some(dish), None],
            Self::Ganbei { card, dish, give, .. } => [Some(card), Some(dish), Some(give)],
        };
        cards.into_iter().flatten().for_each(|card| *card = change(*card));
        action
    }
}

impl Takeout {
    /// Agents' masks have this order, so the actions of invented cards come after all the rest.
    pub(super) fn list_every_action(&self) -> Vec<Action> {
        let deck = &self.deck;
        let mut all = vec![Action::DrawKitchen, Action::DrawTable];
        for card in deck.kinds.bits() {
            all.push(Action::Discard { card });
            all.push(if deck.is_food(card) {
                Action::Serve { card }
            } else {
                Action::Waste { card }
            });
            if let Some(printed) = deck.printed(card) {
                let first = all.len();
                let seats = if deck.effect(card).needs_a_rival { self.seats } else { 1 };
                let gives = if printed == Printed::Ganbei { deck.foods } else { Pile(1) };
                for seat in 0..seats {
                    for dish in deck.foods.bits() {
                        let each = gives.bits().map(|give| [dish, give]);
                        all.extend(each.map(|it| Action::printed(printed, card, seat, it)));
                    }
                }
                all.truncate(if printed == Printed::Fuwuyuan { first + 1 } else { all.len() });
            }
        }
        for card in deck.invented.bits() {
            if deck.effect(card).needs_a_rival {
                all.extend((0..self.seats).map(|seat| Action::Use { card, seat: Some(seat) }));
            } else {
                all.push(Action::Use { card, seat: None });
            }
        }
        if deck.invented.bits().any(|card| deck.effect(card).has_picks()) {
            all.extend(deck.kinds.bits().map(|card| Action::Pick { card }));
        }
        all
    }

    pub(super) fn spell(&self, action: Action, names: &[String]) -> String {
        let who = |seat: Seat| &names[usize::from(seat)];
        let name = |card| &self.deck.face(card).name;
        match action {
            Action::DrawKitchen => "Draw from the Kitchen".into(),
            Action::DrawTable => "Take the Table's top card".into(),
            Action::Serve { card }
            | Action::Fuwuyuan { card }
            | Action::Use { card, seat: None } => format!("Play {}", name(card)),
            Action::Use { card, seat: Some(seat) } => {
                format!("Play {} on {}", name(card), who(seat))
            }
            Action::Pick { card } => format!("Pick {}", name(card)),
            Action::Chopsticks { card, seat, dish } => {
                format!("{}: take {} from {}", name(card), name(dish), who(seat))
            }
            Action::Dabao { card, seat, dish } => {
                format!("{}: box up {} of {}", name(card), name(dish), who(seat))
            }
            Action::Ganbei { card, seat, dish, give } => {
                format!("{}: swap {} for {} of {}", name(card), name(give), name(dish), who(seat))
            }
            Action::Phrasebook { card, dish } => {
                format!("{}: take {} from the Table", name(card), name(dish))
            }
            Action::Waste { card } => format!("Spend {} for nothing", name(card)),
            Action::Discard { card } => format!("Discard {}", name(card)),
        }
    }
}
