//! The medium bot. It serves its best food, and plays an action if it then likes the table better.

use kitchen_engine::{Chance, Seat, Silent};

use crate::takeout::Takeout;
use crate::takeout::action::Action;
use crate::takeout::effects::resolve::Extent;
use crate::takeout::effects::targets::Question;
use crate::takeout::effects::{Place, Step, Way};
use crate::takeout::pile::{Card, Pile};
use crate::takeout::places::Spot;
use crate::takeout::state::{Player, State};
use crate::takeout::tastes::Tastes;

// The bot's points, for each thing that it cares about.
const TASTE: i32 = 32;
/// By the number of tastes in a rival's meal.
const THREAT: [i32; 7] = [0, 2, 4, 6, 16, 52, 2000];
const WIN: i32 = 4000;
/// A card that touches a meal is kept until playing it gains more than this.
const KEEPER: i32 = 8;
const TASTE_IN_HAND: i32 = 6;
const UNSEEN_CARD: i32 = 8;
const RIVALS_CARD: i32 = 3;
const MISSED_TURN: i32 = 20;
/// A rival with this many tastes is not offered a dish that they need.
const DANGEROUS: u8 = 4;

impl Takeout {
    /// The tastes that a meal has from a single card.
    #[inline]
    pub(crate) fn fragile(&self, meal: Pile) -> Tastes {
        let (once, twice) = meal.bits().fold((0, 0), |(once, twice), bit| {
            let tastes = self.deck.face(bit).tastes.0;
            (once | tastes, twice | once & tastes)
        });
        Tastes(once & !twice & Tastes::ALL.0)
    }

    fn own_worth(&self, me: &Player) -> i32 {
        let (deck, score) = (&self.deck, i32::from(me.score()));
        let held = deck.tastes_of(me.hand).gain(me.tastes.missing()) + deck.wild_in(me.hand);
        let keepers = deck.cards(me.hand).filter(|&card| self.repertoire.keepers.has(card)).count();
        TASTE * score
            + if score == 6 { WIN } else { 0 }
            + TASTE_IN_HAND * i32::from(held)
            + KEEPER * keepers as i32
            + if me.is_shielded { 1 + 2 * score } else { 0 }
    }

    /// What a rival's position is worth to the mover. It goes by the size of their hand alone.
    fn rivals_worth(rival: &Player) -> i32 {
        -THREAT[usize::from(rival.score())] - RIVALS_CARD * rival.hand.len() as i32
            + if rival.is_skipped { MISSED_TURN } else { 0 }
            - if rival.is_shielded { KEEPER + 1 } else { 0 }
    }

    /// A guess at what a step will bring, where that can't be foreseen.
    fn promise(&self, state: &State, step: Step, rival: Seat) -> i32 {
        let card_at = |place| match place {
            Place::MyHand => UNSEEN_CARD,
            Place::MyMeal => TASTE / 2,
            Place::RivalHand | Place::EachRivalHand => -RIVALS_CARD,
            Place::RivalMeal => -THREAT[usize::from(state.player(rival).score())] / 2,
            _ => 0,
        };
        let size = |place| state.pile_at(Spot::of(place, state.mover, rival)).len() as i32;
        match step {
            Step::Move(..) | Step::Trade(..) => {
                let each = step.legs().1.iter().map(|leg| {
                    let change = card_at(leg.to) - card_at(leg.from);
                    // A choice makes a gain greater, and a loss smaller.
                    change + if leg.way == Way::Chosen { change.abs() / 2 } else { 0 }
                });
                self.picks_for(state, step, rival) as i32 * each.sum::<i32>()
            }
            Step::Swap(one, other) => (size(one) - size(other)) * (card_at(other) - card_at(one)),
            Step::SkipRival => MISSED_TURN,
            Step::ExtraFood => TASTE / 2,
            Step::Reveal(_) | Step::Shield | Step::ExtraAction => 2,
        }
    }

    /// How much the mover likes the table, in the middle of their turn.
    fn standing(&self, state: &State) -> i32 {
        let (deck, me) = (&self.deck, state.player(state.mover));
        let rivals = self.rivals(state.mover).map(|seat| Self::rivals_worth(state.player(seat)));
        let to_serve = deck.most_of(me.hand, me.tastes.missing()) * u8::from(state.may_serve());
        let to_come = state.playing.iter().flat_map(|playing| {
            let rival = self.step_of(state, playing).map_or(playing.rival, |it| it.1);
            let steps = &deck.effect(playing.card).steps[playing.step.into()..];
            steps.iter().map(move |&step| self.promise(state, step, rival))
        });
        self.own_worth(me)
            + rivals.sum::<i32>()
            + (TASTE - TASTE_IN_HAND) * i32::from(to_serve)
            + 2 * i32::from(state.may_act())
            + to_come.sum::<i32>()
    }

    /// The answers to a card's question, one for each group that play alike, the best first.
    pub(crate) fn ranked_picks(&self, state: &State, question: &Question) -> Vec<Card> {
        let (deck, me) = (&self.deck, state.mover);
        let picked = state.playing.as_ref().map_or(&[][..], |playing| &playing.picked);
        let (other_way, this_way) = picked.split_at(picked.len() - question.at);
        let shift = |players: &mut [Player], card: Card, spots: [Spot; 2]| {
            for (spot, change) in spots.into_iter().zip([Pile::remove, Pile::add]) {
                match spot {
                    Spot::Hand(seat) => {
                        change(&mut players[usize::from(seat)].hand, deck.run(card));
                    }
                    Spot::Meal(seat) => {
                        let player = &mut players[usize::from(seat)];
                        change(&mut player.meal, deck.run(card));
                        player.taste_again(deck);
                    }
                    _ => {}
                }
            }
        };
        let (mut players, Question { from, to, .. }) = (state.players, *question);
        for &card in other_way {
            shift(&mut players, card, [to, from]);
        }
        for &card in this_way {
            shift(&mut players, card, [from, to]);
        }
        let worth = |&card: &Card| {
            let mut players = players;
            shift(&mut players, card, [from, to]);
            // How much a card is worth to a rival counts if they lose it, get it or could draw it.
            let use_to = |seat: Seat| {
                if self.repertoire.keepers.has(card) {
                    2
                } else {
                    i32::from(deck.tastes(card).gain(state.player(seat).tastes.missing()))
                }
            };
            let favour = |spot| match spot {
                Spot::Hand(seat) if seat != me => use_to(seat),
                Spot::Table | Spot::Kitchen => self.rivals(me).next().map_or(0, use_to),
                _ => 0,
            };
            let rivals =
                self.rivals(me).map(|seat| Self::rivals_worth(&players[usize::from(seat)]));
            self.own_worth(&players[usize::from(me)])
                + rivals.sum::<i32>()
                + RIVALS_CARD * (favour(from) - favour(to))
        };
        let mut picks: Vec<_> = deck.distinct(question.choices).collect();
        picks.sort_by_cached_key(|card| -worth(card));
        picks
    }

    /// The action card to play, with its targets, and how much better the table would then be.
    fn best_action(&self, state: &State, hand: Pile) -> Option<(i32, Action)> {
        let mut plays = Vec::new();
        self.deck
            .distinct(hand & !self.deck.foods)
            .for_each(|it| self.list_plays(state, it, &mut plays));
        let (now, mut dice) = (self.standing(state), Chance::new(0));
        let gain = |play: Action| {
            let (mut after, mut next) = (state.clone(), Some(play));
            while let Some(action) = next {
                self.lay(&mut after, action, Extent::Foreseeable, &mut dice, &mut Silent);
                let question = self.question(&after);
                next = question.map(|it| Action::Pick { card: self.ranked_picks(&after, &it)[0] });
            }
            (self.standing(&after) - now, play)
        };
        plays.into_iter().map(gain).max_by_key(|&(gain, _)| gain)
    }

    /// The card that the mover needs least, and the next player too.
    #[inline]
    pub(crate) fn least_needed(&self, state: &State) -> Option<Card> {
        let (deck, me) = (&self.deck, state.player(state.mover));
        let next = state.player(self.rivals(state.mover).next()?);
        let (hand, helping) = (me.hand & deck.kinds, deck.offering(me.tastes.missing()));
        let helps_me_twice = helping.get(1).copied().unwrap_or_default();
        let helps_next = deck.offering(next.tastes.missing())[0];
        let (foods, actions) = (hand & deck.foods, hand & !deck.foods);
        let idle = foods & !helping[0];
        let ladder = [
            idle & !helps_next,
            idle.unless(next.score() >= DANGEROUS),
            actions & !self.repertoire.keepers,
            actions & !self.repertoire.fetchers,
            actions & !self.repertoire.prizes,
            foods & !helps_next & !helps_me_twice,
            idle,
            foods & !helps_me_twice,
            hand,
        ];
        ladder.into_iter().find_map(Pile::first)
    }

    fn best_draw(&self, state: &State) -> Action {
        let (deck, me) = (&self.deck, state.player(state.mover));
        let wanted = me.tastes.missing();
        let adds = |&top: &Card| {
            deck.tastes(top).gain(wanted) > deck.most_of(me.hand, wanted)
                || deck.tastes(top).gain(Tastes(wanted.0 & !deck.tastes_of(me.hand).0)) > 0
        };
        if state.table.last().is_some_and(adds) || !state.kitchen_can_deal() {
            Action::DrawTable
        } else {
            Action::DrawKitchen
        }
    }

    /// A quick, sensible move that uses only what the mover can see.
    pub(crate) fn habit(&self, state: &State) -> Action {
        if !state.has_drawn {
            return self.best_draw(state);
        }
        if let Some(question) = self.question(state) {
            return Action::Pick { card: self.ranked_picks(state, &question)[0] };
        }
        let (deck, me) = (&self.deck, state.player(state.mover));
        let hand = me.hand & deck.kinds;
        let foods = (hand & deck.foods).unless(!state.may_serve());
        if let Some(card) = deck.tastiest(foods, me.tastes.missing()) {
            return Action::Serve { card };
        }
        let may_act = state.may_act() && (hand & !deck.foods).any();
        let action = may_act.then(|| self.best_action(state, hand)).flatten();
        let least = self.least_needed(state).expect("an empty hand ends the turn");
        match (action, foods.first()) {
            (Some((1.., action)), _) => action,
            // A card that would only be thrown away has no worth as a keeper.
            (Some((gain, action)), _)
                if state.has_played() && action.card() == Some(least) && gain + KEEPER >= 0 =>
            {
                action
            }
            _ if state.has_played() => Action::Discard { card: least },
            (_, Some(card)) => Action::Serve { card },
            (Some((_, action)), None) => action,
            (None, None) => Action::Waste { card: least },
        }
    }
}
