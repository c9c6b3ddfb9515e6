//! Checkers as a match.

mod checkers;
mod players;
mod thinker;

pub use checkers::{Checkers, CheckersMatch, JUMP_TIME};
pub use players::{Player, Players};
pub use thinker::Thinker;
