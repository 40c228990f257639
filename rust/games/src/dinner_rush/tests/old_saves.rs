//! Every frozen sample, under today's numbers and under others.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use kitchen_engine::save::{Earlier, Retired};
use kitchen_engine::{Halt, Rules, Viewer};
use serde_json::Value;

use super::properties::{everything_is_in_one_place, play_clumsily};
use super::tuning::retune;
use super::{Kitchen, MENU};
use crate::dinner_rush::DinnerRush;
use crate::legacy::{FirstEdition, save_2};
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

/// Its outcome, its last position and all its events.
fn seen(save: &str) -> [String; 3] {
    let game = open_save(save, DATE).unwrap();
    let everything = Viewer::Everything;
    [game.heading().outcome(), game.view(everything).unwrap(), game.events(everything, 0)]
}

fn simulated_shift() -> String {
    let setup = crate::entry("dinner-rush").unwrap().prepare(MENU, &BTreeMap::new(), 4).unwrap();
    setup.simulated(&vec!["bot:medium".into(); 4], 1, 0, &Halt::default()).unwrap().to_json()
}

#[test]
fn every_stored_game_opens_the_same_after_every_number_is_retuned() {
    let mut saves = samples("kitchen-save");
    let weeks = samples("kitchen-week");
    assert!(saves.len() > 90 && weeks.len() > 5);
    saves.extend(saves.clone().iter().map(|old| open_save(old, DATE).unwrap().to_json()));
    saves.push(simulated_shift());
    let read_all = || {
        let games: Vec<_> = saves.iter().map(|save| seen(save)).collect();
        let weeks: Vec<_> =
            weeks.iter().map(|week| open_week(week, DATE).unwrap().0.view()).collect();
        (games, weeks)
    };
    let before = read_all();
    retune(1);
    assert!(before == read_all());
    assert_ne!(seen(&simulated_shift())[2], seen(&saves[saves.len() - 1])[2]);
}

#[test]
fn a_migrated_save_is_the_same_game() {
    for old in samples("kitchen-save") {
        assert!(seen(&old) == seen(&open_save(&old, DATE).unwrap().to_json()));
    }
}

#[test]
fn a_first_edition_shift_can_go_on_from_any_moment_with_every_piece() {
    let records =
        samples("kitchen-save").into_iter().filter_map(|text| save_2::migrate(&text, DATE).ok());
    let mut moments = 0;
    for record in records {
        let (Some(earlier @ Earlier { tick, .. }), heading) = (&record.earlier, &record.heading)
        else {
            continue;
        };
        let chosen: Vec<_> =
            heading.rules.iter().map(|(key, value)| (&key[..], &value[..])).collect();
        let (seats, seed) = (heading.players.len() as u8, record.seed.parse().unwrap());
        let rules = Rules::parse::<DinnerRush>(&heading.rules).unwrap();
        for until in (0..*tick).step_by(397) {
            let mut kitchen = Kitchen::new(&record.pack, &chosen, seats, seed);
            kitchen.state =
                FirstEdition::upgrade(&kitchen.game, &rules, seed, earlier, until).unwrap().state;
            everything_is_in_one_place(&kitchen.game, &kitchen.state);
            moments += 1;
            if moments % 10 == 0 {
                play_clumsily(kitchen, seats);
            }
        }
    }
    assert!(moments > 300, "{moments}");
}
