//! The network's shape. The search has it in integers, and the trainer in floats.

use super::inputs::{PHASES, Shape};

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
#[derive(Clone)]
pub struct Head<T> {
    pub second: Layer<T, PRODUCTS, HIDDEN>,
    pub third: Layer<T, HIDDEN, HIDDEN>,
    pub output: Layer<T, PARTS, 1>,
    /// Rates each step from the products.
    pub guide: Guide<T>,
}

#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct StepWeights<T>(pub [T; PRODUCTS]);

/// By step.
#[derive(Clone)]
pub struct Guide<T> {
    pub weights: Vec<StepWeights<T>>,
    pub biases: Vec<T>,
}

pub type Weights = Parameters<i16>;

#[derive(Clone)]
pub struct Parameters<T> {
    pub shape: Shape,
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
    pub fn zero(shape: Shape) -> Self {
        let row = Row([T::default(); WIDTH]);
        let head = Head {
            second: Layer::zero(),
            third: Layer::zero(),
            output: Layer::zero(),
            guide: Guide {
                weights: vec![StepWeights([T::default(); PRODUCTS]); shape.steps()],
                biases: vec![T::default(); shape.steps()],
            },
        };
        Self {
            shape,
            features: vec![row; PHASES * shape.features()],
            contexts: vec![row; shape.contexts()],
            heads: vec![head; PHASES],
        }
    }

    /// The first layer's rows for one phase.
    #[inline(always)]
    pub fn rows(&self, phase: usize) -> &[Row<T>] {
        &self.features[phase * self.shape.features()..][..self.shape.features()]
    }

    /// Every number, in the order of the file.
    pub fn slices(&mut self) -> impl Iterator<Item = &mut [T]> {
        let rows = self.features.iter_mut().chain(&mut self.contexts).map(|row| &mut row.0[..]);
        let layers = (self.heads.iter_mut()).flat_map(|head| {
            let dense = [head.second.slices(), head.third.slices(), head.output.slices()];
            let steps = head.guide.weights.iter_mut().map(|step| &mut step.0[..]);
            dense.into_iter().flatten().chain(steps).chain([&mut head.guide.biases[..]])
        });
        rows.chain(layers)
    }

    #[cfg(feature = "tools")]
    pub fn map<U: Copy + Default>(&self, convert: impl Fn(T) -> U) -> Parameters<U> {
        let mut converted = Parameters::zero(self.shape);
        for (new, old) in converted.slices().flatten().zip(self.clone().slices().flatten()) {
            *new = convert(*old);
        }
        converted
    }
}
