//! A position as the network sees it, through the mover's eyes. It counts what cards would do, and
//! names no card or taste, so that it carries from deck to deck. A change here needs a new
//! training run.

use kitchen_engine::Seat;
use kitchen_engine::net::Features;

use super::Takeout;
use super::pack::{Deck, Effect, Tastes};
use super::pile::{Card, Pile};
use super::state::State;

const PLAYER_INPUTS: usize = 104;
const TASTE_KINDS: usize = 108;

/// How far the mover's turn has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Moment {
    Ended,
    /// About to draw from the Kitchen.
    Drawing,
    /// About to take a Fuwuyuan's cards.
    Ordering,
}

/// The cards that the mover can't place. Nothing that it plays changes them.
pub struct Unseen {
    pub cards: Pile,
    /// The share of them that has exactly each set of tastes, and each effect.
    foods: [f32; 64],
    pub effects: [f32; 5],
    /// The share that has each taste.
    tastes: [f32; 6],
}

impl Unseen {
    fn of(deck: &Deck, cards: Pile) -> Self {
        let mut unseen = Self { cards, foods: [0.0; 64], effects: [0.0; 5], tastes: [0.0; 6] };
        let share = 1.0 / cards.len().max(1) as f32;
        for face in cards.bits().map(|bit| deck.face(bit)) {
            match face.effect {
                Some(effect) => unseen.effects[effect as usize] += share,
                None => unseen.foods[usize::from(face.tastes.0)] += share,
            }
            for (bit, total) in unseen.tastes.iter_mut().enumerate() {
                *total += share * f32::from(face.tastes.0 >> bit & 1);
            }
        }
        unseen
    }

    /// After one of them has been drawn.
    pub fn without(mut self, deck: &Deck, card: Card) -> Self {
        self.cards.remove(deck.run(card));
        Self::of(deck, self.cards)
    }

    /// The share that has every one of `wanted`.
    fn completing(&self, wanted: Tastes) -> f32 {
        match wanted.count() {
            1 => self.tastes[wanted.0.trailing_zeros() as usize],
            2 => self.foods[usize::from(wanted.0)],
            _ => 0.0,
        }
    }
}

/// The chance of at least one hit in so many draws.
fn at_least_one(share: f32, draws: u32) -> f32 {
    1.0 - (0..draws).fold(1.0, |missed, _| missed * (1.0 - share))
}

/// What every description of one position needs.
struct Glance<'a> {
    state: &'a State,
    unseen: &'a Unseen,
    on_table: Pile,
    fragile: [Tastes; 4],
}

impl Takeout {
    pub(super) fn unseen(&self, state: &State) -> Unseen {
        let deck = &self.deck;
        let mut cards = deck.pile(state.kitchen[state.buried..].iter().copied());
        for rival in self.rivals(state.mover).map(|seat| state.player(seat)) {
            let mut hidden = rival.hand;
            deck.cards(rival.shown).for_each(|card| hidden.remove(deck.run(card)));
            deck.cards(hidden).for_each(|card| cards.add(deck.run(card)));
        }
        Unseen::of(deck, cards)
    }

    /// What the mover knows of a seat's hand.
    fn known_hand(state: &State, seat: Seat) -> Pile {
        if seat == state.mover { state.player(seat).hand } else { state.player(seat).shown }
    }

    /// The most of `wanted` that one card of a pile has.
    pub(super) fn most_of(&self, pile: Pile, wanted: Tastes) -> u8 {
        self.deck.offering(wanted).iter().map(|&foods| u8::from((pile & foods).any())).sum()
    }

    fn in_other_meals(&self, state: &State, seat: Seat) -> Pile {
        self.rivals(seat).fold(Pile::EMPTY, |all, rival| all | state.player(rival).meal)
    }

    fn has_a_spare(&self, glance: &Glance, seat: Seat) -> bool {
        let needed = self.deck.offering(glance.fragile[usize::from(seat)])[0];
        (glance.state.player(seat).meal & self.deck.kinds & !needed).any()
    }

    /// The tastes that a seat would still lack after the best food and action of `hand`.
    fn lacking_after(&self, glance: &Glance, seat: Seat, hand: Pile) -> u8 {
        let (deck, wanted) = (&self.deck, glance.state.player(seat).tastes.missing());
        let holds = |effect| (hand & deck.with(effect)).any();
        let can_swap = holds(Effect::Ganbei) && self.has_a_spare(glance, seat);
        let mut within_reach =
            if holds(Effect::Phrasebook) { glance.on_table } else { Pile::EMPTY };
        if holds(Effect::Chopsticks) || can_swap {
            within_reach = within_reach | self.in_other_meals(glance.state, seat);
        }
        let after = |served: Tastes| {
            let left = Tastes(wanted.0 & !served.0);
            left.count() - self.most_of(within_reach, left)
        };
        let foods = (hand & deck.offering(wanted)[0]).bits();
        foods.map(|card| after(deck.tastes(card))).fold(after(Tastes(0)), u8::min)
    }

    /// The share of unseen cards that would complete a meal that lacks only `wanted`.
    fn outs(&self, glance: &Glance, seat: Seat, wanted: Tastes) -> f32 {
        let share = |effect: Effect| glance.unseen.effects[effect as usize];
        let completes = |pile| f32::from(self.most_of(pile, wanted) == wanted.count());
        let swaps = share(Effect::Ganbei) * f32::from(self.has_a_spare(glance, seat));
        glance.unseen.completing(wanted)
            + completes(self.in_other_meals(glance.state, seat))
                * (share(Effect::Chopsticks) + swaps)
            + completes(glance.on_table) * share(Effect::Phrasebook)
    }

    fn describe_player(&self, glance: &Glance, seat: Seat, against: Seat, out: &mut Features) {
        let (deck, state) = (&self.deck, glance.state);
        let (player, hand) = (state.player(seat), Self::known_hand(state, seat));
        let (wanted, rival_wants) =
            (player.tastes.missing(), state.player(against).tastes.missing());
        let (size, fragile) = (player.hand.len(), glance.fragile[usize::from(seat)]);
        let hidden = size - hand.len();
        let gain = |card: Card, of: Tastes| usize::from(Tastes(deck.tastes(card).0 & of.0).count());
        out.level(6 * usize::from(player.tastes.count().min(5)) + size.min(5) as usize, 36);
        out.amount(hidden as f32 / 4.0);
        let meal = deck.cards(player.meal).take(12);
        out.bag(9, meal.map(|card| (3 * gain(card, fragile) + gain(card, rival_wants), 1.0)));
        let held = |card: Card| match deck.face(card).effect {
            Some(effect) => 18 + effect as usize,
            None => {
                6 * gain(card, wanted) + 2 * gain(card, rival_wants) + gain(card, fragile).min(1)
            }
        };
        out.bag(23, deck.cards(hand).take(12).map(|card| (held(card), 1.0)));
        let uncovered = Tastes(wanted.0 & !deck.tastes_of(hand).0);
        out.level(uncovered.count(), 6);
        out.level(self.lacking_after(glance, seat, hand), 5);
        let top = state.table.last().map_or(Pile::EMPTY, |&card| Pile::run(card, 1));
        out.level(self.lacking_after(glance, seat, hand | top), 5);
        out.level(self.most_of(top, wanted), 3);
        out.level(self.most_of(glance.on_table, wanted), 3);
        out.level(self.most_of(self.in_other_meals(state, seat), wanted), 3);
        out.flag(self.has_a_spare(glance, seat));
        // An empty hand is dealt a card before its draw.
        let looks = hidden + 1 + u32::from(size == 0);
        for lacking in [wanted, uncovered] {
            let outs = if lacking.0 == 0 { 0.0 } else { self.outs(glance, seat, lacking) };
            out.amount(2.0 * outs);
            out.amount(at_least_one(outs, looks));
        }
        glance
            .unseen
            .effects
            .iter()
            .for_each(|&share| out.amount(2.0 * at_least_one(share, looks)));
    }

    pub(super) fn describe_position(
        &self,
        state: &State,
        moment: Moment,
        unseen: &Unseen,
        out: &mut Features,
    ) {
        let (deck, seat) = (&self.deck, state.mover);
        let fragile = state.players.map(|player| self.fragile(player.meal));
        let glance = Glance { state, unseen, on_table: self.on_table(state), fragile };
        let mut rivals = self.rivals(seat);
        let next = rivals.next().unwrap_or(seat);
        let leader = rivals.max_by_key(|&other| state.player(other).tastes.count());
        let counts = [seat, next].map(|it| usize::from(state.player(it).tastes.count().min(5)));
        let moment = moment as usize + usize::from(moment == Moment::Ordering && state.played_food);
        out.level(6 * moment + counts[0], 24);
        out.level(6 * counts[0] + counts[1], 36);
        out.level(self.seats - 2, 3);
        out.amount(unseen.foods[0] * 4.0);
        out.amount(unseen.tastes.iter().sum::<f32>() - 0.9);
        out.flag(state.buried > 0 && state.kitchen.len() < state.buried + 3);
        let hands = [seat, next].map(|it| deck.tastes_of(Self::known_hand(state, it)));
        let (piled, top) = (deck.tastes_of(glance.on_table), state.table.last());
        let top = top.map_or(Tastes(0), |&card| deck.tastes(card));
        let kinds: [usize; 6] = std::array::from_fn(|bit| {
            let has = |tastes: Tastes| usize::from(tastes.0 >> bit & 1);
            let served =
                |it: Seat| 2 * has(state.player(it).tastes) - has(fragile[usize::from(it)]);
            let (mine, theirs) =
                (2 * served(seat) + has(hands[0]), 2 * served(next) + has(hands[1]));
            18 * mine + 3 * theirs + has(piled) + has(top)
        });
        out.bag(TASTE_KINDS, kinds.map(|kind| (kind, 1.0)));
        let plenty = |bit: usize| (kinds[bit], 6.0 * unseen.tastes[bit] - 1.0);
        out.bag(TASTE_KINDS, (0..6).map(plenty));
        self.describe_player(&glance, seat, next, out);
        self.describe_player(&glance, next, seat, out);
        out.slot(PLAYER_INPUTS, leader, |out, it| self.describe_player(&glance, it, seat, out));
    }
}
