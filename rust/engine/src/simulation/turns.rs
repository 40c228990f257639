//! Plays one simulated game of turns.

use super::{Run, Scratch, Watch};
use crate::session::Move;
use crate::{Chance, Level, MAX_SEATS, Outcome, Playable, Seat, Silent, Status, Viewer};

/// Winners and starters are places in the player list, and -1 is nobody.
pub const FIGURES: [&str; 8] = [
    "winner",
    "winner_seat",
    "winner_turn_order",
    "starter",
    "decisions",
    "turn_limit_hit",
    "lead_changes",
    "draw",
];

struct Played {
    outcome: Outcome,
    starter: Seat,
    decisions: i64,
    lead_changes: i64,
}

impl<G: Playable> Run<'_, G> {
    /// Plays a game to its end. `act` is told the mover, and whether they made the last move too.
    #[inline(always)]
    fn play_out(
        &self,
        state: &mut G::State,
        mut act: impl FnMut(&mut G::State, Seat, bool),
    ) -> Played {
        let game = &self.setup.game;
        let starter = if let Status::Turn(seat) = game.status(state) { seat } else { 0 };
        let (mut mover, mut leader, mut lead_changes, mut decisions) = (starter, None, 0, 0);
        loop {
            let status = game.status(state);
            let is_same_turn = status == Status::Turn(mover);
            if !is_same_turn {
                let ahead = game.leader(state).or(leader);
                lead_changes += i64::from(leader.is_some() && ahead != leader);
                leader = ahead;
            }
            mover = match status {
                Status::Turn(seat) => seat,
                Status::Over(outcome) => {
                    return Played { outcome, starter, decisions, lead_changes };
                }
                Status::Running => unreachable!("a game with turns has no clock"),
            };
            act(state, mover, is_same_turn);
            decisions += 1;
        }
    }

    /// Chooses for the bots of these levels, each of which sees only its own view.
    fn bots(
        &self,
        levels: [Level; MAX_SEATS],
        mut random: Chance,
    ) -> impl FnMut(&G::State, Seat, bool) -> G::Action {
        let (game, mut planned, mut listed) =
            (&self.setup.game, Vec::new().into_iter(), Vec::new());
        move |state, mover, is_same_turn| {
            let level = levels[usize::from(mover) % MAX_SEATS];
            if level == Level::Random {
                // A seat's legal actions are part of what it knows, so this needs no view.
                return game.any_action(state, mover, &mut listed, &mut random);
            }
            let is_legal = |&action: &_| is_same_turn && game.check(state, mover, action).is_ok();
            planned.next().filter(is_legal).unwrap_or_else(|| {
                let view = game.view(state, Viewer::Seat(mover));
                let decision = game.decide(level, &view, self.setup.budget(self.halt), &mut random);
                planned = decision.then.into_iter();
                decision.action.expect("the mover has a move")
            })
        }
    }

    pub(super) fn play_in_turns(
        &self,
        number: u64,
        state: &mut G::State,
        chance: &mut Chance,
        watch: &mut Watch<G>,
        scratch: &mut Scratch<G>,
        mut record: impl FnMut(Move<G::Action>),
    ) {
        let level = |seat| self.bots[self.place(number, seat as Seat)].level;
        let (game, mut random) = (&self.setup.game, Chance::stream(self.seed_of(number), 0));
        let played = if let Some(given) = scratch.given {
            let mut moves = given.moves.iter();
            self.play_out(state, |state, _, _| {
                game.apply(state, moves.next().expect("it was played out").2, chance, watch);
            })
        } else if self.bots.iter().all(|bot| bot.level == Some(Level::Random)) {
            // This loop of its own lets the compiler join each choice to what it does.
            self.play_out(
                state,
                #[inline(always)]
                |state, mover, _| {
                    let picker = (mover, &mut scratch.listed, &mut random);
                    record((0, mover, game.apply_any(state, picker, chance, watch)));
                },
            )
        } else {
            let levels = std::array::from_fn(|seat| level(seat).unwrap_or(Level::Random));
            let mut choose = self.bots(levels, random);
            self.play_out(state, |state, mover, is_same_turn| {
                let action = choose(state, mover, is_same_turn);
                record((0, mover, action));
                game.apply(state, action, chance, watch);
            })
        };
        let Played { outcome, starter, decisions, lead_changes } = played;
        let (winner, seats) = (outcome.sole_winner(), self.setup.seats);
        scratch.figures.extend([
            winner.map_or(-1, |seat| self.place(number, seat) as i64),
            winner.map_or(-1, i64::from),
            winner.map_or(-1, |seat| ((seat + seats - starter) % seats).into()),
            self.place(number, starter) as i64,
            decisions,
            outcome.at_limit.into(),
            lead_changes,
            winner.is_none().into(),
        ]);
    }

    /// Adds the figures of the further games that the trial asks for.
    #[inline]
    pub(super) fn probe(&self, number: u64, figures: &mut Vec<i64>) {
        let winner = |levels, stream: u64| {
            let (mut state, mut chance) =
                (self.deal(number).0, Chance::stream(self.seed_of(number), stream));
            self.setup.game.reshuffle(&mut state, &mut chance);
            let mut choose = self.bots(levels, Chance::new(chance.bits()));
            let played = self.play_out(&mut state, |state, mover, is_same_turn| {
                let action = choose(state, mover, is_same_turn);
                self.setup.game.apply(state, action, &mut chance, &mut Silent);
            });
            played.outcome.sole_winner()
        };
        let mut levels = [Level::Medium; MAX_SEATS];
        if self.trial.rematch {
            let first = winner(levels, 1);
            figures.push((first.is_some() && first == winner(levels, 2)).into());
        }
        if self.trial.skill {
            let seat = (number % u64::from(self.setup.seats)) as Seat;
            levels[usize::from(seat)] = Level::Hard;
            figures.push((winner(levels, 3) == Some(seat)).into());
        }
    }
}
