//! Atari Go as a match, and as lessons.

mod atari_go;
mod lessons;
#[cfg(test)]
mod lessons_tests;
mod playable;

pub use atari_go::{AtariGo, GoMatch};
pub use lessons::{LessonAction, LessonHappening, LessonSession};
