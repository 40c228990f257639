//! The Server picks a pace through the diners, keeps the stack upright, and chooses the tips.

use kitchen_engine::{Log, Refusal};

use super::clear_plate;
use super::reactions::Occasion;
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::action::Action;
use crate::dinner_rush::event::{Event, Mishap};
use crate::dinner_rush::pack::Colour;
use crate::dinner_rush::pieces::{Role, Tone};
use crate::dinner_rush::reactions::Trigger;
use crate::dinner_rush::state::{AISLE, Errand, FALL, STRETCH, STRETCHES, State};
use crate::dinner_rush::twists::Effect;

const ROLE: Role = Role::Server;

impl DinnerRush {
    /// D20: whether the Server may leave a table with fewer than two tips.
    pub(in crate::dinner_rush) fn may_keep_fewer(&self, state: &State) -> bool {
        state.dice_left().iter().sum::<u8>() <= self.scarce_dice
    }

    fn check_setting_off(&self, state: &State) -> Result<(), Refusal> {
        Refusal::unless(!state.server.pass.is_empty(), "D13", "No dish is ready")?;
        Refusal::unless(self.party_lacks(state) == 0, "a twist", "The party eats together")
    }

    pub(super) fn check_server(&self, state: &State, action: Action) -> Result<(), Refusal> {
        let server = &state.server;
        let refuse = |rule, why| Err(Refusal { rule, why });
        match (server.errand, action) {
            (Errand::Free | Errand::Returning, Action::Up) => self.check_setting_off(state),
            (Errand::Free | Errand::Returning, _) => refuse("D13", "Take a dish first"),
            (Errand::Checking, _) => refuse("D14", "The Chef is checking"),
            (Errand::Tipping, Action::Keep { colour }) => {
                let mut dice = server.dish.iter().flat_map(|dish| &dish.stack);
                Refusal::unless(dice.any(|die| die.colour == colour), "D15", "None of those here")
            }
            (Errand::Tipping, Action::Down) => {
                Refusal::unless(self.may_keep_fewer(state), "D15", "Keep two dice")
            }
            (Errand::Tipping, Action::Left | Action::Right) => refuse("D15", "Choose your tips"),
            (Errand::Carrying, Action::Keep { .. }) => refuse("D15", "Reach the table first"),
            (Errand::Carrying, Action::Up) => Refusal::unless(
                server.pace < self.tuning.server.gaits().len() - 1,
                "D27",
                "Flat out!",
            ),
            (Errand::Carrying, Action::Down) => {
                Refusal::unless(server.pace > 0, "D27", "On tiptoe already")
            }
            _ => Ok(()),
        }
    }

    pub(super) fn tap_server(&self, state: &mut State, action: Action, log: &mut impl Log<Event>) {
        let (server, nudge) = (&mut state.server, self.tuning.server.nudge);
        server.halted = 0;
        match (server.errand, action) {
            (Errand::Free, _) => self.set_off(state),
            (Errand::Returning, _) => server.is_eager = true,
            (Errand::Tipping, Action::Keep { colour }) => self.keep_tip(state, Some(colour), log),
            (Errand::Tipping, Action::Up) => self.keep_tip(state, None, log),
            (Errand::Tipping, _) => leave_table(state, log),
            (_, Action::Up) => server.pace += 1,
            (_, Action::Down) => server.pace -= 1,
            _ => {
                let before = server.lean.abs();
                server.lean += if action == Action::Left { -nudge } else { nudge };
                match server.lean.abs() {
                    lean if lean > FALL => self.tip_over(state, log),
                    lean if lean > before.max(nudge) => state.note(ROLE, Tone::Plain, "Other way!"),
                    _ => {}
                }
            }
        }
    }

    /// D15: keeps the best die as a tip, or the best of one colour.
    pub(super) fn keep_tip(
        &self,
        state: &mut State,
        colour: Option<Colour>,
        log: &mut impl Log<Event>,
    ) {
        let Some(dish) = &mut state.server.dish else { return };
        let offered = (0..dish.stack.len())
            .filter(|&at| colour.is_none_or(|own| own == dish.stack[at].colour));
        let Some(best) = offered.max_by_key(|&at| dish.stack[at].face) else { return };
        let die = dish.stack.remove(best);
        dish.offsets.remove(best);
        state.tips.push(die);
        state.server.kept.push(die.face);
        state.small_tips.0 += u32::from(die.face < 6);
        state.small_tips.1 += u32::from(6 - die.face);
        self.ring_up(state, |till| till.tips += 2 * u32::from(die.face));
        let paid = self.twists.stretch(Effect::Tips, 2 * u32::from(die.face));
        self.trigger(
            state,
            Trigger::Tip,
            Occasion { dice: &[die], paid, ..Occasion::default() },
            log,
        );
        if state.server.kept.is_full() {
            leave_table(state, log);
        }
        self.clear_dead_tickets(state, log);
    }

    pub(super) fn tick_server(&self, state: &mut State, log: &mut impl Log<Event>) {
        state.server.party_waited += u32::from(self.party_lacks(state) > 0);
        match state.server.errand {
            Errand::Carrying if state.server.halted > 0 => state.server.halted -= 1,
            Errand::Carrying if self.is_server_held(state) => {}
            Errand::Carrying if state.server.lean.abs() > FALL => self.tip_over(state, log),
            Errand::Carrying => self.carry(state, log),
            Errand::Returning => self.dash_back(state),
            _ => {}
        }
    }

    /// D13 and D27: carries the dish for one tick. A crooked stack keeps leaning to its own side.
    fn carry(&self, state: &mut State, log: &mut impl Log<Event>) {
        let walk = self.walk(state);
        let (server, luck) = (&mut state.server, &mut state.luck[ROLE as usize]);
        let Some(dish) = &server.dish else { return };
        let (tuning, card) = (self.tuning.server, dish.card);
        let gait = tuning.gaits()[server.pace];
        if server.stride.is_multiple_of(tuning.gust_time) {
            let steps = dish.offsets.windows(2).map(|pair| pair[1] - pair[0]);
            let crook = steps.max_by_key(|offset| offset.abs()).unwrap_or(0);
            server.drift = luck.within(self.carriage.gust) + crook / tuning.crook_divisor;
        }
        (server.stride, server.teetering) = (server.stride + 1, 0);
        let mut push = server.drift + server.lean * self.carriage.tipping / 1000;
        if server.stride.is_multiple_of(tuning.step_time) {
            let jolt = if server.is_in_a_crowd() { gait.crowd_jolt } else { gait.jolt };
            push += luck.within(jolt + self.carriage.step);
        }
        server.place = (server.place + (gait.speed * walk + 50) / 100).min(AISLE);
        state.server.lean += self.eased(state, ROLE, self.twists.scale(Effect::Sway, push));
        if state.server.lean.abs() > FALL {
            self.tip_over(state, log);
        } else if state.server.place == AISLE {
            log.tell(Event::Arrived { card });
            (state.server.errand, state.server.lean) = (Errand::Checking, 0);
            state.note(ROLE, Tone::Good, "Made it!");
            state.player_mut(ROLE).timing.add_try(true);
            if state.shares_a_player(ROLE, Role::HeadChef) {
                state.player_mut(ROLE).at = Role::HeadChef;
            }
        } else {
            // D30: a favour moves the next diners out of the way.
            let stretch = state.server.place / STRETCH;
            let ahead = u32::from(state.server.crowds) >> stretch << stretch;
            if ahead != 0 && Self::use_favour(state, ROLE) {
                state.server.crowds &= !(1 << ahead.trailing_zeros());
            }
        }
    }

    /// The stack has leant too far. It falls, though with wide windows it first hangs for a moment.
    fn tip_over(&self, state: &mut State, log: &mut impl Log<Event>) {
        let grace = if self.is_wide(state, ROLE) { self.tuning.assists.teeter } else { 0 };
        let server = &mut state.server;
        if server.teetering < grace {
            (server.teetering, server.lean) =
                (server.teetering + 1, server.lean.signum() * (FALL + 1));
            return;
        }
        let Some(dish) = server.dish.take() else { return };
        let text = match server.lean {
            _ if server.is_in_a_crowd() && server.pace > 0 => "Too fast for the crowd!",
            ..0 => "It fell to the left!",
            _ => "It fell to the right!",
        };
        (server.errand, server.lean, server.teetering) = (Errand::Returning, 0, 0);
        state.note(ROLE, Tone::Bad, text);
        state.player_mut(ROLE).timing.add_try(false);
        self.drop_dish(state, &dish, ROLE, Mishap::Fell, log);
    }

    /// D27: takes the dish that has waited longest. The diners stand somewhere new for each.
    fn set_off(&self, state: &mut State) {
        let server = &mut state.server;
        let mut stretches: [u32; STRETCHES as usize - 2] = std::array::from_fn(|at| at as u32 + 1);
        state.luck[ROLE as usize].shuffle(&mut stretches);
        let more = self.twists.get(Effect::Crowds) as isize;
        let crowded = &stretches[..self.tuning.server.crowds.saturating_add_signed(more)];
        server.crowds = crowded.iter().map(|stretch| 1 << stretch).sum();
        let party = server.pass.len().min(self.twists.get(Effect::Party) as usize);
        let left = if server.party_left > 0 { server.party_left } else { party };
        (server.party_left, server.party_waited) = (left.saturating_sub(1), 0);
        server.dish = Some(server.pass.remove(0));
        (server.errand, server.pace, server.stride) = (Errand::Carrying, 1, 0);
        state.note(ROLE, Tone::Plain, "Coming through!");
    }

    fn dash_back(&self, state: &mut State) {
        let server = &mut state.server;
        server.place = server.place.saturating_sub(AISLE.div_ceil(self.tuning.server.return_time));
        if server.place == 0 {
            (server.errand, server.crowds) = (Errand::Free, 0);
            if std::mem::take(&mut server.is_eager) && self.check_setting_off(state).is_ok() {
                self.set_off(state);
            }
        }
    }
}

fn leave_table(state: &mut State, log: &mut impl Log<Event>) {
    let Some(dish) = state.server.dish.take() else { return };
    clear_plate(state, &dish);
    state.server.errand = Errand::Returning;
    state.note(ROLE, Tone::Plain, "Thank you!");
    log.tell(Event::Tipped { card: dish.card, dollars: state.server.kept.iter().sum() });
}
