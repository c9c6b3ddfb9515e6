//! The network for any processor. It defines what the vector code must give.

use super::inputs::Inputs;
use super::parameters::{Layer, PRODUCTS, Row, WEIGHT_BITS};
use super::{ACTIVATION_BITS, Accumulator, Steps, Weights, clipped, fill_in, score};
use crate::damas::rules::Position;
use crate::damas::search::Score;
use std::array;

pub fn evaluate(weights: &Weights, sums: &mut Accumulator, position: Position) -> Score {
    let inputs = Inputs::new(position);
    let sums = sums.follow::<64>(weights, &inputs, position.side());
    let head = &weights.heads[inputs.phase];
    let second = dense(&head.second, &products(sums, &weights.contexts[inputs.context]));
    score(head, &second, &dense(&head.third, &clipped(second)), &inputs)
}

pub fn rate<'s>(
    weights: &Weights,
    sums: &mut Accumulator,
    position: Position,
    steps: impl Steps<'s>,
) {
    let inputs = Inputs::new(position);
    let sums = sums.follow::<64>(weights, &inputs, position.side());
    let products = products(sums, &weights.contexts[inputs.context]);
    fill_in(&weights.heads[inputs.phase], &products, position, steps);
}

fn products(sums: &Row<i16>, context: &Row<i16>) -> [i16; PRODUCTS] {
    const EXCESS_BITS: u32 = 2 * WEIGHT_BITS - ACTIVATION_BITS;
    let clipped = |index: usize| {
        i32::from(sums.0[index].wrapping_add(context.0[index]).clamp(0, 1 << WEIGHT_BITS))
    };
    array::from_fn(|index| {
        let product = clipped(index) * clipped(index + PRODUCTS);
        ((product + (1 << (EXCESS_BITS - 1))) >> EXCESS_BITS) as i16
    })
}

fn dense<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Layer<i16, INPUTS, OUTPUTS>,
    inputs: &[i16; INPUTS],
) -> [i16; OUTPUTS] {
    array::from_fn(|output| {
        let sum = weighted_sum(&layer.weights[output], layer.biases[output], inputs);
        (sum >> WEIGHT_BITS).clamp(i16::MIN.into(), i16::MAX.into()) as i16
    })
}

#[inline(always)]
pub fn weighted_sum<const N: usize>(weights: &[i16; N], bias: i16, inputs: &[i16; N]) -> i32 {
    let terms = (0..N).map(|index| i32::from(weights[index]) * i32::from(inputs[index]));
    terms.fold(i32::from(bias) << ACTIVATION_BITS, i32::wrapping_add)
}
