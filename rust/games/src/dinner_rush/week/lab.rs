//! Bots playing whole weeks. They value each card by trying it first.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use kitchen_engine::simulation::{Run, pool};
use kitchen_engine::{Chance, Halt, Result, Setup, pack};
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::pack::Card;
use super::{Phase, Progress, WeekRules, check_grade};
use crate::dinner_rush::DinnerRush;

/// The trials' shifts have seeds of their own, so that no week is tuned to its own dice.
const TRIAL_SEED: u64 = 0x7E57;

/// What the trials found, in dollars: a plain shift's takings, and what each card adds to them.
#[derive(Deserialize)]
pub struct Worths {
    usual: f64,
    cards: BTreeMap<String, f64>,
}

impl Worths {
    /// What a card is expected to bring over the days that are left.
    fn gain(&self, card: &Card, days_left: usize) -> f64 {
        let worth = self.cards.get(&card.name).copied().unwrap_or(0.0);
        if card.is_upgrade {
            return worth * days_left as f64 - f64::from(card.price);
        }
        let daily = (self.usual + worth) * (1.0 + f64::from(card.pays) / 100.0) - self.usual;
        daily * if card.lasts_all_week { days_left as f64 } else { 1.0 }
    }
}

/// How one week went.
#[derive(Serialize)]
pub struct Played {
    is_won: bool,
    days_paid: usize,
    score: i64,
    faced: Vec<String>,
    owned: Vec<String>,
}

/// Bots of some levels, at one grade.
pub struct Crew {
    rules: Arc<WeekRules>,
    players: Vec<String>,
    grade: usize,
    house_rules: BTreeMap<String, String>,
    threads: usize,
}

impl Crew {
    /// The `chosen` house rules override the grade's.
    pub fn new(
        rules: Arc<WeekRules>,
        players: Vec<String>,
        grade: usize,
        chosen: BTreeMap<String, String>,
        threads: usize,
    ) -> Result<Self> {
        check_grade(&rules, grade)?;
        let mut house_rules = rules.pack.grades[grade - 1].rules.clone();
        house_rules.retain(|own, _| !chosen.keys().any(|key| pack::find(key, &[own]).is_some()));
        house_rules.extend(chosen);
        Ok(Self { rules, players, grade, house_rules, threads })
    }

    fn cents(
        &self,
        pack: &str,
        seed: u64,
        shifts: u64,
        threads: usize,
        halt: &Halt,
    ) -> Result<Vec<i64>> {
        let setup = Setup::<DinnerRush>::new(pack, &self.house_rules, self.players.len())?;
        let run = Run::new(Arc::new(setup), &self.players, seed, halt)?;
        Ok(run.tally(0..shifts, threads, true)?.column("cents"))
    }

    /// The takings in cents of `shifts` shifts of one day. The seeds don't depend on `cards`.
    pub fn trial(
        &self,
        day: usize,
        cards: &[String],
        shifts: u64,
        halt: &Halt,
    ) -> Result<Vec<i64>> {
        let (week, seed) = (&self.rules.pack, TRIAL_SEED + day as u64);
        let cards = cards.iter().filter_map(|name| week.card(name));
        let pack = self.rules.shift(&week.days[day % week.days.len()], 0, cards);
        self.cents(&pack, seed, shifts, self.threads, halt)
    }

    /// Plays a week, choosing the cards that pay most by `worths`, or else at random.
    fn play(&self, seed: u64, worths: Option<&Worths>, halt: &Halt) -> Result<Played> {
        let mut week = Progress::new(Arc::clone(&self.rules), seed, self.grade);
        let mut random = Chance::new(seed);
        while !week.is_over() && !halt.is_set() {
            let is_shop = week.phase == Phase::Shop;
            let days_left = self.rules.pack.days.len() + usize::from(!is_shop) - week.days.len();
            let mut gain = |card: &Card| match worths {
                Some(worths) => worths.gain(card, days_left),
                None => random.below(1000) as f64 - 499.5,
            };
            let offered = if is_shop { &week.log().shop } else { &week.log().offered };
            let mut offers: Vec<_> =
                week.cards(offered).map(|card| (gain(card), card.name.clone())).collect();
            offers.sort_by(|one, other| other.0.total_cmp(&one.0));
            if is_shop {
                for (_, name) in offers.iter().filter(|&&(gain, _)| gain > 0.0) {
                    week.choose(name);
                }
                week.choose("");
            } else {
                week.choose(&offers[0].1);
                let cents = self.cents(&week.shift(), week.shift_seed(), 1, 1, halt)?;
                week.close_day(cents.iter().sum::<i64>() as u32);
            }
        }
        Ok(Played {
            is_won: week.phase == Phase::Won,
            days_paid: week.days_paid(),
            score: week.score(),
            faced: week.faced().map(|card| card.name.clone()).collect(),
            owned: week.owned().map(|card| card.name.clone()).collect(),
        })
    }

    /// Plays the weeks with these numbers. They are the same on any number of threads.
    pub fn play_weeks(
        &self,
        seed: u64,
        numbers: Range<u64>,
        worths: Option<&Worths>,
        halt: &Halt,
    ) -> Result<Vec<Played>> {
        let play = |number| self.play(Chance::stream(seed, number).bits(), worths, halt);
        pool(self.threads)?.install(|| numbers.into_par_iter().map(play).collect())
    }
}
