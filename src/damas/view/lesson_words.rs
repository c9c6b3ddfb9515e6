//! What the school's page says in the beginner's lessons.

use crate::damas::lessons::{Drill, Goal, Lesson, remarks};
use crate::damas::rules::Rules;
use crate::messages::Choice;

pub fn explanation(lesson: Lesson) -> String {
    tr!("course-text", choice = lesson)
}

pub fn step(rules: Rules, lesson: Lesson, step: usize) -> String {
    match remarks(rules, lesson).get(step) {
        Some(remark) => remark.label(),
        None => explanation(lesson),
    }
}

pub fn task(drill: &Drill) -> String {
    let mut task = match drill.goal {
        Goal::Reach(_) => tr!("course-goal-reach"),
        Goal::Take(1) if drill.moves_left > 1 => tr!("course-goal-swap"),
        Goal::Take(count) => tr!("course-goal-take", count),
        Goal::Obey => tr!("course-goal-obey"),
        Goal::Gain if drill.moves_left == 1 && drill.game.ply() == 0 => tr!("course-goal-safe"),
        Goal::Gain => tr!("course-goal-gain"),
        Goal::Crown => tr!("course-goal-crown"),
        Goal::Win => tr!("course-goal-win"),
    };
    let has_begun = drill.game.ply() > 0;
    if has_begun || drill.moves_left > 1 {
        task = tr!("course-moves-left", task, moves = drill.moves_left);
    }
    if has_begun {
        return tr!("course-task-further", task);
    }
    tr!("course-task", side = drill.game.position().side(), task)
}
