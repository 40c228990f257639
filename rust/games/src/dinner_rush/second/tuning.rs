//! Our numbers for the second edition. Saves replay through all of them, so a change here makes a
//! new edition. Times are in ticks of 10 ms.

use kitchen_engine::Tick;

pub use crate::dinner_rush::tuning::{
    DARING_FLIP, DICE_PER_COLOUR, EDGE_PERCENT, FALL, FLIP_TIME, FLIP_WARNING, GRILLS, LAST_GRAIN,
    LONGEST_PRACTICE, NUDGE, PLATES, RAIL, TIPS_PER_DISH, TURN_PERCENT,
};

// The timer.
pub const SAND_SOON: Tick = 1000;
pub const SAND_NOW: Tick = 500;
/// A flip with more than this part of the sand left has to be confirmed, within `DOUBT_TIME`.
pub const EARLY_FLIP_PARTS: Tick = 3;
pub const DOUBT_TIME: Tick = 200;
/// A flip that would leave less than this part of the sand is refused.
pub const LEAST_SAND_PARTS: Tick = 5;
/// With nothing to do until the next flip, this much sand falls each tick, down to `FLIP_WARNING`.
pub const RACING_SAND: Tick = 12;

// Head Chef.
pub const SAY_TIME: Tick = 140;
/// How long the Cook can see words, from when they begin.
pub const WORDS_TIME: Tick = 330;
/// The cover comes off a dish at this much a die, and no verdict can be given until it is off.
pub const UNCOVER_TIME: Tick = 35;
/// In dollars, for a wrong dish that reaches a customer.
pub const REFUND: u32 = 40;

// Line Cook. Distances are along the row of grills.
pub const GRILL_PITCH: i32 = 660;
pub const GRILL_WIDTH: i32 = 400;
pub const RANGE_WIDTH: i32 = GRILL_PITCH * GRILLS as i32;
/// A grill is under the aim for 330 ms.
pub const AIM_SPEED: i32 = 12;
pub const HANDFUL: usize = 3;
/// Where each die of a handful heads, in grills from the aim.
pub const FAN: [i32; HANDFUL] = [0, 1, -1];
/// The most dice that the Cook can have in hand, in the air and on the grills.
pub const MOST_COOKING: usize = 6;
/// Each die of a handful lands this long after the one before.
pub const LANDING_GAP: Tick = 8;
/// A die that misses is on the floor this long.
pub const FETCH_TIME: Tick = 250;
/// Sets that can wait for the tongs.
pub const QUEUE: usize = 2;

#[derive(Clone, Copy)]
pub struct Grilling {
    pub dice_per_grill: usize,
    /// How far from its mark a lone die may land, and how much farther for each other one.
    pub scatter: i32,
    pub jostle: i32,
    /// For each other die of the handful, the chance in percent of a bounce to the next grill.
    pub bounce: usize,
    pub flight: Tick,
}

pub const GRILLING: [Grilling; 3] = [
    Grilling { dice_per_grill: 2, scatter: 30, jostle: 35, bounce: 5, flight: 40 },
    Grilling { dice_per_grill: 1, scatter: 30, jostle: 50, bounce: 12, flight: 40 },
    Grilling { dice_per_grill: 1, scatter: 110, jostle: 60, bounce: 18, flight: 60 },
];

// Sous-Chef. Distances are hundredths of a millimetre from the middle of the plate.
pub const LIFT_TIME: Tick = 100;
pub const SETTLE_TIME: Tick = 90;
/// With empty tongs held still this long, the card can be looked at again.
pub const LOOK_TIME: Tick = 100;
/// From one end of a swing to the other, however wide it is.
pub const SWING_TIME: i32 = 80;
/// Each swing has this much of the last one's speed, in percent.
pub const CALMING_PERCENT: i32 = 80;

#[derive(Clone, Copy)]
pub struct Tongs {
    pub first_speed: i32,
    /// A yellow die is under the tongs for 400 ms at 30, and 200 ms at 60.
    pub least_speed: i32,
}

pub const TONGS: [Tongs; 2] =
    [Tongs { first_speed: 70, least_speed: 33 }, Tongs { first_speed: 110, least_speed: 56 }];

// Server. Lean is in thousandths of the angle at which a stack falls.
pub const STRETCHES: u32 = 8;
pub const STRETCH: u32 = 1000;
pub const AISLE: u32 = STRETCHES * STRETCH;
/// How many stretches have diners in the way. The two at the ends never do.
pub const CROWDS: usize = 2;
pub const GUST_TIME: Tick = 80;
pub const STEP_TIME: Tick = 45;
/// A stack's worst offset, divided by this, adds to its lean each tick.
pub const CROOK_DIVISOR: i32 = 120;
/// Empty-handed, every pace is this many times as fast.
pub const RETURN_HASTE: u32 = 2;
pub const BUMP_TIME: Tick = 130;
pub const APOLOGY_TIME: Tick = 300;

#[derive(Clone, Copy)]
pub struct Gait {
    /// Along the aisle, each tick.
    pub speed: u32,
    /// The most that a step jolts the stack on clear floor, and among diners.
    pub jolt: i32,
    pub crowd_jolt: i32,
    /// The chance in percent that a step among diners, on the way back, bumps into one.
    pub bump: usize,
}

/// Creeping, walking and running.
pub const GAITS: [Gait; 3] = [
    Gait { speed: 5, jolt: 0, crowd_jolt: 110, bump: 0 },
    Gait { speed: 10, jolt: 130, crowd_jolt: 760, bump: 45 },
    Gait { speed: 17, jolt: 230, crowd_jolt: 1100, bump: 90 },
];

#[derive(Clone, Copy)]
pub struct Carriage {
    /// The most that the stack drifts in a tick.
    pub gust: i32,
    /// Added to every step's jolt.
    pub step: i32,
    /// Thousandths of the lean that add to it each tick.
    pub tipping: i32,
}

pub const CARRIAGE: [Carriage; 3] = [
    Carriage { gust: 8, step: 0, tipping: 5 },
    Carriage { gust: 8, step: 60, tipping: 7 },
    Carriage { gust: 9, step: 80, tipping: 8 },
];
