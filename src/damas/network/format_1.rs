//! Weights files of format 1, whose network is a corner of today's and gives the same values there.

use super::Weights;
use super::inputs::Shape;
use super::parameters::{HIDDEN, PRODUCTS};

pub const SIGNATURE: &[u8] = b"damas network 1\n";
/// The pieces, without their safe steps.
const OLD_FEATURES: usize = 128;
const OLD_PRODUCTS: usize = 128;

/// What the format lacks stays zero.
pub fn read(bytes: &[u8]) -> Option<Weights> {
    let (numbers, []) = bytes.strip_prefix(SIGNATURE)?.as_chunks() else { return None };
    let mut weights = Weights::zero(Shape::Small);
    let features = weights
        .features
        .chunks_mut(Shape::Small.features())
        .flat_map(|rows| &mut rows[..OLD_FEATURES]);
    let mut places: Vec<&mut [i16]> = (features.chain(&mut weights.contexts))
        .flat_map(|row| row.0.chunks_mut(PRODUCTS).map(|half| &mut half[..OLD_PRODUCTS]))
        .collect();
    for head in &mut weights.heads {
        places.extend(head.second.weights.iter_mut().map(|row| &mut row[..OLD_PRODUCTS]));
        places.push(&mut head.second.biases);
        places.extend(head.third.slices());
        places.extend([&mut head.output.weights[0][..HIDDEN], &mut head.output.biases]);
    }
    let mut numbers = numbers.iter();
    for weight in places.into_iter().flatten() {
        *weight = i16::from_le_bytes(*numbers.next()?);
    }
    numbers.next().is_none().then_some(weights)
}
