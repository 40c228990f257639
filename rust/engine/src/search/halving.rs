//! Sequential halving over imagined worlds. Every action meets the same hidden cards and the same
//! luck, which then cancels out between them, and the worse half is dropped after each round.

use super::playout::play_out;
use super::{Finding, Search};
use crate::{Budget, Chance, Seat, Silent};

struct Candidate<A> {
    action: A,
    tries: u32,
    wins: f32,
    score: f32,
}

impl<A> Candidate<A> {
    fn new(action: A) -> Self {
        Self { action, tries: 0, wins: 0.0, score: 0.0 }
    }

    fn win_chance(&self) -> f32 {
        self.wins / self.tries as f32
    }
}

/// Tries each candidate in the same `worlds`, and returns the decisions played out.
fn compare<G: Search>(
    game: &G,
    root: &G::State,
    seat: Seat,
    candidates: &mut [Candidate<G::Action>],
    worlds: Budget,
    chance: &mut Chance,
) -> u64 {
    let mut played_out = 0;
    for _ in worlds.count_down() {
        let mut world = root.clone();
        game.redeal(&mut world, seat, chance);
        let luck = (Chance::new(chance.bits()), Chance::new(chance.bits()));
        for candidate in &mut *candidates {
            let (mut state, (mut dice, mut whim)) = (world.clone(), luck.clone());
            game.apply(&mut state, candidate.action, &mut dice, &mut Silent);
            let ending = play_out(game, &mut state, &mut dice, &mut whim);
            candidate.tries += 1;
            candidate.wins += ending.share(seat);
            candidate.score += ending.score(seat);
            played_out += u64::from(ending.decisions + 1);
        }
    }
    played_out
}

pub fn win_chances<G: Search>(
    game: &G,
    root: &G::State,
    seat: Seat,
    actions: [G::Action; 2],
    worlds: Budget,
    chance: &mut Chance,
) -> [f32; 2] {
    let mut pair = actions.map(Candidate::new);
    compare(game, root, seat, &mut pair, worlds, chance);
    pair.map(|candidate| candidate.win_chance())
}

pub fn search<G: Search>(
    game: &G,
    root: &G::State,
    seat: Seat,
    budget: Budget,
    chance: &mut Chance,
) -> Finding<G::Action> {
    let mut actions = Vec::new();
    game.legal_actions(root, seat, &mut actions);
    // The sorts are stable, so habit wins a tie.
    let habit = game.habit(root, seat, &mut G::Memo::default(), chance);
    actions.sort_by_key(|&action| action != habit);
    let mut field: Vec<_> = actions.into_iter().map(Candidate::new).collect();
    // With no choice, only a rough chance of winning is wanted, for a hint.
    let playouts = budget.playouts / if field.len() == 1 { 16 } else { 1 };
    let (rounds, mut played_out) = (field.len().next_power_of_two().ilog2().max(1), 0);
    for _ in 0..rounds {
        let worlds = budget.of(playouts / rounds / field.len() as u32);
        played_out += compare(game, root, seat, &mut field, worlds, chance);
        field.sort_by(|a, b| b.score.total_cmp(&a.score));
        field.truncate(field.len().div_ceil(2));
    }
    Finding { action: field[0].action, win_chance: field[0].win_chance(), played_out }
}
