//! The shift as a whole. Each role's own rules are in its file.

mod head_chef;
mod line_cook;
mod practice;
mod server;
mod sous_chef;
mod timer;

use arrayvec::ArrayVec;
use kitchen_engine::{Chance, Log, Refusal, Seat};

use super::SecondEdition;
use super::action::Action;
use super::state::{Chef, Cook, Errand, Finger, RANGE_WIDTH, Server, Sous, State};
use crate::dinner_rush::event::{Event, Mishap};
use crate::dinner_rush::pack::{Colour, MAX_RECIPES};
use crate::dinner_rush::pieces::{Cards, Dish, Known, PLATES, Role, Station, Swing, best_tips};
use crate::dinner_rush::twists::Effect;

impl SecondEdition<'_> {
    /// D2: the position at the start of a shift.
    pub(crate) fn set_up(&self, chance: &mut Chance) -> State {
        let speed = self
            .eased(Role::LineCook, self.twists.scale(Effect::Aim, self.tuning.line_cook.aim_speed));
        State {
            clock: 0,
            started: self.drill.is_some(),
            sand: if self.drill.is_some() { self.sand } else { 0 },
            chef: Chef {
                known: Known::default(),
                deck: self.deal(chance),
                hand: Cards::new(),
                rail: ArrayVec::new(),
                chosen: None,
                reading: None,
                speaking: 0,
                told: [0; MAX_RECIPES],
                asked: None,
                flipping: 0,
                doubting: 0,
                last_grain: 0,
                wasted: 0,
            },
            luck: Role::ALL.map(|_| Chance::new(chance.bits())),
            cook: Cook {
                pantry: self.today.stock(),
                hand: ArrayVec::new(),
                flights: ArrayVec::new(),
                cooked: ArrayVec::new(),
                floor: ArrayVec::new(),
                aim: Swing { at: 0, speed, low: 0, high: RANGE_WIDTH },
                finger: Finger::Pantry { colour: Colour::Green },
                follows: false,
                ticket: None,
                fired: false,
                is_clean: true,
                throws: 0,
                misses: 0,
            },
            sous: Sous {
                queue: ArrayVec::new(),
                plating: None,
                plates: PLATES,
                chosen: 0,
                tongs: None,
                busy: 0,
                card_down: 0,
            },
            server: Server::default(),
            sold: Cards::new(),
            discarded: Cards::new(),
            tips: ArrayVec::new(),
            refunds: 0,
            stock: self.today.stock(),
            fines: 0,
            stations: [Station::default(); 4],
            waste: [0; 4],
            ending: None,
        }
    }

    /// Whether a role's timed work waits, because its player's other role needs their hands.
    pub(super) fn is_held(&self, state: &State, role: Role) -> bool {
        let is_flipping = state.chef.flipping > 0
            || (self.must_flip(state) && state.sand <= self.tuning.timer.flip_warning);
        let is_walking = matches!(state.server.errand, Errand::Carrying | Errand::Returning);
        match role {
            Role::HeadChef => false,
            Role::LineCook => is_walking && self.shares_a_player(role, Role::Server),
            _ => is_flipping && self.shares_a_player(role, Role::HeadChef),
        }
    }

    pub(super) fn check_tap(
        &self,
        state: &State,
        seat: Seat,
        action: Action,
    ) -> Result<(), Refusal> {
        let role = action.role();
        self.check_role(role, seat, state.started || action == Action::Flip)?;
        match role {
            Role::HeadChef => self.check_head_chef(state, action),
            Role::LineCook => self.check_line_cook(state, action),
            Role::SousChef => self.check_sous_chef(state, action),
            Role::Server => self.check_server(state, action),
        }
    }

    pub(super) fn tap(&self, state: &mut State, action: Action, log: &mut impl Log<Event>) {
        match action.role() {
            Role::HeadChef => self.tap_head_chef(state, action, log),
            Role::LineCook => self.tap_line_cook(state, action, log),
            Role::SousChef => self.tap_sous_chef(state, action, log),
            Role::Server => self.tap_server(state, action, log),
        }
    }

    pub(super) fn pass_time(&self, state: &mut State, log: &mut impl Log<Event>) {
        if !state.started {
            return;
        }
        state.clock += 1;
        Self::tick_head_chef(state);
        self.tick_line_cook(state);
        self.tick_sous_chef(state);
        self.tick_server(state, log);
        if self.today.untimed {
            self.tick_practice(state, log);
        }
        self.tick_timer(state, log);
    }

    /// The card is lost, and the dice and the plate go back.
    fn waste(&self, state: &mut State, dish: &Dish, by: Role) {
        let tips = best_tips(dish.stack.iter().chain(&dish.tray).map(|die| die.face));
        state.waste[by as usize] += u32::from(2 * tips + self.recipe(dish.card).quality);
        state.stations[by as usize].drops = state.stations[by as usize].drops.saturating_add(1);
        state.discarded.push(dish.card);
        clear_plate(state, dish);
    }

    /// D12: loses a dish, and blames the role `by`.
    fn drop_dish(
        &self,
        state: &mut State,
        dish: &Dish,
        by: Role,
        mishap: Mishap,
        log: &mut impl Log<Event>,
    ) {
        self.waste(state, dish, by);
        log.tell(Event::Dropped { card: dish.card, by, mishap });
    }
}

/// The dice go back to the Cook, and the plate to the Sous-Chef.
fn clear_plate(state: &mut State, dish: &Dish) {
    dish.stack.iter().chain(&dish.tray).for_each(|die| state.cook.pantry[die.colour as usize] += 1);
    state.sous.plates += 1;
}
