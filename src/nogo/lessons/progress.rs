//! Which problems the learner has solved.

use super::course::Chapter;
use crate::library::{Attempt, Change, Id, Kind, Library, Reading, Who};
use std::collections::BTreeSet;

/// Problems go by their position's fingerprint, so that a teacher's count too, and order does not matter.
pub struct Progress {
    library: Library,
    learner: Who,
    stored: Reading<BTreeSet<String>>,
    /// Those since `stored` was asked for.
    just_solved: BTreeSet<String>,
}

impl Progress {
    pub fn of(library: &Library, learner: Who) -> Self {
        let who = learner.clone();
        let stored = library.read(move |database| database.solved_exercises(Kind::Go, &who));
        Self { library: library.clone(), learner, stored, just_solved: BTreeSet::new() }
    }

    /// That of whoever last tried a problem.
    pub fn of_last_learner(library: &Library) -> Self {
        let last = library.read(|database| database.last_learner(Kind::Go));
        Self::of(library, last.answer().cloned().unwrap_or_default())
    }

    pub fn learner(&self) -> &Who {
        &self.learner
    }

    pub fn has_solved(&self, fingerprint: &str) -> bool {
        let was_solved = self.stored.answer().is_some_and(|solved| solved.contains(fingerprint));
        was_solved || self.just_solved.contains(fingerprint)
    }

    pub fn solved_count(&self, chapter: &Chapter) -> usize {
        chapter.fingerprints.iter().filter(|fingerprint| self.has_solved(fingerprint)).count()
    }

    pub fn first_unsolved(&self, chapter: &Chapter) -> Option<usize> {
        chapter.fingerprints.iter().position(|fingerprint| !self.has_solved(fingerprint))
    }

    pub fn note_try(&mut self, fingerprint: &str, is_right: bool) {
        if is_right {
            self.just_solved.insert(fingerprint.to_owned());
        }
        self.library.change(Change::AddAttempt(Attempt {
            id: Id::fresh(),
            kind: Kind::Go,
            who: self.learner.clone(),
            exercise: fingerprint.to_owned(),
            is_right,
        }));
    }
}
