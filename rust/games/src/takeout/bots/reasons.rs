//! What a move wins and risks: exact counts of what the mover can see, and how often things
//! followed it in imagined deals.

use std::collections::BTreeMap;

use kitchen_engine::game::reasons::Amount::{Count, Estimate, Odds};
use kitchen_engine::game::reasons::{Case, Fact};
use kitchen_engine::{Chance, Outcome, Seat, Silent};

use super::plan::{Plan, Planner};
use super::search::NET;
use crate::takeout::Takeout;
use crate::takeout::event::Event;
use crate::takeout::pile::Card;
use crate::takeout::state::State;
use crate::takeout::tastes::Tastes;

const TASTES: [&str; 2] = ["taste", "tastes"];

/// What came of a move, counted over imagined deals.
#[derive(Clone, Default)]
pub struct Sequels {
    deals: f32,
    /// A rival won before the mover's next turn, or else the mover won by the end of that turn.
    losses: f32,
    wins: f32,
    /// The mover's discard was taken.
    gifts: f32,
    /// How often a rival made each play against the mover, and how often they then won at once.
    replies: BTreeMap<(Seat, String), [f32; 2]>,
}

impl Takeout {
    /// Plays a plan on for a round, notes what came of it, and gives the mover's chance.
    pub(crate) fn follow(
        &self,
        plan: &Plan,
        state: &mut State,
        dice: &mut Chance,
        notes: &mut Sequels,
    ) -> f32 {
        let (me, mut log) = (state.mover, Vec::new());
        let name = |card: Card| &self.deck.face(card).name;
        let chance = self.round_on(state, &plan.actions, dice, &mut log);
        let winner = |state: &State| state.outcome.and_then(Outcome::sole_winner);
        let is_lost = winner(state).is_some_and(|seat| seat != me);
        let mut discard = None;
        let (mut is_taken, mut replies) = (false, BTreeMap::new());
        for event in log {
            match event {
                Event::Discarded { seat, card } if seat == me && self.deck.is_food(card) => {
                    discard = Some(card);
                }
                Event::Took { seat, card } if seat != me && discard.take() == Some(card) => {
                    is_taken = true;
                    replies.insert(seat, format!("takes {} from the Table", name(card)));
                }
                Event::Played { seat, action } if action.targets().0 == Some(me) => {
                    let (card, dish) =
                        (action.card().expect("it is a play"), action.targets().1[0]);
                    let on = dish.map(|dish| format!(" on {}", name(dish))).unwrap_or_default();
                    replies.entry(seat).or_insert_with(|| format!("plays {}{on}", name(card)));
                }
                _ => {}
            }
        }
        let turn = state.turns;
        while state.outcome.is_none() && state.turns == turn {
            let next = Planner::new(self, &NET, state).plans(state).swap_remove(0);
            next.actions.iter().for_each(|&action| self.play(state, action, dice, &mut Silent));
        }
        notes.deals += 1.0;
        notes.losses += f32::from(is_lost);
        notes.wins += f32::from(winner(state) == Some(me));
        notes.gifts += f32::from(is_taken);
        for reply in replies {
            let won = f32::from(is_lost && winner(state) == Some(reply.0));
            let counts = notes.replies.entry(reply).or_default();
            *counts = [counts[0] + 1.0, counts[1] + won];
        }
        chance
    }

    /// The facts of a draw, from each card that it could bring, with its odds and the chance with it.
    pub(crate) fn case_for_a_draw(&self, state: &State, cards: &[(Card, f32, f32)]) -> Case {
        let (deck, me) = (&self.deck, state.player(state.mover));
        let wanted = me.tastes.missing();
        let uncovered = Tastes(wanted.0 & !deck.tastes_of(me.hand).0);
        let odds = |is_one: &dyn Fn(Card, f32) -> bool| {
            Odds(cards.iter().filter(|it| is_one(it.0, it.2)).map(|it| it.1).sum())
        };
        let adds = |of: Tastes, least: u8| odds(&|card, _| deck.tastes(card).gain(of) >= least);
        let mut facts = vec![
            Fact::new("wins this turn", odds(&|_, chance| chance >= 1.0), 0.6),
            Fact::new("brings a taste that meal and hand lack", adds(uncovered, 1), 0.1),
            Fact::new("brings two tastes that the meal lacks", adds(wanted, 2), 0.11),
            Fact::new("brings a taste that the meal lacks", adds(wanted, 1), 0.03),
            Fact::new("brings an action", odds(&|card, _| !deck.is_food(card)), 0.12),
        ];
        if let [(card, ..)] = cards {
            let next = state.player((state.mover + 1) % self.seats).tastes.missing();
            let denied = state.table.last() == Some(card) && deck.tastes(*card).gain(next) > 0;
            let words = "takes a taste that the next in turn lacks off the Table";
            facts.push(Fact::new(words, Odds(denied.into()), 0.02));
        }
        Case { facts, reply: None }
    }

    /// What can be counted on the table and in the hand once a turn is over.
    fn counts_after(&self, after: &State, names: &[String]) -> Vec<Fact> {
        let (deck, me) = (&self.deck, after.player(after.mover));
        let held = deck.tastes_of(me.hand).gain(me.tastes.missing());
        let doubled = me.tastes.count() - self.fragile(me.meal).count();
        let mut facts = vec![
            Fact::new(
                format!("leaves {} with", names[usize::from(after.mover)]),
                Count(me.score(), TASTES),
                0.07,
            ),
            Fact::new(
                "keeps",
                Count(held, ["missing taste in hand", "missing tastes in hand"]),
                0.035,
            ),
            Fact::new("has a second dish for", Count(doubled, TASTES), 0.02),
            Fact::new(
                "keeps",
                Count(me.hand.len() as u8, ["card in hand", "cards in hand"]),
                0.015,
            ),
        ];
        facts.extend(self.rivals(after.mover).map(|seat| {
            let words = format!("leaves {} with", names[usize::from(seat)]);
            Fact::new(words, Count(after.player(seat).score(), TASTES), -0.06)
        }));
        for card in (me.hand & deck.kinds & !deck.foods).bits() {
            let worth = if self.repertoire.prizes.has(card) { 0.12 } else { 0.06 };
            let copies = (me.hand & deck.run(card)).len() as usize;
            facts.extend(["", "a second ", "a third "].iter().take(copies).map(|which| {
                let words = format!("keeps {which}{} for later", deck.face(card).name);
                Fact::new(words, Odds(1.0), worth)
            }));
        }
        facts
    }

    /// The facts of a turn's plays. `best` is what came of the best move, in the same deals.
    pub(crate) fn case_for_plays(
        &self,
        after: &State,
        [own, best]: [&Sequels; 2],
        names: &[String],
    ) -> Case {
        let (me, often) = (after.mover, |count: f32| Estimate(count / own.deals));
        let rival = if self.seats == 2 { &names[usize::from(1 - me)] } else { "a rival" };
        let winner = after.outcome.and_then(Outcome::sole_winner);
        let mut facts = vec![
            Fact::new("wins at once", Odds((winner == Some(me)).into()), 2.0),
            Fact::new(format!("lets {rival} win next turn"), often(own.losses), -0.7),
            Fact::new("wins by next turn", often(own.wins), 0.5),
            Fact::new(format!("has its discard taken by {rival}"), often(own.gifts), -0.08),
        ];
        facts.extend(
            self.counts_after(after, names).into_iter().filter(|_| after.playing.is_none()),
        );
        let harm = |(key, [count, wins]): &(&(Seat, String), &[f32; 2])| {
            let [usual, usual_wins] = best.replies.get(key).copied().unwrap_or_default();
            (count - usual + 3.0 * (wins - usual_wins)) / own.deals
        };
        let worst = own.replies.iter().max_by(|a, b| harm(a).total_cmp(&harm(b)));
        let reply = worst.filter(|it| harm(it) >= 0.15).map(|((seat, deed), [count, wins])| {
            let (count, result) =
                if 2.0 * wins > *count { (wins, " and wins") } else { (count, "") };
            let how_often = often(*count).how_often().unwrap_or_default();
            format!("{} then {deed}{result}, {how_often}.", names[usize::from(*seat)])
        });
        Case { facts, reply }
    }
}
