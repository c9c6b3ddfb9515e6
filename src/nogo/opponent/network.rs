//! The learned evaluation: one small layer between the clues and the odds of winning.

use super::clues::{CLUES, Clues};
use std::sync::LazyLock;

pub const HIDDEN: usize = 32;
/// The search's points for each factor of e in the odds.
pub const POINTS_PER_LOGIT: f32 = 200.0;
const MOST_POINTS: f32 = 5000.0;

/// A row for each clue, then the biases, and then the output's weights. Its file is these rows as
/// little-endian floats.
#[derive(Clone)]
pub struct Network(pub [[f32; HIDDEN]; CLUES + 2]);

impl Network {
    pub fn built_in(is_first_capture: bool) -> &'static Self {
        static BOTH: LazyLock<[Network; 2]> = LazyLock::new(|| {
            let files: [&[u8; size_of::<Network>()]; 2] = [
                include_bytes!("../../../weights/go-several.bin"),
                include_bytes!("../../../weights/go-first.bin"),
            ];
            files.map(|bytes| {
                Network(std::array::from_fn(|row| {
                    std::array::from_fn(|unit| {
                        f32::from_le_bytes(bytes.as_chunks().0[row * HIDDEN + unit])
                    })
                }))
            })
        });
        &BOTH[usize::from(is_first_capture)]
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    #[inline]
    pub fn hidden(&self, clues: &Clues) -> [f32; HIDDEN] {
        let mut sums = self.0[CLUES];
        for (clue, row) in clues.iter().zip(&self.0) {
            (0..HIDDEN).for_each(|unit| sums[unit] += clue * row[unit]);
        }
        sums.map(|sum| sum.max(0.0))
    }

    /// The logarithm of the mover's odds.
    #[inline]
    pub fn output(&self, hidden: &[f32; HIDDEN]) -> f32 {
        hidden.iter().zip(&self.0[CLUES + 1]).map(|(unit, weight)| unit * weight).sum()
    }

    pub fn worth(&self, clues: &Clues) -> i32 {
        (self.output(&self.hidden(clues)) * POINTS_PER_LOGIT).clamp(-MOST_POINTS, MOST_POINTS)
            as i32
    }
}
