//! The rules between the shifts: the venue, the morning's choice, the rent, the shop and overtime.

use std::sync::Arc;

use kitchen_engine::Chance;
use serde::{Deserialize, Serialize};

use super::Terms;
use super::card::Card;
use super::pack::Day;
use super::rules::{HouseRules, WeekRules};
use crate::dinner_rush::play::Report;

pub const MOST_UPGRADES: usize = 6;
/// In dollars. Each further reroll in one night costs this much more.
const REROLL_PRICE: u32 = 10;
/// Each day of overtime raises the rent by this percentage, and by at least so many dollars.
const OVERTIME_RISE: (u32, u32) = (20, 25);
pub const MOST_OVERTIME: usize = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Venue,
    Morning,
    Service,
    Shop,
    /// The week's last rent is paid, and the crew has not gone on.
    Won,
    /// A rent was missed, in the week or in overtime.
    Lost,
}

/// What a crew can do between shifts.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", tag = "kind", content = "card")]
pub enum Choice {
    /// Takes a venue or a complication, or buys an upgrade.
    Take(String),
    Sell(String),
    Reroll,
    Leave,
    Overtime,
}

/// One day's money, in cents.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Ledger {
    pub takings: u32,
    pub bonus: u32,
    pub rent: u32,
}

/// What was offered and taken on one day. Cards go by their names. A file's seal sees these fields,
/// so those that version 2 lacks are left out when empty.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct DayLog {
    pub offered: Vec<String>,
    pub chosen: Option<String>,
    pub ledger: Option<Ledger>,
    pub shop: Vec<String>,
    pub bought: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sold: Vec<String>,
    /// The offers that rerolls replaced, and the dollars that each reroll cost.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub passed: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rerolls: Vec<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub report: Option<Report>,
}

/// A week's position. It is stored as it is and never replayed, so these rules are free to change.
#[derive(Clone)]
pub struct Progress {
    pub rules: Arc<WeekRules>,
    pub terms: Terms,
    pub phase: Phase,
    /// Up to the day that is being played. It is never empty.
    pub days: Vec<DayLog>,
}

/// What one of a day's random streams is used for.
#[derive(Clone, Copy)]
pub(super) enum Draw {
    Complications,
    Shift,
    Shop,
}

impl Progress {
    /// A week that has one venue open starts there. A daily week's is drawn, so that all share it.
    pub fn new(rules: Arc<WeekRules>, terms: Terms) -> Self {
        let mut week = Self { rules, terms, phase: Phase::Venue, days: vec![DayLog::default()] };
        let open: Vec<_> = week.open_venues().map(|venue| venue.name.clone()).collect();
        if open.len() < 2 || !week.terms.daily.is_empty() {
            week.open_at(open.get(week.terms.seed as usize % open.len().max(1)).cloned());
        }
        week
    }

    /// A random stream for today. No choice affects it, so weeks with one seed get the same luck.
    pub(super) fn chance(&self, draw: Draw) -> Chance {
        Chance::stream(self.terms.seed, 3 * self.days.len() as u64 + draw as u64)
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

    /// How many days the week has, without overtime.
    pub fn length(&self) -> usize {
        self.rules.pack.days.len()
    }

    /// Whether no day of the week itself comes after today.
    pub fn is_last_day(&self) -> bool {
        self.days.len() >= self.length()
    }

    /// The day with this index, at the grade's rent. Overtime goes through the menus again.
    pub fn day(&self, at: usize) -> Day {
        let pack = &self.rules.pack;
        let mut day = pack.days[at.min(self.length() - 1)].clone();
        day.rent = day.rent * pack.grades[self.terms.grade - 1].rent / 100;
        for (extra, at) in (1..).zip(self.length()..=at) {
            let rise = (day.rent / 100 * OVERTIME_RISE.0).max(OVERTIME_RISE.1);
            day = Day {
                name: format!("Overtime {extra}"),
                menu: pack.days[at % self.length()].menu.clone(),
                rent: (day.rent + rise).min(u32::MAX / 200),
            };
        }
        day
    }

    pub fn today(&self) -> Day {
        self.day(self.days.len() - 1)
    }

    pub fn open_venues(&self) -> impl Iterator<Item = &Card> {
        self.rules.pack.venues.iter().filter(|venue| !self.terms.locked.contains(&venue.name))
    }

    pub fn venue(&self) -> Option<&Card> {
        self.cards(&self.terms.venue).next()
    }

    pub fn faced(&self) -> impl Iterator<Item = &Card> {
        self.cards(self.days.iter().flat_map(|day| &day.chosen))
    }

    pub fn bought(&self) -> impl Iterator<Item = &Card> {
        self.cards(self.days.iter().flat_map(|day| &day.bought))
    }

    pub fn sold(&self) -> impl Iterator<Item = &Card> {
        self.cards(self.days.iter().flat_map(|day| &day.sold))
    }

    pub fn owned(&self) -> impl Iterator<Item = &Card> {
        self.bought().filter(|card| self.sold().all(|sold| sold.name != card.name))
    }

    /// The complications that last until the week's last shift, and during a shift the day's own.
    pub fn in_force(&self) -> impl Iterator<Item = &Card> {
        let is_in_the_week = self.ledgers().count() < self.length();
        let days = self.days.iter().filter(move |day| {
            let is_lasting = self.cards(&day.chosen).any(|card| card.lasts_all_week);
            day.ledger.is_none() || (is_lasting && is_in_the_week)
        });
        self.cards(days.flat_map(|day| &day.chosen))
    }

    /// Every card that acts on the next shift.
    pub fn held(&self) -> impl Iterator<Item = &Card> {
        self.venue().into_iter().chain(self.in_force()).chain(self.owned())
    }

    /// How far a card had grown by the end of its latest shift.
    pub fn growth(&self, card: &Card) -> u32 {
        let reports = self.days.iter().rev().flat_map(|day| &day.report);
        let mut earned = reports.flat_map(|report| &report.cards);
        earned.find(|one| one.name == card.name).map_or(0, |one| one.growth)
    }

    fn ledgers(&self) -> impl Iterator<Item = Ledger> {
        self.days.iter().filter_map(|day| day.ledger)
    }

    /// All that the week's own shifts have brought in, and all that overtime has, in cents.
    pub fn scores(&self) -> (i64, i64) {
        let days = || self.ledgers().map(|day| i64::from(day.takings) + i64::from(day.bonus));
        (days().take(self.length()).sum(), days().skip(self.length()).sum())
    }

    /// The cash in hand, in cents.
    pub fn cash(&self) -> i64 {
        let rents: i64 = self.ledgers().map(|day| i64::from(day.rent)).sum();
        let rerolls = self.days.iter().flat_map(|day| day.rerolls.iter().copied());
        let spent: i64 = self.bought().map(|card| card.price).chain(rerolls).map(i64::from).sum();
        let resales: i64 = self.sold().map(|card| i64::from(card.resale())).sum();
        let (week, overtime) = self.scores();
        100 * (i64::from(self.rules.pack.cash) + resales - spent) + week + overtime - rents
    }

    pub fn days_paid(&self) -> usize {
        self.ledgers().count().saturating_sub(usize::from(self.phase == Phase::Lost))
    }

    /// Whether every rent of the week itself is paid. Overtime can't undo that.
    pub fn is_won(&self) -> bool {
        self.days_paid() >= self.length()
    }

    pub fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Won | Phase::Lost)
    }

    fn bonus_percent(&self) -> u32 {
        self.in_force().map(|card| card.pays).sum()
    }

    /// The dollars that today's shift must take, with its bonus and the cash in hand.
    pub fn goal(&self) -> u32 {
        let short = (100 * i64::from(self.today().rent) - self.cash()).max(0) as u64;
        short.div_ceil(100 + u64::from(self.bonus_percent())) as u32
    }

    /// The pack of today's shift.
    pub fn shift(&self) -> String {
        let cards = self.held().map(|card| (card, self.growth(card)));
        self.rules.shift(&self.today(), self.goal(), cards)
    }

    pub fn house_rules(&self) -> HouseRules {
        self.rules.house_rules(self.terms.grade, self.held(), &self.terms.assists)
    }

    pub fn shift_seed(&self) -> u64 {
        self.chance(Draw::Shift).bits()
    }

    fn open_at(&mut self, venue: Option<String>) {
        self.terms.venue = venue;
        self.days.clear();
        self.begin_day();
    }

    fn begin_day(&mut self) {
        self.days.push(DayLog::default());
        self.phase = Phase::Morning;
        self.log_mut().offered = self.morning_offers();
    }

    fn open_shop(&mut self) {
        self.log_mut().shop.clear();
        self.phase = Phase::Shop;
        self.log_mut().shop = self.shop_offers();
    }

    /// Pays the rent from what the shift took, and opens the shop.
    pub fn close_day(&mut self, report: Report) {
        let takings = report.cents;
        let bonus = (u64::from(takings) * u64::from(self.bonus_percent()) / 100) as u32;
        let ledger = Ledger { takings, bonus, rent: 100 * self.today().rent };
        (self.log_mut().ledger, self.log_mut().report) = (Some(ledger), Some(report));
        match self.days.len().checked_sub(self.length()) {
            _ if self.cash() < 0 => self.phase = Phase::Lost,
            Some(0 | MOST_OVERTIME) => self.phase = Phase::Won,
            _ => self.open_shop(),
        }
    }

    /// In dollars.
    pub fn reroll_price(&self) -> u32 {
        REROLL_PRICE * (self.log().rerolls.len() as u32 + 1)
    }

    pub fn can_pay(&self, dollars: u32) -> bool {
        100 * i64::from(dollars) <= self.cash()
    }

    pub fn has_room(&self) -> bool {
        self.owned().count() < MOST_UPGRADES
    }

    pub fn allows(&self, choice: &Choice) -> bool {
        let log = self.log();
        match (self.phase, choice) {
            (Phase::Venue, Choice::Take(name)) => self.open_venues().any(|one| one.name == *name),
            (Phase::Morning, Choice::Take(name)) => log.offered.contains(name),
            (Phase::Shop, Choice::Take(name)) => {
                let is_on_sale = log.shop.contains(name) && !log.bought.contains(name);
                is_on_sale
                    && self.has_room()
                    && self.cards([name]).any(|one| self.can_pay(one.price))
            }
            (Phase::Shop, Choice::Sell(name)) => self.owned().any(|card| card.name == *name),
            (Phase::Shop, Choice::Reroll) => {
                self.can_pay(self.reroll_price()) && !self.wares().is_empty()
            }
            (Phase::Shop, Choice::Leave) => true,
            (Phase::Won, Choice::Overtime) => self.days.len() == self.length(),
            _ => false,
        }
    }

    /// Returns whether it was allowed.
    pub fn choose(&mut self, choice: Choice) -> bool {
        if !self.allows(&choice) {
            return false;
        }
        match (self.phase, choice) {
            (Phase::Venue, Choice::Take(name)) => self.open_at(Some(name)),
            (Phase::Morning, Choice::Take(name)) => {
                (self.log_mut().chosen, self.phase) = (Some(name), Phase::Service);
            }
            (_, Choice::Take(name)) => self.log_mut().bought.push(name),
            (_, Choice::Sell(name)) => self.log_mut().sold.push(name),
            (_, Choice::Reroll) => {
                let (price, log) = (self.reroll_price(), self.log_mut());
                log.rerolls.push(price);
                log.passed.append(&mut log.shop);
                self.open_shop();
            }
            (_, Choice::Leave) => self.begin_day(),
            (_, Choice::Overtime) => self.open_shop(),
        }
        true
    }
}
