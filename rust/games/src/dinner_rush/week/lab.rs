//! Bots that try cards in shifts, and play whole weeks.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use kitchen_engine::simulation::{Run, pool};
use kitchen_engine::{Chance, Halt, Result, Setup};
use rayon::prelude::*;
use serde::Serialize;

use super::card::Card;
use super::chooser::{Worths, choose};
use super::rules::HouseRules;
use super::{Phase, Progress, Terms, WeekRules, check_grade};
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::play::Report;

/// The trials' shifts have seeds of their own, so that no week is tuned to its own dice.
const TRIAL_SEED: u64 = 0x7E57;

/// How one week went.
#[derive(Serialize)]
pub struct Played {
    is_won: bool,
    days_paid: usize,
    score: i64,
    venue: Option<String>,
    faced: Vec<String>,
    /// Every upgrade that it bought, even if it was sold again.
    owned: Vec<String>,
    /// How many different complications and upgrades were offered.
    shown: usize,
}

/// Bots of some levels, at one grade.
pub struct Crew {
    rules: Arc<WeekRules>,
    /// Its `assists` may be any house rules.
    terms: Terms,
    threads: usize,
}

impl Crew {
    /// The `chosen` house rules override the grade's. A first week has only the cards with no feat.
    pub fn new(
        rules: Arc<WeekRules>,
        crew: Vec<String>,
        grade: usize,
        chosen: HouseRules,
        is_first_week: bool,
        threads: usize,
    ) -> Result<Self> {
        check_grade(&rules, grade)?;
        let locked = if is_first_week { rules.pack.locked(&[]) } else { Vec::new() };
        let terms = Terms { grade, crew, assists: chosen, locked, ..Terms::default() };
        Ok(Self { rules, terms, threads })
    }

    fn serve(&self, pack: &str, rules: &HouseRules, seed: u64, halt: &Halt) -> Result<Report> {
        let setup = Arc::new(Setup::<DinnerRush>::new(pack, rules, self.terms.crew.len())?);
        let last = Run::new(Arc::clone(&setup), &self.terms.crew, seed, halt)?.last_state(0)?;
        Ok(setup.game.report(&last))
    }

    /// The takings in cents of each day in turn, with these cards, which grow as in a week.
    /// The dice depend on `round` alone.
    fn trial(&self, cards: &[&Card], round: u64, halt: &Halt) -> Result<Vec<u32>> {
        let rules =
            self.rules.house_rules(self.terms.grade, cards.iter().copied(), &self.terms.assists);
        let (days, mut seeds) = (&self.rules.pack.days, Chance::stream(TRIAL_SEED, round));
        let (mut growths, mut cents) = (vec![0; cards.len()], Vec::new());
        // No upgrade can be owned on the first day, so trials start on the second.
        for day in &days[usize::from(days.len() > 1)..] {
            let pack = self.rules.shift(day, 0, cards.iter().copied().zip(growths));
            let report = self.serve(&pack, &rules, seeds.bits(), halt)?;
            growths = report.cards.iter().map(|card| card.growth).collect();
            cents.push(report.cents);
        }
        Ok(cents)
    }

    /// For each hand of cards, the takings of each shift of so many trials.
    pub fn trials(&self, hands: &[Vec<String>], rounds: u64, halt: &Halt) -> Result<Vec<Vec<u32>>> {
        let all_rounds = |hand: &Vec<String>| {
            let cards: Vec<_> = hand.iter().filter_map(|name| self.rules.pack.card(name)).collect();
            let trials = (0..rounds).into_par_iter().map(|round| self.trial(&cards, round, halt));
            Ok(trials.collect::<Result<Vec<_>>>()?.concat())
        };
        pool(self.threads)?.install(|| hands.par_iter().map(all_rounds).collect())
    }

    fn play(&self, seed: u64, worths: Option<&Worths>, halt: &Halt) -> Result<Played> {
        let mut week = Progress::new(Arc::clone(&self.rules), Terms { seed, ..self.terms.clone() });
        let mut random = Chance::new(seed);
        while !week.is_over() {
            if week.phase == Phase::Service {
                let report =
                    self.serve(&week.shift(), &week.house_rules(), week.shift_seed(), halt);
                week.close_day(report?);
            } else {
                choose(&mut week, worths, &mut random);
            }
        }
        let shown = week.days.iter().flat_map(|day| [&day.offered, &day.shop, &day.passed]);
        Ok(Played {
            is_won: week.is_won(),
            days_paid: week.days_paid(),
            score: week.scores().0,
            venue: week.terms.venue.clone(),
            faced: week.faced().map(|card| card.name.clone()).collect(),
            owned: week.bought().map(|card| card.name.clone()).collect(),
            shown: shown.flatten().collect::<BTreeSet<_>>().len(),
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
