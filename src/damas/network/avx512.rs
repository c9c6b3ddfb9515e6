//! The network's wide layers in AVX-512, whose registers hold all their sums at once.

use super::avx2::{self, LIFT};
use super::inputs::Inputs;
use super::parameters::{HIDDEN, Layer, PRODUCTS, Row, WEIGHT_BITS, WIDTH};
use super::{ACTIVATION_BITS, Accumulator, Steps, Weights, clipped, fill_in, score};
use crate::damas::rules::Position;
use crate::damas::search::Score;
use std::arch::x86_64::*;

const LANES: usize = 32;

/// Exists only on a processor that has the instructions.
#[derive(Clone, Copy)]
pub struct Detected(());

impl Detected {
    pub fn new() -> Option<Self> {
        let has_all = avx2::Detected::new().is_some()
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vl");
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

#[target_feature(enable = "avx512bw,avx512vl,bmi1,bmi2,popcnt")]
fn evaluate(weights: &Weights, sums: &mut Accumulator, position: Position) -> Score {
    let inputs = Inputs::new(position);
    let sums = sums.follow::<WIDTH>(weights, &inputs, position.side());
    let head = &weights.heads[inputs.phase];
    let second = second_layer(&head.second, &products(sums, &weights.contexts[inputs.context]));
    score(head, &second, &avx2::dense(&head.third, &clipped(second)), &inputs)
}

#[target_feature(enable = "avx512bw,avx512vl,bmi1,bmi2,popcnt")]
fn rate<'s>(weights: &Weights, sums: &mut Accumulator, position: Position, steps: impl Steps<'s>) {
    let inputs = Inputs::new(position);
    let sums = sums.follow::<WIDTH>(weights, &inputs, position.side());
    let products = products(sums, &weights.contexts[inputs.context]);
    fill_in(&weights.heads[inputs.phase], &products, position, steps);
}

#[inline(always)]
fn load(numbers: &[i16], vector: usize) -> __m512i {
    bytemuck::cast(numbers.as_chunks::<LANES>().0[vector])
}

#[inline(always)]
fn numbers(vector: __m512i) -> [i16; LANES] {
    bytemuck::cast(vector)
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn products(sums: &Row<i16>, context: &Row<i16>) -> [i16; PRODUCTS] {
    let zero = _mm512_setzero_si512();
    let one = _mm512_set1_epi16(1 << WEIGHT_BITS);
    let clipped = |vector: usize| {
        let sum = _mm512_add_epi16(load(&sums.0, vector), load(&context.0, vector));
        _mm512_min_epi16(_mm512_max_epi16(sum, zero), one)
    };
    let mut products = [0; PRODUCTS];
    for (vector, chunk) in products.as_chunks_mut().0.iter_mut().enumerate() {
        let lifted = _mm512_slli_epi16::<LIFT>(clipped(vector));
        *chunk = numbers(_mm512_mulhrs_epi16(lifted, clipped(vector + PRODUCTS / LANES)));
    }
    products
}

#[inline]
#[target_feature(enable = "avx512bw")]
fn second_layer(layer: &Layer<i16, PRODUCTS, HIDDEN>, products: &[i16; PRODUCTS]) -> [i16; HIDDEN] {
    let mut parts = [_mm512_setzero_si512(); HIDDEN];
    for vector in 0..PRODUCTS / LANES {
        for (part, row) in parts.iter_mut().zip(&layer.weights) {
            let terms = _mm512_madd_epi16(load(products, vector), load(row, vector));
            *part = _mm512_add_epi32(*part, terms);
        }
    }
    let biases = _mm512_cvtepi16_epi32(avx2::load(&layer.biases, 0));
    let sums = _mm512_add_epi32(totals(parts), _mm512_slli_epi32::<ACTIVATION_BITS>(biases));
    avx2::numbers(_mm512_cvtsepi32_epi16(_mm512_srai_epi32::<WEIGHT_BITS>(sums)))
}

/// The sum of the lanes of each vector. Each step halves both the vectors and the terms of a sum.
#[inline]
#[target_feature(enable = "avx512f")]
fn totals([a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p]: [__m512i; 16]) -> __m512i {
    let two = |x, y| _mm512_add_epi32(_mm512_unpacklo_epi32(x, y), _mm512_unpackhi_epi32(x, y));
    let four = |w, x, y, z| {
        let x = two(w, x);
        let y = two(y, z);
        _mm512_add_epi32(_mm512_unpacklo_epi64(x, y), _mm512_unpackhi_epi64(x, y))
    };
    let join = |x, y| {
        let even = _mm512_shuffle_i32x4::<0b10_00_10_00>(x, y);
        _mm512_add_epi32(even, _mm512_shuffle_i32x4::<0b11_01_11_01>(x, y))
    };
    join(join(four(a, b, c, d), four(e, f, g, h)), join(four(i, j, k, l), four(m, n, o, p)))
}
