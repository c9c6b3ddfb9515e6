//! The master's evaluation: a small network in 16-bit integers, added to a count of material.
//! It also rates the steps of a position, to guide the search.

mod accumulator;
#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod built_in;
mod file;
pub mod inputs;
pub mod parameters;
mod portable;
#[cfg(test)]
mod tests;

pub use built_in::built_in;
pub use inputs::Shape;
pub use parameters::Weights;

use super::rules::Position;
use super::rules::movegen::Move;
use super::search::Score;
use accumulator::Accumulator;
use inputs::Inputs;
use parameters::{HIDDEN, Head, OUTPUT_SCALE, PARTS, PRODUCTS, WEIGHT_BITS};

/// The logarithm of the odds that a step is the best. Each `1 << RATING_BITS` multiplies them by e.
pub type Rating = i32;

pub const RATING_BITS: u32 = 8;
/// An activation of 1 is `1 << ACTIVATION_BITS`.
const ACTIVATION_BITS: u32 = 9;
/// Keeps any evaluation apart from the scores of proven results.
const MAX_EVALUATION: Score = 5000;

/// The instructions that the network runs on. All give the same values.
#[derive(Clone, Copy)]
enum Instructions {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Detected),
    #[cfg(target_arch = "x86_64")]
    Avx512(avx512::Detected),
}

impl Instructions {
    /// Those that this processor has, the fastest first.
    fn available() -> impl Iterator<Item = Self> {
        let all = [
            #[cfg(target_arch = "x86_64")]
            avx512::Detected::new().map(Self::Avx512),
            #[cfg(target_arch = "x86_64")]
            avx2::Detected::new().map(Self::Avx2),
            Some(Self::Portable),
        ];
        all.into_iter().flatten()
    }
}

/// Steps, each with the place for its rating.
pub trait Steps<'s>: Iterator<Item = (Move, &'s mut Rating)> {}

impl<'s, T: Iterator<Item = (Move, &'s mut Rating)>> Steps<'s> for T {}

/// Evaluates one position after another. The more alike they are, the less work it does.
pub struct Evaluator<'a> {
    weights: &'a Weights,
    sums: Accumulator,
    instructions: Instructions,
}

impl<'a> Evaluator<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        let instructions = Instructions::available().next().unwrap_or(Instructions::Portable);
        Self { weights, sums: Accumulator::new(), instructions }
    }

    #[inline]
    pub fn evaluate(&mut self, position: Position) -> Score {
        let weights = self.weights;
        let sums = &mut self.sums;
        match self.instructions {
            Instructions::Portable => portable::evaluate(weights, sums, position),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(vectors) => vectors.evaluate(weights, sums, position),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(vectors) => vectors.evaluate(weights, sums, position),
        }
    }

    /// Fills in the rating of each step, in a position with no capture.
    #[inline]
    pub fn rate<'s>(&mut self, position: Position, steps: impl Steps<'s>) {
        let weights = self.weights;
        let sums = &mut self.sums;
        match self.instructions {
            Instructions::Portable => portable::rate(weights, sums, position, steps),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(vectors) => vectors.rate(weights, sums, position, steps),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(vectors) => vectors.rate(weights, sums, position, steps),
        }
    }
}

#[inline(always)]
fn score(
    head: &Head<i16>,
    second: &[i16; HIDDEN],
    third: &[i16; HIDDEN],
    inputs: &Inputs,
) -> Score {
    let mut parts = [0; PARTS];
    let third = clipped(*third);
    for index in 0..HIDDEN {
        parts[index] = third[index];
        parts[HIDDEN + index] = second[index].max(0);
        parts[2 * HIDDEN + index] = second[index].min(0);
    }
    let sum = portable::weighted_sum(&head.output.weights[0], head.output.biases[0], &parts);
    let bits = WEIGHT_BITS + ACTIVATION_BITS;
    let learned = (i64::from(sum) * i64::from(OUTPUT_SCALE) + (1 << (bits - 1))) >> bits;
    (inputs.material + learned as Score).clamp(-MAX_EVALUATION, MAX_EVALUATION)
}

#[inline(always)]
fn clipped(mut sums: [i16; HIDDEN]) -> [i16; HIDDEN] {
    for sum in &mut sums {
        *sum = (*sum).clamp(0, 1 << ACTIVATION_BITS);
    }
    sums
}

#[inline(always)]
fn fill_in<'s>(
    head: &Head<i16>,
    products: &[i16; PRODUCTS],
    position: Position,
    steps: impl Steps<'s>,
) {
    for (played, rating) in steps {
        let step = inputs::step(played, position);
        let sum =
            portable::weighted_sum(&head.guide.weights[step].0, head.guide.biases[step], products);
        *rating = sum >> (WEIGHT_BITS + ACTIVATION_BITS - RATING_BITS);
    }
}
