//! The course for a beginner: what each lesson shows, its problems, and their judge.

mod drill;
mod goal;
#[cfg(test)]
mod idea_tests;
mod lesson;
mod solver;
mod syllabus;
#[cfg(test)]
mod tests;

pub use drill::{Drill, Progress};
pub use goal::Goal;
pub use lesson::Lesson;
pub use syllabus::{remarks, syllabus};
