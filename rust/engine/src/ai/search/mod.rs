//! The hard bot's search for games with hidden cards, which ends in playouts.

mod halving;
mod playout;

use crate::{Budget, Chance, Decision, Game, Seat, Status};

/// What a turn-based game adds to be searched.
pub trait Search: Game {
    /// A cache that `habit` keeps from one step of a playout to the next.
    type Memo: Default;

    /// The number of players.
    fn seats(&self) -> Seat;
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
}

/// The best action for the seat to move in `root`, a position made from that seat's view.
pub fn best<G: Search>(
    game: &G,
    root: &G::State,
    budget: Budget,
    chance: &mut Chance,
) -> Decision<G::Action> {
    let Status::Turn(seat) = game.status(root) else { return Decision::after(0, None) };
    Decision::now(halving::search(game, root, seat, budget, chance))
}

/// A uniformly random legal action for the seat to move.
pub fn any<G: Search>(game: &G, root: &G::State, chance: &mut Chance) -> Decision<G::Action> {
    let Status::Turn(seat) = game.status(root) else { return Decision::after(0, None) };
    Decision::now(game.any_action(root, seat, &mut Vec::new(), chance))
}
