//! Fits the network to self-play games.

use super::adam::Adam;
use super::gradient::{self, Model};
use super::lesson::{Lesson, lessons};
use super::record::Record;
use crate::chance::Chance;
use crate::damas::network::parameters::{HIDDEN, Layer, WEIGHT_BITS};
use crate::damas::network::{Shape, Weights};

const BATCH: usize = 8192;
const WARM_UP_STEPS: f32 = 50.0;
/// One lesson in this many is kept for testing. They are the last games', and come in one stretch,
/// since the positions of one game are alike.
const TEST_ONE_IN: usize = 100;
const ONE: f32 = (1 << WEIGHT_BITS) as f32;

#[derive(Clone, Copy, Debug)]
pub struct Schedule {
    pub epochs: usize,
    /// The learning rate, which falls to nothing by the end.
    pub rate: f32,
    /// The share of a position's value that is taken from the rest of its game.
    pub foresight: f32,
    pub seed: u64,
}

pub struct Fitted {
    pub weights: Weights,
    pub lessons: usize,
    /// The mean squared error of the outlook in the last epoch.
    pub training_error: f64,
    /// The same error on the games that were kept back.
    pub test_error: f64,
}

/// Starts from the weights `start`, or else from random ones.
pub fn fit(
    records: &[Record],
    shape: Shape,
    start: Option<&Weights>,
    schedule: Schedule,
    report: &mut dyn FnMut(f64),
) -> Fitted {
    let mut chance = Chance::new(schedule.seed);
    let mut model = start.map_or_else(|| random_model(shape, &mut chance), to_floats);
    let mut all: Vec<Lesson> = lessons(records, schedule.foresight).collect();
    let test_count = all.len() / TEST_ONE_IN;
    let (test, training) = all.split_at_mut(test_count);
    let mut adam = Adam::new(shape);
    let mut slopes = Model::zero(shape);
    let mut step = 0;
    let steps = schedule.epochs * training.len().div_ceil(BATCH);
    let mut squares = 0.0;
    for _ in 0..schedule.epochs {
        chance.shuffle(training);
        squares = 0.0;
        for batch in training.chunks_mut(BATCH) {
            // The rows of one phase fit the processor's cache, and those of all phases do not.
            batch.sort_by_cached_key(|lesson| lesson.position.board().piece_count());
            squares += gradient::accumulate(&model, batch, &mut slopes);
            let share = (1.0 - step as f32 / steps as f32).min((step + 1) as f32 / WARM_UP_STEPS);
            adam.step(&mut model, &mut slopes, schedule.rate * share);
            step += 1;
            report(step as f64 / steps as f64);
        }
    }
    let test_squares = gradient::accumulate(&model, test, &mut slopes);
    Fitted {
        weights: model.map(|weight| (weight * ONE).round() as i16),
        lessons: training.len(),
        training_error: squares / training.len().max(1) as f64,
        test_error: test_squares / test.len().max(1) as f64,
    }
}

pub(super) fn to_floats(weights: &Weights) -> Model {
    weights.map(|weight| f32::from(weight) / ONE)
}

fn random_model(shape: Shape, chance: &mut Chance) -> Model {
    let mut model = Model::zero(shape);
    for row in &mut model.features {
        scatter(&mut row.0, 0.07, chance);
    }
    for row in &mut model.contexts {
        row.0.fill(0.3);
    }
    let mut head = model.heads[0].clone();
    scatter_layer(&mut head.second, 0.0, chance);
    scatter_layer(&mut head.third, 0.3, chance);
    // With random signs, the first steps can push all the hidden sums out of their range for good.
    for (index, weight) in head.output.weights[0].iter_mut().enumerate() {
        let size = if index < 2 * HIDDEN { 0.3 } else { 0.1 };
        *weight = if index % 2 == 0 { size } else { -size };
    }
    // Heads that start alike want the same from the layer that they share.
    model.heads.fill(head);
    model
}

fn scatter_layer<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &mut Layer<f32, INPUTS, OUTPUTS>,
    bias: f32,
    chance: &mut Chance,
) {
    scatter(layer.weights.as_flattened_mut(), (INPUTS as f32).sqrt().recip(), chance);
    layer.biases.fill(bias);
}

fn scatter(weights: &mut [f32], reach: f32, chance: &mut Chance) {
    weights.fill_with(|| reach * (chance.below(2001) as f32 / 1000.0 - 1.0));
}
