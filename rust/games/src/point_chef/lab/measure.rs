//! What the lab counts: each worker's record, and where fights and spills happen.

use kitchen_engine::Seat;
use kitchen_engine::simulation::tally::{Counts, Measure};

use crate::point_chef::PointChef;
use crate::point_chef::event::Event;
use crate::point_chef::state::{Phase, State, Worker};

impl Measure for PointChef {
    const FIGURES: &'static [&'static str] = &["turns", "fights", "spills"];
    /// Fights, and spills.
    type Notes = [i64; 2];

    fn tables(&self) -> Vec<Counts> {
        vec![
            Counts::new(
                "workers",
                Worker::ALL.into_iter().map(|worker| worker.title().into()),
                &["placed", "delivered", "fights_won", "fights_lost"],
            ),
            Counts::new(
                "spaces",
                self.board.spaces.iter().map(|place| place.name.clone()),
                &["fights", "spills"],
            ),
        ]
    }

    #[inline(always)]
    fn note(&self, event: Event, notes: &mut Self::Notes, tables: &mut [Counts]) {
        match event {
            Event::Placed { worker, .. } => tables[0].add(worker as usize, 0),
            Event::Delivered { worker, .. } => tables[0].add(worker as usize, 1),
            Event::Destroyed { worker, by, .. } => {
                tables[0].add(by as usize, 2);
                tables[0].add(worker as usize, 3);
            }
            Event::Attacked { space, .. } | Event::Spilled { space } => {
                let column = usize::from(matches!(event, Event::Spilled { .. }));
                notes[column] += 1;
                tables[1].add(space.into(), column);
            }
            _ => {}
        }
    }

    fn sum_up(&self, state: &State, notes: &Self::Notes, _: &mut [Counts], figures: &mut Vec<i64>) {
        // A winning turn never ends, so it has not been counted.
        let won = matches!(state.phase, Phase::Over { .. })
            && state.sides.iter().any(|side| side.meals == self.meals_to_win);
        figures.extend([i64::from(state.turns) + i64::from(won), notes[0], notes[1]]);
    }

    #[inline]
    fn leader(&self, state: &State) -> Option<Seat> {
        let [first, second] = state.sides.map(|side| side.meals);
        (first != second).then_some((second > first).into())
    }
}
