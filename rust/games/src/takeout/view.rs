//! What one seat knows: its own hand, and all that is or was face up.

use kitchen_engine::{Seat, Viewer};
use serde::Serialize;

use super::Takeout;
use super::pack::{Face, Tastes};
use super::pile::{Card, Pile};
use super::state::{Player, State};

#[derive(Serialize)]
pub struct PlayerView<'a> {
    /// `None` if the viewer may not see it.
    hand: Option<Vec<&'a Face>>,
    hand_size: u32,
    /// Cards that everyone saw go into the hand.
    shown: Vec<&'a Face>,
    meal: Vec<&'a Face>,
    tastes: Tastes,
}

#[derive(Serialize)]
pub struct View<'a> {
    players: Vec<PlayerView<'a>>,
    kitchen_size: usize,
    /// Put under the Kitchen in plain sight, the lowest first.
    buried: Vec<&'a Face>,
    /// The top card is last.
    table: Vec<&'a Face>,
    spent: Vec<&'a Face>,
    to_move: Option<Seat>,
    turns: u32,
    turn_limit: u32,
    has_drawn: bool,
    played_food: bool,
    played_action: bool,
}

impl Takeout {
    pub(super) fn show(&self, state: &State, viewer: Viewer) -> View<'_> {
        let faces = |pile: Pile| pile.bits().map(|bit| self.deck.face(bit)).collect();
        let player = |seat| {
            let Player { hand, shown, meal, tastes } = *state.player(seat);
            PlayerView {
                hand: viewer.sees(seat).then(|| faces(hand)),
                hand_size: hand.len(),
                shown: faces(shown),
                meal: faces(meal),
                tastes,
            }
        };
        View {
            players: (0..self.seats).map(player).collect(),
            kitchen_size: state.kitchen.len(),
            buried: state.kitchen[..state.buried]
                .iter()
                .map(|&card| self.deck.face(card))
                .collect(),
            table: state.table.iter().map(|&card| self.deck.face(card)).collect(),
            spent: faces(state.spent),
            to_move: state.outcome.is_none().then_some(state.mover),
            turns: state.turns,
            turn_limit: self.turn_limit,
            has_drawn: state.has_drawn,
            played_food: state.played_food,
            played_action: state.played_action,
        }
    }

    /// A position that fits a view. The cards that it doesn't show are dealt in the deck's order.
    pub(super) fn fill_in(&self, view: &View) -> State {
        self.fill_in_as(view, |face| face.card)
    }

    /// Like `fill_in`, where `number` gives each of the view's cards its number in this deck.
    pub(super) fn fill_in_as(&self, view: &View, number: impl Fn(&Face) -> Card) -> State {
        let (deck, number) = (&self.deck, |face: &&Face| number(face));
        let pile = |faces: &[&Face]| deck.pile(faces.iter().map(number));
        let mut unseen = deck.all;
        let in_front = view.players.iter().flat_map(|player| {
            player.meal.iter().chain(player.hand.as_ref().unwrap_or(&player.shown))
        });
        in_front
            .chain(&view.buried)
            .chain(&view.table)
            .chain(&view.spent)
            .for_each(|face| unseen.remove(deck.run(number(face))));
        let mut unseen = deck.cards(unseen);
        let mut players = [Player::default(); kitchen_engine::MAX_SEATS];
        for (player, seen) in players.iter_mut().zip(&view.players) {
            let known = seen.hand.as_ref().unwrap_or(&seen.shown);
            let guessed = unseen.by_ref().take(seen.hand_size as usize - known.len());
            let hand = deck.pile(known.iter().map(number).chain(guessed));
            *player = Player {
                hand,
                shown: pile(&seen.shown),
                meal: pile(&seen.meal),
                tastes: seen.tastes,
            };
        }
        State {
            players,
            kitchen: view.buried.iter().map(number).chain(unseen).collect(),
            buried: view.buried.len(),
            table: view.table.iter().map(number).collect(),
            spent: pile(&view.spent),
            mover: view.to_move.unwrap_or(0),
            turns: view.turns,
            has_drawn: view.has_drawn,
            played_food: view.played_food,
            played_action: view.played_action,
            ..State::default()
        }
    }
}
