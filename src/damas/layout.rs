//! A set of the squares of an 8x8 board in 32 bits, for the network and its training data.

use super::rules::geometry::Bits;

#[inline(always)]
pub fn pack(bits: Bits) -> u32 {
    (bits & 0xff | bits >> 1 & 0xff00 | bits >> 2 & 0xff_0000 | bits >> 3 & 0xff00_0000) as u32
}

#[cfg(feature = "tools")]
pub fn spread(bits: u32) -> Bits {
    let bits = Bits::from(bits);
    bits & 0xff | (bits & 0xff00) << 1 | (bits & 0xff_0000) << 2 | (bits & 0xff00_0000) << 3
}
