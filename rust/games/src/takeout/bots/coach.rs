//! The best few whole moves, and how a move that was played compares with them.

use kitchen_engine::game::coach::{Advice, SHOWN, Weighed};
use kitchen_engine::{Budget, Chance, MAX_SEATS};

use super::plan::{Plan, Planner, best_first, keep_distinct};
use super::reasons::Sequels;
use super::search::{FIRST_OPINION, NET};
use crate::takeout::Takeout;
use crate::takeout::action::Action;
use crate::takeout::pile::Pile;
use crate::takeout::places::Spot;
use crate::takeout::state::State;

const LOOKED_AT: usize = 5;
/// The number of imagined deals that each of them is tried in.
const WORLDS: u32 = 96;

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
        let draws = self.blind_draws(state);
        let mut plans = self.first_look(state, &draws);
        let played = (!played.is_empty()).then(|| Self::plan_of(&planner, state, played, &plans));
        keep_distinct(&mut plans, LOOKED_AT);
        let twin = played.as_ref().map(|played| {
            let is_same = |plan: &Plan| plan.chance.to_bits() == played.chance.to_bits();
            plans.iter().position(is_same).unwrap_or_else(|| {
                plans.push(played.clone());
                plans.len() - 1
            })
        });
        let mut sequels = vec![Sequels::default(); plans.len()];
        if state.has_drawn {
            let (worlds, so_far) = (self.worlds(WORLDS, budget), (&mut plans[..], FIRST_OPINION));
            self.imagine_on(state, so_far, worlds, chance, |at, plan, world, dice| {
                self.follow(plan, world, dice, &mut sequels[at])
            });
        }
        let mut order: Vec<_> = (0..plans.len()).collect();
        order.sort_by(|&a, &b| plans[b].chance.total_cmp(&plans[a].chance));
        let weighed = |actions: &[Action], at: usize| {
            let (after, chance) = (planner.after(state, actions), plans[at].chance);
            let case = match actions[0] {
                Action::DrawKitchen if !after.has_drawn => self.case_for_a_draw(state, &draws),
                Action::DrawKitchen | Action::DrawTable => {
                    let seen = after.player(state.mover).hand & !state.player(state.mover).hand;
                    let card = self.deck.cards(seen).next().expect("a card was drawn");
                    self.case_for_a_draw(state, &[(card, 1.0, chance)])
                }
                _ => self.case_for_plays(&after, [&sequels[at], &sequels[order[0]]], names),
            };
            let (actions, words) = (actions.to_vec(), self.spell_whole(actions, names));
            (Weighed { actions, chance, words, reason: String::new() }, case)
        };
        let best = order.iter().take(SHOWN).map(|&at| weighed(&plans[at].actions, at)).collect();
        Advice::explained(best, played.zip(twin).map(|(plan, at)| weighed(&plan.actions, at)))
    }

    /// Each seat's chance: by the mover's best move, and by what each other hand is worth to its
    /// holder, since the mover can't see that.
    pub(crate) fn chances_at_a_glance(&self, state: &State) -> [f32; MAX_SEATS] {
        let others = f32::from(self.seats - 1);
        let mut chances = [1.0 / f32::from(self.seats); MAX_SEATS];
        for seat in 0..self.seats {
            let gain = if seat == state.mover {
                Planner::new(self, &NET, state).plans(state)[0].chance - 1.0 / f32::from(self.seats)
            } else {
                let mut own =
                    State { mover: seat, has_drawn: true, playing: None, ..state.clone() };
                let planner = Planner::new(self, &NET, &own);
                let with_it = NET.chance(&planner.features(&own));
                own.player_mut(seat).hand = Pile::EMPTY;
                with_it - NET.chance(&planner.features(&own))
            };
            for (other, chance) in (0..self.seats).zip(&mut chances) {
                *chance += if other == seat { gain } else { -gain / others };
            }
        }
        chances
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
