//! A position that a test can set up by hand, with loaded dice.

use kitchen_engine::conformance::setup;
use kitchen_engine::{Chance, Game, Playable, Seat, Status};
use proptest::test_runner::{Config, RngSeed};

pub struct Position<G: Game> {
    pub game: G,
    pub state: G::State,
    pub chance: Chance,
    pub log: Vec<G::Event>,
}

impl<G: Playable> Position<G> {
    pub fn new(pack: &str, rules: &[(&str, &str)], seats: Seat, seed: u64) -> Self {
        let game = setup::<G>(pack, rules, seats).game;
        let (mut chance, mut log) = (Chance::new(seed), Vec::new());
        Self { state: game.start(&mut chance, &mut log), game, chance, log }
    }

    /// Makes these the next faces rolled.
    pub fn load_dice(&mut self, faces: &[u8]) {
        let rolls_them = |chance: &Chance| {
            let mut chance = chance.clone();
            faces.iter().all(|&face| chance.die() == face)
        };
        self.chance = (0..u64::MAX).map(Chance::new).find(rolls_them).unwrap();
    }

    #[track_caller]
    pub fn play_as(&mut self, seat: Seat, action: G::Action) {
        self.game.check(&self.state, seat, action).unwrap();
        self.game.apply(&mut self.state, action, &mut self.chance, &mut self.log);
    }

    #[track_caller]
    pub fn mover(&self) -> Seat {
        let Status::Turn(seat) = self.game.status(&self.state) else { panic!("nobody is to move") };
        seat
    }

    #[track_caller]
    pub fn play(&mut self, action: G::Action) {
        self.play_as(self.mover(), action);
    }

    /// The rule that forbids the mover an action.
    #[track_caller]
    pub fn refusal(&self, action: G::Action) -> &'static str {
        self.game.check(&self.state, self.mover(), action).expect_err("it is allowed").rule
    }

    pub fn legal(&self) -> Vec<G::Action> {
        let mut actions = Vec::new();
        self.game.legal_actions(&self.state, self.mover(), &mut actions);
        actions
    }

    /// `None` until the game is over.
    pub fn winners(&self) -> Option<Vec<Seat>> {
        let Status::Over(outcome) = self.game.status(&self.state) else { return None };
        Some(outcome.seats().collect())
    }
}

/// A `proptest` configuration that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
