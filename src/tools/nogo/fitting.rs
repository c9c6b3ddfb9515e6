//! Fits a network to lessons, by Adam on the cross entropy of the result and of the move.

use crate::chance::Chance;
use crate::nogo::opponent::clues::{COUNTS, Clues};
use crate::nogo::opponent::network::{
    HIDDEN, Network, OUTPUT, RATING, SHAPE_SCALE, WIDTH, chance_of,
};
use crate::nogo::opponent::window::{CELL_COUNT, Cells, each};
use std::collections::VecDeque;

const LESSONS_IN_A_ROUND: usize = 20_000;
/// A round learns from a sample of the latest lessons: so many more with each round, up to a limit.
const REMEMBERED_PER_ROUND: usize = 5000;
const MOST_REMEMBERED: usize = 600_000;
const BATCHES_IN_A_ROUND: usize = 320;
const BATCH: usize = 256;
const FIRST_RATE: f32 = 0.002;
/// Added to the size of a weight's usual slope, so that a rare shape takes small steps.
const CAUTION: f32 = 0.03;

pub struct Lesson {
    pub clues: Clues,
    /// The mover's chance of winning.
    pub value: f32,
    pub empty: Cells,
    /// The best of the `empty` cells.
    pub choice: Option<Cells>,
}

struct Fitter {
    network: Network,
    slopes: Network,
    /// The running means of each slope and of its square.
    means: Network,
    squares: Network,
}

/// Learns in rounds from the games that `teach` plays with the network so far, and gives its bytes.
pub fn train(
    start: Option<&Network>,
    rounds: usize,
    report: &mut dyn FnMut(usize, f32),
    teach: impl Fn(&Network, usize, &mut Chance) -> Vec<Lesson>,
) -> Vec<u8> {
    let chance = &mut Chance::new(1);
    let mut lessons = VecDeque::new();
    let mut fitter = Fitter::new(chance);
    if let Some(start) = start {
        fitter.network = start.clone();
    }
    for round in 0..rounds {
        let wanted = lessons.len() + LESSONS_IN_A_ROUND;
        while lessons.len() < wanted {
            lessons.extend(teach(&fitter.network, round, chance));
        }
        let remembered = (REMEMBERED_PER_ROUND * (round + 4)).min(MOST_REMEMBERED);
        lessons.drain(..lessons.len().saturating_sub(remembered));
        let rate = FIRST_RATE * (1.0 - round as f32 / rounds as f32);
        let learn =
            |_| fitter.learn((0..BATCH).map(|_| &lessons[chance.below(lessons.len())]), rate);
        let squares: f32 = (0..BATCHES_IN_A_ROUND).map(learn).sum();
        report(round + 1, squares / (BATCHES_IN_A_ROUND * BATCH) as f32);
    }
    fitter.network.to_bytes()
}

impl Fitter {
    fn new(chance: &mut Chance) -> Self {
        let mut network = Network::zero();
        let layer = network.rows_mut().0.as_flattened_mut();
        layer.fill_with(|| chance.below(401) as f32 / 1000.0 - 0.2);
        let squares = Network(vec![1.0; network.0.len()]);
        Self { network, slopes: Network::zero(), means: Network::zero(), squares }
    }

    /// Takes one step, and gives the sum of the squared errors of the values.
    fn learn<'a>(&mut self, batch: impl Iterator<Item = &'a Lesson>, rate: f32) -> f32 {
        let mut errors = 0.0;
        for lesson in batch {
            errors += self.blame_value(lesson).powi(2);
            self.blame_ratings(lesson);
        }
        let averages = self.means.0.iter_mut().zip(&mut self.squares.0);
        let weights = self.network.0.iter_mut().zip(&mut self.slopes.0);
        for ((weight, slope), (mean, square)) in weights.zip(averages) {
            // The small terms keep idle means from becoming subnormal numbers, which are slow.
            *mean += 0.1 * (*slope + 1e-12 - *mean);
            *square += 0.002 * (*slope * *slope + 1e-12 - *square);
            *weight -= rate * *mean / (square.sqrt() + CAUTION);
            *slope = 0.0;
        }
        errors
    }

    /// Gives the error.
    fn blame_value(&mut self, lesson: &Lesson) -> f32 {
        let network = &self.network;
        let (layer_slopes, shape_slopes) = self.slopes.rows_mut();
        let inputs = network.inputs(&lesson.clues);
        let layer = network.rows().0;
        let hidden = network.hidden(&inputs);
        let error = chance_of(network.output(&hidden)) - lesson.value;
        let blame: [f32; HIDDEN] =
            std::array::from_fn(|unit| f32::from(hidden[unit] > 0.0) * error * layer[OUTPUT][unit]);
        for (row, input) in layer_slopes.iter_mut().zip(inputs) {
            for unit in 0..HIDDEN {
                row[unit] += input * blame[unit];
            }
        }
        for unit in 0..HIDDEN {
            layer_slopes[OUTPUT][unit] += error * hidden[unit];
        }
        let mut shape_blame = [0.0; WIDTH];
        for (share, row) in shape_blame[..RATING].iter_mut().zip(&layer[COUNTS..]) {
            *share = SHAPE_SCALE * (0..HIDDEN).map(|unit| row[unit] * blame[unit]).sum::<f32>();
        }
        for shapes in lesson.clues.shapes.all() {
            for shape in shapes {
                let row = &mut shape_slopes[shape];
                for clue in 0..WIDTH {
                    row[clue] += shape_blame[clue];
                }
            }
        }
        error
    }

    fn blame_ratings(&mut self, Lesson { clues, empty, choice, .. }: &Lesson) {
        let Some(choice) = *choice else { return };
        let mut odds = [0.0; CELL_COUNT];
        let slopes = self.slopes.rows_mut().1;
        for (odds, cell) in odds.iter_mut().zip(each(*empty)) {
            *odds = self.network.rating(clues, cell).exp();
        }
        let total: f32 = odds.iter().sum();
        for (odds, cell) in odds.iter().zip(each(*empty)) {
            let error = odds / total - f32::from(cell == choice);
            for shape in clues.shapes.of(cell) {
                slopes[shape][RATING] += error;
            }
        }
    }
}
