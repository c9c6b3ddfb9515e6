//! Lessons, exercises and ratings, for any game of two sides. A game gives the school a `Course`,
//! which has its problems and judges moves, and a `Classroom`, which has its board and its words.

mod bad_move;
mod chapter;
mod class_table;
mod course;
mod history;
mod pending;
mod progress;
mod session;
#[cfg(test)]
mod simulation_tests;
mod view;

pub use bad_move::bad_move_in;
pub use chapter::{Chapter, Entry, Heading};
pub use course::{Course, Judgement, Verdict};
#[cfg(test)]
pub use session::{Action, Place};
pub use session::{Happening, School, Stage};
pub use view::{BoardInput, Classroom, MistakesDialog, SchoolPage};
