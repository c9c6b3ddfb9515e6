//! The coin that reads you. It foresees the next guess and falls the other way.
//!
//! A `network` fitted to people weighs a player's `habits` so far, and a Bayesian mixture sets it
//! against `rules` that catch players who behave like machines.

pub mod habits;
mod model;
pub mod network;
mod rules;
#[cfg(test)]
mod tests;

use habits::Habits;
pub use habits::Reach;
pub use model::Model;
use rules::Rules;

/// Whoever runs a copy of the oracle foresees its coins. Giving up at this lead holds any player to
/// an expected 29.5 of 50, and people seldom get so far ahead.
const LEAD_THAT_TURNS_FAIR: i64 = 9;
/// A forecast this close to one half differs from it only by rounding.
const TOSS_UP: f64 = 1e-9;

/// What has been seen of one player.
#[derive(Clone)]
pub struct Oracle {
    model: Model,
    habits: Habits,
    rules: Rules,
    /// The model's chance that the next guess is Y.
    human_yes: f64,
    /// The player's hits less misses, until the coin turns fair.
    lead: i64,
}

impl Oracle {
    /// For a player whose `earlier` guesses it remembers, if there are any.
    pub fn shipped(earlier: &[bool]) -> Self {
        let reach = if earlier.is_empty() { Reach::Game } else { Reach::Life };
        Self::new(&Model::shipped(reach), earlier)
    }

    pub fn new(model: &Model, earlier: &[bool]) -> Self {
        let mut habits = Habits::new(model.reach);
        for &guess in earlier.iter() {
            habits.observe(guess);
        }
        let human_yes = model.chance_of_guessing_yes(&habits);
        Self { model: model.clone(), habits, rules: Rules::default(), human_yes, lead: 0 }
    }

    /// The chance that the next guess is Y.
    pub fn forecast(&self) -> f64 {
        self.rules.chance_of_guessing_yes(self.human_yes)
    }

    /// The probability with which the next coin should be Y.
    pub fn chance_of_yes(&self) -> f64 {
        let lean_to_yes = self.forecast() - 0.5;
        if self.has_turned_fair() || lean_to_yes.abs() < TOSS_UP {
            0.5
        } else {
            f64::from(lean_to_yes < 0.0)
        }
    }

    pub fn observe(&mut self, guess: bool, coin: bool) {
        if self.has_turned_fair() {
            return;
        }
        self.lead += if guess == coin { 1 } else { -1 };
        self.rules.observe(self.human_yes, guess, coin);
        self.habits.observe(guess);
        self.human_yes = self.model.chance_of_guessing_yes(&self.habits);
    }

    pub fn has_turned_fair(&self) -> bool {
        self.lead >= LEAD_THAT_TURNS_FAIR
    }
}
