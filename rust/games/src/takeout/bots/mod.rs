//! The greedy player, which the hard bot also uses in its playouts.

pub mod coach;
pub mod features;
pub mod opponent_model;
pub mod plan;
pub mod reach;
pub mod reasons;
pub mod relisting;
pub mod search;
pub mod self_play;
pub mod unseen;

use kitchen_engine::ai::search::{Search, any, best};
use kitchen_engine::{Budget, Chance, Decision, Level, MAX_SEATS, Seat};

use crate::takeout::Takeout;
use crate::takeout::action::Action;
use crate::takeout::pack::{Effect, Tastes};
use crate::takeout::pile::{Card, Pile};
use crate::takeout::state::{Stack, State};

/// How often the easy bot, having no win in sight, plays without thinking.
const EASY_LAPSE_PERCENT: usize = 30;
/// A rival with this many tastes is worth a Dabao.
const THREAT: u8 = 4;

impl Takeout {
    pub(crate) fn choose(
        &self,
        level: Level,
        state: &State,
        budget: Budget,
        chance: &mut Chance,
    ) -> Decision<Action> {
        let nearly_there = state.player(state.mover).tastes.count() == 5;
        match level {
            Level::Random => any(self, state, chance),
            Level::Easy if !nearly_there && chance.percent(EASY_LAPSE_PERCENT) => {
                any(self, state, chance)
            }
            Level::Newcomer | Level::Easy | Level::Medium => {
                Decision::now(self.habit(state, state.mover, &mut (), chance))
            }
            Level::Hard => best(self, state, budget, chance),
            Level::Expert => Decision::whole(&self.study(state, budget, chance).actions),
        }
    }

    /// The card of `pile` with most of the `wanted` tastes, and how many it has.
    #[inline]
    fn tastiest(&self, pile: Pile, wanted: Tastes) -> Option<(u8, Card)> {
        let [one, two] = self.deck.offering(wanted).map(|offering| pile & offering);
        let best = if two.any() { two } else { one };
        best.first().map(|card| (1 + u8::from(two.any()), card))
    }

    /// The tastes that a meal has from a single card.
    #[inline]
    pub(crate) fn fragile(&self, meal: Pile) -> Tastes {
        let (once, twice) = meal.bits().fold((0, 0), |(once, twice), bit| {
            let tastes = self.deck.face(bit).tastes.0;
            (once | tastes, twice | once & tastes)
        });
        Tastes(once & !twice)
    }

    /// The rival's dish that gives most of `wanted`, and then hurts the leader most.
    #[inline]
    fn best_target(&self, state: &State, wanted: Tastes) -> Option<(u8, Seat, Card)> {
        let targets = self.rivals(state.mover).filter_map(|seat| {
            let rival = state.player(seat);
            let [one, two] = self.deck.offering(wanted).map(|offering| rival.meal & offering);
            let useful = if two.any() { two } else { one };
            let first = useful.first()?;
            let (harm, dish) =
                self.tastiest(useful, self.fragile(rival.meal)).unwrap_or((0, first));
            let gain = 1 + u8::from(two.any());
            Some((gain * 16 + harm * rival.tastes.count(), gain, seat, dish))
        });
        targets.max_by_key(|&(worth, ..)| worth).map(|(_, gain, seat, dish)| (gain, seat, dish))
    }

    /// The action that does most for the mover's meal or, failing that, against the leader's.
    #[inline]
    fn best_action(&self, state: &State, hand: Pile, wanted: Tastes) -> Option<Action> {
        let held = |effect| (hand & self.deck.with(effect)).first();
        let me = state.player(state.mover);
        let order = held(Effect::Phrasebook).and_then(|card| {
            let (gain, dish) = self.tastiest(self.on_table(state), wanted)?;
            Some((gain, Action::Phrasebook { card, dish }))
        });
        let target = (hand & (self.deck.with(Effect::Chopsticks) | self.deck.with(Effect::Ganbei)))
            .any()
            .then(|| self.best_target(state, wanted))
            .flatten();
        let grab = target.and_then(|(gain, seat, dish)| {
            if let Some(card) = held(Effect::Chopsticks) {
                return Some((gain, Action::Chopsticks { card, seat, dish }));
            }
            let at_risk = Tastes(self.fragile(me.meal).0 & !self.deck.tastes(dish).0);
            let spare = me.meal & self.deck.kinds & !self.deck.offering(at_risk)[0];
            let harmless = spare & !self.deck.offering(state.player(seat).tastes.missing())[0];
            let give = harmless.first().or(spare.first().filter(|_| {
                state.player(seat).tastes.count() < THREAT || gain >= wanted.count()
            }))?;
            Some((gain, Action::Ganbei { card: held(Effect::Ganbei)?, seat, dish, give }))
        });
        let gain = [order, grab].into_iter().flatten().max_by_key(|&(gain, _)| gain);
        if let Some((_, action)) = gain.filter(|&(gain, _)| gain >= wanted.count()) {
            return Some(action);
        }
        let spoil = held(Effect::Dabao).and_then(|card| {
            let seat = self
                .rivals(state.mover)
                .min_by_key(|&seat| state.player(seat).tastes.missing().count())?;
            let rival = state.player(seat);
            let (_, dish) = self.tastiest(rival.meal, self.fragile(rival.meal))?;
            Some((rival.tastes.count(), Action::Dabao { card, seat, dish }))
        });
        match (gain, spoil) {
            (Some((_, action)), Some((5, spoil))) => {
                Some(if matches!(action, Action::Chopsticks { .. }) { action } else { spoil })
            }
            (Some((_, action)), _) | (None, Some((THREAT.., action))) => Some(action),
            _ => held(Effect::Fuwuyuan).map(|card| Action::Fuwuyuan { card }),
        }
    }

    /// The card that the mover needs least, and the next player too.
    #[inline]
    pub(crate) fn least_needed(&self, state: &State, hand: Pile, wanted: Tastes) -> Option<Card> {
        let next = self.rivals(state.mover).next()?;
        let [helps_me, helps_me_twice] = self.deck.offering(wanted);
        let helps_next = self.deck.offering(state.player(next).tastes.missing())[0];
        let foods = hand & self.deck.foods;
        let dangerous = state.player(next).tastes.count() >= THREAT;
        let idle = foods & !helps_me;
        let ladder = [
            idle & !helps_next,
            if dangerous { Pile::EMPTY } else { idle },
            hand & self.deck.with(Effect::Fuwuyuan),
            hand & (self.deck.with(Effect::Ganbei) | self.deck.with(Effect::Dabao)),
            foods & !helps_next & !helps_me_twice,
            idle,
            foods & !helps_me_twice,
            hand,
        ];
        ladder.into_iter().find_map(Pile::first)
    }
}

impl Search for Takeout {
    type Memo = ();

    fn seats(&self) -> Seat {
        self.seats
    }

    fn redeal(&self, state: &mut State, seat: Seat, chance: &mut Chance) {
        let deck = &self.deck;
        let hidden_hands =
            (0..self.seats).filter(|&other| other != seat && usize::from(seat) < MAX_SEATS);
        let mut unseen: Stack = state.kitchen.drain(state.buried..).collect();
        let mut owed = [0; MAX_SEATS];
        for other in hidden_hands.clone() {
            let player = state.player_mut(other);
            deck.cards(player.shown).for_each(|card| player.hand.remove(deck.run(card)));
            owed[usize::from(other)] = player.hand.len() as usize;
            unseen.extend(deck.cards(player.hand));
            player.hand = player.shown;
        }
        chance.shuffle(&mut unseen);
        for other in hidden_hands {
            let rest = unseen.len() - owed[usize::from(other)];
            unseen.drain(rest..).for_each(|card| state.player_mut(other).hand.add(deck.run(card)));
        }
        state.kitchen.extend(unseen);
    }

    #[inline]
    fn habit(&self, state: &State, seat: Seat, (): &mut (), chance: &mut Chance) -> Action {
        let me = state.player(seat);
        let (hand, wanted) = (me.hand & self.deck.kinds, me.tastes.missing());
        let food = self.tastiest(hand, wanted);
        if !state.has_drawn {
            let adds = |&top: &Card| {
                let offered = self.deck.tastes(top).0 & wanted.0;
                Tastes(offered).count() > food.map_or(0, |(gain, _)| gain)
                    || offered & !self.deck.tastes_of(hand).0 != 0
            };
            return if state.table.last().is_some_and(adds) || !state.kitchen_can_deal() {
                Action::DrawTable
            } else {
                Action::DrawKitchen
            };
        }
        if let Some((_, card)) = food.filter(|_| !state.played_food) {
            return Action::Serve { card };
        }
        if !state.played_action
            && (hand & !self.deck.foods).any()
            && let Some(action) = self.best_action(state, hand, wanted)
        {
            return action;
        }
        let spare_food = (hand & self.deck.foods).first().filter(|_| !state.played_food);
        match (spare_food, state.has_played()) {
            (Some(card), false) => Action::Serve { card },
            (_, true) => Action::Discard {
                card: self.least_needed(state, hand, wanted).expect("an empty hand ends the turn"),
            },
            (None, false) => {
                let mut legal = Vec::new();
                self.list_legal(state, &mut legal);
                chance.pick(&legal)
            }
        }
    }
}
