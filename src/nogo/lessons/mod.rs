//! Lessons and exercises: positions with a task, whose answers are proved and not stored.

mod answers;
mod attempt;
mod course;
#[cfg(test)]
mod idea_tests;
mod life;
mod loss;
mod problem;
mod syllabus;
#[cfg(test)]
mod tests;

pub use answers::is_marked_right;
pub use attempt::{Attempt, Verdict, after};
pub use course::{Lesson, Topic};
pub use loss::{Loss, Moment, Peril};
pub use problem::{Problem, Task};
pub use syllabus::exercises;
