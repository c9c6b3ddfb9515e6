//! The positions that lead to the one being searched, for the draw rules.

use crate::damas::rules::movegen::Move;
use crate::damas::rules::{Game, Position};

/// Each position with the number of quiet plies before it. Never empty.
pub struct Line {
    positions: Vec<(Position, usize)>,
    root: usize,
}

impl Line {
    pub fn new(game: &Game) -> Self {
        let positions: Vec<_> = game.quiet_positions().iter().copied().zip(0..).collect();
        Self { root: positions.len() - 1, positions }
    }

    fn last(&self) -> (Position, usize) {
        self.positions[self.positions.len() - 1]
    }

    pub fn position(&self) -> Position {
        self.last().0
    }

    /// The distance from the position in which the search began.
    pub fn ply(&self) -> usize {
        self.positions.len() - 1 - self.root
    }

    /// The plies since the last capture or man's move.
    pub fn quiet_plies(&self) -> usize {
        self.last().1
    }

    #[inline]
    pub fn push(&mut self, played: Move) {
        let (position, quiet) = self.last();
        self.positions.push((
            position.after(played),
            if position.is_reversible(played) { quiet + 1 } else { 0 },
        ));
    }

    pub fn pop(&mut self) {
        self.positions.pop();
    }

    /// One repetition counts: what could be repeated once can be repeated again.
    #[inline]
    pub fn is_drawn(&self) -> bool {
        let (position, quiet) = self.last();
        if quiet < 4 {
            return false;
        }
        let mut earlier = self.positions.iter().rev().take(quiet + 1).skip(4).step_by(2);
        (quiet >= 2 * position.rules().set().draws.quiet_moves && position.can_move())
            || earlier.any(|&(other, _)| other == position)
    }
}
