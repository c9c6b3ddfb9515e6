//! The network's shape. The search has it in integers, and the trainer in floats.

use super::inputs::{CONTEXTS, FEATURES, PHASES, STEPS};

/// The first layer's sums. Each of the lower half is multiplied by one of the upper half.
pub const WIDTH: usize = 512;
pub const PRODUCTS: usize = WIDTH / 2;
pub const HIDDEN: usize = 16;
/// What the output weighs: the third layer, and the second's sums above zero and below.
pub const PARTS: usize = 3 * HIDDEN;
/// An integer weight of 1 is `1 << WEIGHT_BITS`.
pub const WEIGHT_BITS: u32 = 10;
/// The score for an output of 1.
pub const OUTPUT_SCALE: i16 = 100;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Row<T>(pub [T; WIDTH]);

#[derive(Clone, Copy)]
#[repr(C, align(64))]
pub struct Layer<T, const INPUTS: usize, const OUTPUTS: usize> {
    pub weights: [[T; INPUTS]; OUTPUTS],
    pub biases: [T; OUTPUTS],
}

/// The layers after the first, for one phase of the game.
#[derive(Clone, Copy)]
pub struct Head<T> {
    pub second: Layer<T, PRODUCTS, HIDDEN>,
    pub third: Layer<T, HIDDEN, HIDDEN>,
    pub output: Layer<T, PARTS, 1>,
    /// Rates each step from the products.
    pub guide: Layer<T, PRODUCTS, STEPS>,
}

pub type Weights = Parameters<i16>;

#[derive(Clone)]
pub struct Parameters<T> {
    /// By phase, and then by feature.
    pub features: Vec<Row<T>>,
    pub contexts: Vec<Row<T>>,
    pub heads: Vec<Head<T>>,
}

impl<T: Copy + Default, const INPUTS: usize, const OUTPUTS: usize> Layer<T, INPUTS, OUTPUTS> {
    fn zero() -> Self {
        Self { weights: [[T::default(); INPUTS]; OUTPUTS], biases: [T::default(); OUTPUTS] }
    }

    pub fn slices(&mut self) -> [&mut [T]; 2] {
        [self.weights.as_flattened_mut(), &mut self.biases]
    }
}

impl<T: Copy + Default> Parameters<T> {
    pub fn zero() -> Self {
        let row = Row([T::default(); WIDTH]);
        let head = Head {
            second: Layer::zero(),
            third: Layer::zero(),
            output: Layer::zero(),
            guide: Layer::zero(),
        };
        Self {
            features: vec![row; PHASES * FEATURES],
            contexts: vec![row; CONTEXTS],
            heads: vec![head; PHASES],
        }
    }

    /// Every number, in the order of the file.
    pub fn slices(&mut self) -> impl Iterator<Item = &mut [T]> {
        let rows = self.features.iter_mut().chain(&mut self.contexts).map(|row| &mut row.0[..]);
        let layers = (self.heads.iter_mut()).flat_map(|head| {
            [head.second.slices(), head.third.slices(), head.output.slices(), head.guide.slices()]
        });
        rows.chain(layers.flatten())
    }

    pub fn map<U: Copy + Default>(&self, convert: impl Fn(T) -> U) -> Parameters<U> {
        let mut converted = Parameters::zero();
        for (new, old) in converted.slices().flatten().zip(self.clone().slices().flatten()) {
            *new = convert(*old);
        }
        converted
    }
}
