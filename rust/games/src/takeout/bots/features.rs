//! A position as the network sees it, through the mover's eyes. It counts what cards would do, and
//! names no card or taste, so that it carries from deck to deck. A change here needs a new
//! training run, and a new card does not.

use kitchen_engine::Seat;
use kitchen_engine::ai::network::Features;

use super::profile::{TRAITS, traits_of};
use super::reach::{Reach, Want};
use super::unseen::Unseen;
use crate::takeout::Takeout;
use crate::takeout::pile::{Card, Pile};
use crate::takeout::state::State;
use crate::takeout::tastes::Tastes;

const PLAYER_INPUTS: usize = 99 + 2 * TRAITS;
const PROSPECT_INPUTS: usize = 88;
const TASTE_KINDS: usize = 108;
/// The most cards of a hand or a meal that are described one by one.
const DESCRIBED: usize = 12;

/// The chance of at least one hit in so many draws.
fn at_least_one(share: f32, draws: u32) -> f32 {
    1.0 - (0..draws).fold(1.0, |missed, _| missed * (1.0 - share))
}

/// What every description of one position needs.
struct Glance<'a> {
    state: &'a State,
    unseen: &'a Unseen,
    /// The Table's top card, and the Kitchen's if the mover knows it.
    top: Pile,
    next_card: Pile,
    fragile: [Tastes; 4],
}

impl Takeout {
    fn reach(&self, glance: &Glance, seat: Seat) -> Reach<'_> {
        let (state, player) = (glance.state, glance.state.player(seat));
        let needed = self.deck.offering(glance.fragile[usize::from(seat)])[0];
        let others = self.rivals(seat).map(|rival| state.player(rival));
        Reach {
            game: self,
            hand: state.known_hand(seat, state.mover),
            want: Want::of(player),
            on_table: state.on_table,
            spent: state.spent,
            in_other_meals: others
                .fold(Pile::EMPTY, |all, it| all | it.meal.unless(it.is_shielded)),
            has_a_spare: (player.meal & self.deck.kinds & !needed).any(),
        }
    }

    fn describe_player(&self, glance: &Glance, seat: Seat, against: Seat, out: &mut Features) {
        let (deck, state, reach) = (&self.deck, glance.state, self.reach(glance, seat));
        let (player, hand, wanted) = (state.player(seat), reach.hand, reach.want.tastes);
        let rival_wants = state.player(against).tastes.missing();
        let (size, fragile) = (player.hand.len(), glance.fragile[usize::from(seat)]);
        let hidden = size - hand.len();
        let gain = |card: Card, of: Tastes| usize::from(deck.tastes(card).gain(of).min(2));
        out.level(6 * usize::from(player.score().min(5)) + size.min(5) as usize, 36);
        out.amount(hidden.min(12) as f32 / 4.0);
        let meal = deck.cards(player.meal).take(DESCRIBED);
        out.bag(9, meal.map(|card| (3 * gain(card, fragile) + gain(card, rival_wants), 1.0)));
        let held = |card| {
            6 * gain(card, wanted) + 2 * gain(card, rival_wants) + gain(card, fragile).min(1)
        };
        out.bag(18, deck.cards(hand & deck.all_food).take(DESCRIBED).map(|card| (held(card), 1.0)));
        let actions = deck.cards(hand & !deck.all_food).take(DESCRIBED);
        let profiles = actions.filter_map(|card| self.repertoire.profile(card));
        out.bag(TRAITS, profiles.flat_map(|profile| profile.traits.iter().copied()));
        let mut uncovered = reach.want.with(deck.tastes_of(hand));
        uncovered.left = uncovered.left.saturating_sub(deck.wild_in(hand));
        out.level(uncovered.left, 6);
        out.level(reach.lacking(), 5);
        out.level(Reach { hand: hand | glance.top, ..reach }.lacking(), 5);
        out.level(deck.most_of(glance.top, wanted), 3);
        out.level(deck.most_of(state.on_table, wanted), 3);
        out.level(deck.most_of(reach.in_other_meals, wanted), 3);
        out.bag(2, glance.next_card.first().map(|card| (gain(card, uncovered.tastes).min(1), 1.0)));
        out.flag(reach.has_a_spare);
        out.flag(player.is_shielded);
        out.flag(player.is_skipped);
        out.amount(f32::from(player.wild.min(2)));
        // An empty hand is dealt a card before its draw.
        let looks = hidden.min(12) + 1 + u32::from(size == 0);
        for want in [reach.want, uncovered] {
            let outs =
                if want.left == 0 { 0.0 } else { Reach { want, ..reach }.outs(glance.unseen) };
            out.amount(2.0 * outs);
            out.amount(at_least_one(outs, looks));
        }
        let likely = |&(at, mean): &(usize, f32)| (at, 2.0 * at_least_one(mean.min(1.0), looks));
        out.bag(TRAITS, glance.unseen.traits.iter().map(likely));
    }

    /// How near a seat's next two turns could bring it, with the cards that it may draw or lose.
    fn describe_prospects(&self, glance: &Glance, seat: Seat, out: &mut Features) {
        let (deck, player, reach) =
            (&self.deck, glance.state.player(seat), self.reach(glance, seat));
        let (size, now, want) = (player.hand.len(), reach.lacking(), reach.want);
        let held = size.min(4) as usize;
        out.level(5 * usize::from(now.min(3)) + held, 20);
        out.level(5 * usize::from(reach.lacking_after_two_turns().min(3)) + held, 20);
        let fragile = glance.fragile[usize::from(seat)];
        let at_risk = (player.meal & deck.offering(fragile)[0]).unless(player.is_shielded);
        let robbed = at_risk.bits().map(|dish| deck.tastes(dish)).map(|lost| {
            let tastes = Tastes(want.tastes.0 | lost.0 & fragile.0);
            Reach { want: Want { tastes, left: want.left + lost.gain(fragile) }, ..reach }.lacking()
        });
        out.level(3 * now.min(3) + (robbed.fold(now, u8::max) - now).min(2), 12);
        let draws = reach.lacking_after_a_draw(glance.unseen);
        let hidden = size - reach.hand.len();
        // An empty hand is dealt a card, and a hidden card may be one that was passed over.
        let kind = if size == 0 { 0 } else { 1 + hidden.min(2) as usize };
        let draws_left = (0..4).map(|left| (4 * kind + left, 2.0 * draws[left]));
        out.bag(16, draws_left.filter(|feature| feature.1 > 0.0));
        let with_top = Reach { hand: reach.hand | glance.top, ..reach }.lacking().min(now);
        let wins = match with_top {
            0 => 1.0,
            _ => at_least_one(draws[0], 1 + u32::from(size == 0)),
        };
        out.bag(6, (wins > 0.0).then_some((usize::from(player.score().min(5)), wins)));
        out.level(3 * now.min(3) + (now - with_top).min(2), 12);
        let gains = glance.unseen.dishes.iter().fold([0.0; 3], |mut gains, &(tastes, share)| {
            gains[usize::from(tastes.gain(want.tastes).min(2))] += share;
            gains
        });
        out.amount(2.0 * gains[1]);
        out.amount(4.0 * gains[2]);
    }

    /// The steps that a card has yet to take.
    fn describe_gamble(&self, state: &State, out: &mut Features) {
        let steps = state.playing.iter().flat_map(|playing| {
            self.deck.effect(playing.card).steps[playing.step.into()..].iter().copied()
        });
        out.bag(TRAITS, steps.flat_map(traits_of));
        let is_mid_turn = state.playing.is_some();
        out.flag(is_mid_turn && state.may_act());
        let aimed_at = state.playing.as_ref().map(|it| it.rival).filter(|&it| it != state.mover);
        out.flag(aimed_at.is_some() && aimed_at == self.rivals(state.mover).next());
        out.amount(aimed_at.map_or(0.0, |seat| f32::from(state.player(seat).score()) / 3.0));
    }

    /// A position at the end of the mover's turn, or else just before a blind draw or a gamble.
    pub(crate) fn describe_position(&self, state: &State, unseen: &Unseen, out: &mut Features) {
        let (deck, seat) = (&self.deck, state.mover);
        let fragile = state.players.map(|player| self.fragile(player.meal));
        let next_card = state.kitchen.last().filter(|slot| slot.seen.by(seat)).map(|it| it.card);
        let (top, next_card) = (deck.pile(state.table.last().copied()), deck.pile(next_card));
        let glance = Glance { state, unseen, top, next_card, fragile };
        let mut rivals = self.rivals(seat);
        let next = rivals.next().unwrap_or(seat);
        let leader = rivals.max_by_key(|&other| state.player(other).score());
        let counts = [seat, next].map(|who| usize::from(state.player(who).score().min(5)));
        let moment = match state.playing {
            Some(_) => 2 + usize::from(!state.may_serve()),
            None => usize::from(!state.has_drawn),
        };
        out.level(6 * moment + counts[0], 24);
        out.level(6 * counts[0] + counts[1], 36);
        out.level(self.seats - 2, 3);
        out.amount(unseen.tasteless * 4.0);
        out.amount(unseen.tastes.iter().sum::<f32>() - 0.9);
        let hands = [seat, next].map(|who| deck.tastes_of(state.known_hand(who, seat)));
        let (piled, top) = (deck.tastes_of(state.on_table), deck.tastes_of(top));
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
        self.describe_gamble(state, out);
        for (seat, against) in [(Some(seat), next), (Some(next), seat), (leader, seat)] {
            out.slot(PLAYER_INPUTS, seat, |out, it| {
                self.describe_player(&glance, it, against, out);
            });
            out.slot(PROSPECT_INPUTS, seat, |out, it| self.describe_prospects(&glance, it, out));
        }
    }
}
