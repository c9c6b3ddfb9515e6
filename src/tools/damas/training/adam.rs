//! The Adam optimiser, with weight decay.

use super::gradient::Model;
use crate::damas::network::Shape;

const MOMENTUM: f32 = 0.9;
const MEMORY: f32 = 0.995;
const DECAY: f32 = 0.06;
/// Keeps the sums of the integer network within their bits.
const MAX_WEIGHT: f32 = 3.0;
/// Keeps idle averages from becoming subnormal numbers, which are slow.
const FLOOR: f32 = 1e-12;

pub struct Adam {
    means: Model,
    squares: Model,
}

impl Adam {
    pub fn new(shape: Shape) -> Self {
        Self { means: Model::zero(shape), squares: Model::zero(shape) }
    }

    /// Moves `model` down `slopes`, and clears those. The first steps need a small `rate`.
    pub fn step(&mut self, model: &mut Model, slopes: &mut Model, rate: f32) {
        let averages = self.means.slices().zip(self.squares.slices());
        for ((weights, slopes), (means, squares)) in
            model.slices().zip(slopes.slices()).zip(averages)
        {
            let averages = means.iter_mut().zip(squares);
            for ((weight, slope), (mean, square)) in weights.iter_mut().zip(slopes).zip(averages) {
                let slope = std::mem::take(slope) + FLOOR;
                *mean += (1.0 - MOMENTUM) * (slope - *mean);
                *square += (1.0 - MEMORY) * (slope * slope - *square);
                let change = *mean / (square.sqrt() + 1e-4) + DECAY * *weight;
                *weight = (*weight - rate * change).clamp(-MAX_WEIGHT, MAX_WEIGHT);
            }
        }
    }
}
