//! Which loose die should stand for which ingredient. It is never shown to a player.

use arrayvec::ArrayVec;

use crate::dinner_rush::pack::{Ingredient, MAX_STACK, Recipe};
use crate::dinner_rush::pieces::{Dice, Die};

/// For each ingredient, the place of its die.
pub type Match = ArrayVec<Option<usize>, MAX_STACK>;

fn best(wanted: &[Ingredient], dice: &[Die], used: u8) -> (u32, Match) {
    let Some((last, others)) = wanted.split_last() else { return (0, Match::new()) };
    let free = (0..dice.len()).filter(|&at| used >> at & 1 == 0 && dice[at].colour == last.colour);
    let with = |choice: Option<usize>| {
        let (worth, mut found) = best(others, dice, used | choice.map_or(0, |at| 1 << at));
        found.push(choice);
        let own = |at: usize| {
            1000 + 100 * u32::from(last.allows(dice[at].face)) + u32::from(dice[at].face)
        };
        (worth + choice.map_or(0, own), found)
    };
    let skipped = others.iter().any(|other| other.colour == last.colour).then_some(None);
    let choices = free.map(Some).chain(skipped).map(with);
    choices.max_by_key(|&(worth, _)| worth).unwrap_or_else(|| with(None))
}

/// Matches dice to ingredients: the most filled, then the most allowed faces, then the highest sum.
pub fn assign(wanted: &[Ingredient], dice: &[Die]) -> Match {
    best(wanted, dice, 0).1
}

/// Whether exactly these dice, in some order, make the dish.
pub fn makes(recipe: &Recipe, dice: &[Die]) -> bool {
    let stack: Option<Dice> =
        assign(&recipe.stack, dice).iter().map(|&at| Some(dice[at?])).collect();
    stack.is_some_and(|stack| stack.len() == dice.len() && recipe.fault(&stack).is_none())
}
