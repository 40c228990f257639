//! The Server picks a pace through the diners, keeps the stack upright, and chooses the tips.

use kitchen_engine::{Log, Refusal};

use super::clear_plate;
use crate::dinner_rush::event::{Event, Mishap};
use crate::dinner_rush::pieces::{Role, TIPS_PER_DISH, Tone};
use crate::dinner_rush::twists::Effect;
use crate::legacy::second_edition::SecondEdition;
use crate::legacy::second_edition::action::Action;
use crate::legacy::second_edition::state::{AISLE, Errand, FALL, STRETCHES, State};
use crate::legacy::second_edition::turn;

const ROLE: Role = Role::Server;

impl SecondEdition<'_> {
    /// A party's dishes go out together, unless no more can come or it has waited long enough.
    fn party_lacks(&self, state: &State) -> usize {
        let (server, sous) = (&state.server, &state.sous);
        let is_more_coming =
            !state.chef.hand.is_empty() || sous.plating.is_some() || !sous.queue.is_empty();
        let is_late =
            state.chef.deck.is_empty() || server.party_waited >= self.tuning.twists.party_patience;
        if server.party_left > 0 || server.pass.is_empty() || is_late || !is_more_coming {
            return 0;
        }
        (self.twists.get(Effect::Party) as usize).saturating_sub(server.pass.len())
    }

    pub(super) fn check_server(&self, state: &State, action: Action) -> Result<(), Refusal> {
        let server = &state.server;
        match (server.errand, action) {
            (Errand::Free, Action::Up) => {
                Refusal::unless(!server.pass.is_empty(), "D13", "No dish is ready")?;
                Refusal::unless(self.party_lacks(state) == 0, "a twist", "The party eats together")
            }
            (Errand::Free, _) => Refusal::unless(
                action != Action::Down && server.pass.len() > 1,
                "D13",
                "No other dish",
            ),
            (Errand::Checking, _) => Err(Refusal { rule: "D14", why: "Wait for the Chef" }),
            (Errand::Tipping, _) => Refusal::unless(
                action != Action::Down || self.today.scarce_dice > 0,
                "D15",
                "Keep two dice",
            ),
            (_, Action::Up) => Refusal::unless(
                server.pace < self.tuning.server.gaits().len() - 1,
                "D27",
                "Flat out!",
            ),
            (_, Action::Down) => Refusal::unless(server.pace > 0, "D27", "On tiptoe already"),
            (errand, _) => {
                Refusal::unless(errand == Errand::Carrying, "D13", "Nothing to balance")?;
                Refusal::unless(!self.is_held(state, ROLE), "D1", "See to the timer")
            }
        }
    }

    pub(super) fn tap_server(&self, state: &mut State, action: Action, log: &mut impl Log<Event>) {
        let server = &mut state.server;
        match (server.errand, action) {
            (Errand::Free, Action::Up) => self.set_off(state),
            (Errand::Tipping, Action::Up) => self.keep_tip(state, log),
            (Errand::Tipping, Action::Down) => leave_table(state, log),
            (_, Action::Up) => server.pace += 1,
            (_, Action::Down) => server.pace -= 1,
            (Errand::Carrying, _) => {
                let before = server.lean.abs();
                server.lean += if action == Action::Left {
                    -self.tuning.server.nudge
                } else {
                    self.tuning.server.nudge
                };
                match server.lean.abs() {
                    lean if lean > FALL => self.fall(state, log),
                    lean if lean > before.max(self.tuning.server.nudge) => {
                        state.note(ROLE, Tone::Plain, "Other way!");
                    }
                    _ => {}
                }
            }
            _ => {
                let choices =
                    server.dish.as_ref().map_or(server.pass.len(), |dish| dish.stack.len());
                server.chosen = turn(server.chosen, action == Action::Right, choices);
            }
        }
    }

    /// D15: keeps the chosen die as a tip.
    pub(super) fn keep_tip(&self, state: &mut State, log: &mut impl Log<Event>) {
        let server = &mut state.server;
        let Some(dish) = &mut server.dish else { return };
        state.tips.push(dish.stack.remove(server.chosen));
        dish.offsets.remove(server.chosen);
        server.kept += 1;
        server.chosen = server.chosen.min(dish.stack.len().saturating_sub(1));
        if server.kept == TIPS_PER_DISH {
            leave_table(state, log);
        }
        self.clear_dead_tickets(state, log);
    }

    pub(super) fn tick_server(&self, state: &mut State, log: &mut impl Log<Event>) {
        state.server.party_waited += u32::from(self.party_lacks(state) > 0);
        if state.server.halted > 0 {
            state.server.halted -= 1;
        } else if !self.is_held(state, ROLE) {
            match state.server.errand {
                Errand::Carrying => self.carry(state, log),
                Errand::Returning => self.walk_back(state),
                _ => {}
            }
        }
    }

    /// D13 and D27: carries the dish for one tick. A crooked stack keeps leaning to its own side.
    fn carry(&self, state: &mut State, log: &mut impl Log<Event>) {
        let (server, luck) = (&mut state.server, &mut state.luck[ROLE as usize]);
        let Some(dish) = &server.dish else { return };
        let gait = self.tuning.server.gaits()[server.pace];
        if server.stride.is_multiple_of(self.tuning.server.gust_time) {
            let steps = dish.offsets.windows(2).map(|pair| pair[1] - pair[0]);
            let crook = steps.max_by_key(|offset| offset.abs()).unwrap_or(0);
            server.drift =
                luck.within(self.carriage.gust) + crook / self.tuning.server.crook_divisor;
        }
        server.stride += 1;
        let mut push = server.drift + server.lean * self.carriage.tipping / 1000;
        if server.stride.is_multiple_of(self.tuning.server.step_time) {
            let jolt = if server.is_in_a_crowd() { gait.crowd_jolt } else { gait.jolt };
            push += luck.within(jolt + self.carriage.step);
        }
        server.lean += self.eased(ROLE, self.twists.scale(Effect::Sway, push));
        server.place = (server.place + self.twists.stretch(Effect::Walk, gait.speed)).min(AISLE);
        if server.lean.abs() > FALL {
            self.fall(state, log);
        } else if server.place == AISLE {
            log.tell(Event::Arrived { card: dish.card });
            (server.errand, server.halted, server.lean) =
                (Errand::Checking, self.tuning.head_chef.uncover_time * dish.stack.len() as u32, 0);
            state.note(ROLE, Tone::Good, "Made it!");
        }
    }

    fn fall(&self, state: &mut State, log: &mut impl Log<Event>) {
        let server = &mut state.server;
        let Some(dish) = server.dish.take() else { return };
        let text = match server.lean {
            _ if server.is_in_a_crowd() && server.pace > 0 => "Too fast for the crowd!",
            ..0 => "It fell to the left!",
            _ => "It fell to the right!",
        };
        (server.errand, server.halted, server.lean) =
            (Errand::Returning, self.tuning.server.bump_time, 0);
        state.note(ROLE, Tone::Bad, text);
        self.drop_dish(state, &dish, ROLE, Mishap::Fell, log);
    }

    /// D27: the diners stand somewhere new for each dish.
    fn set_off(&self, state: &mut State) {
        let server = &mut state.server;
        let mut stretches: [u32; STRETCHES as usize - 2] = std::array::from_fn(|at| at as u32 + 1);
        state.luck[ROLE as usize].shuffle(&mut stretches);
        server.crowds = stretches[..self
            .tuning
            .server
            .crowds
            .saturating_add_signed(self.twists.get(Effect::Crowds) as isize)]
            .iter()
            .map(|stretch| 1 << stretch)
            .sum();
        let party = server.pass.len().min(self.twists.get(Effect::Party) as usize);
        let left = if server.party_left > 0 { server.party_left } else { party };
        (server.party_left, server.party_waited) = (left.saturating_sub(1), 0);
        server.dish = Some(server.pass.remove(server.chosen));
        (server.errand, server.pace, server.stride) = (Errand::Carrying, 1, 0);
        state.note(ROLE, Tone::Plain, "Coming through!");
    }

    fn walk_back(&self, state: &mut State) {
        let (gait, server) = (self.tuning.server.gaits()[state.server.pace], &mut state.server);
        server.place = server.place.saturating_sub(
            self.twists.stretch(Effect::Walk, gait.speed) * self.tuning.server.return_haste,
        );
        server.stride += self.tuning.server.return_haste;
        let is_a_step =
            server.stride % self.tuning.server.step_time < self.tuning.server.return_haste;
        if server.place == 0 {
            (server.errand, server.chosen, server.crowds) = (Errand::Free, 0, 0);
        } else if is_a_step
            && server.is_in_a_crowd()
            && state.luck[ROLE as usize].percent(gait.bump)
        {
            server.halted = self.tuning.server.bump_time;
            state.note(ROLE, Tone::Plain, "Oof! Slow down");
        }
    }
}

fn leave_table(state: &mut State, log: &mut impl Log<Event>) {
    let Some(dish) = state.server.dish.take() else { return };
    clear_plate(state, &dish);
    state.server.errand = Errand::Returning;
    let dollars = state.tips.iter().rev().take(state.server.kept).map(|die| die.face).sum();
    state.note(ROLE, Tone::Plain, "Thank you!");
    log.tell(Event::Tipped { card: dish.card, dollars });
}
