//! The mover's whole moves: a draw, or the plays and the discard that follow one. A Fuwuyuan is a
//! move of its own, since the rest of the turn depends on what it brings.

use arrayvec::ArrayVec;
use kitchen_engine::ai::network::{Features, Net};
use kitchen_engine::{Chance, Outcome, Seat, Silent};

use super::features::Moment;
use super::unseen::Unseen;
use crate::takeout::Takeout;
use crate::takeout::action::Action;
use crate::takeout::pack::Effect;
use crate::takeout::state::State;

/// How many of the most promising sets of plays are tried with every discard.
const PLAYS_FINISHED: usize = 5;

#[derive(Clone, Debug)]
pub struct Plan {
    pub actions: ArrayVec<Action, 3>,
    /// The mover's chance of winning.
    pub chance: f32,
}

pub fn best_first(plans: &mut [Plan]) {
    plans.sort_by(|a, b| b.chance.total_cmp(&a.chance));
}

/// Keeps the first `most` distinct plans. Equivalent plans have exactly the same chance.
pub fn keep_distinct(sorted: &mut Vec<Plan>, most: usize) {
    sorted.dedup_by_key(|plan| plan.chance.to_bits());
    sorted.truncate(most);
}

/// A seat's share of the win.
pub fn share(outcome: Outcome, seat: Seat) -> f32 {
    f32::from(outcome.winners >> seat & 1) / outcome.winners.count_ones() as f32
}

/// Weighs the moves of one seat with one network, from what that seat knows.
pub struct Planner<'a> {
    pub game: &'a Takeout,
    pub net: &'a Net,
    pub unseen: Unseen,
}

impl<'a> Planner<'a> {
    pub fn new(game: &'a Takeout, net: &'a Net, state: &State) -> Self {
        Self { game, net, unseen: game.unseen(state) }
    }

    /// The position after these actions, short of any hidden card that they would turn over.
    pub fn after(&self, state: &State, actions: &[Action]) -> (State, Moment) {
        let mut state = state.clone();
        for &action in actions {
            match action {
                Action::DrawKitchen => return (state, Moment::Drawing),
                Action::Fuwuyuan { card } => {
                    state.player_mut(state.mover).hand.remove(self.game.deck.run(card));
                    return (state, Moment::Ordering);
                }
                // None of the others leaves anything to chance.
                _ => self.game.lay(&mut state, action, &mut Chance::new(0), &mut Silent),
            };
        }
        (state, Moment::Ended)
    }

    pub fn features(&self, state: &State, moment: Moment) -> Features {
        let mut features = Features::default();
        self.game.describe_position(state, moment, &self.unseen, &mut features);
        features
    }

    pub fn weigh(&self, state: &State, actions: &[Action]) -> Plan {
        let ((mut after, moment), seat) = (self.after(state, actions), state.mover);
        if moment == Moment::Ended
            && after.outcome.is_none()
            && after.turns + 1 >= self.game.turn_limit
        {
            self.game.end_turn(&mut after, &mut Chance::new(0), &mut Silent);
        }
        let chance = match after.outcome {
            Some(outcome) => share(outcome, seat),
            None => self.net.chance(&self.features(&after, moment)),
        };
        Plan { actions: actions.iter().copied().collect(), chance }
    }

    /// The actions that the mover may play now, with one for each set that play alike.
    fn distinct_actions(&self, state: &State) -> Vec<Action> {
        let (deck, mut actions) = (&self.game.deck, Vec::new());
        let hand = state.player(state.mover).hand & !deck.foods & !deck.with(Effect::Fuwuyuan);
        for card in deck.distinct(hand).filter(|_| !state.played_action) {
            self.game.list_targets(state, card, &mut actions);
        }
        let mut seen = Vec::new();
        actions.retain(|&action| {
            let role = action.with_cards(|card| deck.role(card));
            !seen.contains(&role) && {
                seen.push(role);
                true
            }
        });
        actions
    }

    /// Each way to make the turn's plays. Food goes first, since that never loses a choice.
    fn plays(&self, state: &State) -> Vec<ArrayVec<Action, 3>> {
        let (deck, hand) = (&self.game.deck, state.player(state.mover).hand);
        let foods = deck.distinct(hand & deck.foods).filter(|_| !state.played_food);
        let mut plays = Vec::new();
        for serve in foods.map(|card| Some(Action::Serve { card })).chain([None]) {
            let first: ArrayVec<_, 3> = serve.into_iter().collect();
            let served = self.after(state, &first).0;
            plays.extend(served.has_played().then(|| first.clone()));
            if served.outcome.is_none() {
                let seconds = self.distinct_actions(&served).into_iter();
                plays.extend(seconds.map(|second| serve.into_iter().chain([second]).collect()));
            }
        }
        if plays.is_empty() && !(hand & deck.with(Effect::Fuwuyuan)).any() {
            plays.extend(
                deck.distinct(hand).map(|card| [Action::Waste { card }].into_iter().collect()),
            );
        }
        plays
    }

    /// Some plays with each discard that can follow them.
    pub fn endings(&self, state: &State, plays: &[Action]) -> Vec<ArrayVec<Action, 3>> {
        let after = self.after(state, plays).0;
        let hand = after.player(state.mover).hand;
        let ended = |last: Option<Action>| plays.iter().copied().chain(last).collect();
        if after.outcome.is_some() || !hand.any() {
            return vec![ended(None)];
        }
        self.game.deck.distinct(hand).map(|card| ended(Some(Action::Discard { card }))).collect()
    }

    /// The mover's whole moves, the best first.
    pub fn plans(&self, state: &State) -> Vec<Plan> {
        let mut plans = Vec::new();
        if state.has_drawn {
            let mut ways = self.plays(state);
            if ways.len() > PLAYS_FINISHED {
                let mut rough: Vec<_> = ways.iter().map(|way| self.rough(state, way)).collect();
                best_first(&mut rough);
                ways = rough.into_iter().take(PLAYS_FINISHED).map(|plan| plan.actions).collect();
            }
            let whole = ways.iter().flat_map(|plays| self.endings(state, plays));
            plans.extend(whole.map(|actions| self.weigh(state, &actions)));
            let waiter = state.player(state.mover).hand & self.game.deck.with(Effect::Fuwuyuan);
            if let Some(card) = waiter.first().filter(|_| !state.played_action) {
                plans.push(self.weigh(state, &[Action::Fuwuyuan { card }]));
            }
        } else {
            if state.kitchen_can_deal() {
                plans.push(self.weigh(state, &[Action::DrawKitchen]));
            }
            if !state.table.is_empty() {
                let chance = self.plans(&self.after(state, &[Action::DrawTable]).0)[0].chance;
                plans.push(Plan { actions: [Action::DrawTable].into_iter().collect(), chance });
            }
        }
        best_first(&mut plans);
        plans
    }

    /// Some plays, weighed with the discard that the greedy player would make.
    fn rough(&self, state: &State, plays: &[Action]) -> Plan {
        let after = self.after(state, plays).0;
        let me = after.player(state.mover);
        let card =
            self.game.least_needed(&after, me.hand & self.game.deck.kinds, me.tastes.missing());
        let discard = card.filter(|_| after.outcome.is_none()).map(|card| Action::Discard { card });
        let whole: ArrayVec<_, 3> = plays.iter().copied().chain(discard).collect();
        Plan { actions: plays.iter().copied().collect(), ..self.weigh(state, &whole) }
    }
}
