//! Where every card, die and plate is.

use std::collections::BTreeSet;
use std::io;
use std::sync::{Mutex, PoisonError};

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::{Checksum, Tick};
use serde::Serialize;

use super::pack::{Colour, MAX_RECIPES, MAX_STACK};
use super::tuning::{DICE_PER_COLOUR, GRILLS, PLATES, RAIL};

/// A recipe's place in the pack.
pub type Card = u8;
pub type Cards = ArrayVec<Card, MAX_RECIPES>;
pub type Dice = ArrayVec<Die, MAX_STACK>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    HeadChef,
    LineCook,
    SousChef,
    Server,
}

impl Role {
    pub const ALL: [Self; 4] = [Self::HeadChef, Self::LineCook, Self::SousChef, Self::Server];

    pub fn title(self) -> &'static str {
        ["Head Chef", "Line Cook", "Sous-Chef", "Server"][self as usize]
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, BorshSerialize, BorshDeserialize,
)]
pub struct Die {
    pub colour: Colour,
    pub face: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    Lost,
    Time,
    Closed,
}

/// A card with its dice, between the grill and the customer.
#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
pub struct Dish {
    pub card: Card,
    /// From the bottom up.
    pub stack: Dice,
    /// Each stacked die's distance from the middle of the plate.
    pub offsets: ArrayVec<i32, MAX_STACK>,
    /// Dice that are not on the plate yet.
    pub tray: Dice,
    /// Whether the Cook's dice could have made it, which settles the blame for a wrong dish.
    pub well_cooked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Good,
    Plain,
    Bad,
}

/// Its words come from the program's own text, so a thawed copy of each is kept for good.
fn thaw_note<R: io::Read>(reader: &mut R) -> io::Result<Option<(&'static str, Tone, Tick)>> {
    static WORDS: Mutex<BTreeSet<&'static str>> = Mutex::new(BTreeSet::new());
    let note: Option<(String, Tone, Tick)> = BorshDeserialize::deserialize_reader(reader)?;
    Ok(note.map(|(text, tone, at)| {
        let mut words = WORDS.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = words.get(text.as_str()).copied().unwrap_or_else(|| text.leak());
        words.insert(kept);
        (kept, tone, at)
    }))
}

/// A role's record, and the answer to its last tap.
#[derive(Clone, Copy, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct Station {
    #[borsh(deserialize_with = "thaw_note")]
    pub note: Option<(&'static str, Tone, Tick)>,
    pub drops: u8,
    /// A bit for each card that it dropped, and the tips that those would have left.
    pub lost: (u128, u32),
    /// Ticks with a ticket or a dish in hand or waiting.
    pub busy: Tick,
    pub streak: u16,
    pub best_streak: u16,
}

impl Station {
    pub fn answer(&mut self, tone: Tone, text: &'static str, now: Tick) {
        self.note = Some((text, tone, now));
        self.streak = match tone {
            Tone::Good => self.streak.saturating_add(1),
            Tone::Plain => self.streak,
            Tone::Bad => 0,
        };
        self.best_streak = self.best_streak.max(self.streak);
    }
}

/// A bit for each card that the Head Chef has seen, and each that all have heard of. No rule
/// reads it.
#[derive(Clone, Copy, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct Known {
    pub drawn: u64,
    pub called: u64,
}

#[derive(Clone, Debug, Default, BorshSerialize, BorshDeserialize)]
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

#[derive(Clone, Copy, Debug, Serialize, BorshSerialize, BorshDeserialize)]
pub struct Cooked {
    pub die: Die,
    pub grill: u8,
    /// The ingredient of the Cook's ticket that it stands for.
    pub slot: Option<u8>,
}

#[derive(Clone, Copy, Debug, Serialize, BorshSerialize, BorshDeserialize)]
pub struct Flight {
    pub colour: Colour,
    pub towards: i32,
    pub left: Tick,
    #[serde(skip)]
    pub scatter: i32,
    /// Whether the aim was moving right, which tells early from late.
    #[serde(skip)]
    pub rightward: bool,
}

/// A point that goes to and fro.
#[derive(Clone, Copy, Debug, Serialize, BorshSerialize, BorshDeserialize)]
pub struct Swing {
    pub at: i32,
    /// Each tick, with its sign.
    pub speed: i32,
    pub low: i32,
    pub high: i32,
}

impl Swing {
    /// Moves a tick on, and says whether it turned.
    pub fn advance(&mut self) -> bool {
        self.at += self.speed;
        let turned = if self.speed > 0 { self.at >= self.high } else { self.at <= self.low };
        if turned {
            self.speed = -self.speed;
        }
        turned
    }
}

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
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

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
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

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, BorshSerialize, BorshDeserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum Errand {
    #[default]
    Free,
    Mopping,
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

#[derive(Clone, Debug, BorshSerialize, BorshDeserialize)]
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
    pub ending: Option<Ending>,
}

impl State {
    /// The dice of each colour that are not tips.
    pub fn dice_left(&self) -> [u8; 3] {
        dice_besides(&self.tips)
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

pub fn dice_besides(tips: &[Die]) -> [u8; 3] {
    let mut left = [DICE_PER_COLOUR; 3];
    for die in tips {
        left[die.colour as usize] -= 1;
    }
    left
}

/// The place after or before `at` in a ring of `count`.
pub fn turn(at: usize, forward: bool, count: usize) -> usize {
    (at + if forward { 1 } else { count - 1 }) % count
}

/// The tap that brings a cursor nearer to `to` in a ring of `count`, or `there` on arrival.
pub fn steer<A>(from: usize, to: usize, count: usize, [back, forward, there]: [A; 3]) -> A {
    match (to + count - from) % count {
        0 => there,
        ahead if ahead <= count / 2 => forward,
        _ => back,
    }
}

/// A number for each die on a grill or in the Sous-Chef's stack, from its looks and its place.
pub fn resting(cooked: impl Iterator<Item = (Die, u8)>, plating: Option<&Dish>) -> Vec<u32> {
    let stacked = plating.into_iter().flat_map(|dish| dish.stack.iter().copied().zip(100..));
    let number =
        |(die, place): (Die, u8)| u32::from_le_bytes([die.colour as u8, die.face, place, 0]);
    cooked.chain(stacked).map(number).collect()
}
