//! The exercises of one rule set, as the school asks for them.

use super::Checkers;
use super::endings::Endings;
use super::mistake::Mistake;
use crate::damas::exercises::{self, Problem, Theme, built_in, key_of};
use crate::damas::pdn::{new_record, start_of};
use crate::damas::rules::{Game, Route, Rules};
use crate::damas::search::{Engine, Resources};
use crate::messages::{AnyError, Choice};
use crate::record::{ROOT, Record};
use crate::school::{Chapter, Course, Entry, Heading, Judgement, Verdict, bad_move_in};
use crate::session::Refusal;
use std::sync::atomic::AtomicBool;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Theme(Theme),
    StandardEndings,
    /// The position on the board, played out against the tables.
    ThisPosition,
}

/// A problem, with what its author has written.
#[derive(Clone)]
pub struct Task {
    pub problem: Problem,
    /// What may be read before the problem is solved.
    pub introduction: String,
    pub comments: String,
}

impl From<Problem> for Task {
    fn from(problem: Problem) -> Self {
        Self { problem, introduction: String::new(), comments: String::new() }
    }
}

pub struct CheckersCourse {
    rules: Rules,
    resources: Resources,
    pub endings: Endings,
}

impl CheckersCourse {
    pub fn new(rules: Rules, game: &Checkers) -> Self {
        // One thread judges a move alike every time.
        let resources = Resources { threads: 1, has_book: false, ..game.thinker.resources() };
        let endings = Endings { resources: resources.clone(), queue: game.table_queue.clone() };
        Self { rules, resources, endings }
    }

    fn engine(&self) -> Engine {
        Engine::with_resources(0, self.resources.clone())
    }
}

impl Course for CheckersCourse {
    type Game = Checkers;
    type Topic = Topic;
    type Problem = Task;

    fn rules(&self) -> String {
        self.rules.to_string()
    }

    fn chapters(&self) -> Vec<Chapter<Self>> {
        let mut chapters = Vec::new();
        for &theme in Theme::ALL {
            let mut entries = Vec::new();
            for exercise in built_in(self.rules).iter().filter(|exercise| exercise.theme == theme) {
                let task = Problem::from(exercise).into();
                entries.push(Entry::new(exercise.key(), Some(exercise.rating), task));
            }
            if !entries.is_empty() {
                chapters.push(Chapter::new(Heading::Exercises(Topic::Theme(theme)), entries));
            }
        }
        chapters.push(self.endings.standard(self.rules));
        chapters
    }

    fn key(record: &Record<Route>) -> Result<String, AnyError> {
        Ok(key_of(start_of(record)))
    }

    /// The main line is the solution, up to any new set-up.
    fn problem_of(&self, record: &Record<Route>, stop: &AtomicBool) -> Result<Task, AnyError> {
        if let Some(played) = bad_move_in(record) {
            let problem = Problem::instead_of(played, start_of(record), &mut self.engine(), stop)?;
            return Ok(problem.into());
        }
        let mut line = Vec::new();
        let mut notes = Vec::new();
        for id in record.onwards(ROOT).filter(|&id| id != ROOT) {
            let Some((_, route)) = &record[id].step else { break };
            line.push(route.clone());
            notes.push(record[id].note.as_str());
        }
        let problem = Problem::examine(start_of(record), &line, &mut self.engine(), stop)?;
        let mut introduction = record.tags().get("Event").unwrap_or_default().to_owned();
        if line.is_empty() {
            // Where there are no moves, a comment may well be the solution.
            notes.push(&record[ROOT].note);
        } else if !record[ROOT].note.is_empty() {
            let gap = if introduction.is_empty() { "" } else { " – " };
            introduction = format!("{introduction}{gap}{}", record[ROOT].note);
        }
        Ok(Task { problem, introduction, comments: notes.join(" ") })
    }

    fn record_at(game: &Game) -> Record<Route> {
        new_record(game.position())
    }

    fn position(task: &Task) -> &Game {
        task.problem.game()
    }

    fn after(game: &Game, route: &Route) -> Result<Game, AnyError> {
        if !game.position().all_routes().contains(route) {
            return Err(Refusal::Illegal.into());
        }
        let mut after = game.clone();
        after.play(route.clone());
        Ok(after)
    }

    fn judge(&self, task: &mut Task, route: &Route, stop: &AtomicBool) -> Judgement<Self> {
        let mut game = task.problem.game().clone();
        game.play(route.clone());
        let (verdict, routes) = match task.problem.judge(route, &mut self.engine(), stop) {
            Some(exercises::Judgement::Right { reply, next }) => {
                task.problem = next;
                (Verdict::Right, vec![reply])
            }
            Some(exercises::Judgement::Solved { reply }) => {
                (Verdict::Solved, Vec::from_iter(reply))
            }
            Some(exercises::Judgement::Wrong { refutation, cost }) => {
                (Verdict::Wrong(Mistake::from(cost).into()), refutation)
            }
            None => (Verdict::Wrong(exercises::Flaw::Stopped.into()), Vec::new()),
        };
        let mut replies = Vec::new();
        for route in routes {
            game.play(route);
            replies.push(game.clone());
        }
        Judgement { verdict, replies }
    }

    fn hint(&self, task: &Task, _: &AtomicBool) -> Option<Route> {
        Some(task.problem.hint().clone())
    }
}
