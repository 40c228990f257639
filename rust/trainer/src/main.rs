//! Trains a game's network by self-play, from random weights. Given boards, it goes on from the
//! weights in the file instead. The same arguments give the same file on any number of threads.

mod fit;
mod packs;

use std::collections::{BTreeMap, VecDeque};
use std::process::ExitCode;

use kitchen_engine::ai::network::{Example, Net, SelfPlay};
use kitchen_engine::{Chance, Setup};
use kitchen_games::PointChef;
use rayon::prelude::*;

use fit::Learner;

const USAGE: &str = "Usage: kitchen-trainer point-chef|takeout ROUNDS SEED FILE [BOARD.toml ...]";
const PACKS_A_ROUND: usize = 32;
/// A round's examples stay in the training pool for this many rounds.
const ROUNDS_KEPT: usize = 12;
const FIRST_RATE: f32 = 0.002;
const LAST_RATE: f32 = 0.00005;

struct Schedule {
    rounds: u32,
    seed: u64,
    games_a_pack: usize,
    /// How often each example is learned from, on average.
    passes: usize,
}

fn train<G: SelfPlay>(
    make: impl Fn(&mut Chance) -> G + Sync,
    from: Option<Net>,
    schedule: &Schedule,
) -> Net {
    let mut chance = Chance::new(schedule.seed);
    let mut learner = Learner::new(make(&mut chance).inputs(), &mut chance);
    if let Some(net) = from {
        learner.net = net;
    }
    let mut kept: VecDeque<Vec<Example>> = VecDeque::new();
    for round in 0..schedule.rounds {
        let (net, seeds) = (learner.net.clone(), [(); PACKS_A_ROUND].map(|()| chance.bits()));
        let play = |&seed: &u64| {
            let mut chance = Chance::new(seed);
            let game = make(&mut chance);
            (0..schedule.games_a_pack).flat_map(|_| game.practise(&net, &mut chance)).collect()
        };
        let rate = LAST_RATE
            + (FIRST_RATE - LAST_RATE) * (1.0 - round as f32 / schedule.rounds as f32).powi(2);
        let pool: Vec<_> = kept.iter().flatten().collect();
        let drawn = schedule.passes * kept.back().map_or(0, Vec::len);
        let examples: Vec<_> = (0..drawn).map(|_| chance.pick(&pool)).collect();
        let (error, played) = rayon::join(
            || learner.fit(&examples, rate),
            || seeds.par_iter().with_max_len(1).map(play).collect::<Vec<Vec<Example>>>(),
        );
        kept.push_back(played.into_iter().flatten().collect());
        kept.drain(..kept.len().saturating_sub(ROUNDS_KEPT));
        if round % 50 == 1 {
            let each = drawn / schedule.passes / PACKS_A_ROUND / schedule.games_a_pack;
            eprintln!("round {round}: error {error:.4}, {each} positions a game");
        }
    }
    learner.net
}

fn read_board(file: &str) -> Result<String, Box<dyn std::error::Error>> {
    let text = std::fs::read_to_string(file)?;
    Setup::<PointChef>::new(&text, &BTreeMap::new(), 2)?;
    Ok(text)
}

fn run(arguments: &[String]) -> Result<(), Box<dyn std::error::Error>> {
    let [game, rounds, seed, file, boards @ ..] = arguments else { return Err(USAGE.into()) };
    let (rounds, seed) = rounds.parse().ok().zip(seed.parse().ok()).ok_or(USAGE)?;
    let on_boards = Schedule { rounds, seed, games_a_pack: 4, passes: 6 };
    let net = match (game.as_str(), boards) {
        ("point-chef", []) => train(packs::point_chef, None, &on_boards),
        ("point-chef", _) => {
            let from = std::fs::read(file).map_err(|error| format!("{file}: {error}"))?;
            let boards = boards
                .iter()
                .map(|board| read_board(board).map_err(|error| format!("{board}: {error}")));
            let boards = boards.collect::<Result<Vec<_>, _>>()?;
            train(
                |chance| packs::point_chef_on(&boards, chance),
                Some(Net::from_bytes(&from)),
                &on_boards,
            )
        }
        ("takeout", []) => {
            train(packs::takeout, None, &Schedule { games_a_pack: 16, passes: 2, ..on_boards })
        }
        _ => return Err(USAGE.into()),
    };
    std::fs::write(file, net.to_bytes()).map_err(|error| format!("{file}: {error}").into())
}

fn main() -> ExitCode {
    run(&std::env::args().skip(1).collect::<Vec<_>>()).map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    fn repeats<G: SelfPlay>(make: fn(&mut Chance) -> G) {
        let trained = |seed, threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| {
                train(make, None, &Schedule { rounds: 2, seed, games_a_pack: 1, passes: 1 })
            })
        };
        let net = trained(1, 1);
        assert!(net == trained(1, 3) && net != trained(2, 2));
    }

    #[test]
    fn a_seed_gives_the_same_weights_on_any_number_of_threads() {
        repeats(packs::point_chef);
        repeats(packs::takeout);
    }
}
