//! A player's choices.

use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::Seat;
use serde::{Deserialize, Serialize};

use super::Takeout;
use super::pack::Effect;
use super::pile::Card;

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
    /// The card that leaves the hand.
    #[inline]
    pub fn card(self) -> Option<Card> {
        match self {
            Self::DrawKitchen | Self::DrawTable => None,
            Self::Serve { card }
            | Self::Fuwuyuan { card }
            | Self::Chopsticks { card, .. }
            | Self::Dabao { card, .. }
            | Self::Ganbei { card, .. }
            | Self::Phrasebook { card, .. }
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
    pub(super) fn list_every_action(&self) -> Vec<Action> {
        let deck = &self.deck;
        let dishes = deck.foods.bits();
        let targets = (0..self.seats).flat_map(|seat| dishes.clone().map(move |dish| (seat, dish)));
        let mut all = vec![Action::DrawKitchen, Action::DrawTable];
        for card in deck.kinds.bits() {
            all.push(Action::Discard { card });
            let Some(effect) = deck.face(card).effect else {
                all.push(Action::Serve { card });
                continue;
            };
            all.push(Action::Waste { card });
            match effect {
                Effect::Fuwuyuan => all.push(Action::Fuwuyuan { card }),
                Effect::Chopsticks => {
                    all.extend(targets.clone().map(|(seat, dish)| Action::Chopsticks {
                        card,
                        seat,
                        dish,
                    }));
                }
                Effect::Dabao => all.extend(targets.clone().map(|(seat, dish)| Action::Dabao {
                    card,
                    seat,
                    dish,
                })),
                Effect::Ganbei => all.extend(targets.clone().flat_map(|(seat, dish)| {
                    dishes.clone().map(move |give| Action::Ganbei { card, seat, dish, give })
                })),
                Effect::Phrasebook => {
                    all.extend(dishes.clone().map(|dish| Action::Phrasebook { card, dish }));
                }
            }
        }
        all
    }

    pub(super) fn spell(&self, action: Action, names: &[String]) -> String {
        let who = |seat: Seat| &names[usize::from(seat)];
        let name = |card| &self.deck.face(card).name;
        match action {
            Action::DrawKitchen => "Draw from the Kitchen".into(),
            Action::DrawTable => "Take the Table's top card".into(),
            Action::Serve { card } | Action::Fuwuyuan { card } => format!("Play {}", name(card)),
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
