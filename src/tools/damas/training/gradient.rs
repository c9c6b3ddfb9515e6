//! The network in floats, forwards and backwards.

use super::arithmetic::{add_scaled, backward, clipped, dot, forward, unclipped};
use super::lesson::{Lesson, outlook, steepness};
use crate::damas::network::inputs::{Inputs, for_each_feature, step};
use crate::damas::network::parameters::{
    Guide, HIDDEN, OUTPUT_SCALE, PARTS, PRODUCTS, Parameters, WIDTH,
};
use crate::damas::rules::Position;
use smallvec::SmallVec;

pub type Model = Parameters<f32>;

/// The first layer is worked in pieces that fit the registers.
const TILE: usize = 128;
/// How much the best step counts beside the score, in the layer that both are told from.
const GUIDE_SHARE: f32 = 0.03;

/// What each layer gave for one position.
pub struct Pass {
    position: Position,
    inputs: Inputs,
    first: [f32; WIDTH],
    products: [f32; PRODUCTS],
    second: [f32; HIDDEN],
    third: [f32; HIDDEN],
    parts: [f32; PARTS],
    pub score: f32,
}

/// Adds the lessons' gradients to `slopes`, and gives the sum of their squared errors.
pub fn accumulate(model: &Model, lessons: &[Lesson], slopes: &mut Model) -> f64 {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx512f")]
        fn with_avx512(model: &Model, lessons: &[Lesson], slopes: &mut Model) -> f64 {
            accumulate_anywhere(model, lessons, slopes)
        }
        #[target_feature(enable = "avx2")]
        fn with_avx2(model: &Model, lessons: &[Lesson], slopes: &mut Model) -> f64 {
            accumulate_anywhere(model, lessons, slopes)
        }
        if is_x86_feature_detected!("avx512f") {
            // SAFETY: the feature was just detected.
            return unsafe { with_avx512(model, lessons, slopes) };
        }
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the feature was just detected.
            return unsafe { with_avx2(model, lessons, slopes) };
        }
    }
    accumulate_anywhere(model, lessons, slopes)
}

#[inline(always)]
fn accumulate_anywhere(model: &Model, lessons: &[Lesson], slopes: &mut Model) -> f64 {
    let mut squares = 0.0;
    for lesson in lessons {
        let pass = Pass::new(model, lesson);
        let error = outlook(pass.score) - lesson.outlook;
        // Squared error would cube the steepness, and learn next to nothing about won positions.
        pass.go_back(model, error * steepness(pass.score), lesson.best_step, slopes);
        squares += f64::from(error * error);
    }
    squares
}

impl Pass {
    #[inline(always)]
    pub fn new(model: &Model, lesson: &Lesson) -> Self {
        let position = lesson.position;
        let inputs = Inputs::new(position);
        let rows = model.rows(inputs.phase);
        let mut first = model.contexts[inputs.context].0;
        for (tile, sums) in first.as_chunks_mut::<TILE>().0.iter_mut().enumerate() {
            let mut held = *sums;
            for_each_feature(
                inputs.features,
                #[inline(always)]
                |feature| {
                    add_scaled(&mut held, 1.0, &rows[feature].0.as_chunks().0[tile]);
                },
            );
            *sums = clipped(held);
        }
        let mut products = [0.0; PRODUCTS];
        for (index, product) in products.iter_mut().enumerate() {
            *product = first[index] * first[index + PRODUCTS];
        }
        let head = &model.heads[inputs.phase];
        let sums = forward(&head.second, &products);
        let second = clipped(sums);
        let third = clipped(forward(&head.third, &second));
        let mut parts = [0.0; PARTS];
        for index in 0..HIDDEN {
            parts[index] = third[index];
            parts[HIDDEN + index] = sums[index].max(0.0);
            parts[2 * HIDDEN + index] = sums[index].min(0.0);
        }
        let [output] = forward(&head.output, &parts);
        let score = inputs.material as f32 + f32::from(OUTPUT_SCALE) * output;
        Self { position, inputs, first, products, second, third, parts, score }
    }

    #[inline(always)]
    fn go_back(&self, model: &Model, slope: f32, best_step: Option<u8>, slopes: &mut Model) {
        let head = &model.heads[self.inputs.phase];
        let sums = &mut slopes.heads[self.inputs.phase];
        let parts = backward(&head.output, &self.parts, [slope], &mut sums.output);
        let [third, above, below] = [0, 1, 2].map(|part| parts.as_chunks::<HIDDEN>().0[part]);
        let second =
            backward(&head.third, &self.second, unclipped(third, &self.third), &mut sums.third);
        let mut second = unclipped(second, &self.second);
        for (index, slope) in second.iter_mut().enumerate() {
            *slope += if self.second[index] > 0.0 { above[index] } else { below[index] };
        }
        let mut products = backward(&head.second, &self.products, second, &mut sums.second);
        if let Some(best) = best_step {
            self.favour(best.into(), &head.guide, &mut sums.guide, &mut products);
        }
        let mut first = [0.0; WIDTH];
        for (index, slope) in products.into_iter().enumerate() {
            first[index] = slope * self.first[index + PRODUCTS];
            first[index + PRODUCTS] = slope * self.first[index];
        }
        let first = unclipped(first, &self.first);
        add_scaled(&mut slopes.contexts[self.inputs.context].0, 1.0, &first);
        let rows = &mut slopes.features[self.inputs.phase * model.shape.features()..];
        for_each_feature(
            self.inputs.features,
            #[inline(always)]
            |feature| add_scaled(&mut rows[feature].0, 1.0, &first),
        );
    }

    /// Adds the slopes of the cross entropy of the `best` step, to the guide's and the products'.
    #[inline(always)]
    fn favour(
        &self,
        best: usize,
        guide: &Guide<f32>,
        sums: &mut Guide<f32>,
        products: &mut [f32; PRODUCTS],
    ) {
        /// Keeps the sum of the odds finite.
        const MAX_RATING: f32 = 60.0;
        let mut steps = SmallVec::<[(u8, f32); 32]>::new();
        self.position.for_each_move(|played| {
            // Two flying kings may land on one square.
            let unrated = (step(played, self.position) as u8, 0.0);
            if !steps.contains(&unrated) {
                steps.push(unrated);
            }
        });
        let mut total = 0.0;
        for (step, odds) in &mut steps {
            let step = usize::from(*step);
            let rating = dot(&guide.weights[step].0, &self.products) + guide.biases[step];
            *odds = rating.clamp(-MAX_RATING, MAX_RATING).exp();
            total += *odds;
        }
        for &(step, odds) in &steps {
            let step = usize::from(step);
            let slope = odds / total - f32::from(step == best);
            add_scaled(&mut sums.weights[step].0, slope, &self.products);
            sums.biases[step] += slope;
            add_scaled(products, GUIDE_SHARE * slope, &guide.weights[step].0);
        }
    }
}
