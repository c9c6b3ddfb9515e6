//! The pieces in 32 bits each, for the network and its training data.

use super::rules::geometry::Bits;
use super::rules::movegen::Board;

/// Bit 0 is square 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    pub own: u32,
    pub enemy: u32,
    pub kings: u32,
}

impl From<Board> for Layout {
    #[inline(always)]
    fn from(board: Board) -> Self {
        Self { own: pack(board.own), enemy: pack(board.enemy), kings: pack(board.kings) }
    }
}

impl From<Layout> for Board {
    fn from(layout: Layout) -> Self {
        Self { own: spread(layout.own), enemy: spread(layout.enemy), kings: spread(layout.kings) }
    }
}

#[inline(always)]
pub fn pack(bits: Bits) -> u32 {
    (bits & 0xff | bits >> 1 & 0xff00 | bits >> 2 & 0xff_0000 | bits >> 3 & 0xff00_0000) as u32
}

fn spread(bits: u32) -> Bits {
    let bits = Bits::from(bits);
    bits & 0xff | (bits & 0xff00) << 1 | (bits & 0xff_0000) << 2 | (bits & 0xff00_0000) << 3
}
