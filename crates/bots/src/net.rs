//! A small neural network: sparse inputs, two hidden layers, and outputs that are worked out only when wanted.

use arrayvec::ArrayVec;
use fearless_simd::{Level, dispatch};
use rand::RngExt;
use tabletop::Dice;

/// What a network is told. Each call claims the next run of inputs, so a description must always make the same calls.
#[derive(Clone, Default)]
pub(crate) struct Inputs {
    active: ArrayVec<(u16, f32), 128>,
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

    /// An amount for each of several cases, most of them 0.
    #[inline(always)]
    pub fn amounts(&mut self, amounts: &[f32]) {
        for (input, &amount) in (self.claimed as u16..).zip(amounts).filter(|&(_, &amount)| amount != 0.0) {
            self.active.push((input, amount));
        }
        self.claimed += amounts.len();
    }
}

/// Aligned, so that no vector load straddles two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Row<const H: usize>([f32; H]);

/// A row of `H` weights for each input, then one for each unit of the first layer, then one for each output.
///
/// The arithmetic runs on the widest vectors that the processor has. Its order is fixed, so all give the same bits.
#[derive(Clone)]
pub(crate) struct Net<const H: usize> {
    inputs: usize,
    rows: Vec<Row<H>>,
}

#[derive(Clone, Copy)]
pub(crate) struct Hidden<const H: usize> {
    first: [f32; H],
    /// The second layer only adds to the first, so that training starts from a shallow network.
    both: [f32; H],
}

/// The second layer's weights count for this much, since all of them move at every step of training.
const SECOND_LAYER: f32 = 0.5;

impl<const H: usize> Net<H> {
    pub fn zeroed(inputs: usize, outputs: usize) -> Net<H> {
        Net { inputs, rows: vec![Row([0.0; H]); inputs + H + outputs] }
    }

    #[inline]
    pub fn hidden(&self, inputs: &Inputs) -> Hidden<H> {
        debug_assert_eq!(inputs.claimed, self.inputs);
        dispatch!(Level::new(), _ => {
            let mut first = [0.0; H];
            for &(input, amount) in &inputs.active {
                add(&mut first, amount, &self.rows[usize::from(input)].0);
            }
            first.iter_mut().for_each(|sum| *sum = rectified(*sum));
            let (mut both, (firing, count)) = ([0.0; H], firing(&first));
            for unit in firing[..count].iter().map(|&unit| usize::from(unit)) {
                add(&mut both, first[unit], &self.rows[self.inputs + unit].0);
            }
            both.iter_mut().zip(&first).for_each(|(sum, first)| *sum = first + SECOND_LAYER * rectified(*sum));
            Hidden { first, both }
        })
    }

    #[inline]
    pub fn output(&self, hidden: &Hidden<H>, output: usize) -> f32 {
        dot(&self.rows[self.inputs + H + output].0, &hidden.both)
    }

    /// Adds to `slopes` how each weight should move to raise each listed output by its amount.
    pub fn backpropagate(
        &self,
        inputs: &Inputs,
        Hidden { first, both }: &Hidden<H>,
        output_slopes: impl IntoIterator<Item = (usize, f32)>,
        slopes: &mut Net<H>,
    ) {
        dispatch!(Level::new(), _ => {
            let mut of_both = [0.0; H];
            for (output, output_slope) in output_slopes {
                add(&mut slopes.rows[self.inputs + H + output].0, output_slope, both);
                add(&mut of_both, output_slope, &self.rows[self.inputs + H + output].0);
            }
            let (mut of_first, mut of_second, (firing, count)) = ([0.0; H], [0.0; H], firing(first));
            for unit in 0..H {
                of_second[unit] = if both[unit] > first[unit] { SECOND_LAYER * of_both[unit] } else { 0.0 };
            }
            for unit in firing[..count].iter().map(|&unit| usize::from(unit)) {
                add(&mut slopes.rows[self.inputs + unit].0, first[unit], &of_second);
                of_first[unit] = of_both[unit] + dot(&self.rows[self.inputs + unit].0, &of_second);
            }
            for &(input, amount) in &inputs.active {
                add(&mut slopes.rows[usize::from(input)].0, amount, &of_first);
            }
        });
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.rows.iter_mut().flat_map(|row| &mut row.0)
    }

    pub fn randomise(&mut self, dice: &mut Dice) {
        self.weights().for_each(|weight| *weight = dice.random_range(-0.07..0.07));
    }
}

#[inline(always)]
fn rectified(sum: f32) -> f32 {
    if sum > 0.0 { sum } else { 0.0 }
}

/// The units that are above 0, and how many. Listing them first saves a mispredicted branch for each.
#[inline(always)]
fn firing<const H: usize>(units: &[f32; H]) -> ([u8; H], usize) {
    let (mut listed, mut count) = ([0; H], 0);
    for (sixteen, first) in units.as_chunks::<16>().0.iter().zip((0..).step_by(16)) {
        for (unit, &value) in (first..).zip(sixteen) {
            listed[count.min(H - 1)] = unit;
            count += usize::from(value > 0.0);
        }
    }
    (listed, count)
}

#[inline(always)]
fn add<const H: usize>(sums: &mut [f32; H], times: f32, row: &[f32; H]) {
    sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += times * weight);
}

#[inline(always)]
fn dot<const H: usize>(row: &[f32; H], units: &[f32; H]) -> f32 {
    // Eight running sums, as the compiler may not reorder additions to use vector instructions.
    let mut sums = [0.0; 8];
    for (weights, units) in row.as_chunks::<8>().0.iter().zip(units.as_chunks::<8>().0) {
        (0..8).for_each(|lane| sums[lane] += weights[lane] * units[lane]);
    }
    ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]))
}

/// The Adam optimiser, for one network.
#[derive(Default)]
pub(crate) struct Adam<const H: usize> {
    /// Running means of each slope and of its square.
    moments: Vec<[Row<H>; 2]>,
}

impl<const H: usize> Adam<H> {
    /// Moves the weights up the sum of two sets of slopes, and clears those.
    pub fn update(&mut self, net: &mut Net<H>, [some, more]: [&mut Net<H>; 2], rate: f32, decay: f32) {
        // Starting the squares high warms the rate up gently.
        self.moments.resize(net.rows.len(), [Row([0.0; H]), Row([1.0; H])]);
        let rows = net.rows.iter_mut().zip(&mut self.moments).zip(some.rows.iter_mut().zip(&mut more.rows));
        dispatch!(Level::new(), _ => {
            for ((Row(weights), [Row(means), Row(squares)]), (Row(some), Row(more))) in rows {
                for unit in 0..H {
                    // The tiny term keeps the means of idle weights clear of subnormal numbers, which are slow.
                    let slope = std::mem::take(&mut some[unit]) + std::mem::take(&mut more[unit]) + 1e-12;
                    means[unit] += 0.2 * (slope - means[unit]);
                    squares[unit] += 0.003 * (slope * slope - squares[unit]);
                    weights[unit] += rate * (means[unit] / (squares[unit].sqrt() + 0.01) - decay * weights[unit]);
                }
            }
        });
    }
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
        let (mut net, mut slopes, mut inputs) = (Net::<16>::zeroed(4, 2), Net::zeroed(4, 2), Inputs::default());
        net.randomise(&mut tabletop::dice(1, 0));
        net.weights().for_each(|weight| *weight *= 5.0);
        inputs.one_of(3, 1);
        inputs.amount(1, 0, -2.0);
        net.backpropagate(&inputs, &net.hidden(&inputs), [(1, 1.0)], &mut slopes);
        let output = |net: &Net<16>| net.output(&net.hidden(&inputs), 1);
        assert!(slopes.rows[4..20].iter().any(|row| row.0.iter().any(|slope| slope.abs() > 0.01)));
        for (index, slope) in slopes.weights().enumerate() {
            let mut nudged = net.clone();
            *nudged.weights().nth(index).unwrap() += 1e-3;
            assert!(((output(&nudged) - output(&net)) / 1e-3 - *slope).abs() < 1e-3, "weight {index}");
        }
    }

    #[test]
    fn softmax_is_close_to_the_exact_one() {
        let mut shares = [3.0, 1.0, -500.0];
        softmax(&mut shares);
        assert!((shares[0] - 1.0 / (1.0 + (-2f32).exp())).abs() < 1e-3 && shares[2] < 1e-9);
    }
}
