//! A position as the network sees it, through the mover's eyes. It counts what cards would do, and
//! names no card or taste, so that it carries from deck to deck. A change here needs a new
//! training run.

use kitchen_engine::Seat;
use kitchen_engine::ai::network::Features;

use super::reach::Reach;
use super::unseen::Unseen;
use crate::takeout::Takeout;
use crate::takeout::pack::Tastes;
use crate::takeout::pile::{Card, Pile};
use crate::takeout::state::State;

const PLAYER_INPUTS: usize = 104;
const PROSPECT_INPUTS: usize = 88;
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
    /// What the mover knows of a seat's hand.
    fn known_hand(state: &State, seat: Seat) -> Pile {
        if seat == state.mover { state.player(seat).hand } else { state.player(seat).shown }
    }

    fn in_other_meals(&self, state: &State, seat: Seat) -> Pile {
        self.rivals(seat).fold(Pile::EMPTY, |all, rival| all | state.player(rival).meal)
    }

    fn has_a_spare(&self, glance: &Glance, seat: Seat) -> bool {
        let needed = self.deck.offering(glance.fragile[usize::from(seat)])[0];
        (glance.state.player(seat).meal & self.deck.kinds & !needed).any()
    }

    fn reach(&self, glance: &Glance, seat: Seat) -> Reach<'_> {
        Reach {
            deck: &self.deck,
            hand: Self::known_hand(glance.state, seat),
            wanted: glance.state.player(seat).tastes.missing(),
            on_table: glance.on_table,
            in_other_meals: self.in_other_meals(glance.state, seat),
            has_a_spare: self.has_a_spare(glance, seat),
        }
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
        let reach = self.reach(glance, seat);
        out.level(reach.lacking(), 5);
        let top = state.table.last().map_or(Pile::EMPTY, |&card| Pile::run(card, 1));
        out.level(Reach { hand: hand | top, ..reach }.lacking(), 5);
        out.level(deck.most_of(top, wanted), 3);
        out.level(deck.most_of(glance.on_table, wanted), 3);
        out.level(deck.most_of(reach.in_other_meals, wanted), 3);
        out.flag(reach.has_a_spare);
        // An empty hand is dealt a card before its draw.
        let looks = hidden + 1 + u32::from(size == 0);
        for lacking in [wanted, uncovered] {
            let outs = if lacking.0 == 0 {
                0.0
            } else {
                Reach { wanted: lacking, ..reach }.outs(glance.unseen)
            };
            out.amount(2.0 * outs);
            out.amount(at_least_one(outs, looks));
        }
        glance
            .unseen
            .effects
            .iter()
            .for_each(|&share| out.amount(2.0 * at_least_one(share, looks)));
    }

    /// How near a seat's next two turns could bring it, with the cards that it may draw or lose.
    fn describe_prospects(&self, glance: &Glance, seat: Seat, out: &mut Features) {
        let (deck, player, reach) =
            (&self.deck, glance.state.player(seat), self.reach(glance, seat));
        let (size, now) = (player.hand.len(), reach.lacking());
        let held = size.min(4) as usize;
        out.level(5 * usize::from(now.min(3)) + held, 20);
        out.level(5 * usize::from(reach.lacking_after_two_turns().min(3)) + held, 20);
        let fragile = glance.fragile[usize::from(seat)];
        let robbed = (player.meal & deck.offering(fragile)[0]).bits().map(|dish| {
            let wanted = Tastes(reach.wanted.0 | deck.tastes(dish).0 & fragile.0);
            Reach { wanted, ..reach }.lacking()
        });
        out.level(3 * now.min(3) + (robbed.fold(now, u8::max) - now).min(2), 12);
        let draws = reach.lacking_after_a_draw(glance.unseen);
        let hidden = size - reach.hand.len();
        // An empty hand is dealt a card, and a hidden card may be one that was passed over.
        let kind = if size == 0 { 0 } else { 1 + hidden.min(2) as usize };
        out.bag(
            16,
            (0..4)
                .map(|left| (4 * kind + left, 2.0 * draws[left]))
                .filter(|feature| feature.1 > 0.0),
        );
        let top = glance.state.table.last().map_or(Pile::EMPTY, |&card| Pile::run(card, 1));
        let with_top = Reach { hand: reach.hand | top, ..reach };
        let wins = match with_top.lacking() {
            0 => 1.0,
            _ => at_least_one(draws[0], 1 + u32::from(size == 0)),
        };
        out.bag(6, (wins > 0.0).then_some((usize::from(player.tastes.count().min(5)), wins)));
        out.level(3 * now.min(3) + (now - with_top.lacking()).min(2), 12);
        let gains = glance.unseen.dishes().fold([0.0; 3], |mut gains, (tastes, share)| {
            gains[usize::from(Tastes(tastes.0 & reach.wanted.0).count().min(2))] += share;
            gains
        });
        out.amount(2.0 * gains[1]);
        out.amount(4.0 * gains[2]);
    }

    pub(crate) fn describe_position(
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
        let counts = [seat, next].map(|who| usize::from(state.player(who).tastes.count().min(5)));
        let moment = moment as usize + usize::from(moment == Moment::Ordering && state.played_food);
        out.level(6 * moment + counts[0], 24);
        out.level(6 * counts[0] + counts[1], 36);
        out.level(self.seats - 2, 3);
        out.amount(unseen.foods[0] * 4.0);
        out.amount(unseen.tastes.iter().sum::<f32>() - 0.9);
        out.flag(state.buried > 0 && state.kitchen.len() < state.buried + 3);
        let hands = [seat, next].map(|who| deck.tastes_of(Self::known_hand(state, who)));
        let (piled, top) = (deck.tastes_of(glance.on_table), state.table.last());
        let top = top.map_or(Tastes(0), |&card| deck.tastes(card));
        let kinds: [usize; 6] = std::array::from_fn(|bit| {
            let has = |tastes: Tastes| usize::from(tastes.0 >> bit & 1);
            let served =
                |who: Seat| 2 * has(state.player(who).tastes) - has(fragile[usize::from(who)]);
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
        for seat in [Some(seat), Some(next), leader] {
            out.slot(PROSPECT_INPUTS, seat, |out, it| self.describe_prospects(&glance, it, out));
        }
    }
}
