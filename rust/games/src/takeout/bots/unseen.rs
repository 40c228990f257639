//! The cards whose whereabouts the mover doesn't know, counted by what they would do.

use super::profile::{Fetch, TRAITS, Trait};
use crate::takeout::Takeout;
use crate::takeout::pile::Pile;
use crate::takeout::state::State;
use crate::takeout::tastes::Tastes;

/// A summary of the unseen cards. Nothing that the mover can foresee changes it.
#[derive(Default)]
pub struct Unseen {
    pub cards: Pile,
    /// The share of them that has exactly each set of tastes.
    pub dishes: Vec<(Tastes, f32)>,
    /// The share that fetches dishes in each way, and the share of other actions.
    pub fetchers: Vec<(Fetch, f32)>,
    pub other_actions: f32,
    /// The mean of their traits.
    pub traits: Vec<Trait>,
    /// The share that has each taste, and the share that is food with none.
    pub tastes: [f32; 6],
    pub tasteless: f32,
}

impl Takeout {
    pub(crate) fn count_unseen(&self, cards: Pile) -> Unseen {
        let (deck, each) = (&self.deck, 1.0 / cards.len().max(1) as f32);
        let (mut unseen, mut traits) = (Unseen { cards, ..Unseen::default() }, [0.0; TRAITS]);
        for card in deck.distinct(cards) {
            let (tastes, share) =
                (deck.tastes(card), each * (cards & deck.alike(card)).len() as f32);
            if let Some(profile) = self.repertoire.profile(card) {
                profile.traits.iter().for_each(|&(at, amount)| traits[at] += amount * share);
                match profile.fetch {
                    Some(fetch) => unseen.fetchers.push((fetch, share)),
                    None => unseen.other_actions += share,
                }
                continue;
            }
            unseen.dishes.push((tastes, share));
            unseen.tasteless += if tastes == Tastes::NONE { share } else { 0.0 };
            for (bit, total) in unseen.tastes.iter_mut().enumerate() {
                *total += share * f32::from(tastes.0 >> bit & 1 | tastes.wild());
            }
        }
        unseen.traits = traits.into_iter().enumerate().filter(|it| it.1 > 0.0).collect();
        unseen
    }

    pub(crate) fn unseen(&self, state: &State) -> Unseen {
        let (deck, me) = (&self.deck, state.mover);
        let face_down = state.kitchen.iter().filter(|slot| !slot.seen.by(me)).map(|slot| slot.card);
        let held = self.rivals(me).flat_map(|seat| deck.cards(state.unknown_hand(deck, seat, me)));
        self.count_unseen(deck.pile(face_down.chain(held)))
    }
}
