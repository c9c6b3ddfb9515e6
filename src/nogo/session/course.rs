//! Atari Go's lessons and exercises, as the school asks for them.

use super::AtariGo;
use crate::messages::{AnyError, Choice};
use crate::nogo::lessons::{self, Attempt, Lesson, Problem, Task, Topic};
use crate::nogo::opponent::Level;
use crate::nogo::rules::{Game, Goals, Move};
use crate::nogo::settings::Settings;
use crate::nogo::{Player, sgf};
use crate::record::Record;
use crate::school::{Chapter, Course, Entry, Heading, Judgement, School, Verdict, bad_move_in};
use crate::side::Side;
use std::sync::atomic::AtomicBool;

pub struct GoCourse;

fn entry(problem: Problem, rating: Option<u16>) -> Entry<GoCourse> {
    Entry::new(Problem::fingerprint(&problem.start), rating, Attempt::new(problem))
}

/// A guess from the length of the proof.
fn first_rating(problem: &Problem) -> Option<u16> {
    match problem.task {
        Task::Capture(moves) => Some(400 + 300 * moves as u16),
        Task::HoldOut(moves) => Some(550 + 300 * moves as u16),
        _ => None,
    }
}

/// The board and the rules of the game that a `lesson` leads into, if it ends a part of the course.
fn game_after(lesson: Lesson) -> Option<Settings> {
    let usual = Settings::default();
    match lesson {
        Lesson::LAST_OF_CAPTURING => Some(usual),
        Lesson::LAST => Some(Settings { height: 7, width: 7, is_counted: true, ..usual }),
        _ => None,
    }
}

/// The game that the open lesson leads into. At first capture, its level follows the learner's ticks.
pub fn invited_game(school: &School<GoCourse>) -> Option<Settings> {
    let Heading::Lesson(Topic::Lesson(lesson)) = school.chapter().heading else { return None };
    let mut settings = game_after(lesson)?;
    let mut solved = 0;
    let mut problems = 0;
    for chapter in &school.chapters()[..=school.place().chapter] {
        solved += school.solved_count(chapter);
        problems += chapter.entries.len();
    }
    settings.strength.level = match 100 * solved / problems {
        _ if settings.is_counted => Level::One,
        80.. => Level::Two,
        40.. => Level::TwoMinus,
        _ => Level::OnePlus,
    };
    Some(settings)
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
            let unit = lesson.unit();
            chapters.push(Chapter {
                heading: Heading::Lesson(Topic::Lesson(lesson)),
                demonstration: unit.steps.iter().map(|step| step.game.clone()).collect(),
                entries: unit.problems.iter().map(|problem| entry(problem.clone(), None)).collect(),
                game: game_after(lesson).and_then(|settings| settings.start().ok()),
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
        lessons::after(game, played)
    }

    fn judge(&self, attempt: &mut Attempt, &played: &Move, _: &AtomicBool) -> Judgement<Self> {
        let replies = attempt.play(played);
        let verdict = match &attempt.verdict {
            lessons::Verdict::Open => Verdict::Right,
            lessons::Verdict::Solved => Verdict::Solved,
            lessons::Verdict::Failed(failure) => Verdict::Wrong(failure.clone().into()),
        };
        Judgement { verdict, replies }
    }

    fn hint(&self, attempt: &Attempt, _: &AtomicBool) -> Option<Move> {
        attempt.hint()
    }
}
