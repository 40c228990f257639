//! Sequential halving over imagined worlds. Every action meets the same hidden cards and the same
//! luck, which then cancels out between them, and the worse half is dropped after each round.

use super::Search;
use super::playout::play_out;
use crate::{Budget, Chance, Seat, Silent};

struct Candidate<A> {
    action: A,
    score: f32,
}

/// Tries each candidate in the same `worlds`.
fn compare<G: Search>(
    game: &G,
    root: &G::State,
    seat: Seat,
    candidates: &mut [Candidate<G::Action>],
    worlds: Budget,
    chance: &mut Chance,
) {
    for _ in worlds.count_down() {
        let mut world = root.clone();
        game.redeal(&mut world, seat, chance);
        let luck = (Chance::new(chance.bits()), Chance::new(chance.bits()));
        for candidate in &mut *candidates {
            let (mut state, (mut dice, mut random)) = (world.clone(), luck.clone());
            game.apply(&mut state, candidate.action, &mut dice, &mut Silent);
            let ending = play_out(game, &mut state, &mut dice, &mut random);
            candidate.score += ending.score(seat);
        }
    }
}

pub fn search<G: Search>(
    game: &G,
    root: &G::State,
    seat: Seat,
    budget: Budget,
    chance: &mut Chance,
) -> G::Action {
    let mut actions = Vec::new();
    game.legal_actions(root, seat, &mut actions);
    // The sorts are stable, so the `habit` move wins a tie.
    let habit = game.habit(root, seat, &mut G::Memo::default(), chance);
    actions.sort_by_key(|&action| action != habit);
    let mut field: Vec<_> =
        actions.into_iter().map(|action| Candidate { action, score: 0.0 }).collect();
    let rounds = field.len().next_power_of_two().ilog2();
    for _ in 0..rounds {
        let worlds = budget.of(budget.playouts / rounds / field.len() as u32);
        compare(game, root, seat, &mut field, worlds, chance);
        field.sort_by(|a, b| b.score.total_cmp(&a.score));
        field.truncate(field.len().div_ceil(2));
    }
    field[0].action
}
