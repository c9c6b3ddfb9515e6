//! Lessons and exercises: positions with a task, whose answers are proved and not stored.

mod attempt;
mod course;
mod problem;
mod progress;
mod teachers_file;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Verdict};
pub use course::{Chapter, Lesson, Topic, built_in};
pub use problem::{BadProblem, Task, is_marked_right};
pub use progress::Progress;
pub use teachers_file::read_chapter;
