//! What the oracle knows of people in general, and its form as text.

use std::fmt;
use std::sync::Arc;

use super::habits::{Habits, Reach};
use super::network::{self, Unit, Weights};

const HEADING: &str = "\
# Fitted to the choices of people in Guseva, Bogler, Allefeld, Ziya & Haynes, \"Neural correlates
# of behavioral randomization\", bioRxiv 10.1101/2024.03.27.586961 (data: MIT, (c) 2024 m-guseva).
# Written by `cargo run --release -F tools --example fit_oracle DATA`.
# A line for each unit of the network: in thousandths, its weight for each clue and in the output.";

const FILES: [&str; 2] = [include_str!("model.txt"), include_str!("memory.txt")];

/// Weights are whole multiples of one over this, so that the text loses nothing.
const SCALE: f32 = 1000.0;

#[derive(Clone)]
pub struct Model {
    pub(super) reach: Reach,
    weights: Arc<Weights>,
}

impl Model {
    pub fn shipped(reach: Reach) -> Self {
        let weights = parse(FILES[reach as usize]).expect("the shipped model is well formed");
        Self { reach, weights: Arc::new(weights) }
    }

    /// With `weights` as exact as its text can have them.
    #[cfg(feature = "tools")]
    pub fn rounded(weights: Weights, reach: Reach) -> Self {
        let rounded = |weight: f32| (weight * SCALE).round() / SCALE;
        Self { reach, weights: Arc::new(weights.map(|unit| unit.map(rounded))) }
    }

    pub(super) fn chance_of_guessing_yes(&self, habits: &Habits) -> f64 {
        let Some(last_guess) = habits.last_guess() else { return 0.5 };
        let repeat = f64::from(network::chance_of_repeat(&self.weights, &habits.clues()));
        if last_guess { repeat } else { 1.0 - repeat }
    }
}

fn parse(text: &str) -> Option<Weights> {
    let lines = text.lines().filter(|line| !line.starts_with('#'));
    lines.map(parse_unit).collect::<Option<Vec<Unit>>>()?.try_into().ok()
}

fn parse_unit(line: &str) -> Option<Unit> {
    let weight = |word: &str| Some(f32::from(word.parse::<i16>().ok()?) / SCALE);
    line.split(' ').map(weight).collect::<Option<Vec<f32>>>()?.try_into().ok()
}

impl fmt::Display for Model {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(formatter, "{HEADING}")?;
        for unit in self.weights.iter() {
            let words = unit.map(|weight| ((weight * SCALE).round() as i16).to_string());
            writeln!(formatter, "{}", words.join(" "))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_shipped_model_prints_as_its_file() {
        assert_eq!(
            [Reach::Game, Reach::Life].map(|reach| Model::shipped(reach).to_string()),
            FILES
        );
    }
}
