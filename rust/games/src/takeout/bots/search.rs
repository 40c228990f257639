//! The expert. It counts each card that a draw could bring, and plays its best few moves on for a
//! round in imagined worlds, with the network in every seat.

use std::sync::LazyLock;

use kitchen_engine::ai::network::Net;
use kitchen_engine::{Budget, Chance, Seat, Silent};

use super::plan::{Plan, Planner, best_first, keep_distinct, share};
use crate::takeout::Takeout;
use crate::takeout::action::Action;
use crate::takeout::state::State;

pub static NET: LazyLock<Net> = LazyLock::new(|| Net::from_bytes(include_bytes!("weights.bin")));

/// How many moves get a closer look.
const WIDTH: usize = 5;
/// For each stage of the search: how far behind the best a move may be to enter it, and how many
/// deals it gets at the usual budget for two players.
const HEATS: [(f32, u32); 3] = [(0.04, 32), (0.025, 64), (0.015, 96)];
/// The weight of the network's first estimate, as a number of imagined deals.
const FIRST_OPINION: f32 = 48.0;
/// The number of imagined deals when every move gets the same number.
const WORLDS: u32 = 96;

impl Takeout {
    /// The chance after a draw from the Kitchen, over every card that it could be.
    fn blind_draw(&self, state: &State) -> Option<f32> {
        let (deck, unseen) = (&self.deck, self.unseen(state).cards);
        state.kitchen.last().filter(|top| !top.seen.by(state.mover))?;
        let with = |card| {
            let (mut drawn, mut left) = (state.clone(), unseen);
            drawn.has_drawn = true;
            drawn.kitchen.pop();
            drawn.player_mut(state.mover).hand.add(deck.run(card));
            left.remove(deck.run(card));
            let planner = Planner { game: self, net: &NET, unseen: self.count_unseen(left) };
            (unseen & deck.alike(card)).len() as f32 * planner.plans(&drawn)[0].chance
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

    /// Plays every plan in the same imagined deals, and averages the results into its chance.
    /// Its chance so far counts as `weight` deals. Returns the new total weight.
    fn imagine_on(
        &self,
        state: &State,
        plans: &mut [Plan],
        weight: f32,
        worlds: Budget,
        chance: &mut Chance,
    ) -> f32 {
        let (mut sums, mut total) = (vec![0.0; plans.len()], weight);
        for _ in worlds.count_down() {
            let world = self.deal_by_model(state, chance);
            let dice = Chance::new(chance.bits());
            for (sum, plan) in sums.iter_mut().zip(&*plans) {
                *sum += self.round_on(world.clone(), &plan.actions, state.mover, &mut dice.clone());
            }
            total += 1.0;
        }
        for (plan, sum) in plans.iter_mut().zip(sums) {
            plan.chance = (weight * plan.chance + sum) / total;
        }
        total
    }

    /// Scales the number of deals down for more seats, so that a move still takes under a second.
    fn worlds<'a>(&self, usual: u32, budget: Budget<'a>) -> Budget<'a> {
        budget.of(budget.scale(2 * usual / u32::from(self.seats)))
    }

    pub(crate) fn deepen(
        &self,
        state: &State,
        plans: &mut [Plan],
        budget: Budget,
        chance: &mut Chance,
    ) {
        self.imagine_on(state, plans, FIRST_OPINION, self.worlds(WORLDS, budget), chance);
    }

    /// The mover's whole moves at a first look, the best first.
    pub(crate) fn first_look(&self, state: &State) -> Vec<Plan> {
        let mut plans = Planner::new(self, &NET, state).plans(state);
        if let Some(plan) = plans.iter_mut().find(|plan| plan.actions[0] == Action::DrawKitchen) {
            plan.chance = self.blind_draw(state).unwrap_or(plan.chance);
        }
        best_first(&mut plans);
        plans
    }

    pub(crate) fn study(&self, state: &State, budget: Budget, chance: &mut Chance) -> Plan {
        let (mut plans, mut weight) = (self.first_look(state), FIRST_OPINION);
        keep_distinct(&mut plans, WIDTH);
        for (margin, worlds) in HEATS {
            let best = plans[0].chance;
            plans.retain(|plan| plan.chance >= best - margin);
            if plans.len() == 1 || best >= 1.0 || !state.has_drawn {
                break;
            }
            weight =
                self.imagine_on(state, &mut plans, weight, self.worlds(worlds, budget), chance);
            best_first(&mut plans);
        }
        plans.swap_remove(0)
    }
}
