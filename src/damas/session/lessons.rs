//! The beginner's lessons, as the school asks for them.

use super::course::{Assignment, CheckersCourse, Topic};
use crate::damas::exercises::key_of;
use crate::damas::lessons::{Drill, Progress, syllabus};
use crate::damas::rules::{Route, Rules};
use crate::school::{Chapter, Entry, Heading, Judgement, Verdict};

pub fn chapters(rules: Rules) -> Vec<Chapter<CheckersCourse>> {
    let mut chapters = Vec::new();
    for unit in syllabus(rules) {
        let mut entries = Vec::new();
        for drill in unit.drills {
            let key = format!("lesson {}", key_of(drill.game.start()));
            entries.push(Entry::new(key, None, Assignment::Lesson(drill)));
        }
        chapters.push(Chapter {
            heading: Heading::Lesson(Topic::Lesson(unit.lesson)),
            demonstration: unit.steps,
            entries,
            game: None,
        });
    }
    chapters
}

pub fn judge(drill: &mut Drill, route: &Route) -> Judgement<CheckersCourse> {
    let mut game = drill.game.clone();
    game.play(route.clone());
    let (verdict, reply) = match drill.play(route) {
        Progress::Solved => (Verdict::Solved, None),
        Progress::Right { reply } => (Verdict::Right, Some(reply)),
        Progress::Wrong { slip, refutation } => (Verdict::Wrong(slip.into()), refutation),
    };
    let mut replies = Vec::new();
    if let Some(reply) = reply {
        game.play(reply);
        replies.push(game);
    }
    Judgement { verdict, replies }
}
