//! Where every card, die and plate is, and what has been said.

use arrayvec::ArrayVec;
use kitchen_engine::{Chance, Checksum, Tick};

use crate::dinner_rush::pack::{Colour, MAX_RECIPES};
use crate::dinner_rush::pieces::{
    Card, Cards, Die, Dish, Ending, GRILLS, Known, PLATES, Role, Station, Swing, Tone,
};

/// The called tickets that the rail holds.
pub const RAIL: usize = 3;
pub const HANDFUL: usize = 3;
/// The most dice that the Cook can have in hand, in the air and on the grills.
pub const MOST_COOKING: usize = 6;
/// From the middle of one grill to the next, in the unit of all distances along the range.
pub const GRILL_PITCH: i32 = 660;
pub const RANGE_WIDTH: i32 = GRILL_PITCH * GRILLS as i32;
/// The aisle has so many stretches, each so long.
pub const STRETCHES: u32 = 8;
pub const STRETCH: u32 = 1000;
pub const AISLE: u32 = STRETCHES * STRETCH;
/// The lean at which a stack falls.
pub const FALL: i32 = 1000;

pub struct Chef {
    pub known: Known,
    pub deck: Cards,
    /// In the order drawn, and not yet passed to the Sous-Chef. The rail's cards are among them.
    pub hand: Cards,
    pub rail: ArrayVec<Card, RAIL>,
    pub chosen: Option<Card>,
    /// The card that is half read, and its next part. Part 0 is its name, then come its
    /// ingredients, and last its quality.
    pub reading: Option<(Card, u8)>,
    pub speaking: Tick,
    /// For each card, one bit for each part that has ever been said.
    pub told: [u8; MAX_RECIPES],
    /// The card that the Cook wants to hear again.
    pub asked: Option<Card>,
    pub flipping: Tick,
    /// Ticks left in which an early flip can be confirmed.
    pub doubting: Tick,
    pub last_grain: Tick,
    pub wasted: Tick,
}

#[derive(Clone, Copy)]
pub struct Cooked {
    pub die: Die,
    pub grill: u8,
}

#[derive(Clone, Copy)]
pub struct Flight {
    pub colour: Colour,
    /// Where it heads, and where it will land.
    pub mark: i32,
    pub spot: i32,
    pub left: Tick,
    /// Whether the aim was moving right, which tells early from late.
    pub rightward: bool,
}

/// What the Cook's finger can be on, from left to right.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Finger {
    Pantry {
        colour: Colour,
    },
    /// By its place in `Cook::cooked`.
    Die {
        at: usize,
    },
    /// To put its dice back.
    Hand,
    /// To turn to the next called ticket.
    Rail,
}

pub struct Cook {
    pub pantry: [u8; 3],
    pub hand: ArrayVec<Colour, HANDFUL>,
    pub flights: ArrayVec<Flight, HANDFUL>,
    /// From the left.
    pub cooked: ArrayVec<Cooked, MOST_COOKING>,
    /// Each with the ticks until it is back in the pantry.
    pub floor: ArrayVec<(Colour, Tick), 30>,
    pub aim: Swing,
    pub finger: Finger,
    /// Whether the finger is waiting for a rerolled die.
    pub follows: bool,
    pub ticket: Option<Card>,
    pub fired: bool,
    /// Whether every die of the handful in the air has landed well so far.
    pub is_clean: bool,
    pub throws: u32,
    pub misses: u32,
}

#[derive(Clone)]
pub struct Sous {
    /// The sets waiting to be plated. The tuning limits it, and 15 holds all the dice in pairs.
    pub queue: ArrayVec<Dish, 15>,
    pub plating: Option<Dish>,
    pub plates: u8,
    pub chosen: usize,
    /// Present while the chosen die is gripped.
    pub tongs: Option<Swing>,
    /// Ticks until the tongs have lifted a die, or have come back for the next.
    pub busy: Tick,
    /// Ticks until the card is in sight again.
    pub card_down: Tick,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Errand {
    #[default]
    Free,
    Carrying,
    Checking,
    Tipping,
    Returning,
}

#[derive(Clone, Default)]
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
    /// Ticks until the Chef may judge, or until the Server can move again.
    pub halted: Tick,
    pub chosen: usize,
    pub lean: i32,
    pub drift: i32,
    /// Tips taken from this dish.
    pub kept: usize,
    /// The dishes of a party that have yet to go out, and how long the next has waited.
    pub party_left: usize,
    pub party_waited: Tick,
}

impl Server {
    pub fn is_in_a_crowd(&self) -> bool {
        u32::from(self.crowds) >> (self.place / STRETCH) & 1 == 1
    }
}

pub struct State {
    /// Ticks since the first flip.
    pub clock: Tick,
    pub started: bool,
    pub sand: Tick,
    /// A stream for each role, so that one player's late tap can't change another's dice.
    pub luck: [Chance; 4],
    pub chef: Chef,
    pub cook: Cook,
    pub sous: Sous,
    pub server: Server,
    pub sold: Cards,
    pub discarded: Cards,
    pub tips: ArrayVec<Die, 30>,
    pub refunds: u32,
    /// The dice of each colour at the start, and what a critic has cost, in half-dollars.
    pub stock: [u8; 3],
    pub fines: u32,
    pub stations: [Station; 4],
    /// What each role's dropped dishes would have earned, in half-dollars.
    pub waste: [u32; 4],
    pub ending: Option<Ending>,
}

impl State {
    /// The dice of each colour that are not tips.
    pub fn dice_left(&self) -> [u8; 3] {
        let mut left = self.stock;
        self.tips.iter().for_each(|die| left[die.colour as usize] -= 1);
        left
    }

    pub fn dishes(&self) -> impl Iterator<Item = &Dish> {
        let Self { sous, server, .. } = self;
        sous.queue.iter().chain(&sous.plating).chain(&server.pass).chain(&server.dish)
    }

    /// Sets the feedback that a role sees for its last tap.
    pub fn note(&mut self, role: Role, tone: Tone, text: &'static str) {
        self.stations[role as usize].answer(tone, text, self.clock);
    }

    pub fn fingerprint(&self, sum: &mut Checksum) {
        let Self { chef, cook, sous, server, .. } = self;
        let cards = [&chef.deck[..], &chef.hand, &chef.rail, &self.sold, &self.discarded];
        cards.into_iter().chain([&chef.told[..], &cook.pantry]).for_each(|bytes| sum.bytes(bytes));
        let in_dishes = self.dishes().flat_map(|dish| dish.stack.iter().chain(&dish.tray));
        for die in
            self.tips.iter().chain(cook.cooked.iter().map(|cooked| &cooked.die)).chain(in_dishes)
        {
            sum.number(die.colour as u8 * 8 + die.face);
        }
        self.dishes().flat_map(|dish| &dish.offsets).for_each(|&offset| sum.number(offset));
        let tongs = sous.tongs.map_or(0, |tongs| tongs.at);
        let ending = self.ending.map_or(-1, |ending| ending as i32);
        for number in [cook.aim.at, tongs, server.lean, server.errand as i32, ending] {
            sum.number(number);
        }
        for number in [self.sand, self.refunds, server.place] {
            sum.number(number);
        }
        self.luck.iter().for_each(|luck| sum.number(luck.clone().bits()));
    }
}
