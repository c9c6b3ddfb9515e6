//! An exercise of the built-in collections.

use super::theme::Theme;
use crate::damas::rules::{Position, Route};

choices! {
    /// A band of first ratings.
    pub enum Difficulty: "checkers-difficulty" {
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
    }
}

/// The side to move wins by one line, and by no other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub position: Position,
    /// The moves of both sides, until the gain is made and no capture is due.
    pub solution: Vec<Route>,
    pub theme: Theme,
    /// A guess from the shape of the solution, on the scale of Glicko ratings.
    pub rating: u16,
}

impl Exercise {
    pub fn key(&self) -> String {
        key_of(self.position)
    }

    /// How many moves the solver makes.
    #[cfg(any(test, feature = "tools"))]
    pub fn moves(&self) -> usize {
        self.solution.len().div_ceil(2)
    }

    pub fn difficulty(&self) -> Difficulty {
        match self.rating {
            ..1000 => Difficulty::Easy,
            1000..1400 => Difficulty::Medium,
            1400.. => Difficulty::Hard,
        }
    }
}

/// Names the exercise or the problem that starts here, in every release and in any collection. It is
/// the word of the rules, a space and the FEN.
pub fn key_of(position: Position) -> String {
    format!("{} {position}", position.rules())
}
