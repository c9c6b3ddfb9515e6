//! Reads the lessons of a rule set from `syllabus.txt`, which describes its own lines.

use super::drill::Drill;
use super::goal::Goal;
use super::lesson::{Lesson, Remark};
use crate::damas::rules::{Game, Rules, Written};

pub(super) const TEXT: &str = include_str!("syllabus.txt");

/// What one lesson shows and asks under one rule set.
pub struct Unit {
    pub lesson: Lesson,
    /// The game at each step of the demonstration.
    pub steps: Vec<Game>,
    pub drills: Vec<Drill>,
}

/// In the order in which they are taught. A test makes sure that no line is left out as unreadable.
pub fn syllabus(rules: Rules) -> Vec<Unit> {
    let paragraphs = paragraphs_after(format!("lesson {rules} "));
    paragraphs.filter_map(|paragraph| read_unit(paragraph, rules)).collect()
}

/// One for each step of a lesson's demonstration. Reading them alone is quick enough for every frame.
pub fn remarks(rules: Rules, lesson: Lesson) -> Vec<Remark> {
    let lines = paragraphs_after(format!("lesson {rules} {lesson}\n")).take(1).flat_map(str::lines);
    lines.map_while(|line| line.rsplit(' ').next()?.parse().ok()).collect()
}

/// The rest of each paragraph that has this beginning.
fn paragraphs_after(beginning: String) -> impl Iterator<Item = &'static str> {
    TEXT.split("\n\n").filter_map(move |paragraph| paragraph.strip_prefix(&beginning))
}

fn read_unit(paragraph: &str, rules: Rules) -> Option<Unit> {
    let mut lines = paragraph.lines();
    let lesson = lines.next()?.parse().ok()?;
    let mut steps: Vec<Game> = Vec::new();
    let mut drills = Vec::new();
    for line in lines {
        let words: Vec<&str> = line.split_whitespace().collect();
        match words[..] {
            ["show", fen, _remark] => steps.push(Game::new(rules.position(fen).ok()?)),
            ["move", text, _remark] => {
                let mut game = steps.last()?.clone();
                game.play(Written::read(text, game.position()).ok()?);
                steps.push(game);
            }
            ["try", fen, goal, moves] => {
                let game = Game::new(rules.position(fen).ok()?);
                let goal = read_goal(goal, rules)?;
                drills.push(Drill { game, goal, moves_left: moves.parse().ok()? });
            }
            _ => return None,
        }
    }
    Some(Unit { lesson, steps, drills })
}

fn read_goal(text: &str, rules: Rules) -> Option<Goal> {
    match text.split_once('=').unwrap_or((text, "")) {
        ("reach", square) => Some(Goal::Reach(rules.named(square)?)),
        ("take", count) => Some(Goal::Take(count.parse().ok()?)),
        ("obey", "") => Some(Goal::Obey),
        ("gain", "") => Some(Goal::Gain),
        ("crown", "") => Some(Goal::Crown),
        ("win", "") => Some(Goal::Win),
        _ => None,
    }
}
