//! A network with one hidden layer, from clues to the chance of a repeat.

use super::habits::{CLUES, Clues};

pub const UNITS: usize = 16;
/// Separate sums let the compiler use vector instructions.
const LANES: usize = 8;
const _: () = assert!(CLUES.is_multiple_of(LANES));
/// Never quite certain, so that one surprise cannot rule the network out of the mixture.
const GREATEST_LOG_ODDS: f32 = 8.0;

/// A unit's weight for each clue, and then its weight in the output.
pub type Unit = [f32; CLUES + 1];
/// The first unit is linear, and the rest are rectified.
pub type Weights = [Unit; UNITS];

pub fn chance_of_repeat(weights: &Weights, clues: &Clues) -> f32 {
    output(weights, &levels(weights, clues))
}

pub fn levels(weights: &Weights, clues: &Clues) -> [f32; UNITS] {
    std::array::from_fn(|index| {
        let sum = weighted_sum(&weights[index], clues);
        if index == 0 { sum } else { sum.max(0.0) }
    })
}

fn weighted_sum(unit: &Unit, clues: &Clues) -> f32 {
    let mut sums = [0.0; LANES];
    for (weights, clues) in unit.chunks_exact(LANES).zip(clues.chunks_exact(LANES)) {
        for ((sum, weight), clue) in sums.iter_mut().zip(weights).zip(clues) {
            *sum += weight * clue;
        }
    }
    sums.iter().sum()
}

pub fn output(weights: &Weights, levels: &[f32; UNITS]) -> f32 {
    let log_odds: f32 = weights.iter().zip(levels).map(|(unit, level)| unit[CLUES] * level).sum();
    1.0 / (1.0 + (-log_odds.clamp(-GREATEST_LOG_ODDS, GREATEST_LOG_ODDS)).exp())
}
