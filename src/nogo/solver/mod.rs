//! The exact solver: who wins a small board with best play, and how.

mod cache;
mod estimate;
mod grid;
mod position;
mod search;
mod symmetry;
#[cfg(test)]
mod tests;

use super::rules::{Board, Spot, Stone};
use grid::{Grid, MOST_POINTS, Points, has_several};
use position::Position;
use search::Search;
use symmetry::Symmetries;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// `None` if the side to move loses.
    pub winning_move: Option<Spot>,
    /// How often the search listed the moves of a position. Forced replies and ladders are read
    /// within a node.
    pub nodes: u64,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unsolvable {
    #[error("the solver takes boards of up to {MOST_POINTS} points, not {0}x{1}")]
    TooLarge(usize, usize),
    #[error("the game is already over")]
    Over,
}

/// Solves `board` with `mover` to play, unless it is too large or the game is over. `progress` gets
/// the nodes so far, several times a second.
pub fn solve(
    board: &Board,
    mover: Stone,
    progress: &mut dyn FnMut(u64),
) -> Result<Solution, Unsolvable> {
    let (height, width) = (board.height(), board.width());
    if height * width > MOST_POINTS {
        return Err(Unsolvable::TooLarge(height, width));
    }
    if board.stones().any(|(spot, _)| board.is_captured(spot)) {
        return Err(Unsolvable::Over);
    }
    let grid = Grid::new(height, width);
    let stones = |side: Stone| -> Points {
        board.stones().filter(|&(_, stone)| stone == side).map(|(spot, _)| grid.point(spot)).sum()
    };
    let position = Position { own: stones(mover), enemy: stones(mover.other()) };
    let mut escapes = 0;
    for atari in board.ataris() {
        if atari.stone != mover {
            return Ok(Solution { winning_move: Some(atari.liberty), nodes: 1 });
        }
        escapes |= grid.point(atari.liberty);
    }
    if has_several(escapes) {
        return Ok(Solution { winning_move: None, nodes: 1 });
    }
    let moves = if escapes == 0 { position.empty(&grid) } else { escapes };
    let mut search = Search::new(&grid, Symmetries::new(&grid, height, width), progress);
    let winning_move = search.winning_move(position, moves).map(|point| grid.spot(point));
    Ok(Solution { winning_move, nodes: search.nodes })
}
