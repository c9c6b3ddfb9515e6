//! The master's evaluation: a small network in 16-bit integers, added to a count of material.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
pub mod inputs;
pub mod parameters;
mod portable;
mod sums;
#[cfg(test)]
mod tests;

use super::Position;
use super::search::Score;
use inputs::Inputs;
use parameters::{HIDDEN, Layer, OUTPUT_SCALE, Parameters, WEIGHT_BITS};
use std::sync::{Arc, LazyLock};
use sums::Sums;

pub type Weights = Parameters<i16>;

/// An activation of 1 is `1 << ACTIVATION_BITS`.
const ACTIVATION_BITS: u32 = 9;
/// Keeps any evaluation apart from the scores of proven results.
const MAX_EVALUATION: Score = 5000;

/// The weights that ship with the program, unpacked on first use.
pub fn built_in() -> Arc<Weights> {
    static WEIGHTS: LazyLock<Arc<Weights>> = LazyLock::new(|| {
        let weights = Weights::from_bytes(include_bytes!("weights.bin"));
        Arc::new(weights.expect("the built-in weights fit the network"))
    });
    WEIGHTS.clone()
}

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

/// Evaluates one position after another. The more alike they are, the less work it does.
pub struct Evaluator<'a> {
    weights: &'a Weights,
    sums: Sums,
    instructions: Instructions,
}

impl<'a> Evaluator<'a> {
    pub fn new(weights: &'a Weights) -> Self {
        let instructions = Instructions::available().next().unwrap_or(Instructions::Portable);
        Self { weights, sums: Sums::new(), instructions }
    }

    #[inline]
    pub fn evaluate(&mut self, position: Position) -> Score {
        let (weights, sums) = (self.weights, &mut self.sums);
        match self.instructions {
            Instructions::Portable => portable::evaluate(weights, sums, position),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx2(vectors) => vectors.evaluate(weights, sums, position),
            #[cfg(target_arch = "x86_64")]
            Instructions::Avx512(vectors) => vectors.evaluate(weights, sums, position),
        }
    }
}

#[inline(always)]
fn score(output: &Layer<i16, HIDDEN, 1>, hidden: &[i16; HIDDEN], inputs: &Inputs) -> Score {
    let sum = portable::weighted_sum(&output.weights[0], output.biases[0], hidden);
    let bits = WEIGHT_BITS + ACTIVATION_BITS;
    let learned = (i64::from(sum) * i64::from(OUTPUT_SCALE) + (1 << (bits - 1))) >> bits;
    (inputs.material + learned as Score).clamp(-MAX_EVALUATION, MAX_EVALUATION)
}
