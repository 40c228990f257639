//! What one seat knows: its own hand, all that is or was face up, and what cards have shown it.

use std::ops::Not;

use kitchen_engine::{Seat, Viewer};
use serde::Serialize;

use super::Takeout;
use super::deck::Face;
use super::effects::wording;
use super::pile::{Card, Pile};
use super::places::Spot;
use super::state::{Extras, Player, Playing, Seen, Slot, State};
use super::tastes::{SIX, Tastes};

fn is_usual<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

#[derive(Serialize)]
pub struct PlayerView<'a> {
    /// `None` if the viewer may not see it.
    hand: Option<Vec<&'a Face>>,
    hand_size: u32,
    /// Cards that everyone knows to be in the hand.
    shown: Vec<&'a Face>,
    /// Further cards that the viewer knows to be in it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    peeked: Vec<&'a Face>,
    meal: Vec<&'a Face>,
    tastes: Tastes,
    /// How many of the other tastes its `any` dishes stand for.
    #[serde(skip_serializing_if = "is_usual")]
    wild: u8,
    #[serde(skip_serializing_if = "Not::not")]
    is_shielded: bool,
    #[serde(skip_serializing_if = "Not::not")]
    is_skipped: bool,
}

/// A card that is waiting for its player's pick.
#[derive(Serialize)]
pub struct PlayingView<'a> {
    card: &'a Face,
    /// Where the pick comes from.
    spot: Spot,
    /// These three are empty for other viewers than its player.
    question: String,
    choices: Vec<&'a Face>,
    picked: Vec<&'a Face>,
    /// Its rival, step and round.
    #[serde(skip)]
    progress: (Seat, u8, u8),
}

#[derive(Serialize)]
pub struct View<'a> {
    players: Vec<PlayerView<'a>>,
    kitchen_size: usize,
    /// Put under the Kitchen in plain sight, the lowest first.
    buried: Vec<&'a Face>,
    /// The Kitchen's other cards that the viewer knows, each after the number of cards above it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    glimpsed: Vec<(usize, &'a Face)>,
    /// The top card is last.
    table: Vec<&'a Face>,
    spent: Vec<&'a Face>,
    to_move: Option<Seat>,
    turns: u32,
    turn_limit: u32,
    has_drawn: bool,
    played_food: bool,
    played_action: bool,
    #[serde(skip_serializing_if = "is_usual")]
    extra_foods: u8,
    #[serde(skip_serializing_if = "is_usual")]
    extra_actions: u8,
    #[serde(skip)]
    extras_granted: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    playing: Option<PlayingView<'a>>,
}

impl Takeout {
    fn faces(&self, pile: Pile) -> Vec<&Face> {
        pile.bits().map(|bit| self.deck.face(bit)).collect()
    }

    fn show_player(&self, state: &State, seat: Seat, viewer: Viewer) -> PlayerView<'_> {
        let player = state.player(seat);
        let watchers = self.rivals(seat).filter(|&it| viewer.sees(it) && !viewer.sees(seat));
        let known = watchers.fold(Pile::EMPTY, |all, it| all | state.known_hand(seat, it));
        // In a whole meal it is settled which tastes the `any` dishes stand for.
        let is_whole = player.score() == SIX;
        PlayerView {
            hand: viewer.sees(seat).then(|| self.faces(player.hand)),
            hand_size: player.hand.len(),
            shown: self.faces(player.shown),
            peeked: self.faces(known & !player.shown),
            meal: self.faces(player.meal),
            tastes: if is_whole { Tastes::ALL } else { player.tastes },
            wild: if is_whole { 0 } else { player.wild },
            is_shielded: player.is_shielded,
            is_skipped: player.is_skipped,
        }
    }

    fn show_playing(&self, state: &State, viewer: Viewer) -> Option<PlayingView<'_>> {
        let (playing, question) = (state.playing.as_ref()?, self.question(state)?);
        let (step, rival) = self.step_of(state, playing)?;
        let public = PlayingView {
            card: self.deck.face(playing.card),
            spot: Spot::of(step.legs().1[0].from, state.mover, rival),
            question: String::new(),
            choices: Vec::new(),
            picked: Vec::new(),
            progress: (playing.rival, playing.step, playing.round),
        };
        if !viewer.sees(state.mover) {
            return Some(public);
        }
        Some(PlayingView {
            spot: question.from,
            question: wording::question(question.leg, question.at, question.count),
            choices: self.faces(question.choices),
            picked: playing.picked.iter().map(|&card| self.deck.face(card)).collect(),
            ..public
        })
    }

    pub(super) fn show(&self, state: &State, viewer: Viewer) -> View<'_> {
        let face = |card| self.deck.face(card);
        let buried: Vec<_> = state.buried().map(face).collect();
        let is_known = |slot: &Slot| {
            slot.seen == Seen::PUBLIC
                || slot.seen != Seen::NOBODY
                    && (0..self.seats).any(|seat| slot.seen.by(seat) && viewer.sees(seat))
        };
        let above = state.kitchen[buried.len()..].iter().rev().enumerate();
        View {
            players: (0..self.seats).map(|seat| self.show_player(state, seat, viewer)).collect(),
            kitchen_size: state.kitchen.len(),
            buried,
            glimpsed: above.filter(|it| is_known(it.1)).map(|it| (it.0, face(it.1.card))).collect(),
            table: state.table.iter().copied().map(face).collect(),
            spent: self.faces(state.spent),
            to_move: state.outcome.is_none().then_some(state.mover),
            turns: state.turns,
            turn_limit: self.turn_limit,
            has_drawn: state.has_drawn,
            played_food: state.played_food,
            played_action: state.played_action,
            extra_foods: state.extras.foods,
            extra_actions: state.extras.actions,
            extras_granted: state.extras.granted,
            playing: self.show_playing(state, viewer),
        }
    }

    /// A position that fits the mover's view. The cards that it doesn't show are dealt in the
    /// deck's order.
    pub(super) fn fill_in(&self, view: &View) -> State {
        self.fill_in_as(view, |face| face.card)
    }

    /// Like `fill_in`, where `number` gives each of the view's cards its number in this deck.
    pub(super) fn fill_in_as(&self, view: &View, number: impl Fn(&Face) -> Card) -> State {
        let (deck, number) = (&self.deck, |face: &&Face| number(face));
        let pile = |faces: &[&Face]| deck.pile(faces.iter().map(number));
        let mover = view.to_move.unwrap_or(0);
        let mut state = State {
            table: view.table.iter().map(number).collect(),
            on_table: pile(&view.table),
            spent: pile(&view.spent),
            mover,
            turns: view.turns,
            has_drawn: view.has_drawn,
            played_food: view.played_food,
            played_action: view.played_action,
            extras: Extras {
                foods: view.extra_foods,
                actions: view.extra_actions,
                granted: view.extras_granted,
            },
            playing: view.playing.as_ref().map(|seen| {
                let (picked, (rival, step, round)) =
                    (seen.picked.iter().map(number), seen.progress);
                Playing { card: number(&seen.card), rival, step, round, picked: picked.collect() }
            }),
            ..State::default()
        };
        let mut unseen = deck.all;
        let in_front = view.players.iter().flat_map(|player| {
            let held = player.hand.as_ref().unwrap_or(&player.shown);
            player.meal.iter().chain(held).chain(&player.peeked)
        });
        let in_kitchen = view.buried.iter().chain(view.glimpsed.iter().map(|it| &it.1));
        let in_play = view.playing.iter().map(|playing| &playing.card);
        let all = in_front.chain(in_kitchen).chain(in_play).chain(&view.table).chain(&view.spent);
        all.for_each(|face| unseen.remove(deck.run(number(face))));
        let mut unseen = deck.cards(unseen);
        for (seat, seen) in (0..).zip(&view.players) {
            let held = seen.hand.as_ref().unwrap_or(&seen.shown).iter().chain(&seen.peeked);
            let known = deck.pile(held.map(number));
            let mut player = Player {
                hand: known,
                shown: pile(&seen.shown),
                meal: pile(&seen.meal),
                tastes: seen.tastes,
                wild: seen.wild,
                is_shielded: seen.is_shielded,
                is_skipped: seen.is_skipped,
            };
            let guessed = unseen.by_ref().take((seen.hand_size - known.len()) as usize);
            guessed.for_each(|card| player.hand.add(deck.run(card)));
            *state.player_mut(seat) = player;
            if !seen.peeked.is_empty() {
                state.set_peek(seat, mover, known);
            }
        }
        let buried = view.buried.iter().map(number).map(Slot::face_up);
        state.kitchen = buried.chain(unseen.map(Slot::face_down)).collect();
        for (above, face) in &view.glimpsed {
            let slot = Slot { card: number(face), seen: Seen::only(mover) };
            state.kitchen.insert(state.kitchen.len() - above, slot);
        }
        state
    }
}
