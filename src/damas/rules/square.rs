//! The squares that are played on, with their names and their places.

use super::geometry::{Bits, single_bits};
use super::rule_set::Squares;
use super::rule_sets::Rules;
use std::fmt::{self, Display};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    number: u8,
    rules: Rules,
}

impl Rules {
    pub fn square_count(self) -> u32 {
        (self.set().size * self.set().size / 2) as u32
    }

    pub fn numbered(self, number: u32) -> Option<Square> {
        if !(1..=self.square_count()).contains(&number) {
            return None;
        }
        Some(Square { number: number as u8, rules: self })
    }

    /// By its number or, on 8x8, by letter and number.
    pub fn named(self, text: &str) -> Option<Square> {
        match *text.trim().as_bytes() {
            [file @ (b'a'..=b'h' | b'A'..=b'H'), rank @ b'1'..=b'8'] if self.set().size == 8 => {
                self.at(((b'8' - rank).into(), (file.to_ascii_lowercase() - b'a').into()))
            }
            _ => self.numbered(text.trim().parse().ok()?),
        }
    }

    pub fn at(self, (row, column): Cell) -> Option<Square> {
        let row = usize::try_from(row).ok()?;
        let column = usize::try_from(self.mirrored(column)).ok()?;
        let geometry = self.geometry();
        let crossing = geometry.rows.get(row)? & geometry.columns.get(column)?;
        self.squares_in(crossing).next()
    }

    /// In the order of their numbers.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        (1..=self.square_count()).filter_map(move |number| self.numbered(number))
    }

    /// The square of the lowest of `bits`, which must hold one.
    #[inline]
    pub fn lowest(self, bits: Bits) -> Square {
        Square { number: self.geometry().numbers[bits.trailing_zeros() as usize], rules: self }
    }

    pub fn squares_in(self, bits: Bits) -> impl Iterator<Item = Square> {
        single_bits(bits).map(move |bit| self.lowest(bit))
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let size = self.set().size;
        (0..size * size).map(move |index| (index / size, index % size))
    }

    pub fn is_dark(self, cell: Cell) -> bool {
        self.at(cell).is_some() != (self.set().squares == Squares::LightRight)
    }

    fn mirrored(self, column: i32) -> i32 {
        if self.set().squares == Squares::DarkLeft { column } else { self.set().size - 1 - column }
    }
}

/// A row and a column as White sees them, from the top left. It need not be played on.
pub type Cell = (i32, i32);

impl Square {
    pub fn rules(self) -> Rules {
        self.rules
    }

    pub fn number(self) -> u32 {
        self.number.into()
    }

    #[inline]
    pub fn bit(self) -> Bits {
        1 << self.rules.geometry().indices[usize::from(self.number)]
    }

    pub fn cell(self) -> Cell {
        let geometry = self.rules.geometry();
        let bit = self.bit();
        let [row, column] = [geometry.rows, geometry.columns]
            .map(|lines| lines.iter().take_while(|&line| line & bit == 0).count() as i32);
        (row, self.rules.mirrored(column))
    }

    /// The step in rows and columns that leads towards `other`.
    pub fn towards(self, other: Self) -> Cell {
        let from = self.cell();
        let to = other.cell();
        ((to.0 - from.0).signum(), (to.1 - from.1).signum())
    }

    /// The squares that lie between it and `other` on their diagonal.
    pub fn between(self, other: Self) -> impl Iterator<Item = Self> {
        let (row, column) = self.cell();
        let (down, across) = self.towards(other);
        (1..(other.cell().0 - row).abs())
            .map_while(move |steps| self.rules.at((row + steps * down, column + steps * across)))
    }
}

impl Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.rules.set().is_algebraic {
            return self.number.fmt(out);
        }
        let (row, column) = self.cell();
        write!(out, "{}{}", char::from(b'a' + column as u8), 8 - row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Choice;

    #[test]
    fn names_bits_and_cells_agree() {
        for &rules in Rules::ALL {
            assert_eq!(
                rules.cells().filter_map(|cell| rules.at(cell)).count(),
                rules.squares().count()
            );
            for square in rules.squares() {
                assert_eq!(
                    [
                        rules.at(square.cell()),
                        rules.named(&square.to_string()),
                        Some(rules.lowest(square.bit()))
                    ],
                    [Some(square); 3]
                );
            }
            assert_eq!(
                [
                    rules.at((-1, 0)),
                    rules.at((1, rules.set().size)),
                    rules.numbered(0),
                    rules.numbered(51)
                ],
                [None; 4]
            );
        }
    }

    #[test]
    fn each_board_has_its_corner_its_colour_and_its_first_square() {
        for (rules, name, is_dark) in [
            (Rules::English, "b8", true),
            (Rules::Russian, "b8", true),
            (Rules::Italian, "a8", true),
            (Rules::Spanish, "h1", false),
            (Rules::Portuguese, "h1", true),
        ] {
            let first = rules.named(name).unwrap();
            assert_eq!((first.number(), rules.is_dark(first.cell())), (1, is_dark), "{rules}");
        }
        assert_eq!(
            [1, 46].map(|number| Rules::International.numbered(number).unwrap().cell()),
            [(0, 1), (9, 0)]
        );
    }
}
