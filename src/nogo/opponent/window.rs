//! The part of the board that is searched, as bit sets. Boards up to 11x10 fit whole.

use crate::nogo::rules::{Board, Spot, Stone};

/// A set of cells, row by row, with an unused column that keeps the rows apart.
pub type Cells = u128;

pub const CELL_COUNT: usize = Cells::BITS as usize;
const MAX_HEIGHT: usize = 11;
const MAX_WIDTH: usize = 10;
const STRIDE: usize = MAX_WIDTH + 1;

/// `cells` and all beside them, which may be off the board.
pub fn spread(cells: Cells) -> Cells {
    cells | cells << 1 | cells >> 1 | cells << STRIDE | cells >> STRIDE
}

/// What `seed` is connected to through `within`.
pub fn flood(mut seed: Cells, within: Cells) -> Cells {
    loop {
        let grown = spread(seed) & within;
        if grown == seed {
            return seed;
        }
        seed = grown;
    }
}

pub fn first(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

pub fn are_several(cells: Cells) -> bool {
    cells & cells.wrapping_sub(1) != 0
}

/// Each cell as a set of its own.
pub fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let cell = first(cells);
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}

#[derive(Clone, Copy, Default)]
pub struct Side {
    pub stones: Cells,
    /// Cells from which a string leads out of the window, and so counts as safe.
    pub exits: Cells,
}

impl Side {
    /// The strings that have a stone in `cells`.
    pub fn strings(self, cells: Cells) -> impl Iterator<Item = Cells> {
        let mut left = cells & self.stones;
        std::iter::from_fn(move || {
            (left != 0).then(|| {
                let string = flood(first(left), self.stones);
                left &= !string;
                string
            })
        })
    }

    /// The liberties of the string on `cell` if it has at most `limit`, and no exit.
    pub fn few_liberties(self, cell: Cells, empty: Cells, limit: u32) -> Option<Cells> {
        let mut string = cell;
        loop {
            let around = spread(string);
            let beyond_limit =
                (0..limit).fold(around & empty, |rest, _| rest & rest.wrapping_sub(1));
            if beyond_limit != 0 || string & self.exits != 0 {
                return None;
            }
            if around & self.stones == string {
                return Some(around & empty);
            }
            string = around & self.stones;
        }
    }
}

/// No string of the waiter is ever in atari: a move that leaves one is not played.
#[derive(Clone, Copy, Default)]
pub struct Position {
    pub mover: Side,
    pub waiter: Side,
    pub empty: Cells,
    /// The last liberties of the mover's strings in atari.
    pub forced: Cells,
}

impl Position {
    /// The position after a move on `cell`, unless the move leaves its own string in atari.
    pub fn after(&self, cell: Cells) -> Option<Self> {
        let empty = self.empty ^ cell;
        let played = Side { stones: self.mover.stones | cell, ..self.mover };
        if played.few_liberties(cell, empty, 1).is_some() {
            return None;
        }
        let touched = each(spread(cell) & self.waiter.stones);
        let ataris = touched.filter_map(|stone| self.waiter.few_liberties(stone, empty, 1));
        let forced = ataris.fold(0, |all, liberty| all | liberty);
        Some(Self { mover: self.waiter, waiter: played, empty, forced })
    }

    /// The position after the one answer to an atari, if that saves the mover.
    pub fn after_escape(&self) -> Option<Self> {
        if are_several(self.forced) { None } else { self.after(self.forced) }
    }

    pub fn after_pass(&self) -> Self {
        Self { mover: self.waiter, waiter: self.mover, ..*self }
    }

    pub fn key(&self) -> u64 {
        let mix = |key: u64, word: u64| {
            let product = u128::from(key ^ word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        let sides = [self.mover.stones, self.waiter.stones];
        sides.into_iter().fold(0x243f_6a88_85a3_08d3, |key, stones| {
            mix(mix(key, stones as u64), (stones >> 64) as u64)
        })
    }
}

pub struct Window {
    corner: Spot,
    pub position: Position,
    /// The cells that have a neighbour outside.
    pub rim: Cells,
}

impl Window {
    pub fn around(board: &Board, focus: Spot, mover: Stone) -> Self {
        let span = |middle: usize, side: usize, most: usize| {
            let length = side.min(most);
            let start = middle.saturating_sub(length / 2).min(side - length);
            start..start + length
        };
        let rows = span(focus.row, board.height(), MAX_HEIGHT);
        let columns = span(focus.column, board.width(), MAX_WIDTH);
        let is_outside = |spot: &Spot| !rows.contains(&spot.row) || !columns.contains(&spot.column);
        let (mut position, mut rim) = (Position::default(), 0);
        for (down, row) in rows.clone().enumerate() {
            for (across, column) in columns.clone().enumerate() {
                let (spot, cell) = (Spot { row, column }, 1 << (down * STRIDE + across));
                match board.at(spot) {
                    None => position.empty |= cell,
                    Some(stone) if stone == mover => position.mover.stones |= cell,
                    Some(_) => position.waiter.stones |= cell,
                }
                for outside in board.neighbours(spot).filter(is_outside) {
                    rim |= cell;
                    if board.at(outside) != Some(mover.other()) {
                        position.mover.exits |= cell;
                    }
                    if board.at(outside) != Some(mover) {
                        position.waiter.exits |= cell;
                    }
                }
            }
        }
        Self { corner: Spot { row: rows.start, column: columns.start }, position, rim }
    }

    pub fn is_whole_board(&self) -> bool {
        self.rim == 0
    }

    pub fn spot(&self, cell: Cells) -> Spot {
        let index = cell.trailing_zeros() as usize;
        Spot { row: self.corner.row + index / STRIDE, column: self.corner.column + index % STRIDE }
    }
}
