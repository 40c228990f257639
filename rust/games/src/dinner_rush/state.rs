//! Where every card, die and plate is, and what has been said.

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::{Chance, Checksum, Seat, Tick};
use serde::Serialize;

use super::action::Action;
use super::pack::{Colour, MAX_RECIPES, MAX_STACK};
use super::pieces::{
    Card, Cards, Die, Dish, Ending, GRILLS, Known, PLATES, Role, Station, Swing, Tone,
};
use super::records::{Pauses, Record, Timing};
use super::twists::MAX_TWISTS;

/// The orders that the Cook can have at once.
pub const RAIL: usize = 2;
pub const HANDFUL: usize = 3;
/// The most dice that the Cook can have in hand, in the air and on the grills.
pub const MOST_COOKING: usize = RAIL * MAX_STACK;
/// From the middle of one grill to the next, in the unit of all distances along the range.
pub const GRILL_PITCH: i32 = 660;
pub const RANGE_WIDTH: i32 = GRILL_PITCH * GRILLS as i32;
/// The aisle has so many stretches, each so long.
pub const STRETCHES: u32 = 8;
pub const STRETCH: u32 = 1000;
pub const AISLE: u32 = STRETCHES * STRETCH;
/// The lean at which a stack falls.
pub const FALL: i32 = 1000;

/// A ticket that has been called. Its parts are its name, each ingredient, and its quality.
#[derive(Clone, Copy, Debug, BorshSerialize, BorshDeserialize)]
pub struct Order {
    pub card: Card,
    /// When its latest reading starts, which is once the Chef has finished any other.
    pub read_at: Tick,
    /// How many of its parts have ever been said.
    pub told: u8,
    pub is_asked: bool,
    pub is_fired: bool,
}

#[derive(Clone, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct Chef {
    pub known: Known,
    pub deck: Cards,
    /// Drawn, and not yet called.
    pub hand: Cards,
    pub rail: ArrayVec<Order, RAIL>,
    /// Ticks left in which an early flip can be confirmed.
    pub doubting: Tick,
    pub last_grain: Tick,
    pub wasted: Tick,
}

/// A die in the Cook's hand, and the order that it is for.
#[derive(Clone, Copy, Debug, Serialize, BorshSerialize, BorshDeserialize)]
pub struct Raw {
    pub colour: Colour,
    pub card: Card,
}

#[derive(Clone, Copy, Debug, BorshSerialize, BorshDeserialize)]
pub struct Flight {
    pub die: Raw,
    /// Where it heads, and where it will land.
    pub mark: i32,
    pub spot: i32,
    pub left: Tick,
    /// Whether the aim was moving right, which tells early from late.
    pub rightward: bool,
}

#[derive(Clone, Copy, Debug, Serialize, BorshSerialize, BorshDeserialize)]
pub struct Cooked {
    pub die: Die,
    pub grill: u8,
    pub card: Card,
    /// Whether a helper has turned it since it was rolled.
    pub is_turned: bool,
}

#[derive(Clone, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct Cook {
    pub pantry: [u8; 3],
    pub hand: ArrayVec<Raw, HANDFUL>,
    pub flights: ArrayVec<Flight, MOST_COOKING>,
    /// In the order that they landed.
    pub cooked: ArrayVec<Cooked, MOST_COOKING>,
    /// Each with the ticks until it is back in the pantry.
    pub floor: ArrayVec<(Colour, Tick), 30>,
    pub aim: Swing,
    /// The place on the rail of the order that the keys work on.
    pub order: usize,
    /// Keys that wait for dice to land.
    pub kept: ArrayVec<Action, 4>,
    /// Whether every die in the air has landed well so far.
    pub is_clean: bool,
    pub throws: u32,
    pub misses: u32,
}

#[derive(Clone, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct Sous {
    /// The sets waiting to be plated. The tuning limits it, and 15 holds all the dice in pairs.
    pub queue: ArrayVec<Dish, 15>,
    pub plating: Option<Dish>,
    pub plates: u8,
    /// The gripped die's place on the tray.
    pub chosen: usize,
    /// Present while a die is gripped.
    pub tongs: Option<Swing>,
    /// Whether a helper is steadying this grip.
    pub is_steadied: bool,
    /// Ticks until the card is in sight again.
    pub card_down: Tick,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, BorshSerialize, BorshDeserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    #[default]
    Free,
    Carrying,
    Checking,
    Tipping,
    Returning,
}

#[derive(Clone, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct Server {
    pub pass: ArrayVec<Dish, { PLATES as usize }>,
    pub errand: Errand,
    /// Present while carrying, checking and tipping.
    pub dish: Option<Dish>,
    /// How far from the kitchen.
    pub place: u32,
    /// 0 to creep, 1 to walk and 2 to run.
    pub pace: usize,
    /// One bit for each stretch that has diners in the way.
    pub crowds: u8,
    /// Ticks on the move, which time the steps.
    pub stride: Tick,
    /// Ticks for which a player who has just hopped here stands still. Any key ends them.
    pub halted: Tick,
    /// Whether the key to take a dish was pressed on the way back.
    pub is_eager: bool,
    pub lean: i32,
    pub drift: i32,
    /// Ticks for which the stack has hung on the point of falling.
    pub teetering: Tick,
    /// The faces of the tips taken from this dish.
    pub kept: ArrayVec<u8, 2>,
    /// The dishes of a party that have yet to go out, and how long the next has waited.
    pub party_left: usize,
    pub party_waited: Tick,
}

impl Server {
    pub fn is_in_a_crowd(&self) -> bool {
        u32::from(self.crowds) >> (self.place / STRETCH) & 1 == 1
    }
}

/// One try at a chore. The Server's has no `mark`, and no `side` until its die rolls out.
#[derive(Clone, Copy, Debug, BorshSerialize, BorshDeserialize)]
pub struct Stroke {
    pub began: Tick,
    /// When the marker reaches `mark`, or when the Server's die rolled out.
    pub due: Tick,
    pub mark: i32,
    /// -1 for the left, and 1 for the right.
    pub side: i8,
}

/// A role's part in helping (D30).
#[derive(Clone, Copy, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct Helper {
    pub stroke: Option<Stroke>,
    /// Good strokes towards the next favour.
    pub hits: u8,
    /// Favours that others have done for this role, and that it has yet to use.
    pub favours: u8,
}

/// Someone who is waiting for a dish (D31).
#[derive(Clone, Copy, Debug, BorshSerialize, BorshDeserialize)]
pub struct Diner {
    pub card: Card,
    /// Counted from the first diner of the shift.
    pub number: u8,
    pub patience: Tick,
}

/// The money, in half-dollars and before any twist.
#[derive(Clone, Copy, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct Till {
    pub tips: u32,
    pub sales: u32,
    /// For quick service, streaks and last orders.
    pub bonus: u32,
    pub refunds: u32,
    /// What a critic has cost.
    pub fines: u32,
}

/// What one twist has done in this shift.
#[derive(Clone, Copy, Debug, Default, Serialize, BorshSerialize, BorshDeserialize)]
pub struct Tally {
    /// The events that have met its conditions, and how many of them fired it.
    #[serde(skip)]
    pub seen: u32,
    pub fired: u32,
    pub cents: i32,
    pub growth: u32,
}

/// Whoever has a seat. It goes with them when they hop.
#[derive(Clone, Copy, Debug, BorshSerialize, BorshDeserialize)]
pub struct Player {
    /// The one of their stations that they are at.
    pub at: Role,
    /// Their taps are judged as if they had come this many ticks sooner.
    pub late: i32,
    pub is_wide: bool,
    pub was_ever_wide: bool,
    pub timing: Timing,
    pub pauses: Pauses,
}

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub struct State {
    /// Ticks since the first flip.
    pub clock: Tick,
    pub started: bool,
    pub sand: Tick,
    /// A stream for each role, so that one player's late tap can't change another's dice.
    pub luck: [Chance; 4],
    /// Each role's seat.
    pub seats: [Seat; 4],
    pub players: ArrayVec<Player, 4>,
    pub chef: Chef,
    pub cook: Cook,
    pub sous: Sous,
    pub server: Server,
    pub helpers: [Helper; 4],
    /// In the order that they came.
    pub diners: ArrayVec<Diner, MAX_RECIPES>,
    pub diners_seen: u8,
    pub walkouts: u8,
    /// Dishes sold in a row.
    pub streak: u8,
    pub best_streak: u8,
    /// One for each of the pack's twists.
    pub cards: ArrayVec<Tally, MAX_TWISTS>,
    /// A count that cards raise and read.
    pub buzz: u32,
    /// Ticks for which cards have made the staff quicker.
    pub hurry: Tick,
    pub added_sand: Tick,
    /// For each card, 0 or the special request that has been made of it (D34).
    pub requests: [u8; MAX_RECIPES],
    pub sold: Cards,
    pub discarded: Cards,
    /// The dice that are out of play as tips.
    pub tips: ArrayVec<Die, 30>,
    pub till: Till,
    pub refunds: u32,
    /// How many tips were not sixes, and by how many pips in all.
    pub small_tips: (u32, u32),
    /// The dice of each colour at the start.
    pub stock: [u8; 3],
    pub stations: [Station; 4],
    pub records: [Record; 4],
    pub ending: Option<Ending>,
}

impl State {
    /// The dice of each colour that are not tips.
    pub fn dice_left(&self) -> [u8; 3] {
        let mut left = self.stock;
        self.tips.iter().for_each(|die| left[die.colour as usize] -= 1);
        left
    }

    pub fn dishes(&self) -> impl Iterator<Item = &Dish> + Clone {
        let Self { sous, server, .. } = self;
        sous.queue.iter().chain(&sous.plating).chain(&server.pass).chain(&server.dish)
    }

    pub fn seat_of(&self, role: Role) -> Seat {
        self.seats[role as usize]
    }

    pub fn player(&self, role: Role) -> &Player {
        &self.players[usize::from(self.seat_of(role))]
    }

    pub fn player_mut(&mut self, role: Role) -> &mut Player {
        &mut self.players[usize::from(self.seats[role as usize])]
    }

    pub fn shares_a_player(&self, role: Role, other: Role) -> bool {
        role != other && self.seat_of(role) == self.seat_of(other)
    }

    /// The order that the Cook's keys work on.
    pub fn order(&self) -> Option<Order> {
        self.chef.rail.get(self.cook.order).copied()
    }

    /// An id for each die on a grill or in the Sous-Chef's stack, from the die and its place.
    pub fn dice_at_rest(&self) -> Vec<u32> {
        let cooked = self.cook.cooked.iter().map(|cooked| (cooked.die, cooked.grill));
        let stacked =
            self.sous.plating.iter().flat_map(|dish| dish.stack.iter().copied().zip(100..));
        let number =
            |(die, place): (Die, u8)| u32::from_le_bytes([die.colour as u8, die.face, place, 0]);
        cooked.chain(stacked).map(number).collect()
    }

    /// Sets the feedback that a role sees for its last tap.
    pub fn note(&mut self, role: Role, tone: Tone, text: &'static str) {
        self.stations[role as usize].answer(tone, text, self.clock);
    }

    pub fn fingerprint(&self, sum: &mut Checksum) {
        let Self { chef, cook, sous, server, till, .. } = self;
        let cards = [&chef.deck[..], &chef.hand, &self.sold, &self.discarded, &self.requests];
        cards.into_iter().chain([&cook.pantry[..], &self.seats]).for_each(|bytes| sum.bytes(bytes));
        chef.rail.iter().for_each(|order| sum.bytes(&[order.card, order.told]));
        let in_dishes = self.dishes().flat_map(|dish| dish.stack.iter().chain(&dish.tray));
        for die in
            self.tips.iter().chain(cook.cooked.iter().map(|cooked| &cooked.die)).chain(in_dishes)
        {
            sum.number(die.colour as u8 * 8 + die.face);
        }
        self.dishes().flat_map(|dish| &dish.offsets).for_each(|&offset| sum.number(offset));
        self.helpers.iter().for_each(|helper| sum.bytes(&[helper.hits, helper.favours]));
        self.diners.iter().for_each(|diner| sum.number(diner.patience));
        let tongs = sous.tongs.map_or(0, |tongs| tongs.at);
        let ending = self.ending.map_or(-1, |ending| ending as i32);
        for number in [cook.aim.at, tongs, server.lean, server.errand as i32, ending] {
            sum.number(number);
        }
        for number in [self.sand, server.place, till.tips, till.sales, till.bonus, till.refunds] {
            sum.number(number);
        }
        let fired = self.cards.iter().filter(|card| card.fired > 0);
        fired.flat_map(|card| [card.fired, card.growth]).for_each(|number| sum.number(number));
        self.luck.iter().for_each(|luck| sum.number(luck.clone().bits()));
    }
}
