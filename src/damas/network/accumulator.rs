//! The first layer, kept up to date by what differs from the last position.

use super::Weights;
use super::inputs::{FEATURES, Features, Inputs, PHASES, for_each_feature};
use super::parameters::{Row, WIDTH};
use crate::damas::rules::Side;

/// The sum of the rows of some features.
#[derive(Clone, Copy)]
struct Sum {
    row: Row<i16>,
    features: Features,
}

/// The last sum of each phase and each side to move, since those use different rows.
pub struct Accumulator([[Sum; 2]; PHASES]);

impl Accumulator {
    pub fn new() -> Self {
        Self([[Sum { row: Row([0; WIDTH]), features: [0; _] }; 2]; PHASES])
    }

    /// Wrapping sums come out the same by whichever way a position is reached.
    #[inline(always)]
    pub fn follow(&mut self, weights: &Weights, inputs: &Inputs, mover: Side) -> &Row<i16> {
        let last = &mut self.0[inputs.phase][mover as usize];
        let mut sums = last.row.0;
        let rows: &[Row<i16>; FEATURES] = &weights.features.as_chunks().0[inputs.phase];
        let changed = [0, 1].map(|word| last.features[word] ^ inputs.features[word]);
        for_each_feature(
            changed,
            #[inline(always)]
            |index| {
                // Multiplying is cheaper than a branch that cannot be foreseen.
                let sign = (inputs.features[index / 128] >> (index % 128) & 1) as i16 * 2 - 1;
                for (sum, weight) in sums.iter_mut().zip(&rows[(index ^ inputs.turn) % FEATURES].0)
                {
                    *sum = sum.wrapping_add(weight.wrapping_mul(sign));
                }
            },
        );
        *last = Sum { row: Row(sums), features: inputs.features };
        &last.row
    }
}
