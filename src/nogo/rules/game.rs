//! A position in a game: the board, who is to move, and who has won.

use super::board::{Board, BoardError, Spot, Stone};
use std::fmt::{self, Display};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

/// A stone, or a pass, which only a record can hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move(pub Option<Spot>);

impl Display for Move {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(Spot { row, column }) => write!(out, "{row},{column}"),
            None => out.write_str("–"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    mover: Stone,
    winner: Option<Stone>,
    last: Option<Spot>,
}

impl Game {
    /// Refuses a board on which there is nothing left to play for.
    pub fn new(start: Board, first: Stone) -> Result<Self, BoardError> {
        if start.stones().len() == start.height() * start.width() {
            return Err(BoardError::Full);
        }
        if let Some((spot, _)) = start.stones().find(|&(spot, _)| start.is_captured(spot)) {
            return Err(BoardError::Captured { row: spot.row, column: spot.column });
        }
        Ok(Self { board: start, mover: first, winner: None, last: None })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn mover(&self) -> Stone {
        self.mover
    }

    pub fn winner(&self) -> Option<Stone> {
        self.winner
    }

    pub fn last(&self) -> Option<Spot> {
        self.last
    }

    /// Spread over all 64 bits, for an index.
    pub fn key(&self) -> u64 {
        let hasher = BuildHasherDefault::<DefaultHasher>::default();
        let empty = hasher.hash_one((self.board.height(), self.board.width(), self.mover));
        self.board.stones().fold(empty, |key, stone| key ^ hasher.hash_one(stone))
    }

    /// Says why `spot` cannot be played. A self-capture can.
    pub fn check(&self, spot: Spot) -> Result<(), BoardError> {
        let board = &self.board;
        if self.winner.is_some() {
            Err(BoardError::Over)
        } else if !board.contains(spot) {
            Err(BoardError::Outside { row: board.height() - 1, column: board.width() - 1 })
        } else if board.at(spot).is_some() {
            Err(BoardError::Taken)
        } else {
            Ok(())
        }
    }

    /// A record may give either side the move.
    pub fn give_move_to(&mut self, stone: Stone) {
        self.mover = stone;
    }

    /// The move must have been checked.
    pub fn play(&mut self, Move(spot): Move) {
        self.winner = spot.and_then(|spot| self.board.play(spot, self.mover));
        (self.mover, self.last) = (self.mover.other(), spot);
    }
}
