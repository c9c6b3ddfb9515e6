//! The 32 dark squares, and their bits.
//!
//! Square 1 is bit 0, and one bit is left out after every eight squares. A diagonal step is then a
//! shift by 4 or 5 everywhere, and a step off the side lands on a bit that is no square.

use std::fmt::{self, Display};

/// A set of squares.
pub type Bits = u64;

pub const ALL_SQUARES: Bits = 0xff | 0xff << 9 | 0xff << 18 | 0xff << 27;

/// Holds its bit's index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The standard number, 1 to 32. Black starts on 1 to 12.
    pub fn numbered(number: u32) -> Option<Self> {
        let index = number.checked_sub(1).filter(|&index| index < 32)? as u8;
        Some(Self(index + index / 8))
    }

    /// By its number, or by letter and number: 1 is b8, and 32 is g1.
    pub fn named(text: &str) -> Option<Self> {
        match *text.trim().as_bytes() {
            [file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8'] => {
                Self::at((b'8' - rank).into(), (file.to_ascii_lowercase() - b'a').into())
            }
            _ => Self::numbered(text.trim().parse().ok()?),
        }
    }

    /// Row 0 is Black's back row, and square 1 is in its column 1.
    pub fn at(row: i32, column: i32) -> Option<Self> {
        let is_dark = (0..8).contains(&row) && (0..8).contains(&column) && (row + column) % 2 == 1;
        is_dark.then(|| Self::numbered((row * 4 + column / 2 + 1) as u32))?
    }

    /// The lowest square of `bits`, which must hold one.
    pub fn lowest(bits: Bits) -> Self {
        Self(bits.trailing_zeros() as u8)
    }

    pub fn each(bits: Bits) -> impl Iterator<Item = Self> {
        single_bits(bits).map(Self::lowest)
    }

    pub fn number(self) -> u32 {
        u32::from(self.0 - self.0 / 9) + 1
    }

    pub fn bit(self) -> Bits {
        1 << self.0
    }

    pub fn row(self) -> i32 {
        (self.number() as i32 - 1) / 4
    }

    pub fn column(self) -> i32 {
        (self.number() as i32 - 1) % 4 * 2 + 1 - self.row() % 2
    }

    /// The square that a jump from here to `landing` passes over.
    pub fn jumped_towards(self, landing: Self) -> Option<Self> {
        (self.0.abs_diff(landing.0) > 5).then_some(Self((self.0 + landing.0) / 2))
    }
}

impl Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(out)
    }
}

/// The squares of one row.
pub const fn row_bits(row: u32) -> Bits {
    0xf << (row * 4 + row / 2)
}

#[inline(always)]
pub fn single_bits(mut bits: Bits) -> impl Iterator<Item = Bits> {
    std::iter::from_fn(move || {
        let lowest = bits & bits.wrapping_neg();
        bits ^= lowest;
        (lowest != 0).then_some(lowest)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_bits_and_cells_agree() {
        assert!(Square::each(ALL_SQUARES).map(Square::number).eq(1..=32));
        for square in Square::each(ALL_SQUARES) {
            assert_eq!(Square::at(square.row(), square.column()), Some(square));
            assert_ne!(row_bits(square.row() as u32) & square.bit(), 0);
        }
        assert_eq!([Square::at(0, 1), Square::at(7, 6)], [1, 32].map(Square::numbered));
        assert_eq!(
            [Square::at(0, 0), Square::at(1, 8), Square::numbered(0), Square::numbered(33)],
            [None; 4]
        );
    }
}
