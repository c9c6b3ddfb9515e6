//! What follows from one person's tries: their ticks, their rating, and what they should try next.

use crate::library::Attempt;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};
use std::collections::{HashMap, HashSet};

/// A newcomer gets easy exercises, and the wide deviation lets a strong one rise quickly.
const NEWCOMER: Glicko2Rating =
    Glicko2Rating { rating: 1000.0, deviation: 700.0, volatility: 0.06 };
/// The ratings of exercises are estimates too.
const EXERCISE_DEVIATION: f64 = 80.0;
const SETTLED_DEVIATION: f64 = 100.0;
/// An exercise that is rated so much below the learner is solved three times in five. Until
/// the rating has settled, even chances are chosen, which tell the most.
const EASE: i32 = 70;
/// Exercises whose ratings are so near fit equally well.
const BAND: i32 = 25;
/// A missed exercise comes back after so many others.
const WAIT_OF_MISSED: usize = 8;
/// So many new exercises come between two that come back.
const NEW_BETWEEN_MISSED: usize = 4;

/// Tries at one rated exercise with no other in between. Only the first counts, since the
/// refutation gives the answer away.
struct Visit {
    exercise: String,
    is_right: bool,
    is_first: bool,
}

pub struct History {
    rules: String,
    solved: HashSet<String>,
    visits: Vec<Visit>,
    /// The place among `visits` of each exercise's last.
    last_visits: HashMap<String, usize>,
    rating: Glicko2Rating,
    /// After each exercise that has counted.
    ratings: Vec<i32>,
}

impl History {
    /// The oldest of the `attempts` comes first. Only those under these `rules` are rated.
    pub fn of<'a>(rules: &str, attempts: impl IntoIterator<Item = &'a Attempt>) -> Self {
        let mut history = Self {
            rules: rules.to_owned(),
            solved: HashSet::new(),
            visits: Vec::new(),
            last_visits: HashMap::new(),
            rating: NEWCOMER,
            ratings: Vec::new(),
        };
        for attempt in attempts {
            history.add(attempt);
        }
        history
    }

    pub fn add(&mut self, attempt: &Attempt) {
        let exercise = &attempt.exercise;
        let is_same_visit = self.visits.last().is_some_and(|last| last.exercise == *exercise);
        if let Some(rating) = attempt.rating
            && attempt.rules == self.rules
            && !is_same_visit
        {
            let is_first = self.is_new(exercise);
            if is_first {
                self.rate(rating, attempt.is_right);
            }
            self.last_visits.insert(exercise.clone(), self.visits.len());
            let exercise = exercise.clone();
            self.visits.push(Visit { exercise, is_right: attempt.is_right, is_first });
        }
        if attempt.is_right {
            self.solved.insert(exercise.clone());
        }
    }

    fn rate(&mut self, exercise_rating: u16, is_right: bool) {
        let rating = f64::from(exercise_rating);
        let exercise = Glicko2Rating { rating, deviation: EXERCISE_DEVIATION, ..NEWCOMER };
        let outcome = if is_right { Outcomes::WIN } else { Outcomes::LOSS };
        self.rating = glicko2(&self.rating, &exercise, &outcome, &Glicko2Config::new()).0;
        self.ratings.push(self.rating.rating.round() as i32);
    }

    fn is_new(&self, exercise: &str) -> bool {
        !self.last_visits.contains_key(exercise) && !self.has_solved(exercise)
    }

    pub fn has_solved(&self, exercise: &str) -> bool {
        self.solved.contains(exercise)
    }

    /// There is none before the first rated exercise.
    pub fn rating(&self) -> Option<i32> {
        self.ratings.last().copied()
    }

    /// The rating after each exercise that has counted.
    pub fn ratings(&self) -> &[i32] {
        &self.ratings
    }

    pub fn is_settled(&self) -> bool {
        self.rating.deviation <= SETTLED_DEVIATION
    }

    /// The place among `exercises`, each a key with its rating, of the one to try next. It is a
    /// missed one that is due, or else the new one that fits best, or else the longest unseen.
    /// Those that were `skipped` come last.
    pub fn choose(&self, exercises: &[(&str, u16)], skipped: &[String]) -> Option<usize> {
        let ease = if self.is_settled() { EASE } else { 0 };
        let target = self.rating.rating as i32 - ease;
        let takes_missed =
            self.visits.iter().rev().take(NEW_BETWEEN_MISSED).all(|visit| visit.is_first);
        let preference = |&(key, rating): &(&str, u16)| {
            if let Some(place) = skipped.iter().rposition(|other| other == key) {
                return Preference::Skipped { place };
            }
            let Some(&visit) = self.last_visits.get(key) else {
                let misfit = (i32::from(rating) - target).abs() / BAND;
                return Preference::New { is_solved: self.has_solved(key), misfit, lot: lot(key) };
            };
            let has_waited = visit + WAIT_OF_MISSED < self.visits.len();
            let is_missed = !self.visits[visit].is_right && has_waited;
            if is_missed && takes_missed {
                Preference::Due { visit }
            } else {
                Preference::Seen { is_done: !is_missed, visit }
            }
        };
        (0..exercises.len()).min_by_key(|&index| preference(&exercises[index]))
    }
}

/// The least comes first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Preference {
    Due { visit: usize },
    New { is_solved: bool, misfit: i32, lot: u32 },
    Seen { is_done: bool, visit: usize },
    Skipped { place: usize },
}

/// Mixes the themes of exercises that fit equally well.
fn lot(key: &str) -> u32 {
    let mut sum = flate2::Crc::new();
    sum.update(key.as_bytes());
    sum.sum()
}
