//! Atari Go's lessons and exercises, as the school asks for them.

use super::AtariGo;
use crate::messages::{AnyError, Choice};
use crate::nogo::lessons::{self, Attempt, Lesson, Problem, Task, Topic};
use crate::nogo::rules::{Game, Goals, Move};
use crate::nogo::{Player, sgf};
use crate::record::Record;
use crate::school::{Chapter, Course, Entry, Heading, Judgement, Verdict, bad_move_in};
use crate::side::Side;
use std::sync::atomic::AtomicBool;

errors! {
    /// `side` is the learner's.
    pub enum Mistake {
        "lesson-escaped" => Escaped { side: Side },
        "lesson-captured" => Captured { side: Side },
        "lesson-not-the-answer" => NotTheAnswer,
    }
}

pub struct GoCourse;

fn entry(problem: Problem, rating: Option<u16>) -> Entry<GoCourse> {
    Entry::new(Problem::fingerprint(&problem.start), rating, Attempt::new(problem))
}

/// A guess from the length of the proof.
fn first_rating(problem: &Problem) -> Option<u16> {
    match problem.task {
        Task::Capture(moves) => Some(400 + 300 * moves as u16),
        Task::HoldOut(moves) => Some(550 + 300 * moves as u16),
        Task::AsWritten(_) => None,
    }
}

impl Course for GoCourse {
    type Game = AtariGo;
    type Topic = Topic;
    type Problem = Attempt;

    fn rules(&self) -> String {
        String::new()
    }

    fn chapters(&self) -> Vec<Chapter<Self>> {
        let mut chapters = Vec::new();
        for &lesson in Lesson::ALL {
            let problems = lesson.problems().into_iter();
            chapters.push(Chapter {
                heading: Heading::Lesson(Topic::Lesson(lesson)),
                demonstration: lesson.demonstration(),
                entries: problems.map(|problem| entry(problem, None)).collect(),
            });
        }
        let exercises = lessons::exercises();
        for alike in exercises.chunk_by(|one, next| Topic::of(one) == Topic::of(next)) {
            let rated = alike.iter().map(|problem| entry(problem.clone(), first_rating(problem)));
            chapters.push(Chapter::new(Heading::Exercises(Topic::of(&alike[0])), rated.collect()));
        }
        chapters
    }

    fn key(record: &Record<Move>) -> Result<String, AnyError> {
        let (start, _) = Problem::start_of(record)?;
        Ok(Problem::fingerprint(&start))
    }

    fn problem_of(&self, record: &Record<Move>, _: &AtomicBool) -> Result<Attempt, AnyError> {
        let problem = match bad_move_in(record) {
            Some(&played) => Problem::instead_of(played, record),
            None => Problem::of_record(record.clone()),
        };
        problem.map(Attempt::new)
    }

    /// A set-up has no prisoners, so its goals are what each side still needs.
    fn record_at(game: &Game) -> Record<Move> {
        let goals = Goals(Side::BOTH.map(|side| game.need(side)));
        sgf::new_record(&game.clone().played_to(goals), [Player::Human; 2])
    }

    fn position(attempt: &Attempt) -> &Game {
        &attempt.game
    }

    fn after(game: &Game, &played: &Move) -> Result<Game, AnyError> {
        if let Some(spot) = played.0 {
            game.check(spot)?;
        }
        let mut after = game.clone();
        after.play(played);
        Ok(after)
    }

    fn judge(&self, attempt: &mut Attempt, &played: &Move, _: &AtomicBool) -> Judgement<Self> {
        let replies = attempt.play(played);
        let side = attempt.problem.start.mover();
        let verdict = match (attempt.verdict, &attempt.problem.task) {
            (lessons::Verdict::Open, _) => Verdict::Right,
            (lessons::Verdict::Solved, _) => Verdict::Solved,
            (lessons::Verdict::Captured, _) => Verdict::Wrong(Mistake::Captured { side }.into()),
            (lessons::Verdict::Escaped, Task::Capture(_)) => {
                Verdict::Wrong(Mistake::Escaped { side }.into())
            }
            _ => Verdict::Wrong(Mistake::NotTheAnswer.into()),
        };
        Judgement { verdict, replies }
    }

    fn hint(&self, attempt: &Attempt, _: &AtomicBool) -> Option<Move> {
        attempt.hint()
    }
}
