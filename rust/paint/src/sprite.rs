//! A small picture with clear parts, and the pictures that can be made from one.

use crate::Colour;

/// Pixels, row by row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Sprite {
    pub(crate) width: i32,
    pub(crate) height: i32,
    pixels: Vec<Option<Colour>>,
}

impl Sprite {
    /// Makes a sprite from rows of `width` pixels. An incomplete last row is dropped.
    pub fn new(width: usize, pixels: Vec<Option<Colour>>) -> Self {
        Self { width: width as i32, height: (pixels.len() / width.max(1)) as i32, pixels }
    }

    fn of(width: i32, height: i32, pixel: impl Fn(i32, i32) -> Option<Colour>) -> Self {
        let places = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        Self { width, height, pixels: places.map(|(x, y)| pixel(x, y)).collect() }
    }

    /// Its width and height.
    pub fn size(&self) -> (i32, i32) {
        (self.width, self.height)
    }

    /// `None` where it is clear, and outside it.
    pub fn at(&self, x: i32, y: i32) -> Option<Colour> {
        let is_inside = (0..self.width).contains(&x) && (0..self.height).contains(&y);
        if is_inside { self.pixels[(y * self.width + x) as usize] } else { None }
    }

    /// Facing the other way.
    pub fn mirrored(&self) -> Self {
        Self::of(self.width, self.height, |x, y| self.at(self.width - 1 - x, y))
    }

    /// With each first colour of a pair changed to the second.
    pub fn recoloured(&self, swaps: &[(Colour, Colour)]) -> Self {
        let swap = |old| swaps.iter().find(|swap| swap.0 == old).map_or(old, |swap| swap.1);
        Self::of(self.width, self.height, |x, y| self.at(x, y).map(swap))
    }

    /// Turned clockwise about its middle, and as large as that needs.
    pub fn turned(&self, degrees: f32) -> Self {
        let (sin, cos) = degrees.to_radians().sin_cos();
        let (wide, high) = (self.width as f32, self.height as f32);
        let width = (wide * cos.abs() + high * sin.abs()).round();
        let height = (wide * sin.abs() + high * cos.abs()).round();
        Self::of(width as i32, height as i32, |x, y| {
            let (x, y) = (x as f32 + 0.5 - width / 2.0, y as f32 + 0.5 - height / 2.0);
            let from = (x * cos + y * sin + wide / 2.0, y * cos - x * sin + high / 2.0);
            self.at(from.0.floor() as i32, from.1.floor() as i32)
        })
    }

    /// At another size. When it grows, corners are rounded off so that slopes stay slopes.
    pub fn resized(&self, width: i32, height: i32) -> Self {
        let source = if width > self.width { &self.doubled() } else { self };
        Self::of(width, height, |x, y| {
            let from_x = (2 * x + 1) * source.width / (2 * width);
            source.at(from_x, (2 * y + 1) * source.height / (2 * height))
        })
    }

    /// Eric Johnston's EPX: a quarter of a pixel joins its two neighbours if they agree.
    fn doubled(&self) -> Self {
        Self::of(2 * self.width, 2 * self.height, |x, y| {
            let (across, down, x, y) = (x % 2 * 2 - 1, y % 2 * 2 - 1, x / 2, y / 2);
            let (beside, beyond) = (self.at(x + across, y), self.at(x, y + down));
            let is_corner = beside == beyond
                && beside != self.at(x - across, y)
                && beyond != self.at(x, y - down);
            if is_corner { beside } else { self.at(x, y) }
        })
    }
}
