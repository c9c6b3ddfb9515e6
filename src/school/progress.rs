//! One learner's history and own exercises, as the library keeps them.

use super::history::History;
use crate::library::{Attempt, Change, Id, Kind, Library, OwnExercise, Reading, Who};

pub struct Progress {
    library: Library,
    kind: Kind,
    rules: String,
    learner: Who,
    history: History,
    /// Until the library has answered.
    reading: Option<Reading<(Vec<Attempt>, Vec<OwnExercise>)>>,
    /// The tries that its answer will lack.
    early_attempts: Vec<Attempt>,
}

impl Progress {
    /// It is empty until `take_answer` has had the library's.
    pub fn of(library: &Library, kind: Kind, rules: String, learner: Who) -> Self {
        let who = learner.clone();
        let own_rules = rules.clone();
        let reading = library.read(move |database| {
            let attempts = database.attempts_of(kind, &who)?;
            Ok((attempts, database.own_exercises(kind, &own_rules, &who)?))
        });
        Self {
            library: library.clone(),
            kind,
            history: History::of(&rules, []),
            rules,
            learner,
            reading: Some(reading),
            early_attempts: Vec::new(),
        }
    }

    /// Gives the learner's own exercises, once.
    pub fn take_answer(&mut self) -> Option<Vec<OwnExercise>> {
        let reading = self.reading.take_if(|reading| reading.outcome().is_some())?;
        let early_attempts = std::mem::take(&mut self.early_attempts);
        let (attempts, own) = reading.answer()?;
        self.history = History::of(&self.rules, attempts.iter().chain(&early_attempts));
        Some(own.clone())
    }

    pub fn learner(&self) -> &Who {
        &self.learner
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn note_try(&mut self, exercise: &str, rating: Option<u16>, is_right: bool) {
        let attempt = Attempt {
            id: Id::fresh(),
            kind: self.kind,
            rules: self.rules.clone(),
            who: self.learner.clone(),
            exercise: exercise.to_owned(),
            rating,
            is_right,
        };
        self.history.add(&attempt);
        if self.reading.is_some() {
            self.early_attempts.push(attempt.clone());
        }
        self.library.change(Change::AddAttempt(attempt));
    }
}
