//! The rectangle that the cards are dealt into.

use std::fmt::{self, Display};
use std::str::FromStr;

/// A card's place on the table, counted row by row from the top left.
pub type Place = usize;

errors! {
    pub enum BadGrid {
        "grid-shape" => Shape,
        "grid-size"(cards = Grid::MAX_CARDS, side = Grid::MAX_SIDE) => Size,
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    columns: usize,
    rows: usize,
}

impl Default for Grid {
    fn default() -> Self {
        Self { columns: 8, rows: 8 }
    }
}

impl Grid {
    pub const MAX_SIDE: usize = 128;
    pub const MAX_CARDS: usize = 1024;

    /// The boards of the teddy's game.
    pub const GENTLE: [Self; 6] = [
        Self { columns: 4, rows: 3 },
        Self { columns: 4, rows: 4 },
        Self { columns: 5, rows: 4 },
        Self { columns: 6, rows: 4 },
        Self { columns: 6, rows: 5 },
        Self { columns: 6, rows: 6 },
    ];
    pub const FOR_WORDS: Self = Self::PRESETS[2];
    pub const PRESETS: [Self; 6] = [
        Self { columns: 4, rows: 3 },
        Self { columns: 4, rows: 4 },
        Self { columns: 6, rows: 4 },
        Self { columns: 6, rows: 6 },
        Self { columns: 8, rows: 6 },
        Self { columns: 8, rows: 8 },
    ];

    pub fn new(columns: usize, rows: usize) -> Result<Self, BadGrid> {
        if columns.max(rows) > Self::MAX_SIDE || !(2..=Self::MAX_CARDS).contains(&(columns * rows))
        {
            return Err(BadGrid::Size);
        }
        Ok(Self { columns, rows })
    }

    /// The most pairs, up to the usual 8x8, that so many `pictures` fill with no lone card.
    pub fn largest_for(pictures: usize) -> Self {
        let usual = Self::default();
        let all = (1..=usual.columns)
            .flat_map(|columns| (1..=columns).map(move |rows| Self { columns, rows }));
        all.filter(|grid| grid.cards() % 2 == 0 && grid.pairs() <= pictures.max(1))
            .max_by_key(|grid| (grid.pairs(), grid.rows))
            .unwrap_or(usual)
    }

    pub fn columns(self) -> usize {
        self.columns
    }

    pub fn rows(self) -> usize {
        self.rows
    }

    pub fn cards(self) -> usize {
        self.columns * self.rows
    }

    pub fn pairs(self) -> usize {
        self.cards() / 2
    }

    /// A lone card has a picture of its own.
    pub fn pictures_needed(self) -> usize {
        self.cards().div_ceil(2)
    }

    pub fn row_and_column(self, place: Place) -> (usize, usize) {
        (place / self.columns, place % self.columns)
    }

    /// The place so many steps away, if it is on the table.
    pub fn step(self, place: Place, across: i32, down: i32) -> Option<Place> {
        let (row, column) = self.row_and_column(place);
        let row = row.checked_add_signed(down as isize).filter(|&row| row < self.rows)?;
        let column =
            column.checked_add_signed(across as isize).filter(|&column| column < self.columns)?;
        Some(row * self.columns + column)
    }
}

impl Display for Grid {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.columns, self.rows)
    }
}

impl FromStr for Grid {
    type Err = BadGrid;

    fn from_str(text: &str) -> Result<Self, BadGrid> {
        let (columns, rows) = text.split_once(['x', 'X']).ok_or(BadGrid::Shape)?;
        let columns = columns.parse().map_err(|_| BadGrid::Shape)?;
        let rows = rows.parse().map_err(|_| BadGrid::Shape)?;
        Self::new(columns, rows)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_come_first() {
        let grid: Grid = "16X8".parse().unwrap();
        assert_eq!((grid.row_and_column(17), grid.to_string()), ((1, 1), "16x8".to_owned()));
        assert_eq!(
            [grid.step(15, 1, 0), grid.step(15, -1, 1), grid.step(0, 0, -1)],
            [None, Some(30), None]
        );
    }

    #[test]
    fn few_pictures_get_the_largest_board_that_they_fill() {
        let boards = [1, 2, 3, 6, 7, 13, 31, 32, 500]
            .map(|pictures| Grid::largest_for(pictures).to_string());
        assert_eq!(boards, ["2x1", "2x2", "3x2", "4x3", "7x2", "6x4", "8x7", "8x8", "8x8"]);
    }

    #[test]
    fn impossible_sizes_are_refused() {
        for text in ["1x1", "0x8", "8", "8x", "-2x2", "40x40", "129x2", "9999999999x9999999999"] {
            assert!(text.parse::<Grid>().is_err(), "{text}");
        }
    }
}
