//! The best few whole moves, and how a move that was played compares with them.

use kitchen_engine::game::coach::{Advice, SHOWN, Weighed};
use kitchen_engine::{Budget, Chance};

use super::plan::{Plan, Planner, best_first, keep_distinct};
use super::reasons::Reasons;
use super::search::NET;
use crate::takeout::Takeout;
use crate::takeout::action::Action;
use crate::takeout::places::Spot;
use crate::takeout::state::State;

const LOOKED_AT: usize = 5;

impl Takeout {
    fn spell_whole(&self, actions: &[Action], names: &[String]) -> String {
        let name = |card| &self.deck.face(card).name;
        let parts = actions.iter().enumerate().map(|(at, &action)| match action {
            Action::Serve { card } => {
                format!("{}erve {}", if at == 0 { 'S' } else { 's' }, name(card))
            }
            Action::Discard { card } if at > 0 => format!("discard {}", name(card)),
            Action::Pick { card } if at > 0 => format!("pick {}", name(card)),
            Action::Use { card, .. } if self.seats == 2 => format!("Play {}", name(card)),
            // With one rival, whose meal it is goes without saying.
            Action::Chopsticks { card, dish, .. } | Action::Dabao { card, dish, .. }
                if self.seats == 2 =>
            {
                format!("{} on {}", name(card), name(dish))
            }
            Action::Ganbei { card, dish, give, .. } if self.seats == 2 => {
                format!("{}: {} for {}", name(card), name(give), name(dish))
            }
            _ => self.spell(action, names),
        });
        parts.collect::<Vec<_>>().join(", ")
    }

    /// The plan that `played` carried out, or the best that it began if the record stops short.
    fn plan_of(planner: &Planner, state: &State, played: &[Action], known: &[Plan]) -> Plan {
        if let Some(plan) = known.iter().find(|plan| plan.actions[..] == *played) {
            return plan.clone();
        }
        if matches!(played.last(), Some(Action::Discard { .. })) {
            return planner.weigh(state, played.to_vec());
        }
        let rest = planner.after(state, played);
        let mut plans = match planner.game.question(&rest) {
            Some(_) => planner.plans(&rest),
            None => planner.endings(&rest, Vec::new()),
        };
        best_first(&mut plans);
        Plan { actions: [played, &plans[0].actions].concat(), chance: plans[0].chance }
    }

    pub(crate) fn coach(
        &self,
        state: &State,
        played: &[Action],
        names: &[String],
        budget: Budget,
        chance: &mut Chance,
    ) -> Advice<Action> {
        let planner = Planner::new(self, &NET, state);
        let mut plans = self.first_look(state);
        let played = (!played.is_empty()).then(|| Self::plan_of(&planner, state, played, &plans));
        keep_distinct(&mut plans, LOOKED_AT);
        let twin = played.as_ref().map(|played| {
            let is_same = |plan: &Plan| plan.chance.to_bits() == played.chance.to_bits();
            plans.iter().position(is_same).unwrap_or_else(|| {
                plans.push(played.clone());
                plans.len() - 1
            })
        });
        if state.has_drawn {
            self.deepen(state, &mut plans, budget, chance);
        }
        let reasons = Reasons::new(&planner, state, names);
        let weighed = |plan: &Plan| Weighed {
            actions: plan.actions.clone(),
            chance: plan.chance,
            words: self.spell_whole(&plan.actions, names),
            reason: reasons.of(&plan.actions),
        };
        let played =
            played.zip(twin).map(|(plan, at)| weighed(&Plan { chance: plans[at].chance, ..plan }));
        best_first(&mut plans);
        Advice { best: plans.iter().take(SHOWN).map(weighed).collect(), played }
    }

    /// The only legal move, unless playing it at once would reveal something about hidden cards.
    pub(crate) fn only_answer(&self, state: &State) -> Option<Action> {
        let mut legal = Vec::new();
        self.list_legal(state, &mut legal);
        let is_plain = match self.question(state) {
            Some(question) => matches!(question.from, Spot::Table | Spot::Spent | Spot::Meal(_)),
            None => {
                !state.has_drawn || state.has_played() && state.player(state.mover).hand.len() == 1
            }
        };
        (is_plain && legal.len() == 1).then(|| legal[0])
    }
}
