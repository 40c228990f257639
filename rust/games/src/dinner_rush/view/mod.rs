//! What each role sees. Work is in plain sight on a screen, but a card is seen only by the role
//! that holds it, and nothing is matched or added up for anyone who has no assist.

mod panes;
mod stations;

use kitchen_engine::{Tick, Viewer};
use serde::Serialize;

pub use panes::{
    DishView, HeadChefPane, LineCookPane, OrderView, ServerPane, SousChefPane, Ticket,
};
pub use stations::{ChoreView, StationView};

use super::DinnerRush;
use super::pieces::{Card, Ending, Role};
use super::play::{Cost, DayView, Extras};
use super::records::Habits;
use super::state::{AISLE, Errand, State};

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
pub struct DinerView<'a> {
    number: u8,
    /// What is left of it, in thousandths.
    pub patience: Tick,
    /// Their dish, once it has been called.
    dish: Option<&'a str>,
}

#[derive(Serialize)]
pub struct PlayerView {
    /// The one of their stations that they are at.
    pub at: Role,
    /// The correction to their timing, in milliseconds.
    late: i32,
    is_wide: bool,
    /// What their taps say of them, once the shift has ended.
    pub habits: Option<Habits>,
}

#[derive(Serialize)]
#[allow(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct View<'a> {
    pub started: bool,
    pub timed: bool,
    pub auto_flip: bool,
    pub drill: Option<Role>,
    pub extras: Extras,
    pub clock: Tick,
    pub sand: Tick,
    pub full_sand: Tick,
    pub alarm: Alarm,
    wasted_sand: Tick,
    pub undrawn: usize,
    pub flips_left: usize,
    /// Tickets that have been drawn, and not yet called.
    pub uncalled: usize,
    pub dice_left: [u8; 3],
    /// Tips, sales and bonuses, less refunds.
    pub earned_cents: u32,
    tips_cents: u32,
    sales_cents: u32,
    bonus_cents: u32,
    refunds_cents: u32,
    sold: usize,
    dealt: usize,
    /// Dishes sold in a row.
    pub streak: u8,
    walkouts: u8,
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
    /// In the order that they came.
    pub diners: Vec<DinerView<'a>>,
    /// For each role, what its dropped dishes would have earned.
    waste_cents: [u32; 4],
    /// What the crew's mistakes cost, once the shift has ended.
    pub costs: Vec<Cost>,
    pub day: Option<DayView<'a>>,
    /// How fast the Server's paces are, in percent.
    #[serde(skip)]
    pub walk: u32,
    /// By seat.
    pub players: arrayvec::ArrayVec<PlayerView, 4>,
    pub stations: [StationView; 4],
    pub head_chef: Option<HeadChefPane<'a>>,
    pub line_cook: Option<LineCookPane<'a>>,
    pub sous_chef: Option<SousChefPane<'a>>,
    pub server: Option<ServerPane<'a>>,
}

impl DinnerRush {
    pub(super) fn show(&self, state: &State, viewer: Viewer) -> View<'_> {
        let plays = |role| viewer.sees(state.seat_of(role));
        let watches = |role| matches!(viewer, Viewer::Screen(_)) || plays(role);
        let (tips, sales) = self.tips_and_sales(state);
        let diners = state.diners.iter().map(|diner| DinerView {
            number: diner.number,
            patience: diner.patience * 1000 / self.patience,
            dish: (state.chef.known.called >> diner.card & 1 == 1)
                .then(|| self.recipe(diner.card).name.as_str()),
        });
        let players = state.players.iter().map(|player| PlayerView {
            at: player.at,
            late: 10 * player.late,
            is_wide: player.is_wide,
            habits: state.ending.and_then(|_| player.timing.habits()),
        });
        View {
            started: state.started,
            timed: !self.untimed || self.drill == Some(Role::HeadChef),
            auto_flip: self.auto_flip,
            drill: self.drill,
            extras: self.extras,
            clock: state.clock,
            sand: state.sand,
            full_sand: self.sand,
            alarm: self.alarm(state),
            wasted_sand: state.chef.wasted,
            undrawn: state.chef.deck.len(),
            flips_left: self.flips_left(state),
            uncalled: state.chef.hand.len(),
            dice_left: state.dice_left(),
            earned_cents: 50 * self.earnings(state),
            tips_cents: 50 * tips,
            sales_cents: 50 * sales,
            bonus_cents: 50 * state.till.bonus,
            refunds_cents: 50 * state.till.refunds,
            sold: state.sold.len(),
            dealt: self.cards_dealt,
            streak: state.streak,
            walkouts: state.walkouts,
            throws: state.cook.throws,
            misses: state.cook.misses,
            stars: self.stars(state),
            star_dollars: self.star_prices,
            ending: state.ending,
            queued: state.sous.queue.len(),
            most_queued: self.tuning.line_cook.queue,
            is_plating: state.sous.plating.is_some(),
            on_the_pass: state.server.pass.len(),
            errand: state.server.errand,
            progress: state.server.place * 1000 / AISLE,
            diners: diners.collect(),
            waste_cents: state.records.map(|record| 50 * record.waste),
            costs: if state.ending.is_some() { Self::costs(state) } else { Vec::new() },
            day: self.day_view(state),
            walk: self.walk(state),
            players: players.collect(),
            stations: Role::ALL.map(|role| self.station_view(state, role, plays(role))),
            head_chef: watches(Role::HeadChef)
                .then(|| self.head_chef_pane(state, plays(Role::HeadChef))),
            line_cook: watches(Role::LineCook).then(|| self.line_cook_pane(state)),
            sous_chef: watches(Role::SousChef)
                .then(|| self.sous_chef_pane(state, plays(Role::SousChef))),
            server: watches(Role::Server).then(|| self.server_pane(state)),
        }
    }

    /// The patience of a card's diner, in thousandths, if diners are on.
    pub(super) fn patience_for(&self, state: &State, card: Card) -> Option<Tick> {
        let diner = state.diners.iter().find(|diner| diner.card == card)?;
        Some(diner.patience * 1000 / self.patience)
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
}
