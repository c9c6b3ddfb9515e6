//! Lessons and exercises: positions with a task, whose answers are proved and not stored.

mod attempt;
mod course;
mod problem;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Verdict};
pub use course::{Lesson, Topic, exercises};
pub use problem::{Problem, Task, is_marked_right};
