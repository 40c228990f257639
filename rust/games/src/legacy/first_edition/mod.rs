//! The first edition of Dinner Rush, in which the Line Cook saw the recipe. It shares today's
//! pieces, menu, house rules and events.

mod action;
mod play;
mod state;
mod tuning;
mod upgrade;

use std::ops::Deref;

use kitchen_engine::save::{Earlier, Retired, SAVE, Upgraded};
use kitchen_engine::{Chance, Checksum, Result, Rules, Tick};

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::event::Event;
use crate::dinner_rush::house_rules::{LINE_COOK, SERVER, SOUS_CHEF};
use state::State;
use tuning::{CARRIAGE, Carriage, GRILLING, Grilling, TONGS, Tongs};

pub struct FirstEdition<'a> {
    today: &'a DinnerRush,
    grilling: Grilling,
    tongs: Tongs,
    carriage: Carriage,
}

impl Deref for FirstEdition<'_> {
    type Target = DinnerRush;

    fn deref(&self) -> &DinnerRush {
        self.today
    }
}

/// A record as far as it has been replayed.
struct Replay<'a> {
    rules: FirstEdition<'a>,
    state: State,
    chance: Chance,
    tick: Tick,
    events: Vec<(Tick, Event)>,
}

impl Replay<'_> {
    fn step(&mut self, play: impl FnOnce(&FirstEdition, &mut State, &mut Chance, &mut Vec<Event>)) {
        let mut told = Vec::new();
        play(&self.rules, &mut self.state, &mut self.chance, &mut told);
        self.events.extend(told.into_iter().map(|event| (self.tick, event)));
    }

    fn advance_to(&mut self, tick: Tick) -> Result<()> {
        while self.tick < tick && self.state.ending.is_none() {
            self.tick += 1;
            #[expect(clippy::redundant_closure_for_method_calls, reason = "lifetimes need it")]
            self.step(|rules, state, chance, log| rules.pass_time(state, chance, log));
        }
        (self.tick == tick).then_some(()).ok_or_else(|| SAVE.damaged("a move is out of time"))
    }

    fn checksum(&self) -> u64 {
        let mut sum = Checksum::default();
        self.state.fingerprint(&mut sum);
        sum.number(self.tick);
        sum.number(self.chance.clone().bits());
        sum.value()
    }
}

impl Retired<DinnerRush> for FirstEdition<'_> {
    fn upgrade(
        today: &DinnerRush,
        chosen: &Rules,
        seed: u64,
        earlier: &Earlier,
        until: Tick,
    ) -> Result<Upgraded<DinnerRush>> {
        if earlier.edition != 1 {
            return Err(SAVE.too_new("another edition"));
        }
        let rules = FirstEdition {
            today,
            grilling: GRILLING[chosen.get(&LINE_COOK) as usize],
            tongs: TONGS[chosen.get(&SOUS_CHEF) as usize],
            carriage: CARRIAGE[chosen.get(&SERVER) as usize],
        };
        let mut chance = Chance::new(seed);
        let state = rules.set_up(&mut chance);
        let mut replay = Replay { rules, state, chance, tick: 0, events: Vec::new() };
        let played = earlier.moves.iter().take_while(|&&(tick, ..)| tick <= until);
        for (number, (tick, seat, action)) in (1..).zip(played) {
            replay.advance_to(*tick)?;
            let (action, state) = (action.read()?, &replay.state);
            if state.ending.is_some() || replay.rules.check_tap(state, *seat, action).is_err() {
                return Err(SAVE.damaged(format!("move {number} is illegal")));
            }
            replay.step(|rules, state, chance, log| rules.tap(state, action, chance, log));
        }
        replay.advance_to(until)?;
        let checksum = replay.checksum();
        let Replay { state, mut chance, events, .. } = replay;
        Ok(Upgraded {
            state: upgrade::position(today, &state, &mut chance),
            chance,
            events,
            checksum,
        })
    }
}
