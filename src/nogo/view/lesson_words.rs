//! The lessons in words: a chapter's title and text, and what came of the last move.

use crate::files::printable;
use crate::messages::{Choice, sentence};
use crate::nogo::lessons::{Task, Topic, Verdict};
use crate::nogo::session::LessonSession;

pub fn title(topic: &Topic) -> String {
    match topic {
        &Topic::Lesson(lesson) => format!("{}. {}", lesson as usize + 1, lesson.label()),
        &Topic::Capturing { moves } => tr!("exercises-capture", moves),
        Topic::HoldingOut => tr!("exercises-hold"),
        Topic::Teachers { title } => title.clone(),
    }
}

/// The open lesson's text, or the teacher's note.
pub fn explanation(session: &LessonSession) -> String {
    if let Topic::Lesson(lesson) = session.chapter().topic {
        return printable(&tr!("lesson-text", choice = lesson));
    }
    let Ok(attempt) = session.attempt() else { return String::new() };
    let note = attempt.note.split_whitespace().collect::<Vec<_>>().join(" ");
    printable(&format!("{note:.2000}"))
}

pub fn task_or_verdict(session: &LessonSession) -> String {
    if let Some(refusal) = session.refusal() {
        return sentence(refusal);
    }
    let attempt = match session.attempt() {
        Ok(attempt) => attempt,
        Err(cause) => return sentence(cause),
    };
    let side = attempt.problem.start.mover();
    let stones = attempt.problem.start.need(side);
    match (attempt.verdict, &attempt.problem.task) {
        (Verdict::Open, &Task::Capture(moves)) if attempt.line.is_empty() => {
            tr!("lesson-capture", side, stones, moves)
        }
        (Verdict::Open, &Task::Capture(moves)) => {
            tr!("lesson-go-on", moves = attempt.moves_left_of(moves))
        }
        (Verdict::Open, Task::HoldOut(_)) => tr!("lesson-hold", side),
        (Verdict::Open, Task::AsWritten(_)) => tr!("match-to-move", side),
        (Verdict::Solved, _) => tr!("lesson-solved"),
        (Verdict::Escaped, Task::Capture(_)) => tr!("lesson-escaped", side),
        (Verdict::Captured, _) => tr!("lesson-captured", side),
        _ => tr!("lesson-not-the-answer"),
    }
}
