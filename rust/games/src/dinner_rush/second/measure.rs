//! What the lab counts in a shift.

use kitchen_engine::simulation::tally::{Counts, Measure};

use super::SecondEdition;
use super::event::Event;
use super::state::State;
use crate::dinner_rush::state::{Ending, Role};

impl Measure for SecondEdition {
    /// Shares are in thousandths of the shift after its first dish, and waits are in ticks.
    const FIGURES: &'static [&'static str] = &[
        "cents",
        "stars",
        "sold",
        "dropped",
        "refunds",
        "head_chef_busy",
        "line_cook_busy",
        "sous_chef_busy",
        "server_busy",
        "head_chef_wait",
        "line_cook_wait",
        "sous_chef_wait",
        "server_wait",
        "idlest_player",
    ];
    type Notes = ();

    fn tables(&self) -> Vec<Counts> {
        self.service.tables()
    }

    fn note(&self, event: Event, (): &mut (), tables: &mut [Counts]) {
        let (card, by) = match event {
            Event::Drew { card } => return tables[0].add(card.into(), 0),
            Event::Sold { card } => return tables[0].add(card.into(), 1),
            Event::Dropped { card, by, .. } => (card, by),
            Event::Binned { card } => (card, Role::HeadChef),
            _ => return,
        };
        tables[0].add(card.into(), 2);
        tables[1].add(by as usize, 0);
    }

    /// A lost shift earns nothing.
    fn sum_up(&self, state: &State, (): &(), _: &mut [Counts], figures: &mut Vec<i64>) {
        let earned = if state.ending == Some(Ending::Lost) { 0 } else { self.earnings(state) };
        let share =
            |ticks| i64::from(ticks) * 1000 / i64::from(state.in_service.unwrap_or(0).max(1));
        let least_busy = state.seats_busy[..self.seats.into()].iter().min().copied();
        figures.extend([
            i64::from(50 * earned),
            self.stars_for(earned, state.ending).into(),
            state.sold.len() as i64,
            state.discarded.len() as i64,
            state.refunds.into(),
        ]);
        figures.extend(state.stations.map(|station| share(station.busy)));
        figures.extend(state.records.map(|record| i64::from(record.longest_wait)));
        figures.push(1000 - share(least_busy.unwrap_or(0)));
    }
}
