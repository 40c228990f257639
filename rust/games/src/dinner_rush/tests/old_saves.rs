//! Every frozen sample, under today's numbers and under others.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use kitchen_engine::dynamic::AnySession;
use kitchen_engine::save::{Earlier, Record, Retired};
use kitchen_engine::{Chance, Game, Halt, Rules, Setup, StoredRules, Tick, Viewer};
use serde_json::{Value, json};

use super::crew::{everything_is_in_one_place, play_clumsily};
use super::tuning::retune;
use super::{Kitchen, MENU};
use crate::dinner_rush::DinnerRush;
use crate::legacy::Editions;
use crate::reader::{open_save, open_week};

const DATE: &str = "2026-01-01T00:00:00.000000000Z";

fn files_under(folder: &Path, found: &mut Vec<String>) {
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.is_dir() {
            files_under(&path, found);
        } else if path.extension().is_some_and(|suffix| suffix == "json") {
            found.push(fs::read_to_string(path).unwrap());
        }
    }
}

fn samples(format: &str) -> Vec<String> {
    let mut found = Vec::new();
    files_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests"), &mut found);
    found.retain(|text| serde_json::from_str::<Value>(text).unwrap()["format"] == format);
    found
}

fn open(save: &str) -> Box<dyn AnySession> {
    open_save(save, DATE).unwrap()
}

/// Its checksum, its outcome, its last position and all its events.
fn seen(game: &dyn AnySession) -> [String; 4] {
    let (view, events) =
        (game.view(Viewer::Everything).unwrap(), game.events(Viewer::Everything, 0));
    [format!("{:016x}", game.checksum()), game.heading().outcome(), view, events]
}

/// The same, with only the money and the stars of a shift's last position. The rest of a position
/// of a retired edition is drawn with today's tuning.
fn settled(game: &dyn AnySession) -> [String; 4] {
    let mut seen = seen(game);
    if game.heading().game == DinnerRush::NAME {
        let view: Value = serde_json::from_str(&seen[2]).unwrap();
        let keys = [
            "earned_cents",
            "tips_cents",
            "sales_cents",
            "refunds_cents",
            "waste_cents",
            "stars",
            "star_dollars",
            "sold",
        ];
        seen[2] = json!(keys.map(|key| view.get(key).unwrap())).to_string();
    }
    seen
}

fn simulated_shift() -> String {
    let setup = crate::entry("dinner-rush").unwrap().prepare(MENU, &BTreeMap::new(), 4).unwrap();
    setup.simulated(&vec!["bot:medium".into(); 4], 1, 0, &Halt::default()).unwrap().to_json()
}

#[test]
fn every_stored_game_opens_to_its_own_checksum_and_result() {
    for text in samples("kitchen-save") {
        let (stored, heading) =
            (serde_json::from_str::<Value>(&text).unwrap(), open(&text).heading());
        assert_eq!(stored["checksum"], heading.checksum);
        // The first two formats hold no result.
        assert!(
            stored["result"].is_null() || stored["result"] == json!(heading.result),
            "{}",
            stored["result"]
        );
    }
}

#[test]
fn every_stored_game_opens_the_same_after_every_number_is_retuned() {
    let (saves, weeks) = (samples("kitchen-save"), samples("kitchen-week"));
    assert!(saves.len() > 90 && weeks.len() > 5);
    let mut migrated: Vec<_> = saves.iter().map(|old| open(old).to_json()).collect();
    migrated.push(simulated_shift());
    let read_all = || {
        let old: Vec<_> = saves.iter().map(|save| settled(&*open(save))).collect();
        let new: Vec<_> = migrated.iter().map(|save| seen(&*open(save))).collect();
        let weeks: Vec<_> =
            weeks.iter().map(|week| open_week(week, DATE).unwrap().0.view()).collect();
        (old, new, weeks)
    };
    let before = read_all();
    retune(1);
    let after = read_all();
    assert_eq!(before.0.iter().zip(&after.0).find(|(before, after)| before != after), None);
    assert!(before == after);
    assert_ne!(seen(&*open(&simulated_shift()))[3], before.1[migrated.len() - 1][3]);
}

#[test]
fn a_migrated_save_is_the_same_game() {
    for old in samples("kitchen-save") {
        let game = open(&old);
        assert!(seen(&*game) == seen(&*open(&game.to_json())));
    }
}

/// The stored shifts that began under a retired edition, in today's format.
fn retired_shifts() -> Vec<Record> {
    let records =
        samples("kitchen-save").into_iter().filter(|text| text.contains(DinnerRush::NAME));
    let records = records.map(|text| Record::read(&open(&text).to_json()).unwrap());
    records.filter(|record| !record.earlier.is_empty()).collect()
}

/// A kitchen for a record, under the tuning that is in force now, and its rules.
fn kitchen_of(record: &Record) -> (Kitchen, Rules) {
    let heading = record.heading.clone();
    let stored = StoredRules {
        house_rules: heading.rules,
        tuning: BTreeMap::new(),
        retired_tuning: heading.retired_tuning,
        changed: heading.changed,
        revision: heading.revision,
    };
    let rules = Rules::restore::<DinnerRush>(stored.clone()).unwrap();
    let game =
        Setup::<DinnerRush>::restore(&record.pack, stored, heading.players.len()).unwrap().game;
    let (mut chance, mut log) = (Chance::new(0), Vec::new());
    (Kitchen { state: game.start(&mut chance, &mut log), game, chance, log }, rules)
}

#[test]
fn a_shift_of_either_retired_edition_can_go_on_from_any_moment_with_every_piece() {
    let mut moments = [0; 2];
    for (number, record) in (0..).zip(retired_shifts()) {
        // Most of them go on under other numbers than today's.
        if number >= 10 {
            retune(number);
        }
        let (mut kitchen, rules) = kitchen_of(&record);
        let (seed, end) = (record.seed.parse().unwrap(), record.earlier.last().unwrap().tick);
        for until in (0..end).step_by(797).chain([end]) {
            let parts = Earlier::up_to(&record.earlier, until);
            kitchen.state = Editions::upgrade(&kitchen.game, &rules, seed, &parts).unwrap().state;
            everything_is_in_one_place(&kitchen.game, &kitchen.state);
            assert!(kitchen.view(Viewer::Everything).sand <= kitchen.game.sand);
            kitchen = play_clumsily(kitchen, 500);
            moments[parts.last().unwrap().edition as usize - 1] += 1;
        }
    }
    assert!(moments.iter().all(|&count| count > 150), "{moments:?}");
}

#[test]
fn an_old_shifts_small_tips_are_still_among_its_costs() {
    let record =
        retired_shifts().into_iter().max_by_key(|record| record.heading.result.points).unwrap();
    let (kitchen, rules) = kitchen_of(&record);
    let upgraded =
        Editions::upgrade(&kitchen.game, &rules, record.seed.parse().unwrap(), &record.earlier);
    let state = upgraded.unwrap().state;
    let short: u32 = state.tips.iter().map(|die| u32::from(6 - die.face)).sum();
    assert!(short > 0 && state.small_tips.1 == short);
}

#[test]
fn a_save_with_both_retired_editions_and_todays_moves_opens_and_seeks_to_any_tick() {
    let record = retired_shifts().into_iter().find(|record| record.earlier.len() == 2).unwrap();
    let ends = [0, 1].map(|part| record.earlier[part].tick);
    let mut played = open(&serde_json::to_string(&record).unwrap());
    let (old_moves, seats) = (played.moves().0, record.heading.players.len());
    played.take_over(&vec!["bot:hard".into(); seats], false).unwrap();
    let mut checksums = BTreeMap::new();
    for _ in 0..1000 {
        // A tick's checksum includes the taps at that tick, which come just before the next.
        let mut before = played.copy();
        played.run(1);
        before.seek(&*played, before.position()).unwrap();
        checksums.insert(before.position() as Tick, before.checksum());
    }
    assert!(played.moves().0 > old_moves);

    let whole = open(&played.to_json());
    assert!(seen(&*whole) == seen(&*played) && whole.to_json() == played.to_json());
    let edges = ends.into_iter().flat_map(|end| end - 1..=end + 1);
    let mut ticks: Vec<_> = (0..ends[1] + 1000).step_by(41).chain(edges).collect();
    ticks.sort_unstable();
    let (mut onwards, mut events) = (whole.copy(), 0);
    for tick in ticks {
        let mut back = whole.copy();
        for game in [&mut onwards, &mut back] {
            game.seek(&*whole, tick as usize).unwrap();
        }
        assert!(back.position() == tick as usize && seen(&*back) == seen(&*onwards), "tick {tick}");
        assert!(checksums.get(&tick).is_none_or(|&sum| sum == back.checksum()), "tick {tick}");
        assert_eq!(open(&back.to_json()).checksum(), back.checksum(), "tick {tick}");
        let told = back.events(Viewer::Everything, 0).len();
        assert!(told >= std::mem::replace(&mut events, told), "tick {tick}");
    }
    onwards.seek(&*whole, whole.position()).unwrap();
    assert!(seen(&*onwards) == seen(&*whole));
}
