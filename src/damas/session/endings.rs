//! The chapters whose problems are played out against the tables.

use super::course::{CheckersCourse, Task, Topic};
use crate::damas::endgame::queue::Queue;
use crate::damas::exercises::{Flaw, Problem, key_of, standard_endings};
use crate::damas::rules::{Position, Rules, Side};
use crate::damas::search::{Engine, Resources};
use crate::school::{Chapter, Entry, Heading};
use std::sync::Arc;

#[derive(Clone)]
pub struct Endings {
    pub(super) resources: Resources,
    pub(super) queue: Option<Arc<Queue>>,
}

impl Endings {
    pub(super) fn standard(&self, rules: Rules) -> Chapter<CheckersCourse> {
        let mut entries = Vec::new();
        for ending in standard_endings(rules) {
            entries.push(self.entry(ending.position, ending.position.side()));
        }
        Chapter::new(Heading::Exercises(Topic::StandardEndings), entries)
    }

    /// The position with the learner as this `side`, and then as the other.
    pub fn of_position(&self, position: Position, side: Side) -> Chapter<CheckersCourse> {
        let entries = vec![self.entry(position, side), self.entry(position, side.other())];
        Chapter::new(Heading::Exercises(Topic::ThisPosition), entries)
    }

    /// Only the worker that opens it waits for the tables.
    fn entry(&self, position: Position, side: Side) -> Entry<CheckersCourse> {
        let Self { resources, queue } = self.clone();
        Entry::deferred(format!("ending {side} {}", key_of(position)), move |stop| {
            if let Some(queue) = &queue {
                queue.wait_for_tables(position.rules(), stop).ok_or(Flaw::NoTables)?;
            }
            let mut engine = Engine::with_resources(0, resources.clone());
            Ok(Task::from(Problem::ending(position, side, &mut engine, stop)?))
        })
    }
}
