//! The idea behind a solution.

use crate::damas::rules::{Position, Route};

choices! {
    /// The packed collections store a theme by its place here.
    pub enum Theme: "checkers-theme" {
        /// One piece is given, and two are taken with one move.
        TwoForOne = "two-for-one",
        /// One move takes three pieces or more.
        LongCapture = "long-capture",
        /// One piece is given, and the captures go back and forth.
        Rebound = "rebound",
        /// Pieces are given more than once.
        Combination = "combination",
        /// A man is crowned.
        Breakthrough = "breakthrough",
        /// A king is taken.
        KingTrap = "king-trap",
        /// One of the moves neither takes nor gives a piece.
        QuietMove = "quiet-move",
        /// The other side is left without a move.
        Finish = "finish",
    }
}

/// What the solver's moves in a solution do.
#[derive(Default)]
pub struct Deeds {
    pub sacrifices: u32,
    pub quiet_moves: u32,
    pub longest_capture: u32,
    pub kings_taken: u32,
    pub crownings: u32,
    pub ends_game: bool,
}

impl Deeds {
    pub fn of(start: Position, solution: &[Route]) -> Self {
        let mut deeds = Self::default();
        let mut position = start;
        for route in solution {
            if position.side() == start.side() {
                deeds.add(position, route);
            }
            position = position.after(route.effect());
        }
        deeds.ends_game = !position.can_move();
        deeds
    }

    fn add(&mut self, position: Position, route: &Route) {
        let played = route.effect();
        let kings = position.board().kings;
        let after = position.after(played);
        if played.captured != 0 {
            self.longest_capture = self.longest_capture.max(played.captured.count_ones());
            self.kings_taken += (played.captured & kings).count_ones();
        } else if after.must_capture() {
            self.sacrifices += 1;
        } else {
            self.quiet_moves += 1;
        }
        if played.from & kings == 0 && played.to & after.board().kings != 0 {
            self.crownings += 1;
        }
    }
}

impl Theme {
    /// Of several ideas, the rarer one names the solution.
    pub fn of(start: Position, solution: &[Route]) -> Self {
        let deeds = Deeds::of(start, solution);
        if deeds.ends_game {
            Self::Finish
        } else if deeds.kings_taken > 0 {
            Self::KingTrap
        } else if deeds.quiet_moves > 0 {
            Self::QuietMove
        } else if deeds.crownings > 0 {
            Self::Breakthrough
        } else if deeds.sacrifices > 1 {
            Self::Combination
        } else if deeds.longest_capture > 2 {
            Self::LongCapture
        } else if solution.len() == 3 {
            Self::TwoForOne
        } else {
            Self::Rebound
        }
    }
}
