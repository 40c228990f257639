//! The expert. It counts each card that a draw could bring, and plays its best few moves on for a
//! round in imagined deals, with the network in every seat.

use std::sync::LazyLock;

use kitchen_engine::ai::network::Net;
use kitchen_engine::{Budget, Chance, Log, Silent};

use super::plan::{Plan, Planner, best_first, keep_distinct, share};
use crate::takeout::Takeout;
use crate::takeout::action::Action;
use crate::takeout::event::Event;
use crate::takeout::pile::Card;
use crate::takeout::state::State;

pub static NET: LazyLock<Net> = LazyLock::new(|| Net::from_bytes(include_bytes!("weights.bin")));

/// How many moves get a closer look.
const WIDTH: usize = 5;
/// For each stage of the search: how far behind the best a move may be to enter it, and how many
/// deals it gets at the usual budget for two players.
const HEATS: [(f32, u32); 3] = [(0.04, 32), (0.025, 64), (0.015, 96)];
/// The weight of the network's first estimate, as a number of imagined deals.
pub const FIRST_OPINION: f32 = 48.0;

impl Takeout {
    /// Each card that a blind draw could bring, with its odds and the mover's chance with it.
    pub(crate) fn blind_draws(&self, state: &State) -> Vec<(Card, f32, f32)> {
        let (deck, unseen) = (&self.deck, self.unseen(state).cards);
        let with = |card| {
            let (mut drawn, mut left) = (state.clone(), unseen);
            drawn.has_drawn = true;
            drawn.kitchen.pop();
            drawn.player_mut(state.mover).hand.add(deck.run(card));
            left.remove(deck.run(card));
            let planner = Planner { game: self, net: &NET, unseen: self.count_unseen(left) };
            let odds = (unseen & deck.alike(card)).len() as f32 / unseen.len() as f32;
            (card, odds, planner.plans(&drawn)[0].chance)
        };
        let is_blind = state.kitchen.last().is_some_and(|top| !top.seen.by(state.mover));
        deck.distinct(unseen.unless(state.has_drawn || !is_blind)).map(with).collect()
    }

    /// Plays the mover's `actions`, and on until their next turn. Gives their chance there.
    pub(crate) fn round_on(
        &self,
        state: &mut State,
        actions: &[Action],
        dice: &mut Chance,
        log: &mut impl Log<Event>,
    ) -> f32 {
        let (seat, turn) = (state.mover, state.turns);
        for &action in actions {
            self.play(state, action, dice, log);
        }
        loop {
            if let Some(outcome) = state.outcome {
                return share(outcome, seat);
            }
            let best = Planner::new(self, &NET, state).plans(state).swap_remove(0);
            if state.mover == seat && state.turns > turn {
                return best.chance;
            }
            best.actions.iter().for_each(|&action| self.play(state, action, dice, log));
        }
    }

    /// Tries every plan in the same imagined deals, and averages the results into its chance.
    /// Its chance so far counts as `weight` deals. Returns the new total weight.
    pub(crate) fn imagine_on(
        &self,
        state: &State,
        (plans, weight): (&mut [Plan], f32),
        worlds: Budget,
        chance: &mut Chance,
        mut try_out: impl FnMut(usize, &Plan, &mut State, &mut Chance) -> f32,
    ) -> f32 {
        let (mut sums, mut total) = (vec![0.0; plans.len()], weight);
        for _ in worlds.count_down() {
            let (world, dice) = (self.deal_by_model(state, chance), Chance::new(chance.bits()));
            for (at, plan) in plans.iter().enumerate() {
                sums[at] += try_out(at, plan, &mut world.clone(), &mut dice.clone());
            }
            total += 1.0;
        }
        for (plan, sum) in plans.iter_mut().zip(sums) {
            plan.chance = (weight * plan.chance + sum) / total;
        }
        total
    }

    /// Scales the number of deals down for more seats, so that a move still takes under a second.
    pub(crate) fn worlds<'a>(&self, usual: u32, budget: Budget<'a>) -> Budget<'a> {
        budget.of(budget.scale(2 * usual / u32::from(self.seats)))
    }

    /// The mover's whole moves at a first look, the best first.
    pub(crate) fn first_look(&self, state: &State, draws: &[(Card, f32, f32)]) -> Vec<Plan> {
        let mut plans = Planner::new(self, &NET, state).plans(state);
        for plan in
            plans.iter_mut().filter(|it| it.actions[0] == Action::DrawKitchen && !draws.is_empty())
        {
            plan.chance = draws.iter().map(|&(_, odds, chance)| odds * chance).sum();
        }
        best_first(&mut plans);
        plans
    }

    pub(crate) fn study(&self, state: &State, budget: Budget, chance: &mut Chance) -> Plan {
        let (mut plans, mut weight) =
            (self.first_look(state, &self.blind_draws(state)), FIRST_OPINION);
        keep_distinct(&mut plans, WIDTH);
        for (margin, worlds) in HEATS {
            let best = plans[0].chance;
            plans.retain(|plan| plan.chance >= best - margin);
            if plans.len() == 1 || best >= 1.0 || !state.has_drawn {
                break;
            }
            let (worlds, so_far) = (self.worlds(worlds, budget), (&mut plans[..], weight));
            weight = self.imagine_on(state, so_far, worlds, chance, |_, plan, world, dice| {
                self.round_on(world, &plan.actions, dice, &mut Silent)
            });
            best_first(&mut plans);
        }
        plans.swap_remove(0)
    }
}
