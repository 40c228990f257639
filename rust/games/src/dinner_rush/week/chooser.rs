//! How the lab's bots choose a week's cards.

use std::collections::BTreeMap;

use kitchen_engine::Chance;
use serde::Deserialize;

use super::card::Card;
use super::{Choice, Phase, Progress};

/// How much of a pair's extra a bot counts on, for a partner that it has yet to find.
const HOPE: f64 = 0.3;
/// A bot rerolls only with this many dollars left for what it may find.
const PURSE: u32 = 60;

/// What the trials found, in dollars a shift.
#[derive(Deserialize)]
pub struct Worths {
    /// The takings with no card.
    usual: f64,
    /// What each card adds alone.
    cards: BTreeMap<String, f64>,
    /// What two cards add together, beyond what they add apart.
    pairs: Vec<(String, String, f64)>,
    /// The only family to buy from, if there is one.
    family: Option<String>,
}

impl Worths {
    fn alone(&self, card: &Card) -> f64 {
        self.cards.get(&card.name).copied().unwrap_or(0.0)
    }

    /// What an upgrade adds to a shift, beside the others that the crew owns or may yet find.
    fn daily(&self, week: &Progress, card: &Card) -> f64 {
        let hope = if week.days.len() + 1 < week.length() { HOPE } else { 0.0 };
        let extras = self.pairs.iter().filter_map(|(one, other, extra)| {
            let partner =
                [(one, other), (other, one)].into_iter().find(|pair| *pair.0 == card.name)?.1;
            Some(extra * if week.owned().any(|own| own.name == *partner) { 1.0 } else { hope })
        });
        self.alone(card) + extras.sum::<f64>()
    }

    /// What a complication is expected to bring over the days that it lasts.
    fn trouble(&self, week: &Progress, card: &Card) -> f64 {
        let share = 1.0 + self.alone(card) / self.usual.max(1.0);
        let days = if card.lasts_all_week { week.length() + 1 - week.days.len() } else { 1 };
        (share * (1.0 + f64::from(card.pays) / 100.0) - 1.0) * days as f64
    }

    /// Buys what repays itself by the week's end, sells to make room, and rerolls a poor shop.
    fn shop(&self, week: &Progress) -> Choice {
        let (log, days_left) = (week.log(), (week.length() - week.days.len()) as f64);
        let worth = |card: &Card| self.daily(week, card) * days_left;
        let loss = |card: &Card| worth(card) - f64::from(card.resale());
        let weakest = week.owned().min_by(|one, other| loss(one).total_cmp(&loss(other)));
        let weakest = weakest.filter(|_| !week.has_room());
        let gain = |card: &Card| worth(card) - f64::from(card.price) - weakest.map_or(0.0, loss);
        let wanted = week.cards(&log.shop).filter(|card| {
            self.family.as_ref().is_none_or(|family| *family == card.family)
                && !log.bought.contains(&card.name)
                && week.can_pay(card.price)
                && gain(card) > 0.0
        });
        let is_worth_a_look = days_left > 1.0
            && week.has_room()
            && log.bought.len() < 2
            && log.rerolls.len() < 1 + usize::from(log.bought.is_empty())
            && week.can_pay(week.reroll_price() + PURSE)
            && week.allows(&Choice::Reroll);
        match (wanted.max_by(|one, other| gain(one).total_cmp(&gain(other))), weakest) {
            (Some(_), Some(weakest)) => Choice::Sell(weakest.name.clone()),
            (Some(card), None) => Choice::Take(card.name.clone()),
            _ if is_worth_a_look => Choice::Reroll,
            _ => Choice::Leave,
        }
    }
}

/// Makes the choices of one morning or night. With no `worths` they are random, and each upgrade
/// that can be bought is, on the toss of a coin. The venue is always random.
pub fn choose(week: &mut Progress, worths: Option<&Worths>, random: &mut Chance) {
    let offered: Vec<_> = match week.phase {
        Phase::Venue => week.open_venues().map(|venue| venue.name.clone()).collect(),
        Phase::Morning => week.log().offered.clone(),
        _ => week.log().shop.clone(),
    };
    let choice = match (week.phase, worths) {
        (Phase::Shop, Some(worths)) => worths.shop(week),
        (Phase::Shop, None) => {
            for name in offered.into_iter().filter(|_| random.percent(50)) {
                week.choose(Choice::Take(name));
            }
            Choice::Leave
        }
        (Phase::Morning, Some(worths)) => {
            let gain = |card: &&Card| worths.trouble(week, card);
            let best = week.cards(&offered).max_by(|one, other| gain(one).total_cmp(&gain(other)));
            Choice::Take(best.expect("a morning has offers").name.clone())
        }
        _ => Choice::Take(offered[random.below(offered.len())].clone()),
    };
    assert!(week.choose(choice), "a bot chooses only what is allowed");
}
