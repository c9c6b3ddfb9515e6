//! The network in floats, forwards and backwards.

use super::lesson::{Lesson, outlook, steepness};
use crate::damas::Side;
use crate::damas::network::inputs::{Inputs, bit_indices};
use crate::damas::network::parameters::{HIDDEN, Layer, OUTPUT_SCALE, PRODUCTS, Parameters, WIDTH};
use glam::Vec4;

pub type Model = Parameters<f32>;

/// The first layer is worked in pieces that fit the registers.
const TILE: usize = 64;

/// What each layer gave for one position.
pub struct Pass {
    inputs: Inputs,
    first: [f32; WIDTH],
    products: [f32; PRODUCTS],
    second: [f32; HIDDEN],
    third: [f32; HIDDEN],
    pub score: f32,
}

/// Adds the lessons' gradients to `slopes`, and gives the sum of their squared errors.
pub fn accumulate(model: &Model, lessons: &[Lesson], slopes: &mut Model) -> f64 {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_vectors(model: &Model, lessons: &[Lesson], slopes: &mut Model) -> f64 {
            accumulate_anywhere(model, lessons, slopes)
        }
        // SAFETY: the feature was just detected.
        return unsafe { with_vectors(model, lessons, slopes) };
    }
    accumulate_anywhere(model, lessons, slopes)
}

#[inline(always)]
fn accumulate_anywhere(model: &Model, lessons: &[Lesson], slopes: &mut Model) -> f64 {
    let mut squares = 0.0;
    for lesson in lessons {
        let pass = Pass::new(model, lesson);
        let error = outlook(pass.score) - lesson.outlook;
        // Squared error would cube the steepness, and learn next to nothing about won positions.
        pass.go_back(model, error * steepness(pass.score), slopes);
        squares += f64::from(error * error);
    }
    squares
}

impl Pass {
    #[inline(always)]
    pub fn new(model: &Model, lesson: &Lesson) -> Self {
        let inputs = Inputs::new(lesson.layout, Side::Black);
        let mut first = model.contexts[inputs.context].0;
        for (tile, sums) in first.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let mut held = *sums;
            for feature in bit_indices(inputs.pieces) {
                let row = &model.features[feature ^ inputs.view].0;
                add_scaled(&mut held, 1.0, &row.as_chunks().0[tile]);
            }
            *sums = clipped(held);
        }
        let mut products = [0.0; PRODUCTS];
        for (index, product) in products.iter_mut().enumerate() {
            *product = first[index] * first[index + PRODUCTS];
        }
        let head = &model.heads[inputs.phase];
        let second = clipped(forward(&head.second, &products));
        let third = clipped(forward(&head.third, &second));
        let [output] = forward(&head.output, &third);
        let score = inputs.material as f32 + f32::from(OUTPUT_SCALE) * output;
        Self { inputs, first, products, second, third, score }
    }

    #[inline(always)]
    fn go_back(&self, model: &Model, slope: f32, slopes: &mut Model) {
        let (head, sums) = (&model.heads[self.inputs.phase], &mut slopes.heads[self.inputs.phase]);
        let third = backward(&head.output, &self.third, [slope], &mut sums.output);
        let third = unclipped(third, &self.third);
        let second = backward(&head.third, &self.second, third, &mut sums.third);
        let second = unclipped(second, &self.second);
        let products = backward(&head.second, &self.products, second, &mut sums.second);
        let mut first = [0.0; WIDTH];
        for (index, slope) in products.into_iter().enumerate() {
            first[index] = slope * self.first[index + PRODUCTS];
            first[index + PRODUCTS] = slope * self.first[index];
        }
        let first = unclipped(first, &self.first);
        add_scaled(&mut slopes.contexts[self.inputs.context].0, 1.0, &first);
        for feature in bit_indices(self.inputs.pieces) {
            add_scaled(&mut slopes.features[feature ^ self.inputs.view].0, 1.0, &first);
        }
    }
}

#[inline(always)]
fn add_scaled<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    for index in 0..N {
        sums[index] += factor * terms[index];
    }
}

#[inline(always)]
fn clipped<const N: usize>(mut values: [f32; N]) -> [f32; N] {
    for value in &mut values {
        *value = value.clamp(0.0, 1.0);
    }
    values
}

/// The slopes of the values that clipping left alone, and zero for the others.
#[inline(always)]
fn unclipped<const N: usize>(mut slopes: [f32; N], values: &[f32; N]) -> [f32; N] {
    for index in 0..N {
        let is_free = (values[index] > 0.0) & (values[index] < 1.0);
        slopes[index] = if is_free { slopes[index] } else { 0.0 };
    }
    slopes
}

#[inline(always)]
fn forward<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Layer<f32, INPUTS, OUTPUTS>,
    inputs: &[f32; INPUTS],
) -> [f32; OUTPUTS] {
    let mut outputs = layer.biases;
    for (output, row) in outputs.iter_mut().zip(&layer.weights) {
        *output += dot(row, inputs);
    }
    outputs
}

/// The compiler may not reorder a sum of floats, so it would not vectorise this by itself. The
/// length must be a multiple of 16.
#[inline(always)]
fn dot(one: &[f32], other: &[f32]) -> f32 {
    let mut sums = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        for lane in 0..16 {
            sums[lane] += one[lane] * other[lane];
        }
    }
    let [a, b, c, d] = [0, 4, 8, 12].map(|first| Vec4::from_slice(&sums[first..]));
    ((a + c) + (b + d)).element_sum()
}

/// Adds to the layer's own slopes in `sums`, and gives those of its inputs.
#[inline(always)]
fn backward<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Layer<f32, INPUTS, OUTPUTS>,
    inputs: &[f32; INPUTS],
    slopes: [f32; OUTPUTS],
    sums: &mut Layer<f32, INPUTS, OUTPUTS>,
) -> [f32; INPUTS] {
    let mut earlier = [0.0; INPUTS];
    for (output, slope) in slopes.into_iter().enumerate() {
        if slope != 0.0 {
            add_scaled(&mut sums.weights[output], slope, inputs);
            add_scaled(&mut earlier, slope, &layer.weights[output]);
            sums.biases[output] += slope;
        }
    }
    earlier
}
