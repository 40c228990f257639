//! What each role sees. A seat gets the panes of its own roles. A screen gets all four, but the
//! Head Chef's uncalled tickets only if the Head Chef sits at it.

use arrayvec::ArrayVec;
use kitchen_engine::{Seat, Tick, Viewer};
use serde::Serialize;

use super::DinnerRush;
use super::pack::{Fault, MAX_STACK, Recipe};
use super::play::{best_tips, grill_at, safe_span};
use super::service::Service;
use super::state::{
    Cooked, Dice, Die, Dish, Ending, Errand, Flight, Role, State, Station, Swing, Tone,
};
use super::tuning::{
    EDGE_PERCENT, FALL, GRILL_PITCH, GRILL_WIDTH, GRILLS, MOST_STEADY, NOTE_TIME, PUDDLE_SPOTS,
    RETURN_TIME, TIPS_PER_DISH, WALK_TIME, WARM_UP_REACH,
};

#[derive(Serialize)]
pub struct DishView<'a> {
    pub recipe: &'a Recipe,
    pub stack: Dice,
    pub offsets: ArrayVec<i32, MAX_STACK>,
    pub tray: Dice,
    /// The sum of the stack.
    total: u8,
}

#[derive(Serialize)]
pub struct Ticket<'a> {
    pub recipe: &'a Recipe,
    pub called: bool,
    pub possible: bool,
}

#[derive(Serialize)]
pub struct HeadChefPane<'a> {
    pub tickets: Vec<Ticket<'a>>,
    pub chosen: usize,
    pub rail_is_full: bool,
    pub may_urge: bool,
    pub may_close: bool,
    pub checking: Option<DishView<'a>>,
}

#[derive(Serialize)]
pub struct LineCookPane<'a> {
    pub rail: Vec<&'a Recipe>,
    pub ticket: Option<&'a Recipe>,
    pub slot: u8,
    /// For each ingredient, its die.
    pub set: ArrayVec<Option<Die>, MAX_STACK>,
    /// For each ingredient, whether its die shows a listed number.
    pub suits: ArrayVec<bool, MAX_STACK>,
    pub ready: bool,
    /// The sum of the set.
    total: u8,
    /// What the set's best dice would earn as tips.
    pub tip_dollars: u8,
    pub pantry: [u8; 3],
    pub cooked: Vec<Cooked>,
    pub grills: [(i32, i32); GRILLS],
    pub dice_per_grill: usize,
    /// For each grill, whether one more die would crowd it.
    full: [bool; GRILLS],
    /// The grill that the aim is under.
    aimed: Option<u8>,
    pub aim: Swing,
    pub flight: Option<Flight>,
    pub flight_time: Tick,
    pub urged: bool,
}

#[derive(Serialize)]
pub struct SousChefPane<'a> {
    pub dish: Option<DishView<'a>>,
    pub queued: usize,
    pub plates: u8,
    pub chosen: usize,
    pub tongs: Swing,
    /// The farthest that the tongs can ever swing.
    pub reach: i32,
    /// Where a release is sure to hold.
    pub safe: (i32, i32),
    pub settling: Tick,
    /// Whether a release now would be sure to hold.
    is_safe: bool,
    pub steady: u8,
    most_steady: u8,
}

#[derive(Serialize)]
pub struct ServerPane<'a> {
    pub errand: Errand,
    pub ready: Vec<DishView<'a>>,
    pub dish: Option<DishView<'a>>,
    pub chosen: usize,
    /// From -1000 to 1000.
    pub lean: i32,
    /// Thousandths of the way to the table.
    pub progress: u32,
    /// Thousandths of the way at which the floor is wet.
    pub puddles: ArrayVec<u32, { PUDDLE_SPOTS as usize }>,
    pub kept: usize,
    most_kept: usize,
    pub may_leave: bool,
    /// For each die of the dish, how many unfinished recipes keeping it would make impossible.
    pub spoils: ArrayVec<u8, MAX_STACK>,
}

#[derive(Serialize)]
pub struct Note {
    text: &'static str,
    tone: Tone,
    fresh: bool,
}

#[derive(Serialize)]
pub struct StationView {
    role: Role,
    seat: Seat,
    pub held: bool,
    note: Option<Note>,
    drops: u8,
    busy: Tick,
    streak: u16,
    best_streak: u16,
}

#[derive(Serialize)]
pub struct View<'a> {
    pub started: bool,
    pub timed: bool,
    pub auto_flip: bool,
    pub drill: Option<Role>,
    pub clock: Tick,
    pub sand: Tick,
    pub full_sand: Tick,
    pub wasted_sand: Tick,
    pub undrawn: usize,
    pub flips_left: usize,
    pub dice_left: [u8; 3],
    pub tips_cents: u32,
    pub sales_cents: u32,
    pub sold: usize,
    pub throws: u32,
    pub misses: u32,
    pub stars: u8,
    pub star_dollars: [u32; 4],
    pub ending: Option<Ending>,
    /// For each role, what its dropped dishes would have earned.
    waste_cents: [u32; 4],
    pub stations: [StationView; 4],
    pub head_chef: Option<HeadChefPane<'a>>,
    pub line_cook: Option<LineCookPane<'a>>,
    pub sous_chef: Option<SousChefPane<'a>>,
    pub server: Option<ServerPane<'a>>,
}

impl Service {
    pub fn station_view(&self, role: Role, station: Station, held: bool, now: Tick) -> StationView {
        StationView {
            role,
            seat: self.seat_of(role),
            held,
            note: station.note.map(|(text, tone, at)| Note {
                text,
                tone,
                fresh: now < at + NOTE_TIME,
            }),
            drops: station.drops,
            busy: station.busy,
            streak: station.streak,
            best_streak: station.best_streak,
        }
    }
}

impl DishView<'_> {
    pub fn fault(&self) -> Option<Fault> {
        self.recipe.fault(&self.stack)
    }
}

impl DinnerRush {
    pub(super) fn show(&self, state: &State, viewer: Viewer) -> View<'_> {
        let plays = |role| matches!(viewer, Viewer::Screen(_)) || viewer.sees(self.seat_of(role));
        let holds_the_cards = viewer.sees(self.seat_of(Role::HeadChef));
        let (tips, sales) = self.earnings(state);
        View {
            started: state.started,
            timed: !self.untimed || self.drill == Some(Role::HeadChef),
            auto_flip: self.auto_flip,
            drill: self.drill,
            clock: state.clock,
            sand: state.sand,
            full_sand: self.sand,
            wasted_sand: state.chef.wasted,
            undrawn: state.chef.deck.len(),
            flips_left: state.chef.deck.len().div_ceil(self.draws_per_flip),
            dice_left: state.dice_left(),
            tips_cents: 50 * tips,
            sales_cents: 50 * sales,
            sold: state.sold.len(),
            throws: state.cook.throws,
            misses: state.cook.misses,
            stars: self.stars(state),
            star_dollars: self.star_prices,
            ending: state.ending,
            waste_cents: state.stations.map(|station| {
                let (cards, tips) = station.lost;
                let lost = state.discarded.iter().filter(|&&card| cards >> card & 1 == 1);
                let sales: u32 = lost.map(|&card| u32::from(self.recipe(card).quality)).sum();
                100 * tips + 50 * sales
            }),
            stations: Role::ALL.map(|role| self.station(state, role)),
            head_chef: plays(Role::HeadChef).then(|| self.head_chef_pane(state, holds_the_cards)),
            line_cook: plays(Role::LineCook).then(|| self.line_cook_pane(state)),
            sous_chef: plays(Role::SousChef).then(|| self.sous_chef_pane(state)),
            server: plays(Role::Server).then(|| self.server_pane(state)),
        }
    }

    fn station(&self, state: &State, role: Role) -> StationView {
        let held = state.started && self.is_held(state, role);
        self.station_view(role, state.stations[role as usize], held, state.clock)
    }

    fn dish(&self, dish: &Dish) -> DishView<'_> {
        DishView {
            recipe: self.recipe(dish.card),
            stack: dish.stack.clone(),
            offsets: dish.offsets.clone(),
            tray: dish.tray.clone(),
            total: dish.stack.iter().map(|die| die.face).sum(),
        }
    }

    fn head_chef_pane(&self, state: &State, holds_the_cards: bool) -> HeadChefPane<'_> {
        let (mut cards, dice) = (self.tickets(state), state.dice_left());
        cards.retain(|card| holds_the_cards || state.chef.rail.contains(card));
        let ticket = |&card| Ticket {
            recipe: self.recipe(card),
            called: state.chef.rail.contains(&card),
            possible: self.recipe(card).can_be_made_from(dice),
        };
        HeadChefPane {
            tickets: cards.iter().map(ticket).collect(),
            chosen: cards.iter().position(|&card| Some(card) == state.chef.chosen).unwrap_or(0),
            rail_is_full: state.chef.rail.is_full(),
            may_urge: state.chef.urging == 0,
            may_close: self.may_close(state),
            checking: state
                .server
                .dish
                .as_ref()
                .filter(|_| state.server.errand == Errand::Checking)
                .map(|dish| self.dish(dish)),
        }
    }

    fn line_cook_pane(&self, state: &State) -> LineCookPane<'_> {
        let cook = &state.cook;
        let ticket = cook.ticket.map(|card| self.recipe(card));
        let wanted = ticket.map_or(&[][..], |recipe| &recipe.stack);
        let set: ArrayVec<_, MAX_STACK> = (0..wanted.len()).map(|slot| cook.die_in(slot)).collect();
        LineCookPane {
            rail: state.chef.rail.iter().map(|&card| self.recipe(card)).collect(),
            ticket,
            slot: cook.slot,
            suits: wanted
                .iter()
                .zip(&set)
                .map(|(wanted, die)| die.is_some_and(|die| wanted.allows(die.face)))
                .collect(),
            total: set.iter().flatten().map(|die| die.face).sum(),
            tip_dollars: best_tips(set.iter().flatten().map(|die| die.face)),
            set,
            ready: ticket.is_some_and(|recipe| {
                cook.set_for(recipe).is_some_and(|dice| recipe.fault(&dice).is_none())
            }),
            pantry: cook.pantry,
            cooked: cook.grills.to_vec(),
            grills: std::array::from_fn(|grill| {
                let middle = grill as i32 * GRILL_PITCH + GRILL_PITCH / 2;
                (middle - GRILL_WIDTH / 2, middle + GRILL_WIDTH / 2)
            }),
            dice_per_grill: self.grilling.dice_per_grill,
            full: std::array::from_fn(|grill| {
                cook.dice_on(grill as u8) >= self.grilling.dice_per_grill
            }),
            aimed: grill_at(cook.aim.at),
            aim: cook.aim,
            flight: cook.flight,
            flight_time: self.grilling.flight,
            urged: state.chef.urging > 0,
        }
    }

    fn sous_chef_pane(&self, state: &State) -> SousChefPane<'_> {
        let sous = &state.sous;
        let safe = sous.plating.as_ref().map_or((-WARM_UP_REACH, WARM_UP_REACH), |dish| {
            let (low, high) = safe_span(dish, dish.tray[sous.chosen]);
            let edge = (high - low) * EDGE_PERCENT / 200;
            (low + edge, high - edge)
        });
        SousChefPane {
            dish: sous.plating.as_ref().map(|dish| self.dish(dish)),
            queued: sous.queue.len(),
            plates: sous.plates,
            chosen: sous.chosen,
            tongs: sous.tongs,
            reach: self.tongs.reach + self.tongs.wildness,
            safe,
            settling: sous.settling,
            is_safe: sous.settling == 0 && (safe.0..=safe.1).contains(&sous.tongs.at),
            steady: sous.steady,
            most_steady: MOST_STEADY,
        }
    }

    /// Counted over all cards not yet finished, so that it tells nothing of the Chef's hand.
    fn spoils(&self, state: &State, die: Die) -> u8 {
        let (before, mut after) = (state.dice_left(), state.dice_left());
        after[die.colour as usize] -= 1;
        let unfinished = self.recipes.iter().filter(|recipe| {
            !state.sold.contains(&recipe.card) && !state.discarded.contains(&recipe.card)
        });
        unfinished
            .filter(|recipe| recipe.can_be_made_from(before) && !recipe.can_be_made_from(after))
            .count() as u8
    }

    fn server_pane(&self, state: &State) -> ServerPane<'_> {
        let server = &state.server;
        let offered = server
            .dish
            .iter()
            .filter(|_| server.errand == Errand::Tipping)
            .flat_map(|dish| &dish.stack);
        ServerPane {
            errand: server.errand,
            ready: server.pass.iter().map(|dish| self.dish(dish)).collect(),
            dish: server.dish.as_ref().map(|dish| self.dish(dish)),
            chosen: server.chosen,
            lean: server.lean * 1000 / FALL,
            progress: match server.errand {
                Errand::Free | Errand::Mopping => 0,
                Errand::Carrying => 1000 - server.left * 1000 / WALK_TIME,
                Errand::Checking | Errand::Tipping => 1000,
                Errand::Returning => (server.left * 1000 / RETURN_TIME).min(1000),
            },
            puddles: (0..PUDDLE_SPOTS)
                .filter(|spot| server.puddles >> spot & 1 == 1)
                .map(|spot| (spot + 1) * 1000 / (PUDDLE_SPOTS + 1))
                .collect(),
            kept: server.kept,
            most_kept: TIPS_PER_DISH,
            may_leave: !self.must_tip_two,
            spoils: offered.map(|&die| self.spoils(state, die)).collect(),
        }
    }
}
