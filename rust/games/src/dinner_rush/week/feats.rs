//! Feats, which open cards and venues. They are worked out from stored weeks, and never stored.

use kitchen_engine::pack::{Value, quote, suggest};
use serde::{Deserialize, Serialize};

use super::card::{Card, LONGEST_NAME};
use super::pack::Pack;
use crate::dinner_rush::play::Report;

const SPANS: [&str; 3] = ["shift", "week", "career"];
/// What a feat can count: its key, whether a single shift has it, and its words round the number.
const COUNTS: [(&str, bool, &str, &str); 14] = [
    ("sold", true, "Sell", "dishes"),
    ("dollars", true, "Take", "dollars"),
    ("stars", true, "Earn", "stars"),
    ("streak", true, "Sell", "dishes in a row"),
    ("favours", true, "Do", "favours"),
    ("lost", true, "Lose", "dishes"),
    ("fired", true, "Fire cards", "times"),
    ("buzz", true, "Raise", "buzz"),
    ("rents", false, "Pay", "rents"),
    ("weeks", false, "Finish", "weeks, won or lost"),
    ("wins", false, "Win", "weeks"),
    ("bought", false, "Buy", "upgrades"),
    ("resold", false, "Sell back", "upgrades"),
    ("overtime", false, "Last", "days of overtime"),
];

/// What the feats need of one stored week.
#[derive(Serialize, Deserialize)]
pub struct Deeds {
    pub shifts: Vec<Report>,
    pub rents: u32,
    pub is_over: bool,
    pub is_won: bool,
    pub bought: u32,
    pub resold: u32,
    pub overtime: u32,
}

#[derive(Serialize)]
pub struct Feat {
    name: String,
    count: &'static str,
    least: u32,
    within: &'static str,
    opens: Vec<String>,
}

/// A feat, and how near to it a crew has come.
#[derive(Serialize)]
pub struct Standing<'a> {
    name: &'a str,
    task: String,
    best: u32,
    least: u32,
    opens: &'a [String],
}

fn in_shift(count: &str, shift: &Report) -> u32 {
    match count {
        "sold" => shift.sold,
        "dollars" => shift.cents / 100,
        "stars" => shift.stars,
        "streak" => shift.streak,
        "favours" => shift.favours,
        "lost" => shift.lost,
        "buzz" => shift.buzz,
        _ => shift.cards.iter().map(|card| card.fired).sum(),
    }
}

fn in_week(count: &str, week: &Deeds) -> u32 {
    match count {
        "rents" => week.rents,
        "weeks" => week.is_over.into(),
        "wins" => week.is_won.into(),
        "bought" => week.bought,
        "resold" => week.resold,
        "overtime" => week.overtime,
        _ => week.shifts.iter().map(|shift| in_shift(count, shift)).sum(),
    }
}

impl Feat {
    /// `cards` are those that it may open.
    pub fn read(value: Value, cards: &[&Card]) -> Option<Self> {
        let feat = value.table(&["name", "count", "least", "within", "opens"])?;
        let names: Vec<_> = cards.iter().map(|card| card.name.as_str()).collect();
        let opened = |value: Value| {
            let name = value.raw()?;
            if !names.contains(&name) {
                value.problem(format!(
                    "No card is called {}. {}",
                    quote(name),
                    suggest(name, &names)
                ));
            }
            Some(name.to_owned())
        };
        let opens = feat.need("opens")?.list(12).into_iter().filter_map(opened).collect();
        let keys = COUNTS.map(|(key, ..)| key);
        let (count, is_in_a_shift, ..) = COUNTS[feat.need("count")?.word("count", &keys)?];
        let within = SPANS[feat.need("within")?.word("span", &SPANS)?];
        if within == "shift" && !is_in_a_shift {
            feat.problem(format!("A shift has no \"{count}\". Count them in a week or a career."));
        }
        let least = feat.need("least")?.number(1..=1_000_000)? as u32;
        Some(Self { name: feat.need("name")?.text(LONGEST_NAME)?, count, least, within, opens })
    }

    fn best(&self, weeks: &[Deeds]) -> u32 {
        let by_week = weeks.iter().map(|week| in_week(self.count, week));
        let shifts = weeks.iter().flat_map(|week| &week.shifts);
        match self.within {
            "shift" => shifts.map(|shift| in_shift(self.count, shift)).max().unwrap_or(0),
            "week" => by_week.max().unwrap_or(0),
            _ => by_week.fold(0, u32::saturating_add),
        }
    }

    fn task(&self) -> String {
        let (_, _, verb, things) =
            COUNTS.iter().find(|one| one.0 == self.count).expect("it was read");
        let things = match self.least {
            1 if things.starts_with("dishes") => things.replacen("es", "", 1),
            1 if things.contains("s ") => things.replacen("s ", " ", 1),
            1 if things.contains("s,") => things.replacen("s,", ",", 1),
            1 => things.trim_end_matches('s').into(),
            _ => (*things).into(),
        };
        let span = match self.within {
            "career" if self.least == 1 => String::new(),
            "career" => " in all".into(),
            span => format!(" in one {span}"),
        };
        format!("{verb} {} {things}{span}", self.least)
    }
}

impl Pack {
    pub fn standings(&self, weeks: &[Deeds]) -> Vec<Standing<'_>> {
        let feats = self.feats.iter();
        feats
            .map(|feat| Standing {
                name: &feat.name,
                task: feat.task(),
                best: feat.best(weeks).min(feat.least),
                least: feat.least,
                opens: &feat.opens,
            })
            .collect()
    }

    /// The cards that only feats which have yet to be done would open.
    pub fn locked(&self, weeks: &[Deeds]) -> Vec<String> {
        let is_locked = |name: &String| {
            let mut keys = self.feats.iter().filter(|feat| feat.opens.contains(name)).peekable();
            keys.peek().is_some() && keys.all(|feat| feat.best(weeks) < feat.least)
        };
        self.cards().map(|card| card.name.clone()).filter(is_locked).collect()
    }
}
