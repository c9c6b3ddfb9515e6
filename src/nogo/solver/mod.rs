//! The exact solver of first capture: who wins a small board with best play, and how.

mod cache;
mod checkpoint;
pub mod ease;
mod estimate;
pub mod grid;
pub mod position;
mod search;
mod symmetry;
#[cfg(test)]
mod tests;
pub mod verifier;

use super::rules::{Board, Spot, Stone};
use crate::worker::SetOnDrop;
use grid::{MOST_POINTS, Points, has_several};
use position::Position;
use search::{Answer, Search, Shared};
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

/// A shorter search keeps to one thread, and so always gives the same move.
const LONE_NODES: u64 = 1 << 18;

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
    #[error("the solver takes only games of first capture")]
    OtherGoals,
}

/// What it has learned of one position serves it in the next.
pub struct Solver {
    shared: Shared,

    threads: usize,
}

impl Solver {
    /// For positions on boards like this one.
    pub fn new(board: &Board, table_bytes: usize, threads: usize) -> Result<Self, Unsolvable> {
        let height = board.height();
        let width = board.width();
        if height * width > MOST_POINTS {
            return Err(Unsolvable::TooLarge(height, width));
        }
        Ok(Self { shared: Shared::new(height, width, table_bytes), threads })
    }

    /// `progress` gets the nodes so far, several times a second.
    pub fn solve(
        &self,
        board: &Board,
        mover: Stone,
        progress: &mut dyn FnMut(u64),
    ) -> Result<Solution, Unsolvable> {
        if board.stones().any(|(spot, _)| board.is_captured(spot)) {
            return Err(Unsolvable::Over);
        }
        let shared = &self.shared;
        let grid = &self.shared.grid;
        let stones = |side: Stone| -> Points {
            board
                .stones()
                .filter(|&(_, stone)| stone == side)
                .map(|(spot, _)| grid.point(spot))
                .sum()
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
        let moves = if escapes == 0 { position.empty(grid) } else { escapes };
        shared.is_over.store(false, Relaxed);
        shared.nodes.store(0, Relaxed);
        let answer = thread::scope(|scope| {
            // The scope waits for the helpers even after a panic.
            let _stop_helpers = SetOnDrop(&shared.is_over);
            let mut helpers = Vec::new();
            let mut report = |nodes: u64| {
                while nodes >= LONE_NODES && helpers.len() + 1 < self.threads {
                    helpers.push(
                        scope.spawn(|| Search::new(shared, &mut |_| {}).answer(position, moves)),
                    );
                }
                progress(nodes);
            };
            let mut answer = Search::new(shared, &mut report).answer(position, moves);
            for helper in helpers {
                if let Ok(Some(found)) = helper.join() {
                    answer.get_or_insert(found);
                }
            }
            answer
        });
        let winning_move = match answer.expect("only an answer ends a search") {
            Answer::WinsBy(point) => Some(grid.spot(point)),
            Answer::Loses => None,
        };
        Ok(Solution { winning_move, nodes: shared.nodes.load(Relaxed) })
    }
}
