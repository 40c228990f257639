//! Random decks of random effects, to train the network on and to test the rules with.

use std::fmt::Write;

use kitchen_engine::Chance;

use crate::takeout::effects;
use crate::takeout::tastes::WORDS;

const PRINTED: [&str; 5] = ["fuwuyuan", "chopsticks", "dabao", "ganbei", "phrasebook"];
const PLACES: [&str; 9] = [
    "kitchen",
    "kitchen bottom",
    "table",
    "spent",
    "my hand",
    "my meal",
    "rival hand",
    "rival meal",
    "each rival hand",
];
/// The moves that designers think of first, which chance alone would seldom come up with.
const LIKELY_MOVES: [(&str, &str); 12] = [
    ("kitchen", "my hand"),
    ("kitchen", "my hand"),
    ("kitchen", "my meal"),
    ("table", "my hand"),
    ("table", "my meal"),
    ("spent", "my hand"),
    ("my hand", "my meal"),
    ("rival hand", "my hand"),
    ("rival hand", "table"),
    ("rival meal", "my meal"),
    ("rival meal", "my hand"),
    ("rival meal", "table"),
];
const LIKELY_STEPS: [&str; 9] = [
    "swap my hand with rival hand",
    "swap my meal with rival meal",
    "reveal rival hand",
    "reveal kitchen",
    "skip rival",
    "shield my meal",
    "extra food",
    "extra action",
    "extra action",
];

fn step(chance: &mut Chance) -> String {
    let count = chance.pick(&[1, 1, 1, 1, 1, 2, 2, 2, 3, 5]);
    let any_two = (chance.pick(&PLACES), chance.pick(&PLACES));
    let (one, other) = if chance.percent(55) { chance.pick(&LIKELY_MOVES) } else { any_two };
    match chance.below(20) {
        0..10 => {
            let random = if chance.percent(15) { " random" } else { "" };
            let taste = if chance.percent(18) { chance.pick(&WORDS) } else { "" };
            format!("move {count}{random} {taste} from {one} to {other}")
        }
        10 | 11 => format!("trade {count} between {one} and {other}"),
        12 if chance.percent(70) => format!("swap {one} with {other}"),
        12 => format!("reveal {}", any_two.0),
        _ => chance.pick(&LIKELY_STEPS).into(),
    }
}

fn effect(chance: &mut Chance) -> String {
    loop {
        let steps = (0..chance.pick(&[1, 1, 1, 1, 2, 2, 2, 3, 4])).map(|_| step(chance));
        let text = steps.collect::<Vec<_>>().join(" then ");
        if effects::parse(&text).is_ok() {
            return text;
        }
    }
}

/// A deck's TOML, with so many kinds of invented action. It may break a pack's limits.
pub fn made_up_deck(inventions: usize, chance: &mut Chance) -> String {
    let (singles, pairs) = (3 + chance.below(3), chance.pick(&[0, 50, 80, 100, 100, 100]));
    // In the published game cold cards are drinks, with no other taste.
    let paired = if chance.percent(70) { 5 } else { 6 };
    let (mut text, mut kinds) = (String::from("game = 'takeout'\n"), 0);
    let mut card = |kind: &str, detail: String, count: usize| {
        kinds += 1;
        _ = writeln!(text, "[[{kind}]]\nname = 'Card {kinds}'\n{detail}\ncount = {count}");
    };
    let mut food = |tastes: &[&str], count| card("food", format!("tastes = {tastes:?}"), count);
    for (at, &taste) in WORDS[..6].iter().enumerate() {
        food(&[taste], singles + chance.below(3) - 1 + 2 * usize::from(at >= paired));
        for &other in WORDS.iter().take(paired).skip(at + 1) {
            let count = usize::from(chance.percent(pairs)) + usize::from(chance.percent(10));
            food(&[taste, other], count);
        }
    }
    food(&[], chance.below(7));
    if inventions > 0 {
        food(&["any"], chance.pick(&[0, 0, 1, 2, 3]));
        for _ in 0..chance.pick(&[0, 0, 1, 3]) {
            food(&[(); 3].map(|()| chance.pick(&WORDS)), 1);
        }
    }
    let printed_percent = if inventions == 0 { 100 } else { chance.pick(&[0, 50, 100]) };
    for name in PRINTED {
        let count = chance.below(5) + chance.below(4);
        card(
            "action",
            format!("effect = '{name}'"),
            count * usize::from(chance.percent(printed_percent)),
        );
    }
    for _ in 0..inventions {
        card("action", format!("effect = '{}'", effect(chance)), 1 + chance.below(4));
    }
    text
}
