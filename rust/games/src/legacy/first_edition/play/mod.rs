//! The shift as a whole. Each role's own rules are in its file.

mod head_chef;
mod line_cook;
mod practice;
mod server;
mod sous_chef;

use arrayvec::ArrayVec;
use kitchen_engine::{Chance, Log, Refusal, Seat};

use super::FirstEdition;
use super::action::Action;
use super::state::{Chef, Cook, Errand, Server, Sous, State};
use super::tuning::{AIM_SPEED, DICE_PER_COLOUR, FLIP_WARNING, PLATES, RANGE_WIDTH};
use crate::dinner_rush::event::{Event, Mishap};
use crate::dinner_rush::pieces::{Cards, Dish, Ending, Role, Station, Swing, best_tips};

pub use line_cook::grill_at;

impl FirstEdition<'_> {
    /// D2: the position at the start of a shift.
    pub fn set_up(&self, chance: &mut Chance) -> State {
        let deck = self.deal(chance);
        let aim = Swing {
            at: 0,
            speed: self.eased(Role::LineCook, AIM_SPEED),
            low: 0,
            high: RANGE_WIDTH,
        };
        let reach = self.tongs.reach;
        let tongs = Swing {
            at: -reach,
            speed: self.eased(Role::SousChef, self.tongs.speed),
            low: -reach,
            high: reach,
        };
        State {
            clock: 0,
            started: self.drill.is_some(),
            sand: if self.drill.is_some() { self.sand } else { 0 },
            chef: Chef { deck, ..Chef::default() },
            cook: Cook {
                pantry: [DICE_PER_COLOUR; 3],
                grills: ArrayVec::new(),
                flight: None,
                aim,
                ticket: None,
                fired: false,
                slot: 0,
                throws: 0,
                misses: 0,
            },
            sous: Sous {
                queue: ArrayVec::new(),
                plating: None,
                plates: PLATES,
                chosen: 0,
                tongs,
                settling: 0,
                steady: 0,
            },
            server: Server::default(),
            sold: Cards::new(),
            discarded: Cards::new(),
            tips: ArrayVec::new(),
            stations: [Station::default(); 4],
            lost: Default::default(),
            ending: None,
        }
    }

    /// Whether a role's timed work waits, because its player's other role needs their hands.
    pub(super) fn is_held(&self, state: &State, role: Role) -> bool {
        let shares_with = |other| self.shares_a_player(role, other);
        let flip_is_due = || {
            !self.today.untimed
                && !self.today.auto_flip
                && !state.chef.deck.is_empty()
                && state.sand <= FLIP_WARNING
        };
        match role {
            Role::HeadChef => false,
            Role::LineCook => shares_with(Role::Server) && state.server.errand == Errand::Carrying,
            _ => shares_with(Role::HeadChef) && (flip_is_due() || state.chef.flipping > 0),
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

    pub(super) fn tap(
        &self,
        state: &mut State,
        action: Action,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        match action.role() {
            Role::HeadChef => self.tap_head_chef(state, action, log),
            Role::LineCook => self.tap_line_cook(state, action, chance, log),
            Role::SousChef => sous_chef::tap(state, action, chance, log),
            Role::Server => server::tap(state, action, log),
        }
    }

    pub(super) fn pass_time(
        &self,
        state: &mut State,
        chance: &mut Chance,
        log: &mut impl Log<Event>,
    ) {
        if !state.started {
            return;
        }
        state.clock += 1;
        self.tick_line_cook(state, chance);
        self.tick_sous_chef(state, chance);
        self.tick_server(state, chance, log);
        if self.today.untimed {
            self.tick_practice(state, chance, log);
        }
        self.tick_head_chef(state, log);
    }
}

/// The dice go back to the Cook, and the plate to the Sous-Chef.
fn clear_plate(state: &mut State, dish: &Dish) {
    dish.stack.iter().chain(&dish.tray).for_each(|die| state.cook.pantry[die.colour as usize] += 1);
    state.sous.plates += 1;
}

/// D12: loses a dish, and blames the role `by`.
fn drop_dish(state: &mut State, dish: &Dish, by: Role, mishap: Mishap, log: &mut impl Log<Event>) {
    clear_plate(state, dish);
    state.discarded.push(dish.card);
    let station = &mut state.stations[by as usize];
    station.drops = station.drops.saturating_add(1);
    let tips = best_tips(dish.stack.iter().chain(&dish.tray).map(|die| die.face));
    state.lost[by as usize].push((dish.card, tips));
    log.tell(Event::Dropped { card: dish.card, by, mishap });
}

/// D17: a dish that has passed its check gets its best dice as tips.
fn end(state: &mut State, ending: Ending, log: &mut impl Log<Event>) {
    while let (Errand::Tipping, Some(dish)) = (state.server.errand, &state.server.dish) {
        state.server.chosen =
            (0..dish.stack.len()).max_by_key(|&at| dish.stack[at].face).unwrap_or(0);
        server::keep_tip(state, log);
    }
    state.ending = Some(ending);
    log.tell(Event::Ended { ending });
}
