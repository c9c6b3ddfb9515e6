//! The ten lessons, and the exercises by the length of their proofs.

use super::problem::{Problem, Task};
use crate::messages::{AnyError, Choice};
use crate::nogo::rules::Move;
use crate::record::Record;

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

enum ChapterProblem {
    Proved(Box<Problem>),
    /// It is proved when it is opened.
    Written(Record<Move>),
}

/// What a chapter is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    Lesson(Lesson),
    /// Exercises in which a capture takes so many moves.
    Capturing {
        moves: u32,
    },
    /// Exercises in which the learner's own stones are to be saved.
    HoldingOut,
    /// The problems in a teacher's file.
    Teachers {
        title: String,
    },
}

impl Topic {
    fn of_exercise(problem: &Problem) -> Self {
        match problem.task {
            Task::Capture(moves) => Self::Capturing { moves },
            _ => Self::HoldingOut,
        }
    }
}

pub struct Chapter {
    pub topic: Topic,
    /// Never empty.
    problems: Vec<ChapterProblem>,
    /// One for each problem.
    pub fingerprints: Vec<String>,
}

impl Chapter {
    fn new(topic: Topic, problems: Vec<Problem>) -> Self {
        let fingerprints =
            problems.iter().map(|problem| Problem::fingerprint(&problem.start)).collect();
        Self {
            topic,
            problems: problems.into_iter().map(Box::new).map(ChapterProblem::Proved).collect(),
            fingerprints,
        }
    }

    /// There must be a record.
    pub fn of_teacher(title: String, records: Vec<Record<Move>>) -> Result<Self, AnyError> {
        let fingerprints = records
            .iter()
            .map(|record| Ok(Problem::fingerprint(&Problem::start_of(record)?.0)))
            .collect::<Result<_, AnyError>>()?;
        Ok(Self {
            topic: Topic::Teachers { title },
            problems: records.into_iter().map(ChapterProblem::Written).collect(),
            fingerprints,
        })
    }

    pub fn problem_count(&self) -> usize {
        self.problems.len()
    }

    pub fn problem(&self, index: usize) -> Result<Problem, AnyError> {
        match &self.problems[index] {
            ChapterProblem::Proved(problem) => Ok(Problem::clone(problem)),
            ChapterProblem::Written(record) => Problem::of_record(record.clone()),
        }
    }
}

pub fn built_in() -> Vec<Chapter> {
    let read = |line: &str| Problem::of_line(line).expect("the built-in problems are sound");
    let mut chapters = Vec::new();
    for &lesson in Lesson::ALL {
        let prefix = format!("{lesson} ");
        let lines = LESSONS.lines().filter_map(|line| line.strip_prefix(&prefix));
        chapters.push(Chapter::new(Topic::Lesson(lesson), lines.map(read).collect()));
    }
    let exercises: Vec<Problem> = EXERCISES.lines().map(read).collect();
    let are_alike =
        |one: &Problem, next: &Problem| Topic::of_exercise(one) == Topic::of_exercise(next);
    for problems in exercises.chunk_by(are_alike) {
        chapters.push(Chapter::new(Topic::of_exercise(&problems[0]), problems.to_vec()));
    }
    chapters
}
