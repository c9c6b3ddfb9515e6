//! The first layer, kept up to date by what differs from the last position.

use super::Weights;
use super::inputs::{Inputs, PHASES, bit_indices};
use super::parameters::{Row, WIDTH};
use crate::damas::Side;

/// The sum of the rows of some pieces.
#[derive(Clone, Copy)]
struct Sum {
    row: Row<i16>,
    pieces: u128,
}

/// The last sum of each phase and each side to move, since those use different rows.
pub struct Sums([[Sum; 2]; PHASES]);

impl Sums {
    pub fn new() -> Self {
        Self([[Sum { row: Row([0; WIDTH]), pieces: 0 }; 2]; PHASES])
    }

    /// Wrapping sums come out the same by whichever way a position is reached.
    #[inline(always)]
    pub fn follow(&mut self, weights: &Weights, inputs: &Inputs, mover: Side) -> &Row<i16> {
        let last = &mut self.0[inputs.phase][mover as usize];
        let mut sums = last.row.0;
        for index in bit_indices(last.pieces ^ inputs.pieces) {
            // Multiplying is cheaper than a branch that cannot be foreseen.
            let sign = (inputs.pieces >> index & 1) as i16 * 2 - 1;
            for (sum, weight) in sums.iter_mut().zip(&weights.features[index ^ inputs.view].0) {
                *sum = sum.wrapping_add(weight.wrapping_mul(sign));
            }
        }
        *last = Sum { row: Row(sums), pieces: inputs.pieces };
        &last.row
    }
}
