//! What each role sees. Work is in plain sight on a screen, but a card is seen only by the role
//! that holds it, and nothing is matched or added up for anyone.

mod panes;

use kitchen_engine::{Seat, Tick, Viewer};
use serde::Serialize;

pub use panes::{DishView, HeadChefPane, LineCookPane, Price, ServerPane, SousChefPane, Ticket};

use super::DinnerRush;
use super::pieces::{Ending, Role, Station, Tone};
use super::play::{Cost, DayView};
use super::state::{AISLE, Errand, State};
use super::twists::Effect;

/// How long the answer to a tap stays fresh.
const NOTE_TIME: Tick = 150;

/// The timer's state. Every message about the timer uses it, so that no two disagree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Alarm {
    Start,
    Calm,
    /// The sand races, since there is nothing to do until the next flip.
    Racing,
    Soon,
    Now,
    /// The timer is running for the last time this shift.
    LastOrders,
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
    /// The price of the tip that the Server is pointing at.
    pub price: Option<Price>,
    /// Ticks since the first dish, which each station's `busy` is a part of.
    in_service: Tick,
    /// For each role, what its dropped dishes would have earned.
    waste_cents: [u32; 4],
    /// What the crew's mistakes cost, once the shift has ended.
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

impl DinnerRush {
    pub(super) fn show(&self, state: &State, viewer: Viewer) -> View<'_> {
        let plays = |role| viewer.sees(self.seat_of(role));
        let watches = |role| matches!(viewer, Viewer::Screen(_)) || plays(role);
        let (tips, sales) = self.tips_and_sales(state);
        let earned = self.less_refunds(state, tips + sales);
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
            refunds_cents: 100 * self.tuning.head_chef.refund * state.refunds,
            sold: state.sold.len(),
            throws: state.cook.throws,
            misses: state.cook.misses,
            stars: self.stars_for(state, earned),
            star_dollars: self.star_prices,
            ending: state.ending,
            queued: state.sous.queue.len(),
            most_queued: self.tuning.line_cook.queue,
            is_plating: state.sous.plating.is_some(),
            on_the_pass: state.server.pass.len(),
            errand: state.server.errand,
            progress: state.server.place * 1000 / AISLE,
            price: self.prices(state).nth(state.server.chosen),
            in_service: state.in_service.unwrap_or(0),
            waste_cents: state.records.map(|record| 50 * record.waste),
            costs: if state.ending.is_some() { self.costs(state) } else { Vec::new() },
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
        let scaled = |ticks: Tick| ticks.min(self.sand * ticks / (3 * self.tuning.timer.soon));
        match state.sand {
            _ if !state.started => Alarm::Start,
            _ if !self.untimed && state.chef.deck.is_empty() => Alarm::LastOrders,
            sand if self.is_idle(state) && sand > self.tuning.timer.now => Alarm::Racing,
            _ if !self.must_flip(state) && self.drill != Some(Role::HeadChef) => Alarm::Calm,
            sand if sand <= scaled(self.tuning.timer.now) => Alarm::Now,
            sand if sand <= scaled(self.tuning.timer.soon) => Alarm::Soon,
            _ => Alarm::Calm,
        }
    }

    fn station_view(&self, role: Role, station: Station, held: bool, now: Tick) -> StationView {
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
