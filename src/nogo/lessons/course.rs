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

enum Stock {
    Proved(Box<Problem>),
    /// It is proved when it is opened.
    Written(Record<Move>),
}

pub struct Chapter {
    pub title: String,
    pub text: String,
    /// Never empty.
    problems: Vec<Stock>,
    /// One for each problem.
    pub fingerprints: Vec<String>,
}

impl Chapter {
    fn new(title: String, text: String, problems: Vec<Problem>) -> Self {
        let fingerprints =
            problems.iter().map(|problem| Problem::fingerprint(&problem.start)).collect();
        Self {
            title,
            text,
            problems: problems.into_iter().map(Box::new).map(Stock::Proved).collect(),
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
            title,
            text: String::new(),
            problems: records.into_iter().map(Stock::Written).collect(),
            fingerprints,
        })
    }

    pub fn problem(&self, index: usize) -> Result<Problem, AnyError> {
        match &self.problems[index] {
            Stock::Proved(problem) => Ok(Problem::clone(problem)),
            Stock::Written(record) => Problem::of_record(record.clone()),
        }
    }
}

pub fn built_in() -> Vec<Chapter> {
    let read = |line: &str| Problem::of_line(line).expect("the built-in problems are sound");
    let lessons = Lesson::ALL.iter().zip(1..).map(|(lesson, number)| {
        let problems = LESSONS
            .lines()
            .filter_map(|line| line.strip_prefix(&format!("{lesson} ")))
            .map(read)
            .collect();
        Chapter::new(
            format!("{number}. {}", lesson.label()),
            tr!("lesson-text", choice = lesson),
            problems,
        )
    });
    let title = |problem: &Problem| match problem.task {
        Task::Capture(moves) => tr!("exercises-capture", moves),
        _ => tr!("exercises-hold"),
    };
    let all: Vec<Problem> = EXERCISES.lines().map(read).collect();
    let grades = all.chunk_by(|one, next| title(one) == title(next));
    lessons
        .chain(
            grades.map(|problems| {
                Chapter::new(title(&problems[0]), String::new(), problems.to_vec())
            }),
        )
        .collect()
}
