//! Checkers as a match.

mod checkers;
mod outside;
mod playable;
mod thinker;

pub use checkers::{Checkers, CheckersMatch, JUMP_TIME, SLIDE_TIME};
pub use outside::OutsideEngine;
