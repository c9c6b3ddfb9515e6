//! Grey pictures that are sampled between their points.

use super::instructions::Vector;
use super::lanes::Floats;

/// Each word holds a point and its neighbours to the right and below, so that one look-up serves.
pub fn push_quads(upper: &[u8], lower: &[u8], quads: &mut Vec<u32>) {
    let last = upper.len() - 1;
    let inner = upper.iter().zip(&upper[1..]).zip(lower.iter().zip(&lower[1..]));
    quads.extend(inner.map(|((&a, &b), (&c, &d))| u32::from_le_bytes([a, b, c, d])));
    quads.push(u32::from_le_bytes([upper[last], upper[0], lower[last], lower[0]]));
}

/// From 0 to 1, at these shares of the way to the right and down.
#[inline(always)]
pub fn between<V: Vector>(quads: V, right: Floats<V>, down: Floats<V>) -> Floats<V> {
    let upper = Floats::unpack(quads, 0, 8).mix(Floats::unpack(quads, 8, 8), right);
    let lower = Floats::unpack(quads, 16, 8).mix(Floats::unpack(quads, 24, 8), right);
    upper.mix(lower, down) * (1.0 / 255.0)
}
