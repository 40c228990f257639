//! D30, which is ours: each role has a chore, and a few good strokes of it do someone a favour.
//!
//! The Head Chef pours, the Line Cook tosses a pan and the Sous-Chef chops, each by timing a
//! marker. The Server catches dice that roll to the left or the right.

use kitchen_engine::{Log, Refusal, Tick};

use super::line_cook::MISFIT;
use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::action::Action;
use crate::dinner_rush::event::Event;
use crate::dinner_rush::matching::assign;
use crate::dinner_rush::pack::Recipe;
use crate::dinner_rush::pieces::{Role, Tone};
use crate::dinner_rush::reactions::Trigger;
use crate::dinner_rush::state::{Cook, Errand, State, Stroke};

/// The length of the track that a chore's marker runs along.
pub const TRACK: i32 = 1000;
/// The part of the track where a stroke's mark can be.
const MARKS: (i32, i32) = (350, 750);
/// A die that shows less than this will be thrown again, so a favour is not spent on raising it.
const WORTH_RAISING: u8 = 4;

impl Stroke {
    /// Where the marker is at a time.
    pub fn marker(&self, time: Tick) -> i32 {
        self.mark * time.saturating_sub(self.began) as i32 / (self.due - self.began) as i32
    }
}

/// The die that one pip would help most, as its place in `cooked` and its new face.
fn best_turn(cook: &Cook, recipe: &Recipe) -> Option<(usize, u8)> {
    let (dice, shortfalls) = (cook.dice_for(recipe.card), cook.shortfalls(recipe));
    let turns =
        recipe.stack.iter().zip(assign(&recipe.stack, &dice)).filter_map(|(wanted, die)| {
            let ((at, shortfall), face) = (shortfalls[die?], dice[die?].face);
            let fits = |face: &u8| (1..=6).contains(face) && wanted.allows(*face);
            let turned = match shortfall {
                MISFIT => [face + 1, face - 1].into_iter().find(fits),
                _ => Some(face + 1).filter(|turned| *turned >= WORTH_RAISING && fits(turned)),
            };
            Some((shortfall, at, turned.filter(|_| !cook.cooked[at].is_turned)?))
        });
    turns.max().map(|(_, at, face)| (at, face))
}

impl DinnerRush {
    /// Whether a tap belongs to a chore. The Server's arrows do while that chore is going.
    pub(super) fn is_a_stroke(state: &State, action: Action) -> bool {
        let is_catching = state.helpers[Role::Server as usize].stroke.is_some();
        matches!(action, Action::Help { .. })
            || (is_catching && matches!(action, Action::Left | Action::Right))
    }

    pub(super) fn use_favour(state: &mut State, role: Role) -> bool {
        let favours = &mut state.helpers[role as usize].favours;
        favours.checked_sub(1).map(|left| *favours = left).is_some()
    }

    /// How much work a role has waiting or in hand. A dish counts for two orders.
    pub(in crate::dinner_rush) fn backlog(state: &State, role: Role) -> usize {
        let State { chef, sous, server, .. } = state;
        match role {
            Role::HeadChef => 0,
            Role::LineCook => chef.rail.len() + chef.hand.len().min(chef.rail.len()),
            Role::SousChef => 2 * (sous.queue.len() + usize::from(sous.plating.is_some())),
            Role::Server => {
                2 * (server.pass.len() + usize::from(server.errand == Errand::Carrying))
            }
        }
    }

    /// Who a role's next favour goes to: whoever is furthest behind and can use one. With `None` it
    /// goes to the crossest diner.
    pub(in crate::dinner_rush) fn behind(&self, state: &State, helper: Role) -> Option<Role> {
        let can_use_one = |role: &Role| {
            let has_room = state.helpers[*role as usize].favours < self.tuning.helping.most_favours;
            *role != helper
                && has_room
                && (Self::backlog(state, *role) > 0 || state.diners.is_empty())
        };
        let roles = [Role::Server, Role::SousChef, Role::LineCook].into_iter().filter(can_use_one);
        roles.max_by_key(|&role| Self::backlog(state, role))
    }

    /// How near to its moment a stroke must be, or how long the Server has to catch a die.
    pub(in crate::dinner_rush) fn window(&self, state: &State, role: Role) -> Tick {
        self.tuning.helping.chore(role).window * 100 / self.eased(state, role, 100) as Tick
    }

    pub(super) fn check_help(
        &self,
        state: &State,
        role: Role,
        action: Action,
    ) -> Result<(), Refusal> {
        Refusal::unless(self.extras.helping, "D30", "Helping is off")?;
        let is_going = state.helpers[role as usize].stroke.is_some();
        let (is_free, why) = match role {
            Role::SousChef => (state.sous.tongs.is_none(), "Your hands are full"),
            Role::Server if is_going => {
                (action != Action::Help { role }, "Catch it: left or right")
            }
            Role::Server => (state.server.errand != Errand::Carrying, "Your hands are full"),
            _ => (true, ""),
        };
        Refusal::unless(is_free, "D30", why)?;
        let is_needed = is_going || self.behind(state, role).is_some() || !state.diners.is_empty();
        Refusal::unless(is_needed, "D30", "Nobody needs help")
    }

    /// Judges the stroke in hand, if there is one, and begins the next.
    pub(super) fn help(
        &self,
        state: &mut State,
        role: Role,
        action: Action,
        log: &mut impl Log<Event>,
    ) {
        if let Some(stroke) = state.helpers[role as usize].stroke {
            let miss = if role == Role::Server {
                Self::catch(state, stroke, action)
            } else {
                self.time_stroke(state, role, stroke)
            };
            let hits = &mut state.helpers[role as usize].hits;
            // A miss undoes a good stroke, so that drumming on the key gets nowhere.
            *hits = if miss.is_some() { hits.saturating_sub(1) } else { *hits + 1 };
            if *hits >= self.tuning.helping.chore(role).strokes {
                self.do_favour(state, role, log);
            } else if let Some(text) = miss {
                state.note(role, Tone::Plain, text);
            }
        }
        let (chore, luck) = (self.tuning.helping.chore(role), &mut state.luck[role as usize]);
        let time = chore.soonest
            + luck.below(chore.latest.saturating_sub(chore.soonest) as usize + 1) as Tick;
        let mark = MARKS.0 + luck.below((MARKS.1 - MARKS.0) as usize) as i32;
        // When the Server's die rolls out is left to chance at each tick, so there is no secret.
        let due = state.clock + if role == Role::Server { chore.soonest } else { time };
        state.helpers[role as usize].stroke =
            Some(Stroke { began: state.clock, due, mark, side: 0 });
    }

    /// Why a timed stroke missed, if it did.
    fn time_stroke(&self, state: &mut State, role: Role, stroke: Stroke) -> Option<&'static str> {
        let (error, window) = (state.clock as i32 - stroke.due as i32, self.window(state, role));
        let player = state.player_mut(role);
        let is_hit = (error - player.late).unsigned_abs() <= window;
        player.timing.add(error, is_hit);
        (!is_hit).then_some(if error > player.late { "Late!" } else { "Early!" })
    }

    /// Why a catch missed, if it did. A good one also brings a die back from the floor.
    fn catch(state: &mut State, stroke: Stroke, action: Action) -> Option<&'static str> {
        match (stroke.side, action) {
            (0, _) => Some("Wait for it!"),
            (-1, Action::Left) | (1, Action::Right) => {
                if let Some((colour, _)) = state.cook.floor.pop() {
                    state.cook.pantry[colour as usize] += 1;
                }
                None
            }
            _ => Some("Other way!"),
        }
    }

    fn do_favour(&self, state: &mut State, by: Role, log: &mut impl Log<Event>) {
        let to = self.behind(state, by);
        if let Some(role) = to {
            state.helpers[role as usize].favours += 1;
        } else if let Some(diner) = state.diners.iter_mut().min_by_key(|diner| diner.patience) {
            diner.patience = (diner.patience + self.tuning.helping.bread).min(self.patience);
        }
        state.helpers[by as usize].hits = 0;
        state.records[by as usize].favours += 1;
        let text = match to {
            Some(Role::LineCook) => "A pip for the Cook!",
            Some(Role::SousChef) => "Tongs steadied!",
            Some(_) => "Aisle cleared!",
            None => "A diner is calmer!",
        };
        state.note(by, Tone::Good, text);
        log.tell(Event::Helped { by, to });
        self.signal(state, Trigger::Favour, log);
    }

    pub(super) fn tick_helping(&self, state: &mut State) {
        let now = state.clock;
        for role in Role::ALL {
            let Some(mut stroke) = state.helpers[role as usize].stroke else { continue };
            let window = self.window(state, role);
            let is_over = if role == Role::Server {
                let (chore, luck) = (self.tuning.helping.server, &mut state.luck[role as usize]);
                let ticks_left = (stroke.began + chore.latest).saturating_sub(now) as usize;
                if stroke.side == 0 && now >= stroke.due && luck.below(ticks_left + 1) == 0 {
                    (stroke.due, stroke.side) = (now, luck.pick(&[-1, 1]));
                }
                state.server.errand == Errand::Carrying
                    || (stroke.side != 0 && now > stroke.due + window)
            } else {
                stroke.marker(now) > TRACK && now > stroke.due + 2 * window
            };
            state.helpers[role as usize].stroke = (!is_over).then_some(stroke);
        }
        self.turn_a_die(state);
    }

    /// Spends a favour of the Cook's on turning a die by one pip, once an order's dice are all down.
    fn turn_a_die(&self, state: &mut State) {
        if state.helpers[Role::LineCook as usize].favours == 0 {
            return;
        }
        let orders = state.chef.rail.iter().filter(|&&order| self.is_all_told(order));
        let turn = orders
            .map(|order| self.ordered(state, order.card))
            .filter(|recipe| state.cook.dice_for(recipe.card).len() == recipe.stack.len())
            .find_map(|recipe| best_turn(&state.cook, recipe));
        if let Some((at, face)) = turn {
            Self::use_favour(state, Role::LineCook);
            (state.cook.cooked[at].die.face, state.cook.cooked[at].is_turned) = (face, true);
            state.note(Role::LineCook, Tone::Plain, "A helper turned it!");
        }
    }
}
