//! The options that a table may change.

use kitchen_engine::{HouseRule, Source};

pub const SIDE: HouseRule =
    HouseRule::choice("recipes", &["easy", "hard"], "The side of the recipe cards (D3).")
        .marked(Source::Printed);
pub const HEAD_CHEF: HouseRule =
    HouseRule::choice("head_chef", &["easy", "hard"], "Two recipes a flip, or three (D5).")
        .marked(Source::Printed);
pub const LINE_COOK: HouseRule = HouseRule::choice(
    "line_cook",
    &["easy", "medium", "hard"],
    "Two dice a grill, one, or one and thrown from high up (D9).",
)
.marked(Source::Printed);
pub const SOUS_CHEF: HouseRule =
    HouseRule::choice("sous_chef", &["easy", "hard"], "Both hands on the tongs, or one (D11).")
        .marked(Source::Printed);
pub const SERVER: HouseRule = HouseRule::choice(
    "server",
    &["easy", "medium", "hard"],
    "Slide the dish, carry it, or carry it on two fingers (D13).",
)
.marked(Source::Printed);
pub const TIMER: HouseRule =
    HouseRule::number("timer", 10, 120, 30, "Seconds of sand in the timer (D2).")
        .marked(Source::Printed);
pub const SHIFT: HouseRule = HouseRule::choice(
    "shift",
    &["full", "short"],
    "A short shift deals eight recipes, and its stars cost less to match.",
)
.marked(Source::Printed);
pub const WIDE: HouseRule = HouseRule::choice(
    "wide",
    &["off", "head-chef", "line-cook", "sous-chef", "server"],
    "Assist: wider timing windows for one role.",
)
.marked(Source::Extra);
pub const AUTO_FLIP: HouseRule = HouseRule::choice(
    "auto_flip",
    &["off", "on"],
    "Assist: the timer flips itself at the last grain.",
)
.marked(Source::Extra);
pub const PRACTICE: HouseRule = HouseRule::choice(
    "practice",
    &["off", "head-chef", "line-cook", "sous-chef", "server", "kitchen"],
    "No timer: a drill for one role, or the whole kitchen.",
)
.marked(Source::Extra);

pub const TIPS: HouseRule = HouseRule::choice(
    "tips",
    &["up-to-two", "two"],
    "The Server may keep fewer than two dice, or must keep two (D20).",
);
pub const NOTES: HouseRule = HouseRule::choice(
    "notes",
    &["off", "on"],
    "Assist: the Head Chef's words stay on the Line Cook's screen.",
)
.marked(Source::Extra);
pub const HABIT: HouseRule = HouseRule::choice(
    "habit",
    &["none", "no-aim", "approve-all", "drawn-order", "first-tips", "creep", "walk", "run"],
    "For the lab: the bots have one lazy habit. The last three keep to one pace.",
)
.marked(Source::Extra);

pub const ALL: &[HouseRule] = &[
    SIDE,
    HEAD_CHEF,
    LINE_COOK,
    SOUS_CHEF,
    SERVER,
    SHIFT,
    TIPS,
    TIMER,
    HouseRule::SPEED,
    WIDE,
    AUTO_FLIP,
    NOTES,
    PRACTICE,
    HABIT,
];
