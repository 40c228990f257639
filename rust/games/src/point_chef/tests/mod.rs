mod bots;
mod odds;
mod properties;
mod reasons;
mod rules;

use super::PointChef;
use super::action::Action;
use super::state::{Space, Worker, bit, each};
use crate::position::Position;

const BOARD: &str = r"
game = 'point-chef'
board = '''
1-o-o-o-o-o-o-o-o-o-o-2
  | | | | | | | | | |
  o-o-o-o-o-o-o-o-o-o
  | | | | | | | | | |
B-o-o-o-o-o-o-o-o-o-o-A
'''";

type Floor = Position<PointChef>;

/// Player 1 is to move. Each worker is its kind and its space.
fn floor(mine: &[(Worker, &str)], theirs: &[(Worker, &str)], spills: &[&str]) -> Floor {
    Floor::on(BOARD, mine, theirs, spills)
}

impl Floor {
    fn on(
        board: &str,
        mine: &[(Worker, &str)],
        theirs: &[(Worker, &str)],
        spills: &[&str],
    ) -> Self {
        let mut floor = Self::new(board, &[], 2, 0);
        floor.state.mover = 0;
        for (side, workers) in [mine, theirs].into_iter().enumerate() {
            for &(worker, name) in workers {
                let space = floor.at(name);
                let side = &mut floor.state.sides[side];
                side.put(worker, space);
                side.supply[worker as usize] -= 1;
                side.out += 1;
            }
        }
        floor.state.spills = spills.iter().map(|name| bit(floor.at(name))).sum();
        floor
    }

    fn at(&self, name: &str) -> Space {
        self.game.board.spaces.iter().position(|space| space.name == name).unwrap() as Space
    }

    fn step(&self, from: &str, to: &str) -> Action {
        Action::Step { from: self.at(from), to: self.at(to) }
    }

    fn fight(&self, from: &str, to: &str) -> Action {
        Action::Fight { from: self.at(from), to: self.at(to) }
    }

    /// Steps along spaces named as in "b1 c1 d1", with these dice to come.
    #[track_caller]
    fn walk(&mut self, path: &str, dice: &[u8]) {
        self.load_dice(dice);
        let names: Vec<_> = path.split(' ').collect();
        for pair in names.windows(2) {
            self.play(self.step(pair[0], pair[1]));
        }
    }

    fn names(&self, spaces: u64) -> Vec<&str> {
        each(spaces).map(|space| self.game.board.name(space)).collect()
    }

    fn workers(&self, side: usize) -> Vec<&str> {
        self.names(self.state.sides[side].workers)
    }

    fn spills(&self) -> Vec<&str> {
        self.names(self.state.spills)
    }
}
