//! The rules between the shifts: the morning's choice, the rent and the shop.

use std::sync::Arc;

use kitchen_engine::Chance;
use serde::{Deserialize, Serialize};

use super::pack::{Card, Day, WeekRules};

const SHOP_OFFERS: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Morning,
    Service,
    Shop,
    Won,
    Lost,
}

/// One day's money, in cents.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Ledger {
    pub takings: u32,
    pub bonus: u32,
    pub rent: u32,
}

/// What was offered and taken on one day. Cards go by their names.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct DayLog {
    pub offered: Vec<String>,
    pub chosen: Option<String>,
    pub ledger: Option<Ledger>,
    pub shop: Vec<String>,
    pub bought: Vec<String>,
}

/// A week's position. It is stored as it is and never replayed, so these rules are free to change.
#[derive(Clone)]
pub struct Progress {
    pub rules: Arc<WeekRules>,
    pub seed: u64,
    /// Counted from 1.
    pub grade: usize,
    pub phase: Phase,
    /// Up to the day that is being played. It is never empty.
    pub days: Vec<DayLog>,
}

/// What one of a day's random streams is used for.
#[derive(Clone, Copy)]
enum Draw {
    Complications,
    Shift,
    Shop,
}

impl Progress {
    pub fn new(rules: Arc<WeekRules>, seed: u64, grade: usize) -> Self {
        let mut week = Self { rules, seed, grade, phase: Phase::Morning, days: Vec::new() };
        week.begin_day();
        week
    }

    /// A random stream for today. No choice affects it, so weeks with one seed get the same luck.
    fn chance(&self, draw: Draw) -> Chance {
        Chance::stream(self.seed, 3 * self.days.len() as u64 + draw as u64)
    }

    /// The cards that have not been taken, in an order that no earlier choice has changed.
    fn shuffled<'a>(&self, cards: &'a [Card], draw: Draw) -> Vec<&'a Card> {
        let mut cards: Vec<_> = cards.iter().collect();
        self.chance(draw).shuffle(&mut cards);
        cards.retain(|card| self.faced().chain(self.owned()).all(|taken| taken.name != card.name));
        cards
    }

    pub fn cards<'a>(
        &self,
        names: impl IntoIterator<Item = &'a String>,
    ) -> impl Iterator<Item = &Card> {
        names.into_iter().filter_map(|name| self.rules.pack.card(name))
    }

    pub fn log(&self) -> &DayLog {
        &self.days[self.days.len() - 1]
    }

    fn log_mut(&mut self) -> &mut DayLog {
        self.days.last_mut().expect("a week has begun its first day")
    }

    pub fn today(&self) -> &Day {
        &self.rules.pack.days[self.days.len() - 1]
    }

    pub fn faced(&self) -> impl Iterator<Item = &Card> {
        self.cards(self.days.iter().flat_map(|day| &day.chosen))
    }

    pub fn owned(&self) -> impl Iterator<Item = &Card> {
        self.cards(self.days.iter().flat_map(|day| &day.bought))
    }

    /// The complications that last all week, and during a shift the day's own.
    pub fn in_force(&self) -> impl Iterator<Item = &Card> {
        let own = self.log().chosen.as_ref().filter(|_| self.phase == Phase::Service);
        self.faced().filter(move |card| card.lasts_all_week || Some(&card.name) == own)
    }

    fn ledgers(&self) -> impl Iterator<Item = Ledger> {
        self.days.iter().filter_map(|day| day.ledger)
    }

    /// In whole dollars.
    pub fn rent_of(&self, day: &Day) -> u32 {
        day.rent * self.rules.pack.grades[self.grade - 1].rent / 100
    }

    /// All that the shifts have brought in, in cents.
    pub fn score(&self) -> i64 {
        self.ledgers().map(|day| i64::from(day.takings) + i64::from(day.bonus)).sum()
    }

    /// The cash in hand, in cents.
    pub fn cash(&self) -> i64 {
        let rents: i64 = self.ledgers().map(|day| i64::from(day.rent)).sum();
        let spent: i64 = self.owned().map(|card| i64::from(card.price)).sum();
        100 * (i64::from(self.rules.pack.cash) - spent) + self.score() - rents
    }

    pub fn days_paid(&self) -> usize {
        self.ledgers().count().saturating_sub(usize::from(self.phase == Phase::Lost))
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    fn bonus_percent(&self) -> u32 {
        self.in_force().map(|card| card.pays).sum()
    }

    /// The dollars that today's shift must take, with its bonus and the cash in hand.
    pub fn goal(&self) -> u32 {
        let short = (100 * i64::from(self.rent_of(self.today())) - self.cash()).max(0) as u64;
        short.div_ceil(100 + u64::from(self.bonus_percent())) as u32
    }

    /// The pack of today's shift.
    pub fn shift(&self) -> String {
        self.rules.shift(self.today(), self.goal(), self.in_force().chain(self.owned()))
    }

    pub fn shift_seed(&self) -> u64 {
        self.chance(Draw::Shift).bits()
    }

    /// A morning offers two complications, the easier first, that pay differently if any do.
    fn begin_day(&mut self) {
        self.days.push(DayLog::default());
        let left = self.shuffled(&self.rules.pack.complications, Draw::Complications);
        let other = left[1..].iter().find(|card| card.pays != left[0].pays).unwrap_or(&left[1]);
        let mut pair = [left[0], other];
        pair.sort_by_key(|card| card.pays);
        let offered = pair.map(|card| card.name.clone()).into();
        (self.log_mut().offered, self.phase) = (offered, Phase::Morning);
    }

    /// Pays the rent from the cents that the shift took, and opens the shop.
    pub fn close_day(&mut self, takings: u32) {
        let bonus = (u64::from(takings) * u64::from(self.bonus_percent()) / 100) as u32;
        let ledger = Ledger { takings, bonus, rent: 100 * self.rent_of(self.today()) };
        let wares = self.shuffled(&self.rules.pack.upgrades, Draw::Shop);
        let shop = wares.iter().take(SHOP_OFFERS).map(|card| card.name.clone()).collect();
        (self.log_mut().ledger, self.log_mut().shop) = (Some(ledger), shop);
        self.phase = match self.cash() {
            ..0 => Phase::Lost,
            _ if self.days.len() == self.rules.pack.days.len() => Phase::Won,
            _ => Phase::Shop,
        };
    }

    pub fn can_buy(&self, card: &Card) -> bool {
        !self.log().bought.contains(&card.name) && 100 * i64::from(card.price) <= self.cash()
    }

    /// Takes the named card, or leaves the shop if `name` is empty. Returns whether it was allowed.
    pub fn choose(&mut self, name: &str) -> bool {
        let is_in = |names: &[String]| names.iter().any(|offered| offered == name);
        let is_affordable = self.rules.pack.card(name).is_some_and(|card| self.can_buy(card));
        match self.phase {
            Phase::Morning if is_in(&self.log().offered) => {
                (self.log_mut().chosen, self.phase) = (Some(name.into()), Phase::Service);
            }
            Phase::Shop if name.is_empty() => self.begin_day(),
            Phase::Shop if is_in(&self.log().shop) && is_affordable => {
                self.log_mut().bought.push(name.into());
            }
            _ => return false,
        }
        true
    }
}
