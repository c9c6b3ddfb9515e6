//! The ten lessons, and the exercises by the length of their proofs.

use super::attempt::Attempt;
use super::problem::{Problem, Task};
use crate::nogo::rules::Game;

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
    }
}

/// Each line begins with its lesson's word.
const LESSONS: &str = include_str!("lessons.txt");
/// `examples/go_exercises.rs` writes them.
const EXERCISES: &str = include_str!("exercises.txt");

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

fn read(line: &str) -> Problem {
    Problem::of_line(line).expect("the built-in problems are sound")
}

impl Lesson {
    fn lines(self) -> impl Iterator<Item = &'static str> {
        let prefix = format!("{self} ");
        LESSONS.lines().filter_map(move |line| line.strip_prefix(&prefix))
    }

    pub fn problems(self) -> Vec<Problem> {
        self.lines().map(read).collect()
    }

    /// The solution of its first problem, with the board turned half round.
    pub fn demonstration(self) -> Vec<Game> {
        let first = self.lines().next().expect("every lesson has a problem");
        let mut words: Vec<String> = first.split(' ').map(str::to_owned).collect();
        words[2] = words[2].chars().rev().collect();
        let mut attempt = Attempt::new(read(&words.join(" ")));
        let mut steps = vec![attempt.game.clone()];
        while let Some(hint) = attempt.hint() {
            let mut after = attempt.game.clone();
            after.play(hint);
            steps.push(after);
            steps.extend(attempt.play(hint));
        }
        steps
    }
}

/// Those of one topic follow each other.
pub fn exercises() -> Vec<Problem> {
    EXERCISES.lines().map(read).collect()
}
