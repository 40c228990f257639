//! A surface as a terminal needs it: whole rows in runs, or only what has changed.

use std::fmt::Write;

use crate::colour::channels;
use crate::surface::Cell;
use crate::{Colour, Surface, nearest_of_256};

/// Cells that look alike.
#[derive(Debug, PartialEq, Eq)]
pub struct Run {
    /// Their characters.
    pub text: String,
    /// `None` for blanks.
    pub colour: Option<Colour>,
    /// Their background.
    pub paper: Colour,
    /// Whether they are bold.
    pub bold: bool,
}

/// A cell's character, its colour and boldness if they show, and its background.
fn look(cell: &Cell) -> (&str, Option<(Colour, bool)>, Colour) {
    let [upper, lower] = cell.pixels;
    match &cell.glyph {
        Some(glyph) => (&glyph.text, Some((glyph.colour, glyph.bold)), lower),
        None if upper == lower => (" ", None, lower),
        // Many terminals draw the lower half block with no gap, and the upper with one.
        None => ("▄", Some((lower, false)), upper),
    }
}

/// What was last sent to the terminal, so that no escape code is repeated.
#[derive(Default)]
struct Pen {
    text: String,
    has_256: bool,
    colour: Option<Colour>,
    paper: Option<Colour>,
    bold: bool,
}

impl Pen {
    fn choose(&mut self, layer: u8, colour: Colour) {
        let [red, green, blue] = channels(colour);
        _ = if self.has_256 {
            write!(self.text, "\x1b[{layer};5;{}m", nearest_of_256(colour).0)
        } else {
            write!(self.text, "\x1b[{layer};2;{red};{green};{blue}m")
        };
    }

    fn draw(&mut self, cell: &Cell) {
        let (text, ink, paper) = look(cell);
        if self.paper.replace(paper) != Some(paper) {
            self.choose(48, paper);
        }
        if let Some((colour, bold)) = ink {
            if self.colour.replace(colour) != Some(colour) {
                self.choose(38, colour);
            }
            if std::mem::replace(&mut self.bold, bold) != bold {
                self.text += if bold { "\x1b[1m" } else { "\x1b[22m" };
            }
        }
        self.text += text;
    }
}

impl Surface {
    fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.width)
    }

    /// One row, from the left.
    pub fn runs(&self, row: usize) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        for cell in self.rows().nth(row).unwrap_or_default() {
            let (text, ink, paper) = look(cell);
            let (colour, bold) = (ink.map(|ink| ink.0), ink.is_some_and(|ink| ink.1));
            match runs.last_mut() {
                Some(run) if run.paper == paper && (ink.is_none() || text.is_empty()) => {
                    run.text += text;
                }
                Some(run) if (run.colour, run.paper, run.bold) == (colour, paper, bold) => {
                    run.text += text;
                }
                _ => runs.push(Run { text: text.into(), colour, paper, bold }),
            }
        }
        runs
    }

    /// The rows that differ from those of a surface of the same size.
    pub fn changed_rows(&self, old: &Self) -> Vec<usize> {
        let pairs = self.rows().zip(old.rows()).enumerate();
        pairs.filter(|(_, (new, old))| new != old).map(|(row, _)| row).collect()
    }

    /// The escape codes that turn `old` into this, with its corner at a cell of the terminal.
    pub fn changes(&self, old: &Self, corner: (usize, usize), has_256: bool) -> String {
        let mut pen = Pen { has_256, ..Pen::default() };
        for (y, (new, old)) in self.rows().zip(old.rows()).enumerate() {
            let differs = |x: usize| new.get(x) != old.get(x);
            let mut cursor = None;
            for (x, cell) in new.iter().enumerate().filter(|(_, cell)| !cell.is_second_half()) {
                let is_wide = new.get(x + 1).is_some_and(Cell::is_second_half);
                if !(differs(x) || is_wide && differs(x + 1)) {
                    continue;
                }
                _ = match cursor {
                    Some(at) if at == x => Ok(()),
                    Some(at) => write!(pen.text, "\x1b[{}C", x - at),
                    None => write!(pen.text, "\x1b[{};{}H", corner.1 + y + 1, corner.0 + x + 1),
                };
                pen.draw(cell);
                cursor = Some(x + 1 + usize::from(is_wide));
            }
        }
        if pen.text.is_empty() { pen.text } else { format!("\x1b[0m{}\x1b[0m", pen.text) }
    }
}
