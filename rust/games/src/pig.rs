//! Pig, a traditional dice game, as a minimal example. Its Python side is in `tests/pig`.
//!
//! Roll to add to the pot, and hold to bank it. A one loses the pot, and the turn.

use std::ops::RangeInclusive;

use borsh::{BorshDeserialize, BorshSerialize};
use kitchen_engine::{
    Budget, Chance, Checksum, Decision, Game, HouseRule, Level, Log, Outcome, Refusal, Result,
    Rules, Seat, Status, Viewer, lacks, pack,
};
use serde::{Deserialize, Serialize};

const GOAL: HouseRule = HouseRule::number("goal", 10, 200, 50, "The points that win.");

pub struct Pig {
    goal: u32,
}

/// Nothing is hidden, so this is the view too.
#[derive(Clone, Copy, Default, Serialize, BorshSerialize, BorshDeserialize)]
pub struct State {
    banked: [u32; 2],
    pot: u32,
    mover: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[derive(Serialize, Deserialize, BorshSerialize, BorshDeserialize)]
#[serde(tag = "do", rename_all = "snake_case")]
#[rustfmt::skip]
pub enum Action { Roll, Hold }

#[derive(Clone, Copy, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Event {
    Rolled { seat: Seat, face: u8 },
    Held { seat: Seat },
}

lacks!(Pig: RealTime, Learning, Coach, Measure);

impl Game for Pig {
    const NAME: &'static str = "pig";
    const SEATS: RangeInclusive<Seat> = 2..=2;
    const HOUSE_RULES: &'static [HouseRule] = &[GOAL];

    type Pack = ();
    type State = State;
    type Action = Action;
    type Event = Event;
    type View<'a> = State;

    fn read_pack(_: &pack::Table) {}

    fn new((): (), rules: &Rules, _: Seat) -> Result<Self> {
        Ok(Self { goal: rules.get(&GOAL) })
    }

    fn start(&self, _: &mut Chance, _: &mut impl Log<Event>) -> State {
        State::default()
    }

    fn status(&self, state: &State) -> Status {
        match state.banked.iter().position(|&points| points >= self.goal) {
            Some(seat) => Status::Over(Outcome { winners: 1 << seat, at_limit: false }),
            None => Status::Turn(state.mover),
        }
    }

    fn every_action(&self) -> Vec<Action> {
        vec![Action::Roll, Action::Hold]
    }

    fn check(&self, state: &State, _: Seat, action: Action) -> Result<(), Refusal> {
        Refusal::unless(action == Action::Roll || state.pot > 0, "holding", "Roll first")
    }

    fn apply(
        &self,
        state: &mut State,
        action: Action,
        dice: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        let seat = state.mover;
        if action == Action::Hold {
            state.banked[usize::from(seat)] += state.pot;
            log.tell(Event::Held { seat });
        } else {
            let face = dice.die();
            log.tell(Event::Rolled { seat, face });
            if face > 1 {
                return state.pot += u32::from(face);
            }
        }
        (state.pot, state.mover) = (0, 1 - seat);
    }

    fn fingerprint(&self, state: &State, sum: &mut Checksum) {
        for number in [state.banked[0], state.banked[1], state.pot, state.mover.into()] {
            sum.number(number);
        }
    }

    fn view(&self, state: &State, _: Viewer) -> State {
        *state
    }

    fn imagine(&self, state: &State, _: Seat, _: &mut Chance) -> State {
        *state
    }

    fn private_to(&self, _: Event) -> Option<Seat> {
        None
    }

    fn describe(&self, action: Action, _: &[String]) -> String {
        format!("{action:?}")
    }

    fn narrate(&self, event: Event, names: &[String]) -> String {
        match event {
            Event::Rolled { seat, face } => format!("{} rolls a {face}.", names[usize::from(seat)]),
            Event::Held { seat } => format!("{} holds.", names[usize::from(seat)]),
        }
    }

    /// The stronger the bot, the nearer to 20 it holds.
    fn decide(&self, level: Level, view: &State, _: Budget, _: &mut Chance) -> Decision<Action> {
        let enough = (4 + 4 * level as u32).min(self.goal - view.banked[usize::from(view.mover)]);
        Decision::now(if view.pot >= enough { Action::Hold } else { Action::Roll })
    }
}

#[test]
fn it_conforms() {
    use kitchen_engine::conformance::{check_game, session};
    check_game(session::<Pig>("game = 'pig'", &[], 2, 1), |_, state| assert!(state.mover < 2));
}
