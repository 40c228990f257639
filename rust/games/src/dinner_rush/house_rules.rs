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
    "A short shift deals fewer recipes, and its stars cost less to match.",
)
.marked(Source::Printed);
pub const WIDE: HouseRule = HouseRule::choice(
    "wide",
    &["off", "head-chef", "line-cook", "sous-chef", "server", "everyone"],
    "Assist: wider timing windows for one role, or for all.",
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
    &["two-at-first", "two", "up-to-two"],
    "The Server keeps two dice until they run short, or always, or may always keep fewer (D20).",
);
pub const NOTES: HouseRule = HouseRule::choice(
    "notes",
    &["off", "on"],
    "Assist: orders stay on screen, and the dice are added up.",
)
.marked(Source::Extra);
pub const HABIT: HouseRule = HouseRule::choice(
    "habit",
    &[
        "none",
        "no-aim",
        "approve-all",
        "drawn-order",
        "first-tips",
        "creep",
        "walk",
        "run",
        "never-help",
        "always-help",
        "rhythm-grills",
        "rhythm-tongs",
    ],
    "For the lab: the bots have one lazy habit.",
)
.marked(Source::Extra);

/// An extra of ours that is off unless a level or a table turns it on.
const fn extra(key: &'static str, help: &'static str) -> HouseRule {
    HouseRule::choice(key, &["off", "on"], help).marked(Source::Extra).added(0)
}

pub const PREP: HouseRule = extra("prep", "Three dishes are under way at the bell (D29).");
pub const HELPING: HouseRule =
    extra("helping", "Each role has a chore that speeds up whoever is behind (D30).");
pub const DINERS: HouseRule =
    extra("diners", "Diners lose patience, and pay more for quick service and streaks (D31).");
pub const DELIVERIES: HouseRule =
    extra("deliveries", "Each flip puts the tipped dice back in the pantry (D32).");
pub const LAST_ORDERS: HouseRule =
    extra("last_orders", "All that is earned after the last flip counts twice (D33).");
pub const REQUESTS: HouseRule =
    extra("requests", "Some diners ask for a change to their recipe (D34).");
pub const SIMPLE: HouseRule =
    extra("simple", "A short shift deals the recipes that have the fewest dice.");
pub const HINTS: HouseRule =
    extra("hints", "Assist: a player who is stuck for five seconds is told the next key.");

/// A level's preset: these rules, and the extras that every named level has.
macro_rules! preset {
    ($($key:ident = $value:literal),*) => {
        &[
            ("prep", "on"), ("helping", "on"), ("diners", "on"), ("deliveries", "on"),
            ("last_orders", "on"), $((stringify!($key), $value)),*
        ]
    };
}

pub const LEVEL: HouseRule = HouseRule::choice(
    "level",
    &["by-the-book", "first-day", "quiet-night", "full-house", "saturday-rush", "critic"],
    "A level of ours sets the defaults of the other rules, and prices the stars to suit.",
)
.marked(Source::Extra)
.added(0)
.with_presets(&[
    &[],
    preset!(
        shift = "short",
        timer = "40",
        simple = "on",
        notes = "on",
        hints = "on",
        auto_flip = "on",
        wide = "everyone"
    ),
    preset!(notes = "on"),
    preset!(line_cook = "medium", server = "medium"),
    preset!(head_chef = "hard", line_cook = "hard", server = "medium", requests = "on"),
    preset!(
        recipes = "hard",
        head_chef = "hard",
        line_cook = "hard",
        sous_chef = "hard",
        server = "hard",
        requests = "on"
    ),
]);

pub const ALL: &[HouseRule] = &[
    LEVEL,
    SIDE,
    HEAD_CHEF,
    LINE_COOK,
    SOUS_CHEF,
    SERVER,
    SHIFT,
    SIMPLE,
    TIPS,
    TIMER,
    PREP,
    HELPING,
    DINERS,
    DELIVERIES,
    LAST_ORDERS,
    REQUESTS,
    HouseRule::SPEED,
    WIDE,
    AUTO_FLIP,
    NOTES,
    HINTS,
    PRACTICE,
    HABIT,
];
