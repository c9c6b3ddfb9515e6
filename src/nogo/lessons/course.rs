//! The lessons, and the topics of the exercises.

use super::problem::{Problem, Task};

choices! {
    pub enum Lesson: "lesson-title" {
        Liberties = "liberties",
        Atari = "atari",
        Escaping = "escaping",
        Connecting = "connecting",
        Edge = "edge",
        DoubleAtari = "double-atari",
        Ladders = "ladders",
        Nets = "nets",
        Races = "races",
        Snapback = "snapback",
        Ko = "ko",
        TwoEyes = "two-eyes",
        LifeAndDeath = "life-and-death",
        Territory = "territory",
        Ending = "ending",
    }
}

impl Lesson {
    /// The course has two parts, and each ends in a game: first capture, and then a counted game.
    pub const LAST_OF_CAPTURING: Self = Self::Snapback;
    pub const LAST: Self = Self::Ending;
}

/// What a chapter is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Lesson(Lesson),
    /// Exercises in which a capture takes so many moves.
    Capturing {
        moves: u32,
    },
    /// Exercises in which the learner's own stones are to be saved.
    HoldingOut,
}

impl Topic {
    pub fn of(exercise: &Problem) -> Self {
        match exercise.task {
            Task::Capture(moves) => Self::Capturing { moves },
            _ => Self::HoldingOut,
        }
    }
}
