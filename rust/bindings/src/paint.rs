//! Sprites and the surface that they are composed on.

use kitchen_paint::{Colour, Ink, Rect};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedStr;

use crate::errors::OrRaise;

#[pyclass(frozen, module = "kitchen.core._native")]
pub struct Sprite(kitchen_paint::Sprite);

#[pymethods]
impl Sprite {
    #[new]
    fn new(width: usize, pixels: Vec<Option<Colour>>) -> Self {
        Self(kitchen_paint::Sprite::new(width, pixels))
    }

    #[getter]
    fn width(&self) -> i32 {
        self.0.size().0
    }

    #[getter]
    fn height(&self) -> i32 {
        self.0.size().1
    }

    fn at(&self, x: i32, y: i32) -> Option<Colour> {
        self.0.at(x, y)
    }

    fn mirrored(&self) -> Self {
        Self(self.0.mirrored())
    }

    fn recoloured(&self, swaps: Vec<(Colour, Colour)>) -> Self {
        Self(self.0.recoloured(&swaps))
    }

    fn turned(&self, degrees: f32) -> Self {
        Self(self.0.turned(degrees))
    }

    fn resized(&self, width: u8, height: u8) -> Self {
        Self(self.0.resized(width.into(), height.into()))
    }
}

#[pyclass(module = "kitchen.core._native")]
pub struct Surface(kitchen_paint::Surface);

#[pymethods]
impl Surface {
    #[new]
    fn new(width: usize, rows: usize, colour: Colour) -> Self {
        Self(kitchen_paint::Surface::new(width, rows, colour))
    }

    fn copy_from(&mut self, other: &Self) {
        self.0.clone_from(&other.0);
    }

    fn fill(&mut self, clip: Rect, area: Rect, colour: Colour, opacity: u8) {
        self.0.fill(clip, area, colour, opacity);
    }

    fn line(&mut self, clip: Rect, ends: Rect, colour: Colour, opacity: u8) {
        self.0.line(clip, ends, colour, opacity);
    }

    fn stamp(&mut self, clip: Rect, sprite: &Sprite, x: i32, y: i32, opacity: u8) {
        self.0.stamp(clip, &sprite.0, x, y, opacity);
    }

    fn write(
        &mut self,
        clip: Rect,
        x: i32,
        row: i32,
        cells: Vec<PyBackedStr>,
        ink: (Colour, Option<Colour>, bool),
    ) {
        let cells: Vec<&str> = cells.iter().map(AsRef::as_ref).collect();
        self.0.write(clip, x, row, &cells, Ink { colour: ink.0, paper: ink.1, bold: ink.2 });
    }

    fn runs(&self, row: usize) -> Vec<(String, Option<Colour>, Colour, bool)> {
        self.0
            .runs(row)
            .into_iter()
            .map(|run| (run.text, run.colour, run.paper, run.bold))
            .collect()
    }

    fn changed_rows(&self, old: &Self) -> Vec<usize> {
        self.0.changed_rows(&old.0)
    }

    fn changes(&self, old: &Self, corner: (usize, usize), has_256: bool) -> String {
        self.0.changes(&old.0, corner, has_256)
    }
}

/// The pictures of a pack or of a sprite file, with their names.
#[pyfunction]
pub fn pictures(text: &str) -> PyResult<Vec<(String, Sprite)>> {
    let pictures = kitchen_engine::pack::pictures::parse(text).or_raise()?.into_iter();
    Ok(pictures.map(|picture| (picture.name, Sprite::new(picture.width, picture.pixels))).collect())
}

/// The index and value of the nearest colour in a terminal's 256-colour palette.
#[pyfunction]
pub fn nearest_of_256(colour: Colour) -> (u8, Colour) {
    kitchen_paint::nearest_of_256(colour)
}
