//! What the lab counts in a shift.

use kitchen_engine::simulation::tally::{Counts, Measure};

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::event::Event;
use crate::dinner_rush::pieces::Role;
use crate::dinner_rush::state::State;

impl Measure for DinnerRush {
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
        vec![
            Counts::new(
                "recipes",
                self.recipes.iter().map(|recipe| recipe.name.clone()),
                &["drawn", "sold", "dropped"],
            ),
            Counts::new(
                "stations",
                Role::ALL.into_iter().map(|role| role.title().into()),
                &["drops"],
            ),
        ]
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
        let earned = self.takings(state);
        let share =
            |ticks| i64::from(ticks) * 1000 / i64::from(state.in_service.unwrap_or(0).max(1));
        let least_busy = state.seats_busy[..self.seats.into()].iter().min().copied();
        figures.extend([
            i64::from(50 * earned),
            self.stars(state).into(),
            state.sold.len() as i64,
            state.discarded.len() as i64,
            state.refunds.into(),
        ]);
        figures.extend(state.stations.map(|station| share(station.busy)));
        figures.extend(state.records.map(|record| i64::from(record.longest_wait)));
        figures.push(1000 - share(least_busy.unwrap_or(0)));
    }
}
