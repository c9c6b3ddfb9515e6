//! Measures how often the trick picks the invented one of two sequences.

use super::people::Person;
use super::{FOLDS, others, training};
use crate::chance::Chance;
use crate::flip::oracle::Reach;
use crate::flip::statistics::catch_rate::{FEWEST_FLIPS, MOST_MEASURED_FLIPS};
use crate::flip::statistics::judge::Scales;

const HEADING: &str = "\
# A number of flips, and how often in 100 the trick picks the invented one of two such sequences.
# Written by `cargo run --release -F tools --example measure_trick DATA`.
";
/// A person's sequences begin so many guesses apart.
const STRIDE: usize = 25;
/// Fewer than the shipped model had, since five models are fitted.
const FITTING_STEPS: usize = 1000;
const TOSSED_PER_FOLD: usize = 500;

/// The text of `catch_rates.txt`. Each person is judged by a model that was fitted to others only.
pub fn catch_rates(people: &[Person]) -> anyhow::Result<String> {
    let mut chance = Chance::new(3);
    let mut pairs = 0;
    let mut caught = [0.0; MOST_MEASURED_FLIPS];
    for fold in 0..FOLDS {
        let model = training::fit_in_steps(&others(people, fold), Reach::Game, FITTING_STEPS);
        let scales = Scales::new(&model);
        let mut tossed = Vec::new();
        for _ in 0..TOSSED_PER_FOLD {
            let sides: [bool; MOST_MEASURED_FLIPS] = std::array::from_fn(|_| chance.happens(0.5));
            tossed.push(evidence_by_length(scales.clone(), &sides));
        }
        for person in people.iter().skip(fold).step_by(FOLDS) {
            for sides in person.concat().windows(MOST_MEASURED_FLIPS).step_by(STRIDE) {
                let invented = evidence_by_length(scales.clone(), sides);
                for rival in &tossed {
                    count_catches(&mut caught, &invented, rival);
                    pairs += 1;
                }
            }
        }
    }
    anyhow::ensure!(pairs > 0, "nobody has {MOST_MEASURED_FLIPS} guesses");
    let mut text = HEADING.to_owned();
    for flips in FEWEST_FLIPS..=MOST_MEASURED_FLIPS {
        text += &format!("{flips} {:.0}\n", 100.0 * caught[flips - 1] / f64::from(pairs));
    }
    Ok(text)
}

fn evidence_by_length(mut scales: Scales, sides: &[bool]) -> Vec<f64> {
    sides.iter().map(|&side| scales.add(side)).collect()
}

/// A tie is caught half the time.
fn count_catches(caught: &mut [f64], invented: &[f64], tossed: &[f64]) {
    for index in 0..caught.len() {
        if invented[index] > tossed[index] {
            caught[index] += 1.0;
        } else if invented[index] == tossed[index] {
            caught[index] += 0.5;
        }
    }
}
