//! The positions that lead to the one being searched, for the draw rules.

use crate::damas::rules::draws::Ages;
use crate::damas::rules::movegen::Move;
use crate::damas::rules::{Game, Position};

/// A position, with what counts towards a draw in it.
#[derive(Clone, Copy)]
struct DrawState {
    position: Position,
    /// The plies since the last capture or man's move.
    quiet: usize,
    ages: Ages,
}

pub struct Line {
    /// Never empty.
    states: Vec<DrawState>,
    root: usize,
}

impl Line {
    pub fn new(game: &Game) -> Self {
        let mut ages = game.ages();
        // If the players have gone on past a drawn ending, the moves still matter.
        if ages.runs_out_in(0, game.rules()) {
            ages = Ages::at_start(game.position());
        }
        // Before the root, only the positions are looked at.
        let positions = game.quiet_positions().iter().enumerate();
        let states: Vec<DrawState> =
            positions.map(|(quiet, &position)| DrawState { position, quiet, ages }).collect();
        Self { root: states.len() - 1, states }
    }

    fn last(&self) -> &DrawState {
        &self.states[self.states.len() - 1]
    }

    pub fn position(&self) -> Position {
        self.last().position
    }

    /// The distance from the position in which the search began.
    pub fn ply(&self) -> usize {
        self.states.len() - 1 - self.root
    }

    /// The plies since the last capture or man's move.
    pub fn quiet_plies(&self) -> usize {
        self.last().quiet
    }

    #[inline]
    pub fn push(&mut self, played: Move) {
        let before = *self.last();
        let position = before.position.after(played);
        let quiet = if before.position.is_reversible(played) { before.quiet + 1 } else { 0 };
        let ages = before.ages.after(before.position, position);
        self.states.push(DrawState { position, quiet, ages });
    }

    pub fn pop(&mut self) {
        self.states.pop();
    }

    /// Whether the count of the present ending would be over in so many more `plies`.
    #[inline]
    pub fn ending_runs_out_in(&self, plies: usize) -> bool {
        self.last().ages.runs_out_in(plies, self.position().rules())
    }

    /// One repetition counts: what could be repeated once can be repeated again.
    #[inline]
    pub fn is_drawn(&self) -> bool {
        let DrawState { position, quiet, .. } = *self.last();
        if self.ending_runs_out_in(0) {
            return position.can_move();
        }
        if quiet < 4 {
            return false;
        }
        if quiet >= 2 * position.rules().set().draws.quiet_moves {
            return position.can_move();
        }
        let mut earlier = self.states.iter().rev().take(quiet + 1).skip(4).step_by(2);
        earlier.any(|state| state.position == position)
    }
}
