//! A small neural network: sparse inputs, one hidden layer, and outputs that are worked out only when wanted.

use arrayvec::ArrayVec;
use rand::RngExt;
use tabletop::Dice;

/// What a network is told. Each call claims the next run of inputs, so a description must always make the same calls.
#[derive(Clone, Default)]
pub(crate) struct Inputs {
    active: ArrayVec<(u16, f32), 96>,
    claimed: usize,
}

impl Inputs {
    /// One of `kinds` cases; anything beyond counts as the last.
    #[inline(always)]
    pub fn one_of(&mut self, kinds: usize, case: usize) {
        self.any_of(kinds, [case.min(kinds - 1)]);
    }

    #[inline(always)]
    pub fn any_of(&mut self, kinds: usize, cases: impl IntoIterator<Item = usize>) {
        let first = self.claimed;
        for case in cases {
            self.active.push(((first + case) as u16, 1.0));
        }
        self.claimed = first + kinds;
    }

    /// An amount, with weights of its own for each of `kinds` cases.
    #[inline(always)]
    pub fn amount(&mut self, kinds: usize, case: usize, amount: f32) {
        self.active.push(((self.claimed + case.min(kinds - 1)) as u16, amount));
        self.claimed += kinds;
    }
}

/// A row of `H` weights for each input, then one for each output.
#[derive(Clone)]
pub(crate) struct Net<const H: usize> {
    inputs: usize,
    rows: Vec<[f32; H]>,
}

impl<const H: usize> Net<H> {
    pub fn zeroed(inputs: usize, outputs: usize) -> Net<H> {
        Net { inputs, rows: vec![[0.0; H]; inputs + outputs] }
    }

    #[inline]
    pub fn hidden(&self, inputs: &Inputs) -> [f32; H] {
        debug_assert_eq!(inputs.claimed, self.inputs);
        let mut sums = [0.0; H];
        for &(input, amount) in &inputs.active {
            add(&mut sums, amount, &self.rows[usize::from(input)]);
        }
        sums.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
        sums
    }

    #[inline]
    pub fn output(&self, hidden: &[f32; H], output: usize) -> f32 {
        // Eight running sums, as the compiler may not reorder additions to use vector instructions.
        let (row, mut sums) = (&self.rows[self.inputs + output], [0.0; 8]);
        for (weights, units) in row.as_chunks::<8>().0.iter().zip(hidden.as_chunks::<8>().0) {
            (0..8).for_each(|lane| sums[lane] += weights[lane] * units[lane]);
        }
        ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
    }

    /// Adds to `slopes` how each weight should move to raise each listed output by its amount.
    pub fn backpropagate(
        &self,
        inputs: &Inputs,
        hidden: &[f32; H],
        output_slopes: impl IntoIterator<Item = (usize, f32)>,
        slopes: &mut Net<H>,
    ) {
        let mut back = [0.0; H];
        for (output, output_slope) in output_slopes {
            add(&mut slopes.rows[self.inputs + output], output_slope, hidden);
            add(&mut back, output_slope, &self.rows[self.inputs + output]);
        }
        back.iter_mut().zip(hidden).for_each(|(back, &unit)| *back *= f32::from(unit > 0.0));
        for &(input, amount) in &inputs.active {
            add(&mut slopes.rows[usize::from(input)], amount, &back);
        }
    }

    pub fn weights(&mut self) -> &mut [f32] {
        self.rows.as_flattened_mut()
    }
}

#[inline(always)]
fn add<const H: usize>(sums: &mut [f32; H], times: f32, row: &[f32; H]) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += times * weight);
}

/// The Adam optimiser, for one run of weights.
#[derive(Default)]
pub(crate) struct Adam {
    /// Running means of each slope and of its square.
    moments: Vec<(f32, f32)>,
}

impl Adam {
    /// Moves the weights up their slopes, and clears those.
    pub fn update(&mut self, weights: &mut [f32], slopes: &mut [f32], rate: f32) {
        // Starting the squares high warms the rate up gently.
        self.moments.resize(weights.len(), (0.0, 1.0));
        for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(&mut self.moments) {
            // The tiny term keeps the means of idle weights clear of subnormal numbers, which are slow.
            let slope = std::mem::take(slope) + 1e-12;
            *mean += 0.1 * (slope - *mean);
            *square += 0.003 * (slope * slope - *square);
            *weight += rate * (*mean / (square.sqrt() + 0.01) - 0.01 * *weight);
        }
    }
}

pub(crate) fn randomise(weights: &mut [f32], dice: &mut Dice) {
    weights.iter_mut().for_each(|weight| *weight = dice.random_range(-0.1..0.1));
}

/// Turns scores into shares of 1, each in proportion to e to the power of its score.
#[inline]
pub(crate) fn softmax(scores: &mut [f32]) {
    let highest = scores.iter().fold(f32::MIN, |highest, &score| if score > highest { score } else { highest });
    for score in &mut *scores {
        // Plain arithmetic is quicker than `exp`, and gives the same bits on every platform.
        let small = (*score - highest).max(-30.0) / 64.0;
        *score = (0..6).fold(1.0 + small + small * small / 2.0, |power, _| power * power);
    }
    let scale = 1.0 / scores.iter().sum::<f32>();
    scores.iter_mut().for_each(|score| *score *= scale);
}

/// An index drawn by shares that sum to 1.
#[inline]
pub(crate) fn draw(shares: &[f32], dice: &mut Dice) -> usize {
    let mut left: f32 = dice.random();
    let passed = shares.iter().filter(|&&share| {
        left -= share;
        left >= 0.0
    });
    passed.count().min(shares.len() - 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn backpropagation_gives_the_gradient() {
        let (mut net, mut slopes, mut inputs) = (Net::<8>::zeroed(4, 2), Net::zeroed(4, 2), Inputs::default());
        randomise(net.weights(), &mut tabletop::dice(1, 0));
        inputs.one_of(3, 1);
        inputs.amount(1, 0, -2.0);
        net.backpropagate(&inputs, &net.hidden(&inputs), [(1, 1.0)], &mut slopes);
        let output = |net: &Net<8>| net.output(&net.hidden(&inputs), 1);
        assert!(slopes.weights().iter().any(|&slope| slope != 0.0));
        for (index, slope) in slopes.weights().iter().enumerate() {
            let mut nudged = net.clone();
            nudged.weights()[index] += 1e-4;
            assert!(((output(&nudged) - output(&net)) / 1e-4 - slope).abs() < 1e-3, "weight {index}");
        }
    }

    #[test]
    fn softmax_is_close_to_the_exact_one() {
        let mut shares = [3.0, 1.0, -500.0];
        softmax(&mut shares);
        assert!((shares[0] - 1.0 / (1.0 + (-2f32).exp())).abs() < 1e-3 && shares[2] < 1e-9);
    }
}
