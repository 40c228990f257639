//! A grid of cells. Each holds two pixels, or a character.

use arrayvec::ArrayString;

use crate::colour::mix;
use crate::{Colour, Sprite};

/// Left, top, right and bottom, in pixels. The last two are just outside.
pub type Rect = (i32, i32, i32, i32);

/// How text looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ink {
    /// The colour of the letters.
    pub colour: Colour,
    /// The background. Without one, it is the colour of the pixels that the text hides.
    pub paper: Option<Colour>,
    /// Whether it is bold.
    pub bold: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Glyph {
    /// Empty in the second cell of a wide character.
    pub text: ArrayString<16>,
    pub colour: Colour,
    pub bold: bool,
}

/// Two pixels, and perhaps a glyph. Under a glyph, both pixels are its background.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell {
    pub pixels: [Colour; 2],
    pub glyph: Option<Glyph>,
}

impl Cell {
    pub fn is_second_half(&self) -> bool {
        self.glyph.is_some_and(|glyph| glyph.text.is_empty())
    }
}

/// What is drawn last is on top. Each call draws only inside its `clip`.
#[derive(Clone, Debug)]
pub struct Surface {
    pub(crate) width: usize,
    pub(crate) cells: Vec<Cell>,
}

fn overlap(one: Rect, other: Rect) -> Rect {
    (one.0.max(other.0), one.1.max(other.1), one.2.min(other.2), one.3.min(other.3))
}

impl Surface {
    /// Its size is in cells.
    pub fn new(width: usize, rows: usize, colour: Colour) -> Self {
        let width = width.max(1);
        Self { width, cells: vec![Cell { pixels: [colour; 2], glyph: None }; width * rows] }
    }

    fn within(&self, clip: Rect) -> Rect {
        overlap(clip, (0, 0, self.width as i32, (2 * self.cells.len() / self.width) as i32))
    }

    /// Erases a glyph, with both halves of a wide one, since a lone half would misalign the row.
    fn erase_glyph(&mut self, at: usize) {
        if self.cells[at].is_second_half() {
            self.cells[at - 1].glyph = None;
        } else if let Some(next) = self.cells.get_mut(at + 1).filter(|cell| cell.is_second_half()) {
            next.glyph = None;
        }
        self.cells[at].glyph = None;
    }

    /// Sets a pixel. A translucent colour tints the cell's text too, and an opaque one erases it.
    fn set(&mut self, x: i32, y: i32, colour: Colour, opacity: u8) {
        let (at, half) = (y as usize / 2 * self.width + x as usize, y as usize % 2);
        if opacity == 255 && self.cells[at].glyph.is_some() {
            self.erase_glyph(at);
        }
        let cell = &mut self.cells[at];
        match &mut cell.glyph {
            None => cell.pixels[half] = mix(cell.pixels[half], colour, opacity),
            Some(glyph) if half == 0 => {
                glyph.colour = mix(glyph.colour, colour, opacity);
                cell.pixels = [mix(cell.pixels[0], colour, opacity); 2];
            }
            Some(_) => {}
        }
    }

    /// Fills a rectangle.
    pub fn fill(&mut self, clip: Rect, area: Rect, colour: Colour, opacity: u8) {
        let (left, top, right, bottom) = self.within(overlap(clip, area));
        for y in top..bottom {
            for x in left..right {
                self.set(x, y, colour, opacity);
            }
        }
    }

    /// Draws a line between two pixels, including both ends.
    pub fn line(&mut self, clip: Rect, ends: Rect, colour: Colour, opacity: u8) {
        let (across, down) = (ends.2 - ends.0, ends.3 - ends.1);
        let steps = across.abs().max(down.abs()).max(1);
        for step in 0..=steps {
            let along = |length: i32| (2 * length * step + steps).div_euclid(2 * steps);
            let (x, y) = (ends.0 + along(across), ends.1 + along(down));
            self.fill(clip, (x, y, x + 1, y + 1), colour, opacity);
        }
    }

    /// Draws a sprite with its top left corner at a pixel.
    pub fn stamp(&mut self, clip: Rect, sprite: &Sprite, x: i32, y: i32, opacity: u8) {
        let area = (x, y, x + sprite.width, y + sprite.height);
        let (left, top, right, bottom) = self.within(overlap(clip, area));
        for row in top..bottom {
            for column in left..right {
                if let Some(colour) = sprite.at(column - x, row - y) {
                    self.set(column, row, colour, opacity);
                }
            }
        }
    }

    /// Writes one string to a cell. A wide character is followed by an empty string.
    pub fn write(&mut self, clip: Rect, x: i32, row: i32, cells: &[&str], ink: Ink) {
        let area = (x, 2 * row, x + cells.len() as i32, 2 * row + 2);
        let (left, top, right, bottom) = self.within(overlap(clip, area));
        if top >= bottom {
            return;
        }
        let start = row as usize * self.width;
        (left..right).for_each(|column| self.erase_glyph(start + column as usize));
        for column in left..right {
            let (at, place) = (start + column as usize, (column - x) as usize);
            let is_halved = (column == left && cells[place].is_empty())
                || (column == right - 1 && cells.get(place + 1) == Some(&""));
            let mut text = ArrayString::new();
            // Accents past a cell's room are left off.
            cells[place].chars().for_each(|char| _ = text.try_push(char));
            let [upper, lower] = self.cells[at - usize::from(text.is_empty() && !is_halved)].pixels;
            let glyph = Glyph { text, colour: ink.colour, bold: ink.bold };
            self.cells[at] = Cell {
                pixels: [ink.paper.unwrap_or_else(|| mix(upper, lower, 128)); 2],
                glyph: (!is_halved && &text != " ").then_some(glyph),
            };
        }
    }
}
