//! A game: the starting board and the moves, with a place in them for undo and redo.

use super::board::{Board, BoardError, Spot, Stone};

#[derive(Clone, Debug)]
pub struct Game {
    start: Board,
    first: Stone,
    moves: Vec<Spot>,
    ply: usize,
    board: Board,
    winner: Option<Stone>,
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
        Ok(Self { board: start.clone(), start, first, moves: Vec::new(), ply: 0, winner: None })
    }

    pub fn start(&self) -> &Board {
        &self.start
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// Who makes the move at `ply`.
    pub fn mover_at(&self, ply: usize) -> Stone {
        Stone::BOTH[(self.first as usize + ply) % 2]
    }

    pub fn mover(&self) -> Stone {
        self.mover_at(self.ply)
    }

    pub fn winner(&self) -> Option<Stone> {
        self.winner
    }

    /// Every move, those that can be redone included.
    pub fn moves(&self) -> &[Spot] {
        &self.moves
    }

    /// The moves that lead to the present board.
    pub fn played(&self) -> &[Spot] {
        &self.moves[..self.ply]
    }

    pub fn can_redo(&self) -> bool {
        self.ply < self.moves.len()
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

    /// Plays a checked move in place of any that could be redone.
    pub fn play(&mut self, spot: Spot) {
        self.moves.truncate(self.ply);
        self.moves.push(spot);
        self.go_to(self.ply + 1);
    }

    pub fn go_to(&mut self, ply: usize) {
        // Strings cannot be split again, so going back is a replay.
        if ply < self.ply {
            (self.board, self.ply, self.winner) = (self.start.clone(), 0, None);
        }
        while self.ply < ply.min(self.moves.len()) {
            let mover = self.mover();
            self.winner = self.board.play(self.moves[self.ply], mover);
            self.ply += 1;
        }
    }
}
