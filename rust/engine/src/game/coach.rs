//! The ability to coach: whole moves, each with its chance of winning and a reason.

use std::ops::Range;

use serde::Serialize;

use crate::{Budget, Chance, Game, Playable, Seat, Session, Status, Viewer, setup};

/// How many moves a coach shows.
pub const SHOWN: usize = 3;

/// What a game with turns adds for hints and reviews.
pub trait Coach: Game {
    /// Only [`lacks!`](crate::lacks) makes this false.
    const HAS_COACH: bool = true;

    /// An opinion of the mover's view, and of the whole move `played` if it is not empty.
    fn advise(
        &self,
        view: &Self::View<'_>,
        played: &[Self::Action],
        names: &[String],
        budget: Budget,
        chance: &mut Chance,
    ) -> Option<Advice<Self::Action>>;
    /// The mover's action, if only one is sensible, so that a person need not be asked.
    fn obvious(&self, _: &Self::State) -> Option<Self::Action> {
        None
    }
    /// Whether an action, which led to this position with the same mover, ended a whole move.
    fn ends_a_move(&self, _: Self::Action, _: &Self::State) -> bool {
        true
    }
}

/// A whole move with its evaluation, such as a walk, or a turn's plays and its discard.
#[derive(Clone, Debug, Serialize)]
pub struct Weighed<A> {
    /// The move's actions, in order. A failed roll may cut them short.
    pub actions: Vec<A>,
    /// The mover's chance of winning after it.
    pub chance: f32,
    /// The move in words.
    pub words: String,
    /// What in the position makes it good or bad.
    pub reason: String,
}

/// A coach's opinion of a position, from the mover's view alone.
#[derive(Clone, Debug)]
pub struct Advice<A> {
    /// Up to `SHOWN` moves that really differ, the best first.
    pub best: Vec<Weighed<A>>,
    /// The move that was asked about.
    pub played: Option<Weighed<A>>,
}

/// A coach's opinion of a move in a record.
pub struct Verdict<A> {
    /// The numbers of its actions.
    pub span: Range<usize>,
    /// Who played it.
    pub seat: Seat,
    /// The advice for that position, with the recorded move as its `played`.
    pub advice: Advice<A>,
}

impl<G: Playable> Session<G> {
    /// The best moves for the seat to move, and how `played` compares with them.
    pub fn advise(&self, played: &[G::Action], budget: Budget) -> Option<Advice<G::Action>> {
        let Status::Turn(seat) = self.status() else { return None };
        self.setup.game.advise(
            &self.view(Viewer::Seat(seat)),
            played,
            &setup::titles(&self.players),
            budget,
            &mut Chance::stream(self.seed, self.moves.len() as u64),
        )
    }

    /// Judges the whole move that starts with the action of this number.
    pub fn judge(&self, first: usize, budget: Budget) -> Option<Verdict<G::Action>> {
        let &(_, seat, _) = self.moves.get(first)?;
        let mut before = self.restarted();
        before.seek(self, first);
        let (mut after, mut played) = (before.clone(), Vec::new());
        for &(_, _, action) in &self.moves[first..] {
            after.seek(self, after.position() + 1);
            played.push(action);
            if after.status() != Status::Turn(seat)
                || self.setup.game.ends_a_move(action, &after.state)
            {
                break;
            }
        }
        Some(Verdict {
            span: first..after.position(),
            seat,
            advice: before.advise(&played, budget)?,
        })
    }
}
