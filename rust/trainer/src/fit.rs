//! Gradient descent with Adam. It runs on one thread in a fixed order, so a seed repeats exactly.

use kitchen_engine::Chance;
use kitchen_engine::ai::network::{Example, NARROW, Net, WIDE, add_scaled};

const BATCH: usize = 256;
const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.999;

pub struct Learner {
    pub net: Net,
    slope: Net,
    /// The running means of each weight's gradient, and of its square.
    moments: Vec<(f32, f32)>,
    /// The share of those means that is still their initial zero, for Adam's bias correction.
    unfilled: (f32, f32),
}

impl Learner {
    pub fn new(inputs: usize, chance: &mut Chance) -> Self {
        let size = Net::size(inputs);
        let mut net = Net((0..size).map(|_| chance.within(1000) as f32 / 1000.0).collect());
        let (first, second, last) = net.parts_mut();
        for (layer, scale) in
            [(first.as_flattened_mut(), 0.05), (second.as_flattened_mut(), 0.2), (last, 0.1)]
        {
            for weight in layer {
                *weight *= scale;
            }
        }
        Self {
            net,
            slope: Net(vec![0.0; size]),
            moments: vec![(0.0, 0.0); size],
            unfilled: (1.0, 1.0),
        }
    }

    /// Adds one example's gradient, and gives its error.
    fn note(&mut self, (inputs, target): &Example) -> f32 {
        let layers = self.net.layers(inputs);
        let ((_, second, last), slope) = (self.net.parts(), self.slope.parts_mut());
        // As for a logistic output, the error itself is the slope of a proper loss.
        let error = layers.chance - target;
        slope
            .2
            .iter_mut()
            .zip(layers.narrow.iter().chain(&[1.0]))
            .for_each(|(weight, unit)| *weight += error * unit);
        let narrow: [f32; NARROW] =
            std::array::from_fn(|at| if layers.narrow[at] > 0.0 { error * last[at] } else { 0.0 });
        add_scaled(&mut slope.1[WIDE], &narrow, 1.0);
        let mut wide = [0.0; WIDE];
        for at in (0..WIDE).filter(|&at| layers.wide[at] > 0.0) {
            add_scaled(&mut slope.1[at], &narrow, layers.wide[at]);
            wide[at] = second[at].iter().zip(narrow).map(|(weight, blame)| weight * blame).sum();
        }
        inputs
            .iter()
            .for_each(|&(input, value)| add_scaled(&mut slope.0[usize::from(input)], &wide, value));
        error
    }

    fn step(&mut self, rate: f32) {
        self.unfilled = (self.unfilled.0 * MOMENTUM, self.unfilled.1 * MEMORY);
        // Keep these above zero, since arithmetic on subnormal floats is very slow.
        self.unfilled = (self.unfilled.0.max(1e-9), self.unfilled.1.max(1e-9));
        let rate = rate * (1.0 - self.unfilled.1).sqrt() / (1.0 - self.unfilled.0);
        for ((weight, slope), (mean, square)) in
            self.net.0.iter_mut().zip(&mut self.slope.0).zip(&mut self.moments)
        {
            let slope = std::mem::take(slope) + 1e-12;
            *mean += (1.0 - MOMENTUM) * (slope - *mean);
            *square += (1.0 - MEMORY) * (slope * slope - *square);
            *weight -= rate * *mean / (square.sqrt() + 1e-4);
        }
    }

    /// Goes through the examples once, and gives their root mean square error.
    pub fn fit(&mut self, examples: &[&Example], rate: f32) -> f32 {
        let mut squares = 0.0;
        for batch in examples.chunks(BATCH) {
            squares += batch.iter().map(|example| self.note(example).powi(2)).sum::<f32>();
            self.step(rate);
        }
        (squares / examples.len() as f32).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_learns_exclusive_or() {
        let case = |a: u16, b: u16| -> Example {
            ([(0, 1.0), (1 + a, 1.0), (3 + b, 1.0)].into(), if a == b { 0.2 } else { 0.8 })
        };
        let cases = [case(0, 0), case(0, 1), case(1, 0), case(1, 1)];
        let mut learner = Learner::new(5, &mut Chance::new(1));
        let errors: Vec<_> = (0..300).map(|_| learner.fit(&cases.each_ref(), 0.01)).collect();
        assert!(errors[0] > 0.25 && errors[299] < 0.01, "{errors:?}");
    }
}
