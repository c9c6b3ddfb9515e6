//! Learners of known strength take the exercises that are chosen for them.

use super::history::History;
use crate::chance::Chance;
use crate::library::{Attempt, Id, Kind, Who};

fn attempt(exercise: &str, rating: u16, is_right: bool) -> Attempt {
    Attempt {
        id: Id::of_import(exercise, 0),
        kind: Kind::Checkers,
        rules: "english".to_owned(),
        who: Who::default(),
        exercise: exercise.to_owned(),
        rating: Some(rating),
        is_right,
    }
}

/// As many as the smallest rule set has, rated from 600 to 2,400.
fn keys() -> Vec<String> {
    (0..300).map(|number| number.to_string()).collect()
}

fn rated(keys: &[String]) -> Vec<(&str, u16)> {
    keys.iter().map(String::as_str).zip((600..).step_by(6)).collect()
}

/// Each exercise is really up to 150 points easier or harder than it is rated. Those that come back
/// are among the 30, though they do not count.
#[test]
fn a_rating_settles_within_30_exercises() {
    let keys = keys();
    let exercises = rated(&keys);
    let mut chance = Chance::new(34);
    let mut misses = Vec::new();
    let mut settled = 0;
    for strength in (700..2300).step_by(8) {
        let mut history = History::of("english", []);
        for _ in 0..30 {
            let (key, rating) = exercises[history.choose(&exercises, &[]).unwrap()];
            let hardness = i32::from(rating) + chance.below(301) as i32 - 150;
            let odds = 1.0 / (1.0 + 10_f64.powf(f64::from(hardness - strength) / 400.0));
            history.add(&attempt(key, rating, chance.happens(odds)));
        }
        misses.push((history.rating().unwrap() - strength).abs());
        settled += usize::from(history.is_settled());
    }
    misses.sort_unstable();
    let [median, ninth_decile] = [misses[100], misses[180]];
    println!(
        "{settled} of 200 settled; half are within {median}, nine in ten within {ninth_decile}"
    );
    assert!(settled >= 195 && median <= 80 && ninth_decile <= 200);
}

#[test]
fn a_missed_exercise_comes_back_until_it_is_solved_at_once_and_is_rated_only_once() {
    let keys = keys();
    let exercises = rated(&keys);
    let (missed, rating) = exercises[70];
    // The second try comes after the refutation has been seen.
    let tries = [attempt(missed, rating, false), attempt(missed, rating, true)];
    let mut history = History::of("english", &tries);
    assert!(history.has_solved(missed) && history.rating().unwrap() < 1000);
    let mut returns = Vec::new();
    for turn in 0..40 {
        let (key, rating) = exercises[history.choose(&exercises, &[]).unwrap()];
        if key == missed {
            returns.push(turn);
        }
        history.add(&attempt(key, rating, turn != 8));
    }
    assert_eq!(returns, [8, 17]);
    assert_eq!(history.ratings().len(), 39);
}

#[test]
fn each_rule_set_has_its_own_rating() {
    let tries = [attempt("one", 1000, true)];
    assert!(History::of("english", &tries).rating().unwrap() > 1000);
    assert_eq!(History::of("russian", &tries).rating(), None);
}
