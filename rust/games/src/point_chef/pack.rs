//! Reads a board from a picture of it.

use kitchen_engine::pack::{Table, Value, quote};

use super::board::{Board, MAX_SPACES, Place};
use super::state::{Space, Worker};

const MAX_COLUMNS: usize = 13;
const MAX_ROWS: usize = 6;
/// Each mark of a path, and the way that it runs.
const PATHS: [(char, (isize, isize)); 4] =
    [('-', (1, 0)), ('|', (0, 1)), ('\\', (1, 1)), ('/', (-1, 1))];
const MARKS: [char; 5] = ['o', '1', '2', 'a', 'b'];

/// The picture with its margins removed, and the number of blank rows that were above it.
fn trim(text: &str) -> (Vec<Vec<char>>, usize) {
    let plain = |c: char| c.to_ascii_lowercase();
    let lines: Vec<Vec<char>> =
        text.trim_end().lines().map(|line| line.trim_end().chars().map(plain).collect()).collect();
    let blank = lines.iter().take_while(|line| line.is_empty()).count();
    let margin = lines
        .iter()
        .filter_map(|line| line.iter().position(|c| !c.is_whitespace()))
        .min()
        .unwrap_or(0);
    (lines[blank..].iter().map(|line| line.iter().skip(margin).copied().collect()).collect(), blank)
}

struct Picture<'a> {
    value: Value<'a>,
    cells: Vec<Vec<char>>,
    top: usize,
    /// Where each space is.
    marks: Vec<(isize, isize)>,
}

impl Picture<'_> {
    fn at(&self, (x, y): (isize, isize)) -> char {
        *self.cells.get(y as usize).and_then(|row| row.get(x as usize)).unwrap_or(&' ')
    }

    fn problem(&self, (x, y): (isize, isize), message: &str) {
        self.value.problem_in_row(
            self.top + y as usize,
            format!("In column {} of the board: {message}", x + 1),
        );
    }

    /// The space at the end of the path that runs from `cell` in this direction.
    fn follow(
        &self,
        mut cell: (isize, isize),
        mark: char,
        (across, down): (isize, isize),
    ) -> Option<Space> {
        while self.at(cell) == mark || self.at(cell) == 'x' && across * down != 0 {
            cell = (cell.0 + across, cell.1 + down);
        }
        self.marks.iter().position(|&spot| spot == cell).map(|space| space as Space)
    }

    fn read_cell(&self, cell: (isize, isize), board: &mut Board) {
        let mark = self.at(cell);
        let paths: Vec<_> = PATHS
            .iter()
            .filter(|&&(path, (across, down))| path == mark || mark == 'x' && across * down != 0)
            .collect();
        if MARKS.contains(&mark) && (cell.0 % 2 == 1 || cell.1 % 2 == 1) {
            self.problem(
                cell,
                "this space is off the grid. Spaces go in every second column and row.",
            );
        } else if paths.is_empty() && !MARKS.contains(&mark) && mark != ' ' {
            let what = if mark == '\t' { "a tab".into() } else { quote(&mark.to_string()) };
            self.problem(cell, &format!("{what} means nothing. Use o for a space, 1 2 A B, paths - | / \\ X, and blanks."));
        }
        for &(path, (across, down)) in paths {
            let Some((from, to)) = self.follow(cell, path, (-across, -down)).zip(self.follow(
                cell,
                path,
                (across, down),
            )) else {
                self.problem(cell, "this path leads nowhere. Give it a space at each end.");
                continue;
            };
            board.join(from, to);
        }
    }

    fn only(&self, mark: char, what: &str) -> Space {
        let found: Vec<_> =
            (0..).zip(&self.marks).filter(|&(_, &cell)| self.at(cell) == mark).collect();
        if found.len() != 1 {
            let mark = mark.to_ascii_uppercase();
            self.value.problem(format!(
                "The board needs exactly one {mark}, for {what}, and has {}.",
                found.len()
            ));
        }
        found.first().map_or(0, |&(space, _)| space)
    }

    fn check_routes(&self, board: &Board) {
        for (side, customer) in ["A", "B"].into_iter().enumerate() {
            if board.length(side) == u8::MAX {
                let message = format!(
                    "customer {customer} is out of reach of diamond {}. Join them, without going through the other side's diamond or customer.",
                    side + 1
                );
                self.problem(self.marks[usize::from(board.customers[side])], &message);
            }
        }
        let reaches = |side: usize, space: usize| board.distance[side][space] < u8::MAX;
        if board.length(0).max(board.length(1)) < u8::MAX {
            if !(0..self.marks.len()).any(|space| reaches(0, space) && reaches(1, space)) {
                self.value.problem("The two routes never meet. Join them with a path.");
            }
            for space in
                (0..self.marks.len()).filter(|&space| !reaches(0, space) && !reaches(1, space))
            {
                self.problem(
                    self.marks[space],
                    "nobody can reach this space. Join it or remove it.",
                );
            }
        }
    }
}

pub fn read(root: &Table) -> Board {
    let mut board = Board::empty();
    let Some((value, text)) = root.need("board").and_then(|value| Some((value, value.raw()?)))
    else {
        return board;
    };
    let (cells, top) = trim(text);
    let (width, height) = (cells.iter().map(Vec::len).max().unwrap_or(0), cells.len());
    if width >= 2 * MAX_COLUMNS || height >= 2 * MAX_ROWS {
        value.problem(format!("The board is {} by {} spaces, and the limit is {MAX_COLUMNS} by {MAX_ROWS}, to fit the screen.", width.div_ceil(2), height.div_ceil(2)));
        return board;
    }
    let grid = (0..height as isize).flat_map(|y| (0..width as isize).map(move |x| (x, y)));
    let mut picture = Picture { value, cells, top, marks: Vec::new() };
    picture.marks = grid.clone().filter(|&cell| MARKS.contains(&picture.at(cell))).collect();
    if picture.marks.len() > MAX_SPACES {
        value.problem(format!(
            "The board has {} spaces, and the limit is {MAX_SPACES}. Remove some.",
            picture.marks.len()
        ));
        return board;
    }
    grid.for_each(|cell| picture.read_cell(cell, &mut board));
    board.diamonds =
        [picture.only('1', "player 1's diamond"), picture.only('2', "player 2's diamond")];
    board.customers =
        [picture.only('a', "player 1's customer"), picture.only('b', "player 2's customer")];
    let place = |&(x, y): &(isize, isize)| {
        let (column, row) = (x as u8 / 2, y as u8 / 2);
        Place { name: format!("{}{}", char::from(b'a' + column), row + 1), column, row }
    };
    board.spaces = picture.marks.iter().map(place).collect();
    board.picture = picture
        .cells
        .iter()
        .map(|row| row.iter().map(|&c| if c == 'o' { c } else { c.to_ascii_uppercase() }).collect())
        .collect();
    if ['1', '2', 'a', 'b'].iter().all(|mark| picture.cells.iter().any(|row| row.contains(mark))) {
        board.measure();
        picture.check_routes(&board);
    }
    board
}

pub fn preview(board: &Board) -> Vec<String> {
    let (first, second) = (board.length(0), board.length(1));
    let mut lines = vec![format!(
        "{} spaces and {} paths. The shortest routes are {first} and {second} steps.",
        board.spaces.len(),
        board.paths.len()
    )];
    if first.min(second) <= Worker::Waiter.allowance() {
        lines.push(
            "A Waiter can get home in one move. Simulate it to see if the starter is favoured."
                .into(),
        );
    }
    lines.extend(board.picture.iter().cloned());
    lines
}
