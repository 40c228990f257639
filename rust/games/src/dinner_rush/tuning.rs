//! The shape of `tuning.toml`, which explains each number.

use kitchen_engine::Tick;
use serde::Deserialize;

use super::pieces::Role;

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub timer: Timer,
    pub head_chef: HeadChef,
    pub line_cook: LineCook,
    pub sous_chef: SousChef,
    pub server: Server,
    pub helping: Helping,
    pub diners: Diners,
    pub by_the_book: Level,
    pub first_day: Level,
    pub quiet_night: Level,
    pub full_house: Level,
    pub saturday_rush: Level,
    pub critic: Level,
    pub assists: Assists,
    pub practice: Practice,
    pub twists: TwistTimes,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timer {
    pub soon: Tick,
    pub now: Tick,
    pub flip_warning: Tick,
    pub daring_flip: Tick,
    pub early_flip_parts: Tick,
    pub doubt_time: Tick,
    pub least_sand_parts: Tick,
    pub racing_sand: Tick,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HeadChef {
    pub say_time: Tick,
    pub fade_time: Tick,
    pub refund: u32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LineCook {
    pub grill_width: i32,
    pub aim_speed: i32,
    pub aim_variety: i32,
    pub flight: Tick,
    pub landing_gap: Tick,
    pub fetch_time: Tick,
    pub queue: usize,
    pub easy: Throwing,
    pub medium: Throwing,
    pub hard: Throwing,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Throwing {
    pub scatter: i32,
    pub jostle: i32,
    pub bounce: usize,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SousChef {
    pub soonest: i32,
    pub latest: i32,
    pub look_time: Tick,
    pub calming: i32,
    pub edge: i32,
    pub turning: usize,
    pub easy: Tongs,
    pub hard: Tongs,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tongs {
    pub first_speed: i32,
    pub least_speed: i32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Server {
    pub nudge: i32,
    pub crowds: usize,
    pub gust_time: Tick,
    pub step_time: Tick,
    pub crook_divisor: i32,
    pub scarce_dice: u8,
    pub return_time: Tick,
    pub handover_time: Tick,
    pub creep: Gait,
    pub walk: Gait,
    pub run: Gait,
    pub easy: Carriage,
    pub medium: Carriage,
    pub hard: Carriage,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Gait {
    pub speed: u32,
    pub jolt: i32,
    pub crowd_jolt: i32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Carriage {
    pub gust: i32,
    pub step: i32,
    pub tipping: i32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Helping {
    pub most_favours: u8,
    pub steadied: i32,
    pub bread: Tick,
    pub head_chef: Chore,
    pub line_cook: Chore,
    pub sous_chef: Chore,
    pub server: Chore,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Chore {
    pub strokes: u8,
    pub soonest: Tick,
    pub latest: Tick,
    pub window: Tick,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Diners {
    pub quick_bonus: u32,
    pub streak_bonus: u8,
    pub spill: Tick,
    pub requests: usize,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Level {
    pub stars: u32,
    pub patience: Tick,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assists {
    pub wide: i32,
    pub last_grain: Tick,
    pub teeter: Tick,
    pub stuck_time: Tick,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Practice {
    pub drill_sand: Tick,
    pub longest: Tick,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwistTimes {
    pub light_cycle: Tick,
    pub party_patience: Tick,
}

impl Tuning {
    /// In the order of the house rule `level`.
    pub fn levels(&self) -> [Level; 6] {
        [
            self.by_the_book,
            self.first_day,
            self.quiet_night,
            self.full_house,
            self.saturday_rush,
            self.critic,
        ]
    }
}

impl Server {
    /// The Server's three paces, the slowest first.
    pub fn gaits(&self) -> [Gait; 3] {
        [self.creep, self.walk, self.run]
    }
}

impl Helping {
    pub fn chore(&self, role: Role) -> Chore {
        [self.head_chef, self.line_cook, self.sous_chef, self.server][role as usize]
    }
}

/// The text of `tuning.toml`.
pub fn text() -> &'static str {
    #[cfg(test)]
    if let Some(retuned) = super::tests::tuning::RETUNED.get() {
        return retuned;
    }
    include_str!("tuning.toml")
}
