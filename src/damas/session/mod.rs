//! Checkers as a match.

mod checkers;
mod course;
mod endings;
mod mistake;
mod outside;
mod playable;
mod thinker;

pub use checkers::{Checkers, CheckersMatch, JUMP_TIME, SLIDE_TIME};
pub use course::{CheckersCourse, Task, Topic};
pub use outside::OutsideEngine;
