//! What comes in the box: roles, dice, cards and plates, and how a stack of dice stands.

use std::collections::BTreeSet;
use std::io;
use std::sync::{Mutex, PoisonError};

use arrayvec::ArrayVec;
use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::{Chance, Tick};
use serde::{Deserialize, Serialize};

use super::pack::{Colour, MAX_RECIPES, MAX_STACK, Recipe};

pub const DICE_PER_COLOUR: u8 = 10;
pub const GRILLS: usize = 6;
pub const PLATES: u8 = 4;
pub const TIPS_PER_DISH: usize = 2;
/// In hundredths of a millimetre.
const PLATE_HALF_WIDTH: i32 = 900;

/// A recipe's place in the pack.
pub type Card = u8;
pub type Cards = ArrayVec<Card, MAX_RECIPES>;
pub type Dice = ArrayVec<Die, MAX_STACK>;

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

impl Dish {
    /// Makes it a set of loose dice, as the Cook passes them.
    pub fn unstack(&mut self) {
        self.tray = self.stack.take();
        self.tray.sort_unstable();
        self.offsets.clear();
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, BorshSerialize, BorshDeserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Good,
    Plain,
    Bad,
}

/// Deserialises a note. Its text must be `'static`, so each distinct text is leaked once.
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

/// A role's statistics, and the feedback on its last tap.
#[derive(Clone, Copy, Debug, Default, BorshSerialize, BorshDeserialize)]
pub struct Station {
    #[borsh(deserialize_with = "thaw_note")]
    pub note: Option<(&'static str, Tone, Tick)>,
    pub drops: u8,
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

/// A point that goes to and fro.
#[derive(Clone, Copy, Debug, Default, Serialize, BorshSerialize, BorshDeserialize)]
pub struct Swing {
    pub at: i32,
    /// The signed distance moved each tick.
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

/// The dollars that the best two of these faces earn.
pub fn best_tips(faces: impl Iterator<Item = u8>) -> u8 {
    let (first, second) =
        faces.fold((0, 0), |(first, second), face| (face.max(first), face.min(first).max(second)));
    first + second
}

/// Where `die` can land without toppling the stack. At every level, the centre of weight of all
/// that is above must rest on the die, or the plate, below.
pub fn safe_span(dish: &Dish, die: Die) -> (i32, i32) {
    let own = die.colour.weight();
    let (mut weight, mut moment, mut safe) = (own, 0, (i32::MIN, i32::MAX));
    let supports = dish
        .stack
        .iter()
        .zip(&dish.offsets)
        .rev()
        .map(|(die, &at)| (at, die.colour.half_width(), die.colour.weight()));
    for (at, half_width, support_weight) in supports.chain([(0, PLATE_HALF_WIDTH, 0)]) {
        let bound = |edge: i32| (edge * weight - moment) / own;
        safe = (safe.0.max(bound(at - half_width)), safe.1.min(bound(at + half_width)));
        weight += support_weight;
        moment += support_weight * at;
    }
    safe
}

impl Recipe {
    /// The dish cooked right, and stacked a little crooked.
    pub fn ready_made(&self, chance: &mut Chance) -> Dish {
        let mut stack: Dice = self
            .stack
            .iter()
            .map(|wanted| Die { colour: wanted.colour, face: wanted.best_face() })
            .collect();
        for at in 0..stack.len() {
            let best = std::mem::replace(&mut stack[at].face, chance.die());
            if self.fault(&stack).is_some() {
                stack[at].face = best;
            }
        }
        let offsets = stack.iter().map(|die| chance.within(die.colour.half_width() / 3)).collect();
        Dish { card: self.card, stack, offsets, tray: Dice::new(), well_cooked: true }
    }
}
