//! The first edition's numbers. Times are in ticks of 10 ms.

use kitchen_engine::Tick;

// Printed.
pub const DICE_PER_COLOUR: u8 = 10;
pub const GRILLS: usize = 6;
pub const PLATES: u8 = 4;
pub const TIPS_PER_DISH: usize = 2;
pub const LONGEST_PRACTICE: Tick = 30 * 60 * 100;

// Head Chef.
pub const RAIL: usize = 3;
/// The timer is in the Chef's hand this long, so a doubled key can't throw the shift away.
pub const FLIP_TIME: Tick = 100;
/// A flip with no more sand than this is a good one.
pub const DARING_FLIP: Tick = 150;
/// With this much sand left, a Chef who has a second role puts that work down.
pub const FLIP_WARNING: Tick = 400;
/// With wide windows, the last grain takes this long to fall.
pub const LAST_GRAIN: Tick = 100;
/// A tap meant for a ticket must not judge a dish that has only just arrived.
pub const ARRIVAL_TIME: Tick = 40;
pub const SECOND_LOOK: Tick = 150;
/// Reading a ticket out again speeds the Cook's throws for this long.
pub const URGE_TIME: Tick = 500;
pub const URGED_FLIGHT_SAVING: Tick = 15;

// Line Cook. Distances are along the row of grills.
pub const GRILL_PITCH: i32 = 480;
pub const GRILL_WIDTH: i32 = 360;
pub const RANGE_WIDTH: i32 = GRILL_PITCH * GRILLS as i32;
/// A grill is under the aim for 400 ms.
pub const AIM_SPEED: i32 = 9;

#[derive(Clone, Copy)]
pub struct Grilling {
    /// How far from the aim a die may land. At 90, only the middle 200 ms of a grill is sure.
    pub scatter: i32,
    pub flight: Tick,
}

pub const GRILLING: [Grilling; 3] = [
    Grilling { scatter: 0, flight: 115 },
    Grilling { scatter: 0, flight: 115 },
    Grilling { scatter: 90, flight: 135 },
];

// Sous-Chef. Distances are hundredths of a millimetre from the middle of the plate.
pub const SETTLE_TIME: Tick = 80;
/// A die let go in the outer part of the safe span may turn. The part is in percent.
pub const EDGE_PERCENT: i32 = 25;
pub const TURN_PERCENT: usize = 50;
/// A practice release this near the middle steadies the hand for one real one.
pub const WARM_UP_REACH: i32 = 400;
pub const MOST_STEADY: u8 = 3;
pub const STEADY_FADE: Tick = 450;
/// A steady hand takes this much of the error away, in percent.
pub const STEADY_PERCENT: i32 = 25;

#[derive(Clone, Copy)]
pub struct Tongs {
    /// A yellow die is under the tongs for 400 ms at 30, and 200 ms at 60.
    pub speed: i32,
    pub reach: i32,
    /// Each swing's reach varies by up to this.
    pub wildness: i32,
}

pub const TONGS: [Tongs; 2] = [
    Tongs { speed: 30, reach: 2000, wildness: 0 },
    Tongs { speed: 60, reach: 2000, wildness: 400 },
];

// Server. Lean is in thousandths of the angle at which a stack falls.
pub const FALL: i32 = 1000;
pub const NUDGE: i32 = 300;
pub const WALK_TIME: Tick = 750;
pub const RETURN_TIME: Tick = 200;
/// Added when the customer, not the Chef, finds a dish wrong.
pub const APOLOGY_TIME: Tick = 400;
pub const GUST_TIME: Tick = 80;
pub const STEP_TIME: Tick = 50;
/// A stack's worst offset, divided by this, adds to its lean each tick.
pub const CROOK_DIVISOR: i32 = 220;
pub const PUDDLE_SPOTS: u32 = 4;
pub const PUDDLE_TIME: Tick = 450;
pub const PUDDLE_JOLT: i32 = 220;
pub const MOP_TIME: Tick = 100;

#[derive(Clone, Copy)]
pub struct Carriage {
    /// The most that the stack drifts in a tick.
    pub gust: i32,
    /// The most that a footstep jolts it.
    pub step: i32,
    /// Thousandths of the lean that add to it each tick.
    pub tipping: i32,
}

pub const CARRIAGE: [Carriage; 3] = [
    Carriage { gust: 7, step: 0, tipping: 5 },
    Carriage { gust: 8, step: 220, tipping: 8 },
    Carriage { gust: 8, step: 120, tipping: 13 },
];
