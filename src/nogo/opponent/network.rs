//! The learned evaluation. The shapes of all cells add up to a few more clues, and one small layer
//! lies between the clues and the odds of winning. A cell's shapes also rate a move there.

use super::clues::{COUNTS, Clues};
use super::shapes::SHAPES;
use super::window::{Cells, PASS};
use std::sync::LazyLock;

pub const HIDDEN: usize = 32;
/// What a shape adds to each of its clues, and last to the rating of a move.
pub const WIDTH: usize = 8;
pub const RATING: usize = WIDTH - 1;
/// The last is always 1.
pub const INPUTS: usize = COUNTS + WIDTH;
pub const OUTPUT: usize = INPUTS;
const WEIGHTS: usize = (INPUTS + 1) * HIDDEN + SHAPES * WIDTH;
/// The search's points for each factor of e in the odds.
pub const POINTS_PER_LOGIT: f32 = 200.0;
/// Some eighty cells add up to each clue.
pub const SHAPE_SCALE: f32 = 0.25;
const MOST_POINTS: f32 = 5000.0;
const RATING_OF_A_PASS: f32 = -5.0;
const STEPS_PER_UNIT: f32 = 2048.0;

/// The chance of winning that a logarithm of the odds stands for.
pub fn chance_of(logit: f32) -> f32 {
    1.0 / (1.0 + (-logit).exp())
}

/// A row for each input, the output's weights, and a row for each shape. Its file has them in this
/// order, as little-endian 16-bit numbers of steps.
#[derive(Clone)]
pub struct Network(pub Vec<f32>);

impl Network {
    pub fn built_in(is_first_capture: bool) -> &'static Self {
        static FIRST: LazyLock<Network> =
            LazyLock::new(|| Network::read(include_bytes!("../../../weights/go-first.bin")));
        static SEVERAL: LazyLock<Network> =
            LazyLock::new(|| Network::read(include_bytes!("../../../weights/go-several.bin")));
        if is_first_capture { &FIRST } else { &SEVERAL }
    }

    #[cfg(feature = "tools")]
    pub fn zero() -> Self {
        Self(vec![0.0; WEIGHTS])
    }

    pub fn read(bytes: &[u8; 2 * WEIGHTS]) -> Self {
        let steps = bytes.as_chunks().0.iter().map(|&pair| i16::from_le_bytes(pair));
        Self(steps.map(|steps| f32::from(steps) / STEPS_PER_UNIT).collect())
    }

    #[cfg(feature = "tools")]
    pub fn to_bytes(&self) -> Vec<u8> {
        let steps = self.0.iter().map(|weight| (weight * STEPS_PER_UNIT).round() as i16);
        steps.flat_map(i16::to_le_bytes).collect()
    }

    /// The rows of the layer, and those of the shapes.
    #[inline]
    pub fn rows(&self) -> (&[[f32; HIDDEN]], &[[f32; WIDTH]]) {
        let (layer, shapes) = self.0.split_at((INPUTS + 1) * HIDDEN);
        (layer.as_chunks().0, shapes.as_chunks().0)
    }

    #[cfg(feature = "tools")]
    pub fn rows_mut(&mut self) -> (&mut [[f32; HIDDEN]], &mut [[f32; WIDTH]]) {
        let (layer, shapes) = self.0.split_at_mut((INPUTS + 1) * HIDDEN);
        (layer.as_chunks_mut().0, shapes.as_chunks_mut().0)
    }

    #[inline]
    pub fn inputs(&self, clues: &Clues) -> [f32; INPUTS] {
        let rows = self.rows().1;
        let mut sums = [0.0; WIDTH];
        let mut inputs = [1.0; INPUTS];
        for [ring, ground, tactics] in clues.shapes.all() {
            let ring = &rows[ring];
            let ground = &rows[ground];
            let tactics = &rows[tactics];
            for clue in 0..WIDTH {
                sums[clue] += ring[clue] + ground[clue] + tactics[clue];
            }
        }
        inputs[..COUNTS].copy_from_slice(&clues.counts);
        for clue in 0..WIDTH {
            inputs[COUNTS + clue] = sums[clue] * SHAPE_SCALE;
        }
        // Without this the compiler drops the last sum, and no longer adds whole vectors.
        std::hint::black_box(&inputs);
        inputs[INPUTS - 1] = 1.0;
        inputs
    }

    #[inline]
    pub fn hidden(&self, inputs: &[f32; INPUTS]) -> [f32; HIDDEN] {
        let mut sums = [0.0; HIDDEN];
        for (input, row) in inputs.iter().zip(self.rows().0) {
            for unit in 0..HIDDEN {
                sums[unit] += input * row[unit];
            }
        }
        sums.iter_mut().for_each(|sum: &mut f32| *sum = sum.max(0.0));
        sums
    }

    /// The logarithm of the mover's odds.
    #[inline]
    pub fn output(&self, hidden: &[f32; HIDDEN]) -> f32 {
        hidden.iter().zip(&self.rows().0[OUTPUT]).map(|(unit, weight)| unit * weight).sum()
    }

    pub fn logit(&self, clues: &Clues) -> f32 {
        self.output(&self.hidden(&self.inputs(clues)))
    }

    pub fn worth(&self, clues: &Clues) -> i32 {
        (self.logit(clues) * POINTS_PER_LOGIT).clamp(-MOST_POINTS, MOST_POINTS) as i32
    }

    /// The rating in points, of a pass too.
    pub fn promise(&self, clues: &Clues, cell: Cells) -> i32 {
        let rating = if cell == PASS { RATING_OF_A_PASS } else { self.rating(clues, cell) };
        (rating * POINTS_PER_LOGIT) as i32
    }

    /// The logarithm of the odds that a move on `cell` is the best, up to a constant.
    pub fn rating(&self, clues: &Clues, cell: Cells) -> f32 {
        clues.shapes.of(cell).iter().map(|&shape| self.rows().1[shape][RATING]).sum()
    }
}
