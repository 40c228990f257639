//! What the lab counts in a shift.

use kitchen_engine::simulation::tally::{Counts, Measure};

use crate::dinner_rush::DinnerRush;
use crate::dinner_rush::event::Event;
use crate::dinner_rush::pieces::Role;
use crate::dinner_rush::state::State;

impl Measure for DinnerRush {
    /// Times are in ticks, and a pause's share is in thousandths of the shift.
    #[rustfmt::skip]
    const FIGURES: &'static [&'static str] = &[
        "cents", "stars", "sold", "dropped", "refunds", "walkouts", "dealt", "favours",
        "head_chef_first_tap", "line_cook_first_tap", "sous_chef_first_tap", "server_first_tap",
        "head_chef_longest_pause", "line_cook_longest_pause", "sous_chef_longest_pause",
        "server_longest_pause",
        "head_chef_paused", "line_cook_paused", "sous_chef_paused", "server_paused",
        "most_paused_player",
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
            Event::Drew { card, .. } => return tables[0].add(card.into(), 0),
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
        let share = |ticks| i64::from(ticks) * 1000 / i64::from(state.clock.max(1));
        let pauses = state.records.map(|record| record.pauses.until(state.clock));
        let players = state.players.iter().map(|player| player.pauses.until(state.clock).total);
        figures.extend([
            i64::from(50 * self.takings(state)),
            self.stars(state).into(),
            state.sold.len() as i64,
            state.discarded.len() as i64,
            state.refunds.into(),
            state.walkouts.into(),
            self.cards_dealt as i64,
            state.records.iter().map(|record| i64::from(record.favours)).sum(),
        ]);
        figures.extend(pauses.map(|role| i64::from(role.first_tap.unwrap_or(0))));
        figures.extend(pauses.map(|role| i64::from(role.longest)));
        figures.extend(pauses.map(|role| share(role.total)));
        figures.push(share(players.max().unwrap_or(0)));
    }
}
