//! Reads a card's `when`, `if` and `do`, and names the word that is wrong.

use kitchen_engine::pack::{Table, find, quote, suggest};

use super::{Amount, Condition, Measure, Reaction, Step, Trigger, Verb};
use crate::dinner_rush::pack::Colour;
use crate::dinner_rush::pieces::Role;

pub const KEYS: [&str; 3] = ["when", "if", "do"];
const MOST_PARTS: usize = 4;
const LONGEST: usize = 120;
const LARGEST: u32 = 500;

const TRIGGERS: [(&str, Trigger); 12] = [
    ("sale", Trigger::Sale),
    ("tip", Trigger::Tip),
    ("stack", Trigger::Stack),
    ("centred die", Trigger::CentredDie),
    ("drop", Trigger::Drop),
    ("spill", Trigger::Spill),
    ("walkout", Trigger::Walkout),
    ("flip", Trigger::Flip),
    ("last orders", Trigger::LastOrders),
    ("favour", Trigger::Favour),
    ("buzz", Trigger::Buzz),
    ("card", Trigger::Card),
];
const MEASURES: [(&str, Measure); 19] = [
    ("dice", Measure::Dice),
    ("colours", Measure::Colours),
    ("green", Measure::Of(Colour::Green)),
    ("yellow", Measure::Of(Colour::Yellow)),
    ("brown", Measure::Of(Colour::Brown)),
    ("sixes", Measure::Sixes),
    ("spare", Measure::Spare),
    ("patience", Measure::Patience),
    ("pips", Measure::Pips),
    ("seconds", Measure::Seconds),
    ("streak", Measure::Streak),
    ("diners", Measure::Diners),
    ("buzz", Measure::Buzz),
    ("hurry", Measure::Hurry),
    ("growth", Measure::Growth),
    ("kin", Measure::Kin),
    ("upgrades", Measure::Upgrades),
    ("troubles", Measure::Troubles),
    ("fired", Measure::Fired),
];
const VERBS: [(&str, Verb); 14] = [
    ("pay", Verb::Pay),
    ("fine", Verb::Fine),
    ("boost", Verb::Boost),
    ("buzz", Verb::Buzz),
    ("grow", Verb::Grow),
    ("hurry", Verb::Hurry),
    ("calm", Verb::Calm),
    ("rile", Verb::Rile),
    ("sand", Verb::Sand),
    ("free", Verb::Free),
    ("streak", Verb::Streak),
    ("help-cook", Verb::Favour(Role::LineCook)),
    ("help-sous-chef", Verb::Favour(Role::SousChef)),
    ("help-server", Verb::Favour(Role::Server)),
];

/// The error is a sentence for the pack's author.
type Parsed<T> = Result<T, String>;

fn word<T: Copy>(text: &str, what: &str, known: &[(&str, T)]) -> Parsed<T> {
    let names: Vec<_> = known.iter().map(|&(name, _)| name).collect();
    let unknown = || format!("Unknown {what} {}. {}", quote(text), suggest(text, &names));
    find(text, &names).map(|at| known[at].1).ok_or_else(unknown)
}

fn number(text: &str, least: u32) -> Parsed<u32> {
    let found = text.parse().ok().filter(|number| (least..=LARGEST).contains(number));
    found
        .ok_or_else(|| format!("{} must be a whole number from {least} to {LARGEST}.", quote(text)))
}

fn measure(text: &str, trigger: Trigger) -> Parsed<Measure> {
    let measure = word(text, "measure", &MEASURES)?;
    let (fits, events) = match measure {
        Measure::Dice | Measure::Colours | Measure::Of(_) | Measure::Sixes => {
            (matches!(trigger, Trigger::Sale | Trigger::Stack), "a sale or a stack")
        }
        Measure::Spare | Measure::Patience => (trigger == Trigger::Sale, "a sale"),
        Measure::Pips => (trigger == Trigger::Tip, "a tip"),
        _ => return Ok(measure),
    };
    fits.then_some(measure).ok_or_else(|| format!("Only {events} has {}.", quote(text)))
}

fn when(text: &str) -> Parsed<(u32, Trigger)> {
    let counted = text.strip_prefix("every ").and_then(|rest| rest.split_once(' '));
    let (every, name) = counted.unwrap_or(("1", text));
    Ok((number(every, 1)?, word(name, "event", &TRIGGERS)?))
}

fn condition(text: &str, trigger: Trigger) -> Parsed<Condition> {
    let sign = [">=", "<=", "="].into_iter().find_map(|sign| Some((sign, text.split_once(sign)?)));
    let (sign, (name, limit)) =
        sign.ok_or_else(|| format!("{} needs >=, <= or =, as in \"green >= 2\".", quote(text)))?;
    let (measure, limit) = (measure(name.trim(), trigger)?, number(limit.trim(), 0)?);
    let least = if sign == "<=" { 0 } else { limit };
    Ok(Condition { measure, least, most: if sign == ">=" { u32::MAX } else { limit } })
}

fn step(text: &str, trigger: Trigger) -> Parsed<Step> {
    let words: Vec<_> = text.split(' ').collect();
    let verb = word(words[0], "step", &VERBS)?;
    let (each, per) = match words[1..] {
        [each] => (each, None),
        [each, "per", name] => (each, Some(measure(name, trigger)?)),
        _ => return Err(format!("Write {} like \"pay 3\" or \"pay 3 per green\".", quote(text))),
    };
    if verb == Verb::Boost && !matches!(trigger, Trigger::Sale | Trigger::Tip) {
        return Err("Only a sale or a tip can have a \"boost\".".into());
    }
    Ok(Step { verb, amount: Amount { each: number(each, 1)?, per } })
}

fn parts<T>(text: &str, joint: &str, read: impl Fn(&str) -> Parsed<T>) -> Parsed<Vec<T>> {
    if text.split(joint).count() > MOST_PARTS {
        return Err(format!("Join at most {MOST_PARTS} parts with {}.", quote(joint.trim())));
    }
    text.split(joint).map(read).collect()
}

/// A key's text in a tidy spelling, and what it means. A mistake is reported at its line.
fn field<T>(
    card: &Table,
    key: &'static str,
    read: impl FnOnce(&str) -> Parsed<T>,
) -> Option<(String, T)> {
    let value = card.need(key)?;
    let text = value.text(LONGEST)?.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ");
    let meaning = read(&text).map_err(|problem| value.problem(problem)).ok()?;
    Some((text, meaning))
}

impl Reaction {
    /// The reaction of a card or a twist, if it has one.
    pub fn read(card: &Table) -> Option<Self> {
        KEYS.into_iter().find_map(|key| card.get(key))?;
        let (when, (every, trigger)) = field(card, "when", when)?;
        let conditions = card.get("if").map_or(Some(Default::default()), |_| {
            field(card, "if", |text| parts(text, " and ", |part| condition(part, trigger)))
        });
        let steps = field(card, "do", |text| parts(text, " then ", |part| step(part, trigger)));
        let ((only_if, conditions), (then, steps)) = (conditions?, steps?);
        Some(Self { when, only_if, then, every, trigger, conditions, steps })
    }
}
