//! A toy game changes from one release to the next, and its old saves still replay.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::dynamic::{Entry, Listed};
use kitchen_engine::save::Record;
use kitchen_engine::{
    Budget, Chance, Checksum, Decision, Game, HouseRule, Level, Log, Refusal, Result, Rules, Seat,
    Status, Viewer, lacks, pack,
};
use serde::{Deserialize, Serialize};
use serde_json::Value;

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    BorshSerialize,
    BorshDeserialize,
)]
struct Step {}

/// The second release has a longer stride, a new default, a new number and a new house rule, and
/// each of its steps doubles the distance.
struct Walk<const RELEASE: u32> {
    stride: u32,
    doubles: bool,
}

const HOP: HouseRule = HouseRule::number("hop", 0, 9, 1, "").added(0);

impl<const RELEASE: u32> Walk<RELEASE> {
    const EFFORT: HouseRule =
        HouseRule::number("effort", 1, 9, RELEASE, "").unrating("another effort");
}

lacks!(Walk<1>: RealTime, Learning, Coach, Measure);
lacks!(Walk<2>: RealTime, Learning, Coach, Measure);

impl<const RELEASE: u32> Game for Walk<RELEASE> {
    const NAME: &str = "walk";
    const SEATS: RangeInclusive<Seat> = 1..=1;
    const REVISION: u32 = RELEASE;
    const HOUSE_RULES: &[HouseRule] =
        if RELEASE == 1 { &[Self::EFFORT] } else { &[Self::EFFORT, HOP] };
    type Pack = ();
    type State = u32;
    type Action = Step;
    type Event = ();
    type View<'a> = u32;

    fn read_pack(_: &pack::Table) {}
    fn tuning() -> &'static str {
        match RELEASE {
            1 => "stride = { value = 1, range = [1, 99], unit = 'paces' }",
            _ => {
                "stride = { value = 10, range = [1, 99], unit = 'paces' }
                tailwind = { value = 5, before = 0, range = [0, 9], unit = 'paces' }"
            }
        }
    }
    fn new((): (), rules: &Rules, _: Seat) -> Result<Self> {
        let tuning: BTreeMap<String, u32> = rules.tuning()?;
        Ok(Self {
            stride: tuning.values().sum::<u32>() + rules.get(&HOP) * (RELEASE - 1),
            doubles: rules.revision() >= 2,
        })
    }
    fn start(&self, _: &mut Chance, _: &mut impl Log<()>) -> u32 {
        0
    }
    fn status(&self, _: &u32) -> Status {
        Status::Turn(0)
    }
    fn every_action(&self) -> Vec<Step> {
        vec![Step {}]
    }
    fn check(&self, _: &u32, _: Seat, _: Step) -> Result<(), Refusal> {
        Ok(())
    }
    fn apply(&self, distance: &mut u32, _: Step, _: &mut Chance, _: &mut impl Log<()>) {
        *distance = *distance * (1 + u32::from(self.doubles)) + self.stride;
    }
    fn fingerprint(&self, distance: &u32, sum: &mut Checksum) {
        sum.number(*distance);
    }
    fn view(&self, distance: &u32, _: Viewer) -> u32 {
        *distance
    }
    fn imagine(&self, distance: &u32, _: Seat, _: &mut Chance) -> u32 {
        *distance
    }
    fn private_to(&self, (): ()) -> Option<Seat> {
        None
    }
    fn describe(&self, _: Step, _: &[String]) -> String {
        "Walk".into()
    }
    fn narrate(&self, (): (), _: &[String]) -> String {
        "Walked".into()
    }
    fn decide(&self, _: Level, _: &u32, _: Budget, _: &mut Chance) -> Decision<Step> {
        Decision::now(Step {})
    }
}

static THEN: &dyn Entry = &Listed::<Walk<1>>::GAME;
static NOW: &dyn Entry = &Listed::<Walk<2>>::GAME;

fn two_steps(release: &dyn Entry, rules: &[(&str, &str)]) -> String {
    let rules = rules.iter().map(|&(key, value)| (key.into(), value.into())).collect();
    let setup = release.prepare("game = 'walk'", &rules, 1).unwrap();
    let mut session = setup.start(&["Ana".into()], 0).unwrap();
    (0..2).for_each(|_| session.apply(None, 0).unwrap());
    session.to_json()
}

#[test]
fn a_save_keeps_the_tuning_and_the_revision_that_it_began_with() {
    for (release, distance) in [(THEN, "2"), (NOW, "48")] {
        let game = NOW.open(Record::read(&two_steps(release, &[])).unwrap()).unwrap();
        assert_eq!(game.view(Viewer::Public).unwrap(), distance);
    }
}

#[test]
fn a_game_is_rated_by_the_defaults_of_its_own_day() {
    for (effort, why_unrated) in [("1", ""), ("2", "another effort")] {
        let game =
            NOW.open(Record::read(&two_steps(THEN, &[("effort", effort)])).unwrap()).unwrap();
        let saved: Value = serde_json::from_str(&game.to_json()).unwrap();
        assert_eq!(saved["result"]["why_unrated"], why_unrated);
    }
}

#[test]
fn a_later_revision_is_refused_in_plain_words() {
    let refusal = THEN.open(Record::read(&two_steps(NOW, &[])).unwrap()).err().unwrap().to_string();
    assert!(refusal.contains("newer version"), "{refusal}");
}
