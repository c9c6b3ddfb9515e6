//! Accumulator and layers in floats, written so that the compiler turns them into vector code.

use crate::damas::network::parameters::Layer;
use glam::Vec4;

#[inline(always)]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], factor: f32, terms: &[f32; N]) {
    for index in 0..N {
        sums[index] += factor * terms[index];
    }
}

#[inline(always)]
pub fn clipped<const N: usize>(mut values: [f32; N]) -> [f32; N] {
    for value in &mut values {
        *value = value.clamp(0.0, 1.0);
    }
    values
}

/// The slopes of the values that clipping left alone, and zero for the others.
#[inline(always)]
pub fn unclipped<const N: usize>(mut slopes: [f32; N], values: &[f32; N]) -> [f32; N] {
    for index in 0..N {
        let is_free = (values[index] > 0.0) & (values[index] < 1.0);
        slopes[index] = if is_free { slopes[index] } else { 0.0 };
    }
    slopes
}

#[inline(always)]
pub fn forward<const INPUTS: usize, const OUTPUTS: usize>(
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
pub fn dot(one: &[f32], other: &[f32]) -> f32 {
    let mut sums = [0.0; 16];
    for (one, other) in one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0) {
        for lane in 0..16 {
            sums[lane] += one[lane] * other[lane];
        }
    }
    // Seeing the short vectors below, the compiler would make the loop's as short.
    let sums = std::hint::black_box(sums);
    let [a, b, c, d] = [0, 4, 8, 12].map(|first| Vec4::from_slice(&sums[first..]));
    ((a + c) + (b + d)).element_sum()
}

/// Adds to the layer's own slopes in `sums`, and gives those of its inputs.
#[inline(always)]
pub fn backward<const INPUTS: usize, const OUTPUTS: usize>(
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
