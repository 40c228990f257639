//! The ability to coach: whole moves, each with its chance of winning and a reason.

use std::ops::Range;

use serde::Serialize;

use super::reasons::Case;
use crate::{Budget, Chance, Game, MAX_SEATS, Playable, Seat, Session, Status, Viewer, setup};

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
    /// How many times a review plays an action again, to find the mean of what could have come.
    const LUCK_SAMPLES: u32 = 1;
    /// The sorts of move that a bot can be given a [`Leaning`](crate::Leaning) for or against.
    const SORTS: &'static [&'static str] = &[];

    /// Each seat's chance of winning an unfinished game, at a glance, for measuring luck.
    fn chances(&self, _: &Self::State) -> [f32; MAX_SEATS] {
        [0.0; MAX_SEATS]
    }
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
    /// What it wins or risks that the best move doesn't or, for that one, the next best.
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

impl<A> Advice<A> {
    /// Gives each move its reason. `best` is in order, and is not empty.
    pub fn explained(best: Vec<(Weighed<A>, Case)>, played: Option<(Weighed<A>, Case)>) -> Self {
        let reason = |(own, case): &(Weighed<A>, Case)| {
            let is_best = own.words == best[0].0.words || own.chance >= best[0].0.chance;
            let mut others = best.iter().filter(|other| other.0.words != own.words);
            let whose = if is_best { "the next best" } else { "the best move" };
            others.next().map_or_else(
                || "No other move comes to anything different.".into(),
                |(other, its_case)| case.compared_with(its_case, own.chance - other.chance, whose),
            )
        };
        let reasons: Vec<_> = best.iter().chain(&played).map(reason).collect();
        let count = best.len();
        let mut all = best
            .into_iter()
            .chain(played)
            .zip(reasons)
            .map(|((it, _), reason)| Weighed { reason, ..it });
        Self { best: all.by_ref().take(count).collect(), played: all.next() }
    }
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
