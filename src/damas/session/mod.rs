//! Checkers as a match.

mod checkers;
mod playable;
mod players;
mod thinker;

pub use checkers::{Checkers, CheckersMatch, JUMP_TIME};
pub use players::{Player, Players};
