//! A toy game grows a second edition by tuning, and a third by new rules. Old saves still replay.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::dynamic::{AnySession, Entry, Module};
use kitchen_engine::simulation::tally::{Counts, Measure};
use kitchen_engine::{
    Budget, Chance, Checksum, Decision, Game, HouseRule, Level, Log, Numbers, Portable, Refusal,
    Result, Rules, Seat, Status, Viewer, pack,
};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

trait Stride: Copy + Eq + std::hash::Hash + std::fmt::Debug + Default + Portable + 'static {
    const EDITIONS: RangeInclusive<u32>;
    const HOUSE_RULES: &[HouseRule] = &[];
    fn after(position: u32, length: u32) -> u32 {
        position + length
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    BorshSerialize,
    BorshDeserialize,
)]
struct Released {
    to: u8,
}

/// The released action, with one more field, one more house rule and one more edition.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    BorshSerialize,
    BorshDeserialize,
)]
struct Grown {
    #[serde(default)]
    briskly: bool,
    to: u8,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    BorshSerialize,
    BorshDeserialize,
)]
struct Leap {
    height: u8,
}

const BONUS: HouseRule = HouseRule::number("bonus", 0, 9, 0, "");

impl Stride for Released {
    const EDITIONS: RangeInclusive<u32> = 1..=1;
}

impl Stride for Grown {
    const EDITIONS: RangeInclusive<u32> = 1..=2;
    const HOUSE_RULES: &[HouseRule] = &[BONUS];
}

impl Stride for Leap {
    const EDITIONS: RangeInclusive<u32> = 3..=3;
    fn after(position: u32, length: u32) -> u32 {
        2 * position + length
    }
}

struct Walk<A> {
    length: u32,
    action: A,
}

impl<A: Stride + Serialize + DeserializeOwned> Game for Walk<A> {
    const NAME: &str = "walk";
    const EDITIONS: RangeInclusive<u32> = A::EDITIONS;
    const SEATS: RangeInclusive<Seat> = 1..=1;
    const HOUSE_RULES: &[HouseRule] = A::HOUSE_RULES;
    const PACK_KEYS: &[&str] = &[];
    type Pack = ();
    type State = u32;
    type Action = A;
    type Event = ();
    type View<'a> = u32;
    type Mind = ();

    fn read_pack(_: &pack::Table) {}
    fn preview((): &()) -> Vec<String> {
        Vec::new()
    }
    fn new((): (), rules: &Rules, _: Seat) -> Result<Self> {
        let length = [1, 10, 100][rules.edition() as usize - 1] + rules.get(&BONUS);
        Ok(Self { length, action: A::default() })
    }
    fn start(&self, _: &mut Chance, _: &mut impl Log<()>) -> u32 {
        0
    }
    fn status(&self, _: &u32) -> Status {
        Status::Turn(0)
    }
    fn every_action(&self) -> Vec<A> {
        vec![self.action]
    }
    fn legal_actions(&self, _: &u32, _: Seat, out: &mut Vec<A>) {
        out.push(self.action);
    }
    fn check(&self, _: &u32, _: Seat, _: A) -> Result<(), Refusal> {
        Ok(())
    }
    fn apply(&self, position: &mut u32, _: A, _: &mut Chance, _: &mut impl Log<()>) {
        *position = A::after(*position, self.length);
    }
    fn view(&self, position: &u32, _: Viewer) -> u32 {
        *position
    }
    fn observe(&self, position: &u32, _: Seat, out: &mut Numbers) {
        out.put(*position);
    }
    fn imagine(&self, position: &u32, _: Seat, _: &mut Chance) -> u32 {
        *position
    }
    fn fingerprint(&self, position: &u32, sum: &mut Checksum) {
        sum.number(*position);
    }
    fn describe(&self, _: A, _: &[String]) -> String {
        "Walk".into()
    }
    fn narrate(&self, (): (), _: &[String]) -> String {
        "Walked".into()
    }
    fn private_to(&self, (): ()) -> Option<Seat> {
        None
    }
    fn decide(&self, _: Level, _: &u32, _: Budget, _: &mut Chance) -> Decision<A> {
        Decision::now(self.action)
    }
}

impl<A: Stride + Serialize + DeserializeOwned> Measure for Walk<A> {
    const FIGURES: &[&str] = &[];
    type Notes = ();
    fn tables(&self) -> Vec<Counts> {
        Vec::new()
    }
    fn note(&self, (): (), (): &mut (), _: &mut [Counts]) {}
    fn sum_up(&self, _: &u32, (): &(), _: &mut [Counts], _: &mut Vec<i64>) {}
}

static THEN: Entry = Entry(&[Module::of::<Walk<Released>>()]);
static NOW: Entry = Entry(&[Module::of::<Walk<Grown>>(), Module::of::<Walk<Leap>>()]);

fn two_moves(entry: &Entry, edition: Option<&str>) -> Result<Box<dyn AnySession>> {
    let rules: BTreeMap<_, _> = edition.iter().map(|&it| ("Edition".into(), it.into())).collect();
    let mut session = entry.prepare("game = 'walk'", &rules, 1)?.start(&["Ana".into()], 0)?;
    session.apply(None, 0)?;
    session.apply(None, 0)?;
    Ok(session)
}

fn reloaded(entry: &Entry, session: &dyn AnySession) -> Result<String> {
    entry.load(&session.to_json())?.view(Viewer::Public)
}

#[test]
fn an_old_save_replays_after_its_action_gains_a_field_and_its_game_gains_editions() {
    assert_eq!(reloaded(&NOW, &*two_moves(&THEN, None).unwrap()).unwrap(), "2");
}

#[test]
fn each_edition_plays_and_saves_with_its_own_tuning_and_rules() {
    for (edition, end) in [(None, "2"), (Some("1"), "2"), (Some("2"), "20"), (Some("3"), "300")] {
        assert_eq!(reloaded(&NOW, &*two_moves(&NOW, edition).unwrap()).unwrap(), end);
    }
}

#[test]
fn an_unknown_edition_is_refused_in_plain_words() {
    let asked = two_moves(&NOW, Some("4")).err().unwrap().to_string();
    assert!(asked.contains("from 1 to 3"), "{asked}");
    let newer = reloaded(&THEN, &*two_moves(&NOW, Some("2")).unwrap()).unwrap_err().to_string();
    assert!(newer.contains("newer version"), "{newer}");
}
