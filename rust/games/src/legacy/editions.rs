//! Replays the parts of a shift that were played under Dinner Rush's retired editions.

use kitchen_engine::save::{Earlier, Retired, SAVE, Upgraded};
use kitchen_engine::{Chance, Checksum, Log, Refusal, Result, Rules, Seat, Tick};
use serde::de::DeserializeOwned;

use super::first_edition::{self, FirstEdition};
use super::second_edition::{self, SecondEdition};
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::event::Event;

/// A retired edition's transitions. Each method is like that of `Game` or `RealTime`.
pub trait Edition {
    type State;
    type Action: Copy + DeserializeOwned;

    fn is_over(state: &Self::State) -> bool;
    fn tick(&self, state: &mut Self::State, chance: &mut Chance, log: &mut impl Log<Event>);
    fn check(&self, state: &Self::State, seat: Seat, action: Self::Action) -> Result<(), Refusal>;
    fn apply(
        &self,
        state: &mut Self::State,
        action: Self::Action,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    );
    fn fingerprint(state: &Self::State, sum: &mut Checksum);
}

/// A record as far as it has been replayed.
struct Replay {
    chance: Chance,
    tick: Tick,
    events: Vec<(Tick, Event)>,
    checksum: u64,
}

impl Replay {
    fn step(&mut self, play: impl FnOnce(&mut Chance, &mut Vec<Event>)) {
        let mut told = Vec::new();
        play(&mut self.chance, &mut told);
        self.events.extend(told.into_iter().map(|event| (self.tick, event)));
    }

    fn advance_to<E: Edition>(
        &mut self,
        rules: &E,
        state: &mut E::State,
        tick: Tick,
    ) -> Result<()> {
        while self.tick < tick && !E::is_over(state) {
            self.tick += 1;
            self.step(|chance, log| rules.tick(state, chance, log));
        }
        (self.tick == tick).then_some(()).ok_or_else(|| SAVE.damaged("a move is out of time"))
    }

    /// Plays one part on from `state`, checking each move.
    fn play<E: Edition>(&mut self, rules: &E, state: &mut E::State, part: &Earlier) -> Result<()> {
        for (number, (tick, seat, action)) in (1..).zip(&part.moves) {
            self.advance_to(rules, state, *tick)?;
            let action = action.read()?;
            if E::is_over(state) || rules.check(state, *seat, action).is_err() {
                return Err(SAVE.damaged(format!("move {number} is illegal")));
            }
            self.step(|chance, log| rules.apply(state, action, chance, log));
        }
        self.advance_to(rules, state, part.tick)?;
        let mut sum = Checksum::default();
        E::fingerprint(state, &mut sum);
        sum.number(self.tick);
        sum.number(self.chance.clone().bits());
        self.checksum = sum.value();
        Ok(())
    }
}

/// Dinner Rush's first two editions.
pub struct Editions;

impl Retired<DinnerRush> for Editions {
    fn upgrade(
        today: &DinnerRush,
        rules: &Rules,
        seed: u64,
        parts: &[Earlier],
    ) -> Result<Upgraded<DinnerRush>> {
        if ![&[1][..], &[2], &[1, 2]]
            .contains(&&parts.iter().map(|part| part.edition).collect::<Vec<_>>()[..])
        {
            return Err(SAVE.too_new("another edition"));
        }
        let second = SecondEdition::new(today, rules).map_err(|error| SAVE.damaged(error))?;
        let mut replay =
            Replay { chance: Chance::new(seed), tick: 0, events: Vec::new(), checksum: 0 };
        let mut state = if parts[0].edition == 1 {
            let first = FirstEdition::new(&second, rules);
            let mut state = first.set_up(&mut replay.chance);
            replay.play(&first, &mut state, &parts[0])?;
            first_edition::upgrade(&second, &state, &mut replay.chance)
        } else {
            second.set_up(&mut replay.chance)
        };
        if let Some(part) = parts.iter().find(|part| part.edition == 2) {
            replay.play(&second, &mut state, part)?;
        }
        let Replay { mut chance, events, checksum, .. } = replay;
        let state = second_edition::upgrade(&second, &state, &mut chance);
        Ok(Upgraded { state, chance, events, checksum })
    }
}
