//! Where every card, die and plate is.

use arrayvec::ArrayVec;
use kitchen_engine::{Checksum, Tick};

use super::tuning::{DICE_PER_COLOUR, GRILLS, PLATES, RAIL};
use crate::dinner_rush::pack::Colour;
use crate::dinner_rush::pieces::{
    Card, Cards, Die, Dish, Ending, Known, Role, Station, Swing, Tone,
};

#[derive(Clone, Debug, Default)]
pub struct Chef {
    pub known: Known,
    pub deck: Cards,
    /// Drawn, and not yet passed to the Sous-Chef. The rail's cards are among them.
    pub hand: Cards,
    pub rail: ArrayVec<Card, RAIL>,
    pub chosen: Option<Card>,
    pub flipping: Tick,
    pub urging: Tick,
    pub last_grain: Tick,
    pub wasted: Tick,
}

#[derive(Clone, Copy, Debug)]
pub struct Cooked {
    pub die: Die,
    pub grill: u8,
    /// The ingredient of the Cook's ticket that it stands for.
    pub slot: Option<u8>,
}

#[derive(Clone, Copy, Debug)]
pub struct Flight {
    pub colour: Colour,
    pub towards: i32,
    pub left: Tick,
    pub scatter: i32,
    /// Whether the aim was moving right, which tells early from late.
    pub rightward: bool,
}

#[derive(Clone, Debug)]
pub struct Cook {
    pub pantry: [u8; 3],
    pub grills: ArrayVec<Cooked, { 2 * GRILLS + 1 }>,
    pub flight: Option<Flight>,
    pub aim: Swing,
    pub ticket: Option<Card>,
    pub fired: bool,
    pub slot: u8,
    pub throws: u32,
    pub misses: u32,
}

#[derive(Clone, Debug)]
pub struct Sous {
    /// Two dice is the smallest dish, so 15 is all the dice.
    pub queue: ArrayVec<Dish, 15>,
    pub plating: Option<Dish>,
    pub plates: u8,
    pub chosen: usize,
    pub tongs: Swing,
    pub settling: Tick,
    pub steady: u8,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Errand {
    #[default]
    Free,
    Mopping,
    Carrying,
    Checking,
    Tipping,
    Returning,
}

#[derive(Clone, Debug, Default)]
pub struct Server {
    pub pass: ArrayVec<Dish, { PLATES as usize }>,
    pub errand: Errand,
    /// Present while carrying, checking and tipping.
    pub dish: Option<Dish>,
    /// Ticks until the errand is done, or until the Chef may judge.
    pub left: Tick,
    pub chosen: usize,
    pub lean: i32,
    pub drift: i32,
    /// Tips taken from this dish.
    pub kept: usize,
    /// One bit for each wet spot of the aisle.
    pub puddles: u8,
}

#[derive(Clone, Debug)]
pub struct State {
    /// Ticks since the first flip.
    pub clock: Tick,
    pub started: bool,
    pub sand: Tick,
    pub chef: Chef,
    pub cook: Cook,
    pub sous: Sous,
    pub server: Server,
    pub sold: Cards,
    pub discarded: Cards,
    pub tips: ArrayVec<Die, 30>,
    pub stations: [Station; 4],
    /// For each role, the cards that it dropped, each with the tips that it would have left.
    pub lost: [Vec<(Card, u8)>; 4],
    pub ending: Option<Ending>,
}

impl State {
    /// The dice of each colour that are not tips.
    pub fn dice_left(&self) -> [u8; 3] {
        let mut left = [DICE_PER_COLOUR; 3];
        self.tips.iter().for_each(|die| left[die.colour as usize] -= 1);
        left
    }

    pub fn dishes(&self) -> impl Iterator<Item = &Dish> {
        self.sous
            .queue
            .iter()
            .chain(&self.sous.plating)
            .chain(&self.server.pass)
            .chain(&self.server.dish)
    }

    /// Answers a tap.
    pub fn note(&mut self, role: Role, tone: Tone, text: &'static str) {
        self.stations[role as usize].answer(tone, text, self.clock);
    }

    pub fn fingerprint(&self, sum: &mut Checksum) {
        let Self { chef, cook, sous, server, .. } = self;
        for bytes in
            [&chef.deck[..], &chef.hand, &chef.rail, &self.sold, &self.discarded, &cook.pantry]
        {
            sum.bytes(bytes);
        }
        let in_dishes = self.dishes().flat_map(|dish| dish.stack.iter().chain(&dish.tray));
        for die in
            self.tips.iter().chain(cook.grills.iter().map(|cooked| &cooked.die)).chain(in_dishes)
        {
            sum.number(die.colour as u8 * 8 + die.face);
        }
        self.dishes().flat_map(|dish| &dish.offsets).for_each(|&offset| sum.number(offset));
        for number in [
            cook.aim.at,
            sous.tongs.at,
            server.lean,
            server.errand as i32,
            self.ending.map_or(-1, |ending| ending as i32),
        ] {
            sum.number(number);
        }
        sum.number(self.sand);
    }
}
