//! Explains a move by comparing it with another: what it wins or risks that the other doesn't.

/// The least loss of winning chance for which a reason shows the reply that punishes it.
pub const MISTAKE: f32 = 0.05;
/// Smaller differences in exact odds, and in odds from imagined deals, are not worth a mention.
const LEAST_ODDS: f32 = 0.04;
const LEAST_ESTIMATE: f32 = 0.1;

/// How much of something a move does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    /// How often it happens, exactly. A move that doesn't list it never does it.
    Odds(f32),
    /// How often it happened in imagined deals.
    Estimate(f32),
    /// A number, with the words that follow it for one, and for any other.
    Count(u8, [&'static str; 2]),
}

/// Something true of a move.
#[derive(Clone, Debug)]
pub struct Fact {
    /// Words that follow "It", such as "slips on a spill".
    pub words: String,
    /// How much, or how often.
    pub amount: Amount,
    /// Roughly what one of it adds to the chance of winning. This only picks the facts to tell.
    pub worth: f32,
}

/// A move as the coach sees it, before it is explained.
#[derive(Clone, Debug, Default)]
pub struct Case {
    /// What is true of it.
    pub facts: Vec<Fact>,
    /// The rival's answer that hurts most, as a sentence.
    pub reply: Option<String>,
}

impl Amount {
    fn number(self) -> f32 {
        match self {
            Self::Odds(odds) | Self::Estimate(odds) => odds,
            Self::Count(count, _) => count.into(),
        }
    }

    /// How often, in words, unless that is never or always.
    pub fn how_often(self) -> Option<String> {
        match self {
            Self::Odds(odds) if !(0.005..0.995).contains(&odds) => None,
            Self::Estimate(odds) if odds < 0.025 => Some("under 5% of the time".into()),
            Self::Estimate(odds) if odds >= 0.975 => Some("over 95% of the time".into()),
            Self::Estimate(odds) => {
                Some(format!("about {}% of the time", 5.0 * (20.0 * odds).round()))
            }
            _ => Some(format!("{:.0}% of the time", 100.0 * self.number())),
        }
    }
}

impl Fact {
    /// Shorthand for the struct.
    pub fn new(words: impl Into<String>, amount: Amount, worth: f32) -> Self {
        Self { words: words.into(), amount, worth }
    }

    /// The same thing's amount among another move's facts.
    fn among(&self, others: &[Self]) -> Option<Amount> {
        let unit = |amount| if let Amount::Count(_, unit) = amount { unit[0] } else { "" };
        let is_it = |it: &&Self| it.words == self.words && unit(it.amount) == unit(self.amount);
        let never = matches!(self.amount, Amount::Odds(_)).then_some(Amount::Odds(0.0));
        others.iter().find(is_it).map(|other| other.amount).or(never)
    }

    /// The words with an amount, as they follow a subject.
    fn done(&self, amount: Amount) -> String {
        let words = self.words.trim_end_matches(',');
        match (amount, amount.how_often()) {
            (Amount::Count(count, unit), _) => {
                format!("{words} {count} {}", unit[usize::from(count != 1)])
            }
            (_, Some(often)) => format!("{} {often}", self.words),
            _ => words.into(),
        }
    }

    /// A clause that sets this move's amount beside that of the move that `whose` names.
    fn against(&self, own: Amount, other: Amount, whose: &str) -> String {
        let is_never = |amount| matches!(amount, Amount::Odds(odds) if odds < 0.005);
        if is_never(own) {
            return format!("{whose} {}, and this one doesn't", self.done(other));
        }
        let theirs = match (other, other.how_often()) {
            (Amount::Count(count, _), _) => format!("against {count} for {whose}"),
            (_, Some(often)) if own.how_often().is_some() => {
                format!("against {} for {whose}", often.trim_end_matches(" of the time"))
            }
            (_, Some(often)) => {
                return format!("it {} for certain, where {whose} does {often}", self.done(own));
            }
            _ if is_never(other) => format!("which {whose} doesn't"),
            _ => format!("where {whose} always does"),
        };
        format!("it {}, {theirs}", self.done(own))
    }
}

impl Case {
    /// Each way in which this move differs from another, with how much that favours this one.
    fn differences<'a>(&'a self, other: &'a Self) -> Vec<(f32, &'a Fact, [Amount; 2])> {
        let own = self.facts.iter().filter_map(|it| Some((it, it.amount, it.among(&other.facts)?)));
        let theirs =
            other.facts.iter().filter_map(|it| Some((it, it.among(&self.facts)?, it.amount)));
        let mut found: Vec<_> = own
            .chain(theirs)
            .filter(|(_, own, other)| {
                let least = if let Amount::Estimate(_) = own { LEAST_ESTIMATE } else { LEAST_ODDS };
                (own.number() - other.number()).abs() >= least
            })
            .map(|(fact, own, other)| {
                (fact.worth * (own.number() - other.number()), fact, [own, other])
            })
            .collect();
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        found
    }

    /// Why this move leads another by `lead`, or trails it. `whose` names that one.
    pub fn compared_with(&self, other: &Self, lead: f32, whose: &str) -> String {
        let found = self.differences(other);
        let told = |found: Option<&(f32, &Fact, [Amount; 2])>, whose| {
            found.map(|&(_, fact, [own, other])| fact.against(own, other, whose))
        };
        let (gain, risk) =
            (found.first().filter(|it| it.0 > 0.0), found.last().filter(|it| it.0 < 0.0));
        let (main, minor) = if lead >= 0.0 { (gain, risk) } else { (risk, gain) };
        // A drawback that is slight beside the main point would only distract.
        let minor = minor.filter(|it| main.is_none_or(|main| it.0.abs() >= 0.15 * main.0.abs()));
        let reply = self.reply.as_ref().filter(|_| lead <= -MISTAKE);
        let points = (100.0 * lead.abs()).round();
        let close = match points {
            ..2.0 => "There is little between them.".into(),
            _ if lead > 0.0 => format!("Even so, the coach puts it {points} points ahead."),
            _ => format!("Even so, the coach puts it {points} points behind."),
        };
        let mut text = match (told(main, whose), told(minor, whose), reply) {
            (Some(main), _, Some(reply)) => format!("{main}. {reply}"),
            (Some(main), Some(minor), None) => format!("{main}. But {minor}."),
            (Some(main), None, None) => format!("{main}."),
            (None, _, Some(reply)) => format!("it is {points} points behind {whose}. {reply}"),
            (None, Some(minor), None) => format!("{minor}. {close}"),
            (None, None, None) => format!("it wins and risks much the same as {whose}. {close}"),
        };
        text[..1].make_ascii_uppercase();
        text
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn case(wins: f32, slips: f32, steps: u8) -> Case {
        let mut facts =
            vec![Fact::new("ends", Amount::Count(steps, ["step away", "steps away"]), -0.01)];
        facts.extend((wins > 0.0).then(|| Fact::new("wins", Amount::Odds(wins), 1.0)));
        facts.push(Fact::new("slips", Amount::Odds(slips), -0.3));
        Case { facts, reply: Some("Bo then wins.".into()) }
    }

    #[test]
    fn a_reason_gives_the_greatest_difference_each_way() {
        let (bold, safe) = (case(0.5, 0.5, 0), case(0.0, 0.0, 1));
        assert_eq!(
            bold.compared_with(&safe, 0.03, "B"),
            "It wins 50% of the time, which B doesn't. But it slips 50% of the time, which B doesn't."
        );
        assert_eq!(
            safe.compared_with(&bold, 0.03, "A"),
            "A slips 50% of the time, and this one doesn't. But A wins 50% of the time, and this one doesn't."
        );
        assert_eq!(
            safe.compared_with(&case(0.0, 0.0, 4), 0.0, "B"),
            "It ends 1 step away, against 4 for B."
        );
    }

    #[test]
    fn a_mistake_is_shown_its_punishment_and_no_difference_is_made_up() {
        assert_eq!(
            case(0.25, 0.0, 1).compared_with(&case(0.75, 0.0, 1), -0.2, "A"),
            "It wins 25% of the time, against 75% for A. Bo then wins."
        );
        assert_eq!(
            case(0.5, 0.0, 1).compared_with(&case(0.51, 0.0, 1), -0.004, "A"),
            "It wins and risks much the same as A. There is little between them."
        );
    }
}
