//! The first layer, kept up to date by what differs from the last position.

use super::Weights;

use super::inputs::{Features, Inputs, PHASES, for_each_feature};
use super::parameters::{Row, WIDTH};
use crate::damas::rules::Side;

/// More than a piece and two safe steps on every square.
const MOST_CHANGES: usize = 256;

/// The sum of the rows of some features.
#[derive(Clone, Copy)]
struct Sum {
    row: Row<i16>,
    features: Features,
}

pub struct Accumulator {
    /// The last of each phase and each side to move, since those use different rows.
    sums: [[Sum; 2]; PHASES],
    /// Room for the features that have gone, and for those that have come.
    changes: [[u16; MOST_CHANGES]; 2],
}

impl Accumulator {
    pub fn new() -> Self {
        let empty = Sum { row: Row([0; WIDTH]), features: [0; _] };
        Self { sums: [[empty; 2]; PHASES], changes: [[0; MOST_CHANGES]; 2] }
    }

    /// Works on as many sums at a time as the registers hold, which is a `TILE`. Wrapping sums come
    /// out the same by whichever way a position is reached.
    #[inline(always)]
    pub fn follow<const TILE: usize>(
        &mut self,
        weights: &Weights,
        inputs: &Inputs,
        mover: Side,
    ) -> &Row<i16> {
        let last = &mut self.sums[inputs.phase][mover as usize];
        let rows = weights.rows(inputs.phase);
        let changed = [0, 1, 2, 3].map(|word| last.features[word] ^ inputs.features[word]);
        let mut counts = [0; 2];
        for_each_feature(
            changed,
            #[inline(always)]
            |index| {
                let has_come = (inputs.features[index / 128] >> (index % 128) & 1) as usize;
                // Writing both lists is cheaper than a branch that cannot be foreseen.
                self.changes[0][counts[0] % MOST_CHANGES] = (index ^ inputs.turn) as u16;
                self.changes[1][counts[1] % MOST_CHANGES] = (index ^ inputs.turn) as u16;
                counts = [counts[0] + 1 - has_come, counts[1] + has_come];
            },
        );
        last.features = inputs.features;
        for (tile, sums) in last.row.0.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let mut held = *sums;
            let part = |feature: u16| &rows[usize::from(feature)].0.as_chunks::<TILE>().0[tile];
            for &feature in &self.changes[0][..counts[0]] {
                let part = part(feature);
                for lane in 0..TILE {
                    held[lane] = held[lane].wrapping_sub(part[lane]);
                }
            }
            for &feature in &self.changes[1][..counts[1]] {
                let part = part(feature);
                for lane in 0..TILE {
                    held[lane] = held[lane].wrapping_add(part[lane]);
                }
            }
            *sums = held;
        }
        &last.row
    }
}
