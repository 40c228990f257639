//! A small deck, and positions set up by hand.

use kitchen_engine::Seat;

use crate::position::Position;
use crate::takeout::Takeout;
use crate::takeout::pile::{Card, Pile};
use crate::takeout::state::{Slot, State};

pub const CARDS: &str = r#"
game = "takeout"
food = [
  { name = "Sweet", tastes = ["sweet"], count = 4 },
  { name = "Sour", tastes = ["sour"], count = 4 },
  { name = "Cold", tastes = ["cold"], count = 4 },
  { name = "Sweet and sour", tastes = ["sweet", "sour"], count = 4 },
  { name = "Salty and spicy", tastes = ["salty", "spicy"], count = 4 },
  { name = "Bitter", tastes = ["bitter"], count = 4 },
  { name = "Mei You", tastes = [], count = 4 },
]
action = [
  { name = "Fuwuyuan", effect = "fuwuyuan", count = 4 },
  { name = "Chopsticks", effect = "chopsticks", count = 4 },
  { name = "Dabao", effect = "dabao", count = 4 },
  { name = "Ganbei", effect = "ganbei", count = 4 },
  { name = "Phrasebook", effect = "phrasebook", count = 4 },
]"#;
pub const SWEET: Card = 0;
pub const SOUR: Card = 4;
pub const COLD: Card = 8;
pub const SWEET_SOUR: Card = 12;
pub const SALTY_SPICY: Card = 16;
pub const BITTER: Card = 20;
pub const MEI_YOU: Card = 24;
pub const FUWUYUAN: Card = 28;
pub const CHOPSTICKS: Card = 32;
pub const DABAO: Card = 36;
pub const GANBEI: Card = 40;
pub const PHRASEBOOK: Card = 44;
pub const INVENTED: Card = 48;
pub const ALL_BUT_COLD: [Card; 3] = [SWEET_SOUR, SALTY_SPICY, BITTER];

pub type Table = Position<Takeout>;

/// Three players. Seat 0 has drawn and holds `hand`, and the others hold a Mei You each.
pub fn holding(hand: &[Card]) -> Table {
    set_up(CARDS, hand)
}

/// The same, where the hand also has an `INVENTED` card with this effect.
pub fn inventing(effect: &str, hand: &[Card]) -> Table {
    let cards = CARDS.trim_end_matches(']');
    let deck = format!("{cards}{{ name = 'New', effect = '{effect}', count = 4 }}]");
    set_up(&deck, &[hand, &[INVENTED]].concat())
}

pub fn set_up(deck: &str, hand: &[Card]) -> Table {
    let mut table = Table::new(deck, &[], 3, 0);
    table.state = State { has_drawn: true, ..State::default() };
    for (seat, cards) in [hand, &[MEI_YOU], &[MEI_YOU]].into_iter().enumerate() {
        table.state.players[seat].hand = table.game.deck.pile(cards.iter().copied());
    }
    table.kitchen(&[BITTER, SWEET, SWEET, SOUR, COLD]).pile(&[SOUR])
}

impl Table {
    pub fn meal(mut self, seat: Seat, dishes: &[Card]) -> Self {
        let player = self.state.player_mut(seat);
        player.meal = self.game.deck.pile(dishes.iter().copied());
        player.taste_again(&self.game.deck);
        self
    }

    pub fn hand(mut self, seat: Seat, cards: &[Card]) -> Self {
        self.state.player_mut(seat).hand = self.game.deck.pile(cards.iter().copied());
        self
    }

    pub fn kitchen(mut self, bottom_first: &[Card]) -> Self {
        self.state.kitchen = bottom_first.iter().copied().map(Slot::face_down).collect();
        self
    }

    pub fn pile(mut self, bottom_first: &[Card]) -> Self {
        self.state.table = bottom_first.iter().copied().collect();
        self.state.on_table = self.game.deck.pile(bottom_first.iter().copied());
        self
    }

    /// The Kitchen, bottom first.
    pub fn stock(&self) -> Vec<Card> {
        self.state.kitchen.iter().map(|slot| slot.card).collect()
    }

    pub fn undrawn(mut self) -> Self {
        self.state.has_drawn = false;
        self
    }

    pub fn list(&self, pile: Pile) -> Vec<Card> {
        self.game.deck.cards(pile).collect()
    }

    pub fn hands(&self) -> [Vec<Card>; 3] {
        [0, 1, 2].map(|seat| self.list(self.state.player(seat).hand))
    }

    pub fn meal_of(&self, seat: Seat) -> Vec<Card> {
        self.list(self.state.player(seat).meal)
    }
}
