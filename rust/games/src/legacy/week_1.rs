//! Weeks of format 1, which held only the crew's choices. Their offers and money are worked out
//! here by the rules of that time, and then stored.

use std::collections::BTreeMap;
use std::sync::Arc;

use kitchen_engine::save::Identity;
use kitchen_engine::{Result, digest};
use serde::Deserialize;
use serde_json::value::RawValue;
use sha2::{Digest, Sha256};

use crate::dinner_rush::week::{
    DayLog, Ledger, Phase, Progress, Terms, WEEK, Week, WeekRules, check_grade,
};
use crate::reader::open_save;

/// Digests of the packs, with their menus, that were built in while this format was written.
const BUILT_IN: [&str; 2] = ["5e85f1cd6d83465f", "980bbd61286ebcee"];
const SHOP_OFFERS: usize = 3;

#[derive(Deserialize)]
struct OldRules {
    pack: serde_json::Value,
    menus: BTreeMap<String, String>,
}

#[derive(Deserialize)]
struct OldRecord {
    seed: u64,
    grade: usize,
    daily: String,
    crew: Vec<String>,
    assists: BTreeMap<String, String>,
    rotates: bool,
    rules: OldRules,
    /// Each card's name as it was chosen, and "" for each time that the crew left the shop.
    choices: Vec<String>,
    shifts: Vec<Box<RawValue>>,
}

/// Cards were put in order by a hash of Python's spelling of the seed, the day and their name.
fn place(seed: u64, day: usize, name: &str) -> [u8; 32] {
    let name = name.replace('\\', "\\\\");
    let quoted = if name.contains('\'') && !name.contains('"') {
        format!("\"{name}\"")
    } else {
        format!("'{}'", name.replace('\'', "\\'"))
    };
    Sha256::digest(format!("({seed}, {day}, {quoted})")).into()
}

fn begin_day(week: &mut Progress) {
    let is_new = |name: &String| week.faced().all(|card| card.name != *name);
    let mut left: Vec<_> =
        week.rules.pack.complications.iter().filter(|card| is_new(&card.name)).collect();
    left.sort_by_key(|card| place(week.terms.seed, week.days.len(), &card.name));
    let other = left[1..].iter().find(|card| card.pays != left[0].pays).unwrap_or(&left[1]);
    let mut pair = [left[0], other];
    pair.sort_by_key(|card| card.pays);
    let offered = pair.map(|card| card.name.clone()).into();
    week.days.push(DayLog { offered, ..DayLog::default() });
    week.phase = Phase::Morning;
}

fn close_day(week: &mut Progress, takings: u32) {
    let (pack, day) = (&week.rules.pack, week.days.len());
    let bonus =
        u64::from(takings) * week.in_force().map(|card| u64::from(card.pays)).sum::<u64>() / 100;
    let rent = 100 * (pack.days[day - 1].rent * pack.grades[week.terms.grade - 1].rent / 100);
    let mut shop: Vec<_> = pack.upgrades.iter().map(|card| card.name.clone()).collect();
    shop.retain(|name| week.owned().all(|card| card.name != *name));
    shop.sort_by_key(|name| place(week.terms.seed, day, name));
    shop.truncate(SHOP_OFFERS);
    let log = &mut week.days[day - 1];
    (log.ledger, log.shop) = (Some(Ledger { takings, bonus: bonus as u32, rent }), shop);
    week.phase = match week.cash() {
        ..0 => Phase::Lost,
        _ if day == week.rules.pack.days.len() => Phase::Won,
        _ => Phase::Shop,
    };
}

/// The week in today's format, with the `date` of its file.
pub fn migrate(text: &str, date: &str) -> Result<Week> {
    let damaged = |error| WEEK.damaged(error);
    let old: OldRecord = serde_json::from_str(text).map_err(|error| WEEK.damaged(error))?;
    let is_built_in = BUILT_IN.contains(&digest(&(&old.rules.pack, &old.rules.menus)).as_str());
    let pack = toml::to_string(&old.rules.pack).map_err(|error| WEEK.damaged(error))?;
    let rules = Arc::new(WeekRules::new(&pack, old.rules.menus).map_err(damaged)?);
    check_grade(&rules, old.grade).map_err(damaged)?;
    let pack_digest = rules.digest().map_err(damaged)?;

    let OldRecord { seed, grade, daily, crew, assists, rotates, .. } = old;
    let terms =
        Terms { seed, grade, daily, crew, assists, rotates, is_built_in, ..Terms::default() };
    let mut week = Progress { rules, terms, phase: Phase::Morning, days: Vec::new() };
    let (mut unplayed, mut shifts) = (old.shifts.iter(), Vec::new());
    begin_day(&mut week);
    for name in &old.choices {
        let (log, card) = (week.days.len() - 1, week.rules.pack.card(name));
        match week.phase {
            Phase::Morning if week.log().offered.contains(name) => {
                (week.days[log].chosen, week.phase) = (Some(name.clone()), Phase::Service);
            }
            Phase::Shop if name.is_empty() => begin_day(&mut week),
            Phase::Shop if card.is_some() && week.log().shop.contains(name) => {
                week.days[log].bought.push(name.clone());
            }
            _ => return Err(WEEK.damaged("its choices don't fit its days")),
        }
        if week.phase == Phase::Service
            && let Some(save) = unplayed.next()
        {
            let shift = open_save(save.get(), date).map_err(damaged)?;
            let result = shift.heading().result;
            shifts.push(shift.to_json());
            if result.over {
                close_day(&mut week, if result.winners.is_empty() { 0 } else { result.points });
            }
        }
    }
    if unplayed.next().is_some() {
        return Err(WEEK.damaged("it has more shifts than days"));
    }
    let id = digest(&(seed, &week.terms.crew, &old.choices, &old.shifts));
    Ok(Week {
        identity: Identity { id, started: date.into() },
        played: date.into(),
        pack_digest,
        progress: week,
        shifts,
    })
}
