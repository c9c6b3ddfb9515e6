//! Fits the network by seeded stochastic gradient descent with momentum.

use super::habits::Habits;
use super::network::{self, Weights, ZERO};
use crate::chance::Chance;

const SEED: u64 = 1;
const GAME_LENGTH: usize = 50;
const GAMES_PER_STEP: usize = 8;
const STEPS: usize = 12_000;
const FIRST_RATE: f32 = 0.5;
const MOMENTUM: f32 = 0.9;
/// Keeps the weights small, so that they hold what people share and not what one of them did.
const WEIGHT_DECAY: f32 = 0.002;

pub fn fit(people: &[Vec<Vec<bool>>]) -> Weights {
    // Any stretch of a person's play is as good as a game, and there are far more of them.
    let sessions: Vec<Vec<bool>> = people.iter().map(|games| games.concat()).collect();
    let games: Vec<&[bool]> =
        sessions.iter().flat_map(|session| session.windows(GAME_LENGTH)).collect();
    let mut chance = Chance::new(SEED);
    let (mut weights, mut velocity) = (ZERO, ZERO);
    weights.as_flattened_mut().fill_with(|| (chance.below(2001) as f32 - 1000.0) * 0.0002);
    for step in 0..STEPS {
        let mut gradient = ZERO;
        for game in (0..GAMES_PER_STEP).filter_map(|_| chance.pick(&games)) {
            add_gradient_of_game(&weights, game, &mut gradient);
        }
        let rate = FIRST_RATE * (1.0 - step as f32 / STEPS as f32);
        let moving = weights.as_flattened_mut().iter_mut().zip(velocity.as_flattened_mut());
        for ((weight, speed), slope) in moving.zip(gradient.as_flattened()) {
            let pull = slope / (GAME_LENGTH * GAMES_PER_STEP) as f32 + WEIGHT_DECAY * *weight;
            *speed = MOMENTUM * *speed + (1.0 - MOMENTUM) * pull;
            *weight -= rate * *speed;
        }
    }
    weights
}

fn add_gradient_of_game(weights: &Weights, game: &[bool], gradient: &mut Weights) {
    let mut habits = Habits::default();
    for pair in game.windows(2) {
        habits.observe(pair[0]);
        network::add_gradient(weights, &habits.clues(), pair[0] == pair[1], gradient);
    }
}
