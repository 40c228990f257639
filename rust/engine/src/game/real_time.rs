//! The ability to play against a clock, with every seat acting at once.

use crate::{Chance, Decision, Game, Level, Log, Portable, Seat};

/// What a game adds to be played in real time.
pub trait RealTime: Game {
    /// Only [`lacks!`](crate::lacks) makes this false.
    const REAL_TIME: bool = true;
    /// What a bot remembers from one look to the next.
    type Mind: Default + Portable;

    /// Lets 10 ms pass.
    fn tick(&self, state: &mut Self::State, chance: &mut Chance, log: &mut impl Log<Self::Event>);
    /// A bot's choice, from its seat's view and what it remembers of earlier ones.
    fn react(
        &self,
        level: Level,
        view: &Self::View<'_>,
        mind: &mut Self::Mind,
        chance: &mut Chance,
    ) -> Decision<Self::Action>;
    /// Whether an action is among a seat's keys, legal now or not.
    fn is_key_of(&self, _: Seat, _: Self::Action) -> bool {
        true
    }
    /// An id for each piece that is visibly at rest, such as a landed die. A guest's late tap may
    /// not undo such a landing.
    fn at_rest(&self, _: &Self::State) -> Vec<u32> {
        Vec::new()
    }
}
