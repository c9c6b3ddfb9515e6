//! Fits the network by seeded stochastic gradient descent with momentum.

use crate::chance::Chance;
use crate::flip::oracle::Model;
use crate::flip::oracle::habits::{CLUES, Clues, Habits, Reach};
use crate::flip::oracle::network::{UNITS, Weights, levels, output};

const SEED: u64 = 1;
const GAME_LENGTH: usize = 50;
const GAMES_PER_STEP: usize = 8;
const STEPS: usize = 12_000;
const FIRST_RATE: f32 = 0.5;
const MOMENTUM: f32 = 0.9;
/// Keeps the weights small, so that they hold what people share and not what one of them did.
const WEIGHT_DECAY: f32 = 0.002;
/// A life is learned from each person's play from every hundredth guess on.
const LIFE_STRIDE: usize = 100;
const ZERO: Weights = [[0.0; CLUES + 1]; UNITS];

/// The clues before a guess, and whether it repeated the last.
type Case = (Clues, bool);

/// Learns from each person's games of 50 guesses, in the order played.
pub fn fit(people: &[Vec<Vec<bool>>], reach: Reach) -> Model {
    fit_in_steps(people, reach, STEPS)
}

pub fn fit_in_steps(people: &[Vec<Vec<bool>>], reach: Reach, steps: usize) -> Model {
    Model::rounded(fit_weights(people, reach, steps), reach)
}

fn fit_weights(people: &[Vec<Vec<bool>>], reach: Reach, steps: usize) -> Weights {
    let sessions: Vec<Vec<bool>> = people.iter().map(|games| games.concat()).collect();
    if reach == Reach::Game {
        // Any stretch of a person's play is as good as a game, and there are far more of them.
        let games: Vec<&[bool]> =
            sessions.iter().flat_map(|session| session.windows(GAME_LENGTH)).collect();
        return descend(steps, |chance| {
            (0..GAMES_PER_STEP)
                .filter_map(|_| chance.pick(&games))
                .flat_map(|game| cases(game, reach))
                .collect()
        });
    }
    let lives = sessions
        .iter()
        .flat_map(|session| (0..session.len()).step_by(LIFE_STRIDE).map(|start| &session[start..]));
    let all: Vec<Case> = lives.flat_map(|life| cases(life, reach)).collect();
    descend(steps, |chance| {
        (0..GAME_LENGTH * GAMES_PER_STEP).filter_map(|_| chance.pick(&all)).collect()
    })
}

fn descend(steps: usize, batch: impl Fn(&mut Chance) -> Vec<Case>) -> Weights {
    let mut chance = Chance::new(SEED);
    let mut weights = ZERO;
    let mut velocity = ZERO;
    weights.as_flattened_mut().fill_with(|| (chance.below(2001) as f32 - 1000.0) * 0.0002);
    for step in 0..steps {
        let mut gradient = ZERO;
        for (clues, has_repeated) in batch(&mut chance) {
            add_gradient(&weights, &clues, has_repeated, &mut gradient);
        }
        let rate = FIRST_RATE * (1.0 - step as f32 / steps as f32);
        let moving = weights.as_flattened_mut().iter_mut().zip(velocity.as_flattened_mut());
        for ((weight, speed), slope) in moving.zip(gradient.as_flattened()) {
            let pull = slope / (GAME_LENGTH * GAMES_PER_STEP) as f32 + WEIGHT_DECAY * *weight;
            *speed = MOMENTUM * *speed + (1.0 - MOMENTUM) * pull;
            *weight -= rate * *speed;
        }
    }
    weights
}

/// Adds the gradient of the log loss on one guess.
fn add_gradient(weights: &Weights, clues: &Clues, repeated: bool, gradient: &mut Weights) {
    let levels = levels(weights, clues);
    let error = output(weights, &levels) - f32::from(repeated);
    for ((unit, slopes), level) in weights.iter().zip(gradient).zip(levels) {
        if level != 0.0 {
            slopes[CLUES] += error * level;
            for (slope, clue) in slopes.iter_mut().zip(clues) {
                *slope += error * unit[CLUES] * clue;
            }
        }
    }
}

fn cases(guesses: &[bool], reach: Reach) -> impl Iterator<Item = Case> {
    let mut habits = Habits::new(reach);
    guesses.windows(2).map(move |pair| {
        habits.observe(pair[0]);
        (habits.clues(), pair[0] == pair[1])
    })
}
