//! The mover's whole moves: a draw, or the plays and the discard that follow one. A move stops at
//! a gamble, such as a Fuwuyuan, since the rest of the turn depends on what that brings.

use kitchen_engine::ai::network::{Features, Net};
use kitchen_engine::{Chance, Outcome, Seat, Silent};

use super::unseen::Unseen;
use crate::takeout::Takeout;
use crate::takeout::action::Action;
use crate::takeout::effects::resolve::Extent;
use crate::takeout::state::State;

/// How many of the most promising sets of plays are tried with every discard, or a further play.
const BEAM: usize = 5;
/// How many answers are tried to a card's first question, its second and its third. After that,
/// only the greedy one is.
const PICKS_TRIED: [usize; 3] = [5, 3, 2];

#[derive(Clone, Debug)]
pub struct Plan {
    pub actions: Vec<Action>,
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

/// Whether the mover can foresee no further than this: the game or the hand is at an end, or a
/// card is about to gamble.
fn is_as_far_as_it_goes(state: &State) -> bool {
    state.outcome.is_some() || state.playing.is_some() || !state.player(state.mover).hand.any()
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
    pub fn after(&self, state: &State, actions: &[Action]) -> State {
        let (mut state, mut dice) = (state.clone(), Chance::new(0));
        for &action in actions {
            let is_known = state.kitchen.last().is_some_and(|top| top.seen.by(state.mover));
            if action != Action::DrawKitchen || is_known {
                self.game.lay(&mut state, action, Extent::Foreseeable, &mut dice, &mut Silent);
            }
        }
        state
    }

    pub fn features(&self, state: &State) -> Features {
        let mut features = Features::default();
        self.game.describe_position(state, &self.unseen, &mut features);
        features
    }

    /// The mover's chance in a position that a whole move has led to.
    fn chance_in(&self, mut after: State) -> f32 {
        let seat = after.mover;
        let is_over = after.has_drawn && after.playing.is_none() && after.outcome.is_none();
        if is_over && after.turns + 1 >= self.game.turn_limit {
            self.game.end_turn(&mut after, &mut Chance::new(0), &mut Silent);
        }
        after.outcome.map_or_else(|| self.net.chance(&self.features(&after)), |it| share(it, seat))
    }

    pub fn weigh(&self, state: &State, actions: Vec<Action>) -> Plan {
        Plan { chance: self.chance_in(self.after(state, &actions)), actions }
    }

    /// Some plays, weighed with the discard that the greedy player would make.
    fn roughly(&self, after: State, actions: Vec<Action>) -> Plan {
        let card = self.game.least_needed(&after).filter(|_| !is_as_far_as_it_goes(&after));
        let ended = match card {
            Some(card) => self.after(&after, &[Action::Discard { card }]),
            None => after,
        };
        Plan { chance: self.chance_in(ended), actions }
    }

    /// Adds the plays that led to `state`, with each way to answer the questions that follow.
    fn answer(&self, state: State, actions: Vec<Action>, asked: usize, out: &mut Vec<Plan>) {
        let Some(question) = self.game.question(&state) else {
            return out.push(self.roughly(state, actions));
        };
        let tried = PICKS_TRIED.get(asked).copied().unwrap_or(1);
        for card in self.game.ranked_picks(&state, &question).into_iter().take(tried) {
            let pick = [Action::Pick { card }];
            self.answer(self.after(&state, &pick), [&actions[..], &pick].concat(), asked + 1, out);
        }
    }

    /// The plays that may follow `made`, with one for each set that play alike.
    fn next_plays(&self, state: &State, made: &[Action]) -> Vec<Action> {
        let (game, deck, mut plays) = (self.game, &self.game.deck, Vec::new());
        let hand = state.player(state.mover).hand;
        // Serving first never loses a choice of a printed card's, except that of what to serve
        // after a Fuwuyuan.
        let last = made.last().and_then(|action| action.card());
        if state.may_serve() && last.is_none_or(|card| deck.printed(card).is_none()) {
            plays.extend(deck.distinct(hand & deck.foods).map(|card| Action::Serve { card }));
        }
        if state.may_act() {
            deck.distinct(hand & !deck.foods).for_each(|it| game.list_plays(state, it, &mut plays));
        }
        let mut roles = Vec::with_capacity(plays.len());
        plays.retain(|&play| {
            let role = play.with_cards(|card| deck.role(card));
            let is_late = matches!((made, play), ([Action::Serve { .. }], Action::Fuwuyuan { .. }));
            let is_new = !is_late && !roles.contains(&role);
            roles.push(role);
            is_new
        });
        if plays.is_empty() && !state.has_played() {
            plays.extend(deck.distinct(hand).map(|card| Action::Waste { card }));
        }
        plays
    }

    /// Each way to make the turn's plays, roughly weighed. Every food is tried with every action,
    /// and further plays only after the most promising.
    fn plays(&self, state: &State) -> Vec<Plan> {
        let (mut all, mut open) = (Vec::new(), Vec::new());
        if state.has_played() {
            self.answer(state.clone(), Vec::new(), 0, &mut all);
            open.clone_from(&all);
        } else {
            open.push(Plan { actions: Vec::new(), chance: 0.0 });
        }
        while !open.is_empty() {
            let (first, mut room) = (all.len(), BEAM);
            best_first(&mut open);
            for Plan { actions: made, .. } in &open {
                let is_served = matches!(made[..], [Action::Serve { .. }]);
                if !is_served && room == 0 {
                    continue;
                }
                room -= usize::from(!is_served);
                let so_far = self.after(state, made);
                if !is_as_far_as_it_goes(&so_far) {
                    for play in self.next_plays(&so_far, made) {
                        let actions = [&made[..], &[play]].concat();
                        self.answer(self.after(&so_far, &[play]), actions, 0, &mut all);
                    }
                }
            }
            open = all[first..].to_vec();
        }
        all
    }

    /// Some plays with each discard that can follow them.
    pub fn endings(&self, state: &State, plays: Vec<Action>) -> Vec<Plan> {
        let after = self.after(state, &plays);
        if is_as_far_as_it_goes(&after) {
            return vec![Plan { chance: self.chance_in(after), actions: plays }];
        }
        let discards = self.game.deck.distinct(after.player(state.mover).hand);
        let ended = discards.map(|card| [Action::Discard { card }]).map(|last| Plan {
            chance: self.chance_in(self.after(&after, &last)),
            actions: [&plays[..], &last].concat(),
        });
        ended.collect()
    }

    /// The mover's whole moves, the best first.
    pub fn plans(&self, state: &State) -> Vec<Plan> {
        let mut plans = Vec::new();
        if state.has_drawn {
            let mut rough = self.plays(state);
            best_first(&mut rough);
            let mut room = [BEAM; 2];
            for play in rough {
                let last = play.actions.iter().rev().find_map(|action| action.card());
                let is_a_gamble = last
                    .and_then(|card| self.game.deck.face(card).effect.as_ref())
                    .is_some_and(|it| it.steps.iter().any(|step| step.is_a_gamble()));
                // A gamble's rough weight is its whole one, so the two sorts don't compete here.
                let room = &mut room[usize::from(is_a_gamble)];
                if *room > 0 {
                    *room -= 1;
                    plans.extend(self.endings(state, play.actions));
                }
            }
        } else {
            let kitchen = state.kitchen_can_deal().then_some(Action::DrawKitchen);
            for draw in kitchen.into_iter().chain(state.table.last().map(|_| Action::DrawTable)) {
                let after = self.after(state, &[draw]);
                let chance = if after.has_drawn {
                    self.plans(&after)[0].chance
                } else {
                    self.chance_in(after)
                };
                plans.push(Plan { actions: vec![draw], chance });
            }
        }
        best_first(&mut plans);
        plans
    }
}
