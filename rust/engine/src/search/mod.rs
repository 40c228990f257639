//! The hard bot's search, and the judging of moves for a review. Both ways of searching end in
//! playouts: `halving` suits hidden cards, and `tree` suits a position that all can see.

mod halving;
mod playout;
mod tree;

use crate::{Budget, Chance, Decision, Game, MAX_SEATS, Seat, Status, Viewer};

/// What a turn-based game adds to be searched.
pub trait Search: Game {
    /// Whether nothing is hidden, so that a tree can grow from `plans` and `key`.
    const IS_OPEN: bool = false;
    /// Working that `habit` keeps from one step of a playout to the next.
    type Memo: Default;

    /// The number of players.
    fn seats(&self) -> Seat;
    /// A position that fits a view, with the hidden cards placed in a fixed way.
    fn suppose(&self, view: &Self::View<'_>) -> Self::State;
    /// Rearranges at random what `seat` can't see.
    fn redeal(&self, _: &mut Self::State, _seat: Seat, _: &mut Chance) {}
    /// A quick, sensible move that uses only what `seat` can see.
    fn habit(
        &self,
        state: &Self::State,
        seat: Seat,
        memo: &mut Self::Memo,
        chance: &mut Chance,
    ) -> Self::Action;
    /// Runs of actions for the seat to move that are worth weighing as wholes, such as the steps
    /// of a walk.
    fn plans(&self, _: &Self::State, _: &mut Chance) -> Vec<Plan<Self::Action>> {
        Vec::new()
    }
    /// A number that names a position, or `None` if its choice can be left to habit.
    fn key(&self, _: &Self::State) -> Option<u64> {
        None
    }
}

/// A run of actions by one seat.
pub struct Plan<A> {
    /// At least one.
    pub actions: Vec<A>,
    /// What it seems to add to the chance of winning, at a glance.
    pub promise: f32,
}

/// What a search found.
struct Finding<A> {
    action: A,
    win_chance: f32,
    played_out: u64,
}

/// A review's opinion of one move.
pub struct Judgement<A> {
    /// Each seat's chance of winning before the move, with every card face up.
    pub chances: Vec<f32>,
    /// The hard bot's choice from the mover's view.
    pub best: A,
    /// The chance of winning that the move gave up, from the mover's view.
    pub cost: f32,
}

fn find<G: Search>(
    game: &G,
    root: &G::State,
    seat: Seat,
    budget: Budget,
    chance: &mut Chance,
) -> Finding<G::Action> {
    if G::IS_OPEN {
        tree::search(game, root, seat, None, budget, chance)
    } else {
        halving::search(game, root, seat, budget, chance)
    }
}

/// The best action for the seat to move in `view`.
pub fn best<G: Search>(
    game: &G,
    view: &G::View<'_>,
    budget: Budget,
    chance: &mut Chance,
) -> Decision<G::Action> {
    let root = game.suppose(view);
    let Status::Turn(seat) = game.status(&root) else { return Decision::after(0, None) };
    let Finding { action, win_chance, played_out } = find(game, &root, seat, budget, chance);
    Decision { win_chance: Some(win_chance), played_out, ..Decision::now(action) }
}

/// A uniformly random legal action for the seat to move in `view`.
pub fn any<G: Search>(game: &G, view: &G::View<'_>, chance: &mut Chance) -> Decision<G::Action> {
    let root = game.suppose(view);
    let Status::Turn(seat) = game.status(&root) else { return Decision::after(0, None) };
    let mut actions = Vec::new();
    game.legal_actions(&root, seat, &mut actions);
    Decision::now(chance.pick(&actions))
}

/// Weighs the move `played` in `state` against the hard bot's choice.
pub fn judge<G: Search>(
    game: &G,
    state: &G::State,
    played: G::Action,
    budget: Budget,
    chance: &mut Chance,
) -> Option<Judgement<G::Action>> {
    let Status::Turn(seat) = game.status(state) else { return None };
    let root = game.suppose(&game.view(state, Viewer::Seat(seat)));
    let best = find(game, &root, seat, budget, chance).action;
    // Fresh playouts, since the search's own figure for its winner is flattered by luck.
    let [better, worse] = match [best, played] {
        _ if best == played => [0.0; 2],
        pair if G::IS_OPEN => pair.map(|first| {
            tree::search(game, &root, seat, Some(first), budget.of(2 * budget.playouts), chance)
                .win_chance
        }),
        pair => {
            halving::win_chances(game, &root, seat, pair, budget.of(budget.playouts / 2), chance)
        }
    };
    let tries = (budget.playouts / 4).max(1);
    let mut chances = vec![0.0; game.seats().into()];
    for _ in budget.of(tries).count_down() {
        let mut world = state.clone();
        // Nobody sits in this seat, so every hand stays as it is and only the deck is shuffled.
        game.redeal(&mut world, MAX_SEATS as Seat, chance);
        let ending = playout::play_out(game, &mut world, &mut Chance::new(chance.bits()), chance);
        chances
            .iter_mut()
            .zip(ending.shares)
            .for_each(|(total, share)| *total += share / tries as f32);
    }
    Some(Judgement { chances, best, cost: (better - worse).max(0.0) })
}
