//! Says what a reaction does, from its data.

use super::{Condition, Measure, Reaction, Step, Trigger, Verb};

impl Measure {
    /// What it counts, in the singular or the plural.
    fn noun(self, is_one: bool, family: &str) -> String {
        let (s, dice) = if is_one { ("", "die") } else { ("s", "dice") };
        match self {
            Self::Dice => dice.into(),
            Self::Colours => format!("colour{s}"),
            Self::Of(colour) => format!("{} {dice}", colour.name()),
            Self::Sixes => if is_one { "six" } else { "sixes" }.into(),
            Self::Spare => format!("spare pip{s}"),
            Self::Patience => "percent of its diner's patience".into(),
            Self::Pips => format!("pip{s}"),
            Self::Seconds => format!("second{s} of sand left"),
            Self::Streak => format!("sale{s} in a row"),
            Self::Diners => format!("waiting diner{s}"),
            Self::Buzz => "buzz".into(),
            Self::Hurry => format!("second{s} of hurry left"),
            Self::Growth => format!("notch{} grown", if is_one { "" } else { "es" }),
            Self::Kin => format!("{family} card{s} you own").trim().into(),
            Self::Upgrades => format!("upgrade{s} you own"),
            Self::Troubles => format!("trouble{s} you face"),
            Self::Fired => format!("card{s} fired"),
        }
    }
}

impl Condition {
    fn words(self, family: &str) -> String {
        let noun = |count| self.measure.noun(count == 1, family);
        match (self.measure, self.least, self.most) {
            (Measure::Hurry, 1, u32::MAX) => "in a hurry".into(),
            (Measure::Patience, least, u32::MAX) => {
                format!("to a diner with {least}%+ patience left")
            }
            (Measure::Patience, 0, most) => format!("to a diner with up to {most}% patience left"),
            (Measure::Pips, least, u32::MAX) => format!("of {least} or more"),
            (Measure::Pips, 0, most) => format!("of {most} or less"),
            (Measure::Pips, exactly, _) => format!("of {exactly}"),
            (_, _, 0) => format!("with no {}", noun(0)),
            (_, least, u32::MAX) => format!("with {least}+ {}", noun(0)),
            (_, 0, most) => format!("with up to {most} {}", noun(most)),
            (_, exactly, _) => format!("with {exactly} {}", noun(exactly)),
        }
    }
}

impl Step {
    /// `count` is its amount, or what that came to.
    pub fn words(self, count: u32) -> String {
        let s = if count == 1 { "" } else { "s" };
        match self.verb {
            Verb::Pay => format!("+${count}"),
            Verb::Fine => format!("lose ${count}"),
            Verb::Boost => format!("it pays {count}% more"),
            Verb::Buzz => format!("+{count} buzz"),
            Verb::Grow if count == 1 => "grow a notch for good".into(),
            Verb::Grow => format!("grow {count} notches for good"),
            Verb::Hurry => format!("hurry for {count} s"),
            Verb::Calm => format!("diners wait {count} s longer"),
            Verb::Rile => format!("diners wait {count} s less"),
            Verb::Sand => format!("+{count} s of sand"),
            Verb::Free => format!("get {count} tipped {} back", Measure::Dice.noun(count == 1, "")),
            Verb::Streak => format!("+{count} to the streak"),
            Verb::Favour(role) => format!("{count} favour{s} for the {}", role.title()),
        }
    }
}

impl Reaction {
    fn occasion(&self) -> String {
        let noun = match self.trigger {
            Trigger::Sale => "sale",
            Trigger::Tip => "tip",
            Trigger::Stack => "dish stacked",
            Trigger::CentredDie => "die stacked dead centre",
            Trigger::Drop => "dish lost",
            Trigger::Spill => "die that misses the grills",
            Trigger::Walkout => "walkout",
            Trigger::Flip => "flip",
            Trigger::LastOrders => return "At last orders".into(),
            Trigger::Favour => "favour",
            Trigger::Buzz => "rise in buzz",
            Trigger::Card => "time that other upgrades fire",
        };
        let ending = match (self.every % 10, self.every / 10 % 10) {
            _ if self.every == 1 => return format!("Each {noun}"),
            (_, 1) | (0 | 4.., _) => "th",
            (1, _) => "st",
            (2, _) => "nd",
            (3, _) => "rd",
        };
        format!("Every {}{ending} {noun}", self.every)
    }

    /// One sentence. `family` is the card's own.
    pub fn wording(&self, family: &str) -> String {
        let conditions: Vec<_> = self.conditions.iter().map(|one| one.words(family)).collect();
        let step = |step: &Step| {
            let per = step.amount.per.map(|per| format!(" per {}", per.noun(true, family)));
            step.words(step.amount.each) + &per.unwrap_or_default()
        };
        let steps: Vec<_> = self.steps.iter().map(step).collect();
        let occasion = format!("{} {}", self.occasion(), conditions.join(" and "));
        format!("{}: {}.", occasion.trim_end(), steps.join(", then "))
    }
}
