//! The network in AVX2, sixteen numbers at a time.

use super::inputs::Inputs;
use super::parameters::{Layer, PRODUCTS, Row, WEIGHT_BITS};
use super::{ACTIVATION_BITS, Accumulator, Steps, Weights, clipped, fill_in, score};
use crate::damas::rules::Position;
use crate::damas::search::Score;
use std::arch::x86_64::*;

const LANES: usize = 16;
/// The rounding multiplication drops 15 bits, which is this many too many.
pub const LIFT: u32 = 15 + ACTIVATION_BITS - 2 * WEIGHT_BITS;

/// Exists only on a processor that has the instructions.
#[derive(Clone, Copy)]
pub struct Detected(());

impl Detected {
    pub fn new() -> Option<Self> {
        let has_all = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        if has_all { Some(Self(())) } else { None }
    }

    #[inline]
    pub fn evaluate(self, weights: &Weights, sums: &mut Accumulator, position: Position) -> Score {
        // SAFETY: `self` was made only after the features were detected.
        unsafe { evaluate(weights, sums, position) }
    }

    #[inline]
    pub fn rate<'s>(
        self,
        weights: &Weights,
        sums: &mut Accumulator,
        position: Position,
        steps: impl Steps<'s>,
    ) {
        // SAFETY: `self` was made only after the features were detected.
        unsafe { rate(weights, sums, position, steps) }
    }
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn evaluate(weights: &Weights, sums: &mut Accumulator, position: Position) -> Score {
    let inputs = Inputs::new(position);
    let sums = sums.follow::<256>(weights, &inputs, position.side());
    let head = &weights.heads[inputs.phase];
    let second = dense(&head.second, &products(sums, &weights.contexts[inputs.context]));
    score(head, &second, &dense(&head.third, &clipped(second)), &inputs)
}

#[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
fn rate<'s>(weights: &Weights, sums: &mut Accumulator, position: Position, steps: impl Steps<'s>) {
    let inputs = Inputs::new(position);
    let sums = sums.follow::<256>(weights, &inputs, position.side());
    let products = products(sums, &weights.contexts[inputs.context]);
    fill_in(&weights.heads[inputs.phase], &products, position, steps);
}

#[inline(always)]
pub fn load(numbers: &[i16], vector: usize) -> __m256i {
    bytemuck::cast(numbers.as_chunks::<LANES>().0[vector])
}

#[inline(always)]
pub fn numbers(vector: __m256i) -> [i16; LANES] {
    bytemuck::cast(vector)
}

#[inline]
#[target_feature(enable = "avx2")]
fn products(sums: &Row<i16>, context: &Row<i16>) -> [i16; PRODUCTS] {
    let zero = _mm256_setzero_si256();
    let one = _mm256_set1_epi16(1 << WEIGHT_BITS);
    let clipped = |vector: usize| {
        let sum = _mm256_add_epi16(load(&sums.0, vector), load(&context.0, vector));
        _mm256_min_epi16(_mm256_max_epi16(sum, zero), one)
    };
    let mut products = [0; PRODUCTS];
    for (vector, chunk) in products.as_chunks_mut().0.iter_mut().enumerate() {
        let lifted = _mm256_slli_epi16::<{ LIFT as i32 }>(clipped(vector));
        *chunk = numbers(_mm256_mulhrs_epi16(lifted, clipped(vector + PRODUCTS / LANES)));
    }
    products
}

#[inline]
#[target_feature(enable = "avx2")]
pub fn dense<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Layer<i16, INPUTS, OUTPUTS>,
    inputs: &[i16; INPUTS],
) -> [i16; OUTPUTS] {
    let mut outputs = [0; OUTPUTS];
    for (vector, chunk) in outputs.as_chunks_mut().0.iter_mut().enumerate() {
        let rows = &layer.weights[vector * LANES..];
        let biases = load(&layer.biases, vector);
        let mut halves = [
            _mm256_cvtepi16_epi32(_mm256_castsi256_si128(biases)),
            _mm256_cvtepi16_epi32(_mm256_extracti128_si256::<1>(biases)),
        ];
        for (half, rows) in halves.iter_mut().zip(rows.as_chunks().0) {
            let biases = _mm256_slli_epi32::<{ ACTIVATION_BITS as i32 }>(*half);
            let sums = _mm256_add_epi32(eight_sums(rows, inputs), biases);
            *half = _mm256_srai_epi32::<{ WEIGHT_BITS as i32 }>(sums);
        }
        let [low, high] = halves;
        // Packing interleaves the halves of its two vectors.
        let packed = _mm256_permute4x64_epi64::<0b11_01_10_00>(_mm256_packs_epi32(low, high));
        *chunk = numbers(packed);
    }
    outputs
}

/// The weighted sum of `inputs` by each of eight `rows`.
#[inline]
#[target_feature(enable = "avx2")]
fn eight_sums<const INPUTS: usize>(rows: &[[i16; INPUTS]; 8], inputs: &[i16; INPUTS]) -> __m256i {
    let mut sums = [_mm256_setzero_si256(); 8];
    for vector in 0..INPUTS / LANES {
        for (sum, row) in sums.iter_mut().zip(rows) {
            let terms = _mm256_madd_epi16(load(row, vector), load(inputs, vector));
            *sum = _mm256_add_epi32(*sum, terms);
        }
    }
    let [a, b, c, d, e, f, g, h] = sums;
    let first = _mm256_hadd_epi32(_mm256_hadd_epi32(a, b), _mm256_hadd_epi32(c, d));
    let last = _mm256_hadd_epi32(_mm256_hadd_epi32(e, f), _mm256_hadd_epi32(g, h));
    _mm256_add_epi32(
        _mm256_permute2x128_si256::<0x20>(first, last),
        _mm256_permute2x128_si256::<0x31>(first, last),
    )
}
