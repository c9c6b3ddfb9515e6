//! A board's squares as bits.
//!
//! Black's back row has the lowest bits, and one bit is left out after every two rows. A diagonal
//! step is then the same shift everywhere, 4 or 5 on 8x8, and a step off the side lands on a bit
//! that is no square. A board that is played on from the right corner is the mirror image of this.

use super::rule_set::{RuleSet, Squares};
use super::rule_sets::{RULE_SETS, Rules};
use crate::side::Side;

/// A set of squares.
pub type Bits = u64;

pub const MOST_SQUARES: usize = 50;

pub struct Geometry {
    pub all: Bits,
    pub rows: [Bits; 10],
    /// Before any mirroring.
    pub columns: [Bits; 10],
    pub long_diagonal: Bits,
    /// For each bit's index, how many squares have lower ones.
    pub places: [u8; 64],
    /// For each bit's index its square's number, and the other way round.
    pub(super) numbers: [u8; 64],
    pub(super) indices: [u8; MOST_SQUARES + 1],
}

impl Geometry {
    pub const fn of(set: &RuleSet) -> Self {
        let mut new = Self {
            all: 0,
            rows: [0; 10],
            columns: [0; 10],
            long_diagonal: 0,
            places: [0; 64],
            numbers: [0; 64],
            indices: [0; _],
        };
        let size = set.size as usize;
        let half = set.size as usize / 2;
        let mut place = 0;
        while place < size * half {
            let row = place / half;
            let index = place + place / size;
            let column = place % half * 2 + 1 - row % 2;
            let from_top = row * half
                + if matches!(set.squares, Squares::DarkLeft) { column } else { size - 1 - column }
                    / 2;
            let number = if matches!(set.numbered_from, Side::Black) {
                from_top + 1
            } else {
                size * half - from_top
            };
            new.numbers[index] = number as u8;
            new.indices[number] = index as u8;
            new.places[index] = place as u8;
            new.all |= 1 << index;
            new.rows[row] |= 1 << index;
            new.columns[column] |= 1 << index;
            new.long_diagonal |= ((row + column == size - 1) as Bits) << index;
            place += 1;
        }
        new
    }
}

static GEOMETRIES: [Geometry; RULE_SETS.len()] = {
    let mut all = [const { Geometry::of(&RULE_SETS[0]) }; _];
    let mut index = 0;
    while index < RULE_SETS.len() {
        all[index] = Geometry::of(&RULE_SETS[index]);
        index += 1;
    }
    all
};

impl Rules {
    #[inline]
    pub fn geometry(self) -> &'static Geometry {
        &GEOMETRIES[self as usize]
    }

    /// The row that lies so many before the one on which this side's men are crowned.
    #[inline]
    pub fn row_before_crowning(self, side: Side, rows: i32) -> Bits {
        self.geometry().rows
            [if side == Side::Black { self.set().size - 1 - rows } else { rows } as usize]
    }

    #[inline]
    pub fn crowning_row(self, side: Side) -> Bits {
        self.row_before_crowning(side, 0)
    }

    /// Whether the board is 10x10.
    #[inline]
    pub fn is_large(self) -> bool {
        self.set().size > 8
    }

    /// How many men each side starts with.
    pub fn men(self) -> usize {
        (self.set().size / 2 * (self.set().size / 2 - 1)) as usize
    }
}

/// The squares of an 8x8 board.
pub const ALL_SQUARES: Bits = Geometry::of(Rules::English.set()).all;

/// One row of an 8x8 board.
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
