//! What each role sees. Work is in plain sight on a screen, but a card is seen only by the role
//! that holds it, and nothing is matched or added up for anyone.

use arrayvec::ArrayVec;
use kitchen_engine::{Tick, Viewer};
use serde::Serialize;

use super::SecondEdition;
use super::costs::Cost;
use super::play::{grill_at, marks, sure_span};
use super::state::{Cooked, Errand, Finger, State};
use super::tuning::{
    AISLE, FALL, GRILL_PITCH, GRILL_WIDTH, GRILLS, HANDFUL, MOST_COOKING, QUEUE, REFUND, SAND_NOW,
    SAND_SOON, STRETCHES, SWING_TIME, TIPS_PER_DISH, UNCOVER_TIME,
};
use super::twisted::DayView;
use crate::dinner_rush::pack::{Colour, Ingredient, MAX_STACK, Recipe};
use crate::dinner_rush::state::{Card, Dice, Die, Dish, Ending, Role, Swing};
use crate::dinner_rush::twists::Effect;
use crate::dinner_rush::view::StationView;

/// All that is said of the timer comes from this, so that no two messages disagree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Alarm {
    Start,
    Calm,
    /// The sand races, since there is nothing to do until the next flip.
    Racing,
    Soon,
    Now,
    /// The sand is the shift's last.
    LastOrders,
}

#[derive(Serialize)]
pub struct DishView<'a> {
    name: &'a str,
    /// `None` for a viewer who doesn't hold the card.
    pub card: Option<&'a Recipe>,
    pub stack: Dice,
    offsets: ArrayVec<i32, MAX_STACK>,
    pub tray: Dice,
}

#[derive(Serialize)]
pub struct Ticket<'a> {
    pub recipe: &'a Recipe,
    pub called: bool,
    /// Whether all of it has been read out.
    pub told: bool,
    /// Whether the Cook has its dice now.
    pub in_stock: bool,
}

#[derive(Serialize)]
pub struct HeadChefPane<'a> {
    /// In the order drawn. Empty for a viewer who doesn't hold the cards.
    pub tickets: Vec<Ticket<'a>>,
    held: usize,
    pub chosen: usize,
    /// What the next tap says of the chosen ticket: 0 is its name, and the last is its quality.
    pub next_part: u8,
    pub is_reading: bool,
    pub speaking: Tick,
    pub asked: Option<Card>,
    pub is_doubting: bool,
    pub checking: Option<DishView<'a>>,
    /// How many of its dice, from the top, are still under the cover.
    pub covered: Tick,
}

/// One part of a card as the Cook hears it. With neither an ingredient nor a quality, it is the
/// name.
#[derive(Serialize)]
pub struct Words<'a> {
    pub card: Card,
    name: &'a str,
    pub part: u8,
    /// How many dice the dish has, which is said with its name.
    pub dice: usize,
    pub ingredient: Option<&'a Ingredient>,
    pub quality: Option<u8>,
    /// In thousandths: how much of it has been spoken, and how far it has faded.
    spoken: Tick,
    faded: Tick,
}

#[derive(Serialize)]
pub struct Flying {
    pub colour: Colour,
    mark: i32,
    /// Thousandths of its flight.
    flown: Tick,
}

#[derive(Serialize)]
pub struct Mark {
    at: i32,
    grill: Option<u8>,
}

#[derive(Serialize)]
pub struct LineCookPane<'a> {
    pub ticket: Option<Card>,
    ticket_name: &'a str,
    pub rail: Vec<Card>,
    /// The oldest first.
    pub heard: Vec<Words<'a>>,
    /// With the assist, all that has been said of the ticket.
    pub notes: Vec<Words<'a>>,
    pub has_asked: bool,
    pub pantry: [u8; 3],
    pub hand: ArrayVec<Colour, HANDFUL>,
    #[serde(skip)]
    pub is_hand_full: bool,
    pub flying: ArrayVec<Flying, HANDFUL>,
    pub cooked: ArrayVec<Cooked, MOST_COOKING>,
    pub floor: ArrayVec<Colour, 30>,
    pub finger: Finger,
    #[serde(skip)]
    pub reach: ArrayVec<Finger, { MOST_COOKING + 5 }>,
    grills: [(i32, i32); GRILLS],
    /// For each grill, how many more dice it holds.
    pub room: [usize; GRILLS],
    pub aim: Swing,
    /// Where each die in hand would head if it were thrown now, or else the aim.
    marks: ArrayVec<Mark, HANDFUL>,
}

#[derive(Serialize)]
pub struct SousChefPane<'a> {
    pub dish: Option<DishView<'a>>,
    is_card_up: bool,
    pub chosen: usize,
    /// Present while a die is gripped.
    pub tongs: Option<Swing>,
    pub busy: Tick,
    /// Whether the swing is as slow as it gets.
    pub is_calm: bool,
    /// The farthest that the tongs swing.
    reach: i32,
    /// Where a release is sure to hold.
    pub safe: (i32, i32),
    is_safe: bool,
}

/// What keeping a die does to the kitchen.
#[derive(Clone, Copy, Serialize)]
pub struct Price {
    die: Die,
    /// Of its colour, once it is gone.
    pub left: u8,
    /// The orders still to come that could then not be made.
    pub kills: u8,
}

#[derive(Serialize)]
pub struct ServerPane<'a> {
    pub ready: Vec<DishView<'a>>,
    pub dish: Option<DishView<'a>>,
    pub chosen: usize,
    /// From -1000 to 1000.
    pub lean: i32,
    /// 0 to creep, 1 to walk and 2 to run.
    pub pace: usize,
    /// For each stretch of the aisle, whether diners are in the way.
    pub crowds: [bool; STRETCHES as usize],
    pub is_halted: bool,
    pub kept: usize,
    most_kept: usize,
    pub may_leave: bool,
    /// For each die of the dish, while tips are chosen.
    pub prices: ArrayVec<Price, MAX_STACK>,
}

#[derive(Serialize)]
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct View<'a> {
    pub started: bool,
    pub timed: bool,
    pub auto_flip: bool,
    pub drill: Option<Role>,
    pub clock: Tick,
    pub sand: Tick,
    pub full_sand: Tick,
    pub alarm: Alarm,
    wasted_sand: Tick,
    pub undrawn: usize,
    pub flips_left: usize,
    pub dice_left: [u8; 3],
    /// Tips and sales, less refunds.
    pub earned_cents: u32,
    tips_cents: u32,
    sales_cents: u32,
    refunds_cents: u32,
    sold: usize,
    throws: u32,
    misses: u32,
    stars: u8,
    star_dollars: [u32; 4],
    ending: Option<Ending>,
    /// Sets that wait for the tongs, and how many can.
    pub queued: usize,
    pub most_queued: usize,
    pub is_plating: bool,
    pub on_the_pass: usize,
    pub errand: Errand,
    /// Thousandths of the Server's way to the table.
    pub progress: u32,
    /// Of the tip that the Server is pointing at.
    pub price: Option<Price>,
    /// Ticks since the first dish, which each station's `busy` is a part of.
    in_service: Tick,
    /// For each role, what its dropped dishes would have earned.
    waste_cents: [u32; 4],
    /// At the end.
    pub costs: Vec<Cost>,
    pub day: Option<DayView<'a>>,
    /// How fast the Server's paces are, in percent.
    #[serde(skip)]
    pub walk: u32,
    pub stations: [StationView; 4],
    pub head_chef: Option<HeadChefPane<'a>>,
    pub line_cook: Option<LineCookPane<'a>>,
    pub sous_chef: Option<SousChefPane<'a>>,
    pub server: Option<ServerPane<'a>>,
}

impl SecondEdition {
    pub(super) fn show(&self, state: &State, viewer: Viewer) -> View<'_> {
        let plays = |role| viewer.sees(self.seat_of(role));
        let watches = |role| matches!(viewer, Viewer::Screen(_)) || plays(role);
        let ((tips, sales), earned) = (self.tips_and_sales(state), self.earnings(state));
        let station = |role| {
            let held = state.started && self.is_held(state, role);
            self.station_view(role, state.stations[role as usize], held, state.clock)
        };
        View {
            started: state.started,
            timed: !self.untimed || self.drill == Some(Role::HeadChef),
            auto_flip: self.auto_flip,
            drill: self.drill,
            clock: state.clock,
            sand: state.sand,
            full_sand: self.sand,
            alarm: self.alarm(state),
            wasted_sand: state.chef.wasted,
            undrawn: state.chef.deck.len(),
            flips_left: state.chef.deck.len().div_ceil(self.draws_per_flip),
            dice_left: state.dice_left(),
            earned_cents: 50 * earned,
            tips_cents: 50 * tips,
            sales_cents: 50 * sales,
            refunds_cents: 100 * REFUND * state.refunds,
            sold: state.sold.len(),
            throws: state.cook.throws,
            misses: state.cook.misses,
            stars: self.stars_for(earned, state.ending),
            star_dollars: self.star_prices,
            ending: state.ending,
            queued: state.sous.queue.len(),
            most_queued: QUEUE,
            is_plating: state.sous.plating.is_some(),
            on_the_pass: state.server.pass.len(),
            errand: state.server.errand,
            progress: state.server.place * 1000 / AISLE,
            price: self.prices(state).nth(state.server.chosen),
            in_service: state.in_service.unwrap_or(0),
            waste_cents: state.records.map(|record| 50 * record.waste),
            costs: if state.ending.is_some() { Self::costs(state) } else { Vec::new() },
            day: self.day_view(state),
            walk: self.twists.get(Effect::Walk) as u32,
            stations: Role::ALL.map(station),
            head_chef: watches(Role::HeadChef)
                .then(|| self.head_chef_pane(state, plays(Role::HeadChef))),
            line_cook: watches(Role::LineCook).then(|| self.line_cook_pane(state)),
            sous_chef: watches(Role::SousChef)
                .then(|| self.sous_chef_pane(state, plays(Role::SousChef))),
            server: watches(Role::Server).then(|| self.server_pane(state)),
        }
    }

    fn alarm(&self, state: &State) -> Alarm {
        let scaled = |ticks: Tick| ticks.min(self.sand * ticks / (3 * SAND_SOON));
        match state.sand {
            _ if !state.started => Alarm::Start,
            _ if !self.untimed && state.chef.deck.is_empty() => Alarm::LastOrders,
            sand if self.is_idle(state) && sand > SAND_NOW => Alarm::Racing,
            _ if !self.must_flip(state) && self.drill != Some(Role::HeadChef) => Alarm::Calm,
            sand if sand <= scaled(SAND_NOW) => Alarm::Now,
            sand if sand <= scaled(SAND_SOON) => Alarm::Soon,
            _ => Alarm::Calm,
        }
    }

    fn dish(&self, dish: &Dish, has_the_card: bool) -> DishView<'_> {
        let recipe = self.recipe(dish.card);
        DishView {
            name: &recipe.name,
            card: has_the_card.then_some(recipe),
            stack: dish.stack.clone(),
            offsets: dish.offsets.clone(),
            tray: dish.tray.clone(),
        }
    }

    fn head_chef_pane(&self, state: &State, has_the_cards: bool) -> HeadChefPane<'_> {
        let (chef, cook, server) = (&state.chef, &state.cook, &state.server);
        let mut stock = cook.pantry;
        let loose = cook.floor.iter().map(|it| it.0).chain(cook.hand.iter().copied());
        let cooking = cook
            .cooked
            .iter()
            .map(|it| it.die.colour)
            .chain(cook.flights.iter().map(|it| it.colour));
        loose.chain(cooking).for_each(|colour| stock[colour as usize] += 1);
        let ticket = |&card| Ticket {
            recipe: self.recipe(card),
            called: chef.rail.contains(&card),
            told: self.is_all_told(state, card),
            in_stock: self.recipe(card).can_be_made_from(stock),
        };
        let checking = server.dish.as_ref().filter(|_| server.errand == Errand::Checking);
        HeadChefPane {
            tickets: chef.hand.iter().filter(|_| has_the_cards).map(ticket).collect(),
            held: chef.hand.len(),
            chosen: chef.hand.iter().position(|&card| Some(card) == chef.chosen).unwrap_or(0),
            next_part: chef.chosen.map_or(0, |card| Self::next_part(state, card)),
            is_reading: chef.reading.is_some_and(|(card, _)| Some(card) == chef.chosen),
            speaking: chef.speaking,
            asked: chef.asked,
            is_doubting: chef.doubting > 0 && checking.is_none(),
            checking: checking.map(|dish| self.dish(dish, has_the_cards)),
            covered: checking.map_or(0, |_| server.halted.div_ceil(UNCOVER_TIME)),
        }
    }

    fn words(&self, card: Card, part: u8, age: Tick) -> Words<'_> {
        let recipe = self.recipe(card);
        Words {
            card,
            name: &recipe.name,
            part,
            dice: recipe.stack.len(),
            ingredient: recipe.stack.get(usize::from(part).wrapping_sub(1)),
            quality: (part == self.last_part(card)).then_some(recipe.quality),
            spoken: (age * 1000 / self.say_time()).min(1000),
            faded: age.saturating_sub(self.say_time()) * 1000 / self.fade_time(),
        }
    }

    fn line_cook_pane(&self, state: &State) -> LineCookPane<'_> {
        let (cook, chef) = (&state.cook, &state.chef);
        let noted = cook.ticket.filter(|_| self.has_notes).into_iter().flat_map(|card| {
            let is_told = move |part: &u8| chef.told[usize::from(card)] >> part & 1 == 1;
            (0..=self.last_part(card))
                .filter(is_told)
                .map(move |part| self.words(card, part, self.say_time()))
        });
        let flying = cook.flights.iter().map(|flight| Flying {
            colour: flight.colour,
            mark: flight.mark,
            flown: 1000 - (flight.left * 1000 / self.grilling.flight).min(1000),
        });
        LineCookPane {
            ticket: cook.ticket,
            ticket_name: cook.ticket.map_or("", |card| &self.recipe(card).name),
            rail: chef.rail.to_vec(),
            heard: chef
                .said
                .iter()
                .map(|it| self.words(it.card, it.part, state.clock - it.at))
                .collect(),
            notes: noted.collect(),
            has_asked: chef.asked.is_some() && chef.asked == cook.ticket,
            pantry: cook.pantry,
            hand: cook.hand.clone(),
            is_hand_full: self.is_hand_full(state),
            flying: flying.collect(),
            cooked: cook.cooked.clone(),
            floor: cook.floor.iter().map(|&(colour, _)| colour).collect(),
            finger: cook.finger,
            reach: cook.reach(chef.rail.len()),
            grills: std::array::from_fn(|grill| {
                let middle = grill as i32 * GRILL_PITCH + GRILL_PITCH / 2;
                (middle - GRILL_WIDTH / 2, middle + GRILL_WIDTH / 2)
            }),
            room: std::array::from_fn(|grill| {
                let room = self.grilling.dice_per_grill - cook.dice_on(grill as u8);
                if self.is_cold(grill as u8) { 0 } else { room }
            }),
            aim: cook.aim,
            marks: marks(cook.aim.at, cook.hand.len().max(1))
                .map(|at| Mark { at, grill: grill_at(at) })
                .collect(),
        }
    }

    fn sous_chef_pane(&self, state: &State, has_the_card: bool) -> SousChefPane<'_> {
        let sous = &state.sous;
        let safe =
            sous.plating.as_ref().map_or((0, 0), |dish| sure_span(dish, dish.tray[sous.chosen]));
        let is_card_up = sous.card_down == 0 || self.has_notes;
        let least = self.eased(Role::SousChef, self.tongs.least_speed);
        SousChefPane {
            dish: sous.plating.as_ref().map(|dish| self.dish(dish, has_the_card && is_card_up)),
            is_card_up,
            chosen: sous.chosen,
            tongs: sous.tongs,
            busy: sous.busy,
            is_calm: sous.tongs.is_some_and(|tongs| tongs.speed.abs() <= least),
            reach: self.tongs.first_speed * SWING_TIME / 2,
            safe,
            is_safe: sous.busy == 0
                && sous.tongs.is_some_and(|it| (safe.0..=safe.1).contains(&it.at)),
        }
    }

    /// Counted over the deck and the Chef's hand together, so that it tells nothing of either.
    pub(super) fn prices(&self, state: &State) -> impl Iterator<Item = Price> {
        let offered = state.server.dish.iter().filter(|_| state.server.errand == Errand::Tipping);
        offered.flat_map(|dish| &dish.stack).map(|&die| {
            let (before, mut after) = (state.dice_left(), state.dice_left());
            after[die.colour as usize] -= 1;
            let orders = state.chef.deck.iter().chain(&state.chef.hand).map(|&it| self.recipe(it));
            let killed =
                orders.filter(|it| it.can_be_made_from(before) && !it.can_be_made_from(after));
            Price { die, left: after[die.colour as usize], kills: killed.count() as u8 }
        })
    }

    fn server_pane(&self, state: &State) -> ServerPane<'_> {
        let server = &state.server;
        ServerPane {
            ready: server.pass.iter().map(|dish| self.dish(dish, false)).collect(),
            dish: server.dish.as_ref().map(|dish| self.dish(dish, false)),
            chosen: server.chosen,
            lean: server.lean * 1000 / FALL,
            pace: server.pace,
            crowds: std::array::from_fn(|stretch| server.crowds >> stretch & 1 == 1),
            is_halted: server.halted > 0,
            kept: server.kept,
            most_kept: TIPS_PER_DISH,
            may_leave: !self.must_tip_two,
            prices: self.prices(state).collect(),
        }
    }
}
