//! The numbers of `tuning.toml` that the second edition's transitions read.

use kitchen_engine::Tick;
use serde::Deserialize;

#[derive(Clone, Copy, Deserialize)]
pub struct Tuning {
    pub timer: Timer,
    pub head_chef: HeadChef,
    pub line_cook: LineCook,
    pub sous_chef: SousChef,
    pub server: Server,
    pub assists: Assists,
    pub practice: Practice,
    pub twists: TwistTimes,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Timer {
    pub flip_warning: Tick,
    pub flip_time: Tick,
    pub daring_flip: Tick,
    pub early_flip_parts: Tick,
    pub doubt_time: Tick,
    pub least_sand_parts: Tick,
    pub racing_sand: Tick,
}

#[derive(Clone, Copy, Deserialize)]
pub struct HeadChef {
    pub say_time: Tick,
    pub uncover_time: Tick,
    pub refund: u32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct LineCook {
    pub grill_width: i32,
    pub aim_speed: i32,
    pub landing_gap: Tick,
    pub fetch_time: Tick,
    pub queue: usize,
    pub easy: Throwing,
    pub medium: Throwing,
    pub hard: Throwing,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Throwing {
    pub scatter: i32,
    pub jostle: i32,
    pub bounce: usize,
    pub flight: Tick,
}

#[derive(Clone, Copy, Deserialize)]
pub struct SousChef {
    pub lift_time: Tick,
    pub settle_time: Tick,
    pub look_time: Tick,
    pub swing_time: i32,
    pub calming: i32,
    pub edge: i32,
    pub turning: usize,
    pub easy: Tongs,
    pub hard: Tongs,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Tongs {
    pub first_speed: i32,
    pub least_speed: i32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Server {
    pub nudge: i32,
    pub crowds: usize,
    pub gust_time: Tick,
    pub step_time: Tick,
    pub crook_divisor: i32,
    pub return_haste: u32,
    pub bump_time: Tick,
    pub apology_time: Tick,
    pub creep: Gait,
    pub walk: Gait,
    pub run: Gait,
    pub easy: Carriage,
    pub medium: Carriage,
    pub hard: Carriage,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Gait {
    pub speed: u32,
    pub jolt: i32,
    pub crowd_jolt: i32,
    pub bump: usize,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Carriage {
    pub gust: i32,
    pub step: i32,
    pub tipping: i32,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Assists {
    pub wide: i32,
    pub last_grain: Tick,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Practice {
    pub drill_sand: Tick,
    pub longest: Tick,
}

#[derive(Clone, Copy, Deserialize)]
pub struct TwistTimes {
    pub party_patience: Tick,
}

impl Server {
    /// The Server's three paces, the slowest first.
    pub fn gaits(&self) -> [Gait; 3] {
        [self.creep, self.walk, self.run]
    }
}
