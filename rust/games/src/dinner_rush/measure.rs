//! What the lab counts in a shift.

use kitchen_engine::simulation::tally::{Counts, Measure};

use super::DinnerRush;
use super::event::Event;
use super::service::Service;
use super::state::{Ending, Role, State};

impl Service {
    pub fn tables(&self) -> Vec<Counts> {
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
}

impl Measure for DinnerRush {
    const FIGURES: &'static [&'static str] = &["cents", "stars", "sold", "dropped"];
    type Notes = ();

    fn tables(&self) -> Vec<Counts> {
        self.service.tables()
    }

    fn note(&self, event: Event, (): &mut (), tables: &mut [Counts]) {
        match event {
            Event::Drew { card } => tables[0].add(card.into(), 0),
            Event::Sold { card } => tables[0].add(card.into(), 1),
            Event::Dropped { card, by, .. } => {
                tables[0].add(card.into(), 2);
                tables[1].add(by as usize, 0);
            }
            _ => {}
        }
    }

    /// A lost shift earns nothing.
    fn sum_up(&self, state: &State, (): &(), _: &mut [Counts], figures: &mut Vec<i64>) {
        let (tips, sales) =
            if state.ending == Some(Ending::Lost) { (0, 0) } else { self.earnings(state) };
        figures.extend([
            i64::from(50 * (tips + sales)),
            self.stars(state).into(),
            state.sold.len() as i64,
            state.discarded.len() as i64,
        ]);
    }
}
