//! Made-up boards and decks, so that what the networks learn carries to users' packs.

use std::collections::BTreeMap;

use kitchen_engine::{Chance, Game, Setup};
use kitchen_games::{PointChef, Takeout, made_up_deck};

/// Each rule takes one of its values, `percent` times in a hundred.
fn house_rules(odd: &[(&str, &[&str], usize)], chance: &mut Chance) -> BTreeMap<String, String> {
    let mut rules = BTreeMap::new();
    for &(key, values, percent) in odd {
        if chance.percent(percent) {
            rules.insert(key.into(), chance.pick(values).into());
        }
    }
    rules
}

/// Generates packs until one passes the game's own checks, and returns that game.
fn first_sound<G: Game>(
    mut pack: impl FnMut(&mut Chance) -> String,
    rules: &BTreeMap<String, String>,
    seats: usize,
    chance: &mut Chance,
) -> G {
    loop {
        if let Ok(setup) = Setup::<G>::new(&pack(chance), rules, seats) {
            return setup.game;
        }
    }
}

/// A grid with holes, the same for both sides: mirrored, or turned half way round.
fn board(chance: &mut Chance) -> String {
    let (columns, rows) = (8 + chance.below(6), chance.pick(&[3, 4, 4, 5, 5, 5, 6, 6]));
    let (width, height, is_turned) = (2 * columns - 1, 2 * rows - 1, chance.percent(50));
    let twin = |(x, y): (usize, usize)| (width - 1 - x, if is_turned { height - 1 - y } else { y });
    let (holes, slants) =
        (chance.pick(&[0, 5, 8, 12, 16, 25]), chance.pick(&[0, 0, 30, 70, 100, 100]));
    let gaps = chance.pick(&[0, 0, 0, 5, 20]);
    let mut cells = vec![vec![' '; width]; height];
    let half: Vec<_> = (0..columns).flat_map(|x| (0..height).map(move |y| (x, y))).collect();
    let put = |cells: &mut [Vec<char>], at: (usize, usize), mark, twin_mark| {
        (cells[at.1][at.0], cells[twin(at).1][twin(at).0]) = (mark, twin_mark);
    };
    for &at in half.iter().filter(|(x, y)| x % 2 == 0 && y % 2 == 0) {
        let mark = if chance.percent(holes) { ' ' } else { 'o' };
        put(&mut cells, at, mark, mark);
    }
    for (mark, twin_mark) in [('1', '2'), ('B', 'A')] {
        let at = (2 * chance.pick(&[0, 0, 0, 1, 1, 2]), 2 * chance.below(rows));
        put(&mut cells, at, mark, twin_mark);
    }
    for &(x, y) in &half {
        let joins =
            |a: (usize, usize), b: (usize, usize)| cells[a.1][a.0] != ' ' && cells[b.1][b.0] != ' ';
        let (mark, mirrored) = match (x % 2, y % 2) {
            (1, 0) if joins((x - 1, y), (x + 1, y)) && !chance.percent(gaps / 2) => ('-', '-'),
            (0, 1) if joins((x, y - 1), (x, y + 1)) && !chance.percent(gaps) => ('|', '|'),
            (1, 1) if chance.percent(slants) => {
                match (joins((x - 1, y - 1), (x + 1, y + 1)), joins((x + 1, y - 1), (x - 1, y + 1)))
                {
                    (true, true) => ('X', 'X'),
                    (true, false) => ('\\', '/'),
                    (false, true) => ('/', '\\'),
                    (false, false) => continue,
                }
            }
            _ => continue,
        };
        put(&mut cells, (x, y), mark, if is_turned { mark } else { mirrored });
    }
    let rows: Vec<String> = cells.iter().map(|row| row.iter().collect()).collect();
    format!("game = 'point-chef'\nboard = '''\n{}\n'''", rows.join("\n"))
}

pub fn point_chef(chance: &mut Chance) -> PointChef {
    let odd: [(_, &[_], _); 5] = [
        ("meals", &["1", "2", "4", "5"], 10),
        ("head_chef", &["jumpable"], 8),
        ("lost_workers", &["return"], 8),
        ("spills", &["mopped"], 8),
        ("handicap", &["head-chef", "bartender", "waiter"], 25),
    ];
    first_sound(board, &house_rules(&odd, chance), 2, chance)
}

/// One of some real boards, or as often a made-up one.
pub fn point_chef_on(boards: &[String], chance: &mut Chance) -> PointChef {
    if chance.percent(45) {
        return point_chef(chance);
    }
    let odd: [(_, &[_], _); 1] =
        [("handicap", &["head-chef", "head-chef", "bartender", "waiter"], 35)];
    let rules = house_rules(&odd, chance);
    first_sound(|chance| boards[chance.below(boards.len())].clone(), &rules, 2, chance)
}

pub fn takeout(chance: &mut Chance) -> Takeout {
    let rules = house_rules(&[("hand_size", &["2", "3", "4", "6", "7", "8"], 12)], chance);
    let inventions = if chance.percent(50) { 0 } else { 2 + chance.below(7) };
    first_sound(
        |chance| made_up_deck(inventions, chance),
        &rules,
        chance.pick(&[2, 2, 2, 2, 2, 2, 3, 4]),
        chance,
    )
}
