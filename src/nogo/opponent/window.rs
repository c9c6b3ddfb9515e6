//! The part of the board that is searched, as bit sets. Boards up to 11x10 fit whole.

use crate::nogo::rules::{Board, Game, Move, Spot, Stone};
use std::cmp::Ordering;

/// A set of cells, row by row, with an unused column that keeps the rows apart.
pub type Cells = u128;

pub const CELL_COUNT: usize = Cells::BITS as usize;
/// Stands for a pass among moves. It is on no board.
pub const PASS: Cells = 1 << (CELL_COUNT - 1);
pub const MAX_HEIGHT: usize = 11;
pub const MAX_WIDTH: usize = 10;
pub const STRIDE: usize = MAX_WIDTH + 1;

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
        if cell == 0 { None } else { Some(cell) }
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
            if left == 0 {
                return None;
            }
            let string = flood(first(left), self.stones);
            left &= !string;
            Some(string)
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

/// What counts where captured stones leave the board.
#[derive(Clone, Copy)]
pub struct Tally {
    /// The stones that the mover and the waiter still need.
    pub needs: [i16; 2],
    /// The index of the cell that may not be retaken, or of `PASS`.
    ko: u8,
    pub passes: u8,
}

impl Tally {
    pub fn of(game: &Game, ko: Cells) -> Self {
        let needs = [game.mover(), game.mover().other()].map(|side| game.need(side) as i16);
        Self { needs, ko: (ko | PASS).trailing_zeros() as u8, passes: game.passes() }
    }

    /// How the game has ended for the mover, if it has.
    pub fn result(self) -> Option<Ordering> {
        let [own, other] = self.needs;
        if self.passes >= 2 || own.min(other) <= 0 { Some(other.cmp(&own)) } else { None }
    }
}

/// With no `tally`, the first capture wins, and no string of the waiter is ever in atari: a move that
/// leaves one is not played.
#[derive(Clone, Copy, Default)]
pub struct Position {
    pub mover: Side,
    pub waiter: Side,
    pub empty: Cells,
    /// The last liberties of the mover's strings in atari.
    pub forced: Cells,
    pub tally: Option<Tally>,
}

impl Position {
    /// The position after a move on `cell`, unless it is illegal, or at first capture leaves its own string in atari.
    pub fn after(&self, cell: Cells) -> Option<Self> {
        if let Some(tally) = self.tally {
            return self.after_counting(cell, tally);
        }
        let empty = self.empty ^ cell;
        let played = Side { stones: self.mover.stones | cell, ..self.mover };
        if played.few_liberties(cell, empty, 1).is_some() {
            return None;
        }
        let touched = each(spread(cell) & self.waiter.stones);
        let ataris = touched.filter_map(|stone| self.waiter.few_liberties(stone, empty, 1));
        let forced = ataris.fold(0, |all, liberty| all | liberty);
        Some(Self { mover: self.waiter, waiter: played, empty, forced, tally: None })
    }

    fn after_counting(
        &self,
        cell: Cells,
        Tally { needs: [own, other], ko, passes }: Tally,
    ) -> Option<Self> {
        let no_ko = PASS.trailing_zeros() as u8;
        if cell == PASS {
            return Some(Self {
                tally: Some(Tally { needs: [other - 1, own], ko: no_ko, passes: passes + 1 }),
                ..self.after_pass()
            });
        }
        let mut empty = self.empty ^ cell;
        let played = Side { stones: self.mover.stones | cell, ..self.mover };
        let is_caught = |&stone: &Cells| self.waiter.few_liberties(stone, empty, 0).is_some();
        let taken = each(spread(cell) & self.waiter.stones)
            .filter(is_caught)
            .fold(0, |all, stone| all | flood(stone, self.waiter.stones));
        empty |= taken;
        if cell == 1 << ko || played.few_liberties(cell, empty, 0).is_some() {
            return None;
        }
        let is_ko = taken.is_power_of_two()
            && spread(cell) & (empty | self.mover.stones) == taken
            && cell & played.exits == 0;
        let tally = Tally {
            needs: [other, own - taken.count_ones() as i16],
            ko: if is_ko { taken.trailing_zeros() as u8 } else { no_ko },
            passes: 0,
        };
        Some(Self {
            mover: Side { stones: self.waiter.stones ^ taken, ..self.waiter },
            waiter: played,
            empty,
            forced: 0,
            tally: Some(tally),
        })
    }

    /// The position after the one answer to an atari, if that saves the mover.
    pub fn after_escape(&self) -> Option<Self> {
        if are_several(self.forced) { None } else { self.after(self.forced) }
    }

    /// A pass that costs nothing, to see what the waiter threatens.
    pub fn after_pass(&self) -> Self {
        let turned = |Tally { needs: [own, other], .. }: Tally| Tally {
            needs: [other, own],
            ko: PASS.trailing_zeros() as u8,
            passes: 0,
        };
        Self { mover: self.waiter, waiter: self.mover, tally: self.tally.map(turned), ..*self }
    }

    pub fn key(&self) -> u64 {
        let mix = |key: u64, word: u64| {
            let product = u128::from(key ^ word) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        let sides = [self.mover.stones, self.waiter.stones];
        let packed = |Tally { needs: [own, other], ko, passes }: Tally| {
            u64::from_le_bytes([0, 0, 0, 0, own as u8, other as u8, ko, passes])
        };
        const SEED: u64 = 0x243f_6a88_85a3_08d3;
        sides
            .into_iter()
            .fold(self.tally.map_or(SEED, |tally| mix(SEED, packed(tally))), |key, stones| {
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
        let mut position = Position::default();
        let mut rim = 0;
        for (down, row) in rows.clone().enumerate() {
            for (across, column) in columns.clone().enumerate() {
                let spot = Spot { row, column };
                let cell = 1 << (down * STRIDE + across);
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

    /// With captured stones leaving the board, whatever the goals.
    pub fn counting(game: &Game, focus: Spot) -> Self {
        let mut window = Self::around(game.board(), focus, game.mover());
        let ko = each(window.position.empty).find(|&cell| Some(window.spot(cell)) == game.ko());
        window.position.tally = Some(Tally::of(game, ko.unwrap_or(0)));
        window
    }

    pub fn as_move(&self, cell: Cells) -> Move {
        if cell == PASS { Move(None) } else { Move(Some(self.spot(cell))) }
    }

    pub fn is_whole_board(&self) -> bool {
        self.rim == 0
    }

    pub fn spot(&self, cell: Cells) -> Spot {
        let index = cell.trailing_zeros() as usize;
        Spot { row: self.corner.row + index / STRIDE, column: self.corner.column + index % STRIDE }
    }
}
