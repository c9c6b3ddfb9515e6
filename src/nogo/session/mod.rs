//! Atari Go as a match, and as lessons.

mod atari_go;
mod counted_judge;
#[cfg(test)]
pub mod counted_tests;
mod course;
#[cfg(test)]
mod course_tests;
mod playable;

pub use atari_go::{AtariGo, GoMatch};
pub use course::{GoCourse, invited_game};
