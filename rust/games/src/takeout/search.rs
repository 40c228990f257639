//! The expert. It counts each card that a draw could bring, and plays its best few moves on for a
//! round in imagined worlds, with the network in every seat.

use std::sync::LazyLock;

use kitchen_engine::net::Net;
use kitchen_engine::search::Search;
use kitchen_engine::{Budget, Chance, Seat, Silent};

use super::Takeout;
use super::action::Action;
use super::plan::{Plan, Planner, share};
use super::state::State;

pub static NET: LazyLock<Net> = LazyLock::new(|| Net::from_bytes(include_bytes!("weights.bin")));

/// How many moves get a closer look, and how far behind the best they may be.
const WIDTH: usize = 4;
const MARGIN: f32 = 0.04;
/// The worlds imagined at the usual budget for two players, and how many the network's first opinion counts for.
const WORLDS: u32 = 96;
const FIRST_OPINION: f32 = 48.0;

impl Takeout {
    /// The chance after a draw from the Kitchen, over every card that it could be.
    fn blind_draw(&self, state: &State) -> Option<f32> {
        let (deck, unseen) = (&self.deck, self.unseen(state).cards);
        if state.kitchen.len() <= state.buried {
            return None;
        }
        let with = |card| {
            let copies = deck.cards(unseen).filter(|&it| deck.role(it) == deck.role(card)).count();
            let (mut drawn, mut planner) = (state.clone(), Planner::new(self, &NET, state));
            drawn.has_drawn = true;
            drawn.player_mut(state.mover).hand.add(deck.run(card));
            planner.unseen = planner.unseen.without(deck, card);
            copies as f32 * planner.plans(&drawn)[0].chance
        };
        Some(deck.distinct(unseen).map(with).sum::<f32>() / unseen.len() as f32)
    }

    /// Plays on until `seat` has its next turn, and gives its chance there.
    fn round_on(&self, mut state: State, actions: &[Action], seat: Seat, dice: &mut Chance) -> f32 {
        let turn = state.turns;
        for &action in actions {
            self.play(&mut state, action, dice, &mut Silent);
        }
        loop {
            if let Some(outcome) = state.outcome {
                return share(outcome, seat);
            }
            let best = Planner::new(self, &NET, &state).plans(&state).swap_remove(0);
            if state.mover == seat && state.turns > turn {
                return best.chance;
            }
            best.actions
                .iter()
                .for_each(|&action| self.play(&mut state, action, dice, &mut Silent));
        }
    }

    /// Every plan meets the same worlds, so that luck cancels out between them.
    pub(super) fn deepen(
        &self,
        state: &State,
        plans: &mut [Plan],
        budget: Budget,
        chance: &mut Chance,
    ) {
        let (mut sums, mut worlds) = (vec![0.0; plans.len()], 0.0);
        // A round with more seats takes longer, and a move must still come within a second.
        for _ in budget.of(budget.scale(2 * WORLDS / u32::from(self.seats))).count_down() {
            let mut world = state.clone();
            self.redeal(&mut world, state.mover, chance);
            let dice = Chance::new(chance.bits());
            for (sum, plan) in sums.iter_mut().zip(&*plans) {
                *sum += self.round_on(world.clone(), &plan.actions, state.mover, &mut dice.clone());
            }
            worlds += 1.0;
        }
        for (plan, sum) in plans.iter_mut().zip(sums) {
            plan.chance = (FIRST_OPINION * plan.chance + sum) / (FIRST_OPINION + worlds);
        }
    }

    /// The mover's whole moves at a first look, the best first.
    pub(super) fn first_look(&self, state: &State) -> Vec<Plan> {
        let mut plans = Planner::new(self, &NET, state).plans(state);
        if let Some(plan) = plans.iter_mut().find(|plan| plan.actions[0] == Action::DrawKitchen) {
            plan.chance = self.blind_draw(state).unwrap_or(plan.chance);
        }
        plans.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        plans
    }

    pub(super) fn study(&self, state: &State, budget: Budget, chance: &mut Chance) -> Plan {
        let mut plans = self.first_look(state);
        let best = plans[0].chance;
        plans.retain(|plan| plan.chance >= best - MARGIN);
        plans.truncate(WIDTH);
        if plans.len() > 1 && best < 1.0 && state.has_drawn {
            self.deepen(state, &mut plans, budget, chance);
            plans.sort_by(|a, b| b.chance.total_cmp(&a.chance));
        }
        plans.swap_remove(0)
    }
}
