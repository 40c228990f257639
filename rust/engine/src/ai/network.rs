//! A small network that turns a position's features into a chance of winning.
//!
//! It only adds, multiplies, divides and takes square roots, in a fixed order. IEEE 754 defines
//! each of those to the last bit, so every platform gets the same number.

use crate::{Chance, Game};

/// The units of the first hidden layer.
pub const WIDE: usize = 96;
/// The units of the second.
pub const NARROW: usize = 32;
/// The weights after the first layer. Each layer's last row is its bias.
const LATER_WEIGHTS: usize = (WIDE + 1) * NARROW + NARROW + 1;

/// An input's number and its value.
pub type Input = (u16, f32);

/// The inputs that are not zero. Each method that adds a feature uses the next free inputs.
#[derive(Clone, Debug)]
pub struct Features {
    active: Vec<Input>,
    next: usize,
}

impl Default for Features {
    fn default() -> Self {
        let mut features = Self { active: Vec::with_capacity(192), next: 0 };
        // The first layer's bias.
        features.flag(true);
        features
    }
}

impl Features {
    /// One input, of about 0 to 1.
    #[inline]
    pub fn amount(&mut self, value: f32) {
        self.bag(1, (value != 0.0).then_some((0, value)));
    }

    /// One input that is on or off.
    #[inline]
    pub fn flag(&mut self, is_on: bool) {
        self.amount(f32::from(is_on));
    }

    /// Sets one of `levels` inputs. Any higher level sets the last.
    #[inline]
    pub fn level(&mut self, level: impl Into<usize>, levels: usize) {
        self.bag(levels, [(level.into().min(levels - 1), 1.0)]);
    }

    /// `kinds` inputs, to which any number of items add their values.
    #[inline]
    pub fn bag(&mut self, kinds: usize, items: impl IntoIterator<Item = (usize, f32)>) {
        for (kind, value) in items {
            self.active.push(((self.next + kind) as u16, value));
        }
        self.next += kinds;
    }

    /// `size` inputs that describe something, if it is there.
    #[inline]
    pub fn slot<T>(&mut self, size: usize, thing: Option<T>, describe: impl FnOnce(&mut Self, T)) {
        let end = self.next + size;
        if let Some(thing) = thing {
            describe(self, thing);
            debug_assert_eq!(self.next, end, "a description fills its slot");
        }
        self.next = end;
    }

    /// How many inputs have been taken.
    pub fn inputs(&self) -> usize {
        self.next
    }

    /// The inputs that are not zero.
    pub fn active(&self) -> &[Input] {
        &self.active
    }
}

/// Each layer's output for a position.
pub struct Layers {
    /// The first hidden layer.
    pub wide: [f32; WIDE],
    /// The second hidden layer.
    pub narrow: [f32; NARROW],
    /// The chance of winning.
    pub chance: f32,
}

/// A row of `WIDE` for each input, a row of `NARROW` for each wide unit, and then the output's.
#[derive(Clone, Debug, PartialEq)]
pub struct Net(pub Vec<f32>);

impl Net {
    /// How many weights a network with so many inputs has.
    pub fn size(inputs: usize) -> usize {
        inputs * WIDE + LATER_WEIGHTS
    }

    /// Reads little-endian floats.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self(bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect())
    }

    /// What `from_bytes` reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// The weights of each layer.
    pub fn parts(&self) -> (&[[f32; WIDE]], &[[f32; NARROW]], &[f32]) {
        let (first, later) = self.0.split_at(self.0.len() - LATER_WEIGHTS);
        let (second, last) = later.split_at((WIDE + 1) * NARROW);
        (first.as_chunks().0, second.as_chunks().0, last)
    }

    /// The weights of each layer, to be changed.
    pub fn parts_mut(&mut self) -> (&mut [[f32; WIDE]], &mut [[f32; NARROW]], &mut [f32]) {
        let first_size = self.0.len() - LATER_WEIGHTS;
        let (first, later) = self.0.split_at_mut(first_size);
        let (second, last) = later.split_at_mut((WIDE + 1) * NARROW);
        (first.as_chunks_mut().0, second.as_chunks_mut().0, last)
    }

    /// Runs the network forward.
    pub fn layers(&self, inputs: &[Input]) -> Layers {
        let (first, second, last) = self.parts();
        let mut wide = [0.0; WIDE];
        for &(input, value) in inputs {
            add_scaled(&mut wide, &first[usize::from(input)], value);
        }
        let wide = wide.map(|unit| unit.max(0.0));
        let mut narrow = second[WIDE];
        // List the active units first, since a branch for each is mispredicted half the time.
        let (mut firing, mut count) = ([0; WIDE], 0);
        for (at, &unit) in wide.iter().enumerate() {
            firing[count % WIDE] = at;
            count += usize::from(unit > 0.0);
        }
        for &at in &firing[..count] {
            add_scaled(&mut narrow, &second[at], wide[at]);
        }
        let narrow = narrow.map(|unit| unit.max(0.0));
        let sum = narrow.iter().zip(last).fold(last[NARROW], |sum, (unit, by)| sum + unit * by);
        Layers { wide, narrow, chance: 0.5 + 0.5 * sum / (1.0 + sum * sum).sqrt() }
    }

    /// The chance of winning.
    pub fn chance(&self, features: &Features) -> f32 {
        self.layers(features.active()).chance
    }
}

/// Adds `row` times `by` to `sums`.
#[inline]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], row: &[f32; N], by: f32) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * by);
}

/// A position's features, and the chance of winning that play from there suggests.
pub type Example = (Box<[Input]>, f32);

/// What a game adds for its network to be trained.
pub trait SelfPlay: Game {
    /// How many inputs its features take.
    fn inputs(&self) -> usize;
    /// Plays a game with `net` in every seat, and returns its training examples.
    fn practise(&self, net: &Net, chance: &mut Chance) -> Vec<Example>;
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn features_take_their_inputs_in_turn() {
        let mut features = Features::default();
        features.flag(false);
        features.level(9_u8, 3);
        features.slot(5, None::<()>, |_, ()| ());
        features.bag(2, [(1, 0.5), (1, 0.25)]);
        assert_eq!(features.active(), [(0, 1.0), (4, 1.0), (11, 0.5), (11, 0.25)]);
        assert_eq!(features.inputs(), 12);
    }

    #[test]
    fn a_signal_passes_through_both_layers_and_a_file() {
        let mut net = Net(vec![0.0; Net::size(2)]);
        let (first, second, last) = net.parts_mut();
        (first[1][3], second[3][5], last[5]) = (0.5, 3.0, 0.5);
        let net = Net::from_bytes(&net.to_bytes());
        assert_eq!(net.layers(&[(1, 1.0)]).chance.to_bits(), 0.8_f32.to_bits());
        assert_eq!(net.layers(&[(1, -1.0)]).chance.to_bits(), 0.5_f32.to_bits());
    }
}
