//! Made-up pupils who forget, by which practice is compared with dealing at random.
//! `docs/dev/figures.md` states the model. It shares no number with the schedule.

use super::schedule::{Schedule, arrange};
use crate::chance::Chance;
use crate::pexeso::rules::Deck;

const PUPILS: u64 = 200;
const CARDS: usize = 24;
const COURSE_DAYS: i64 = 42;
const TEST_DAY: i64 = COURSE_DAYS + 7;
/// A pair that is not known is still joined so often, which misleads the schedule.
const LUCKY_GUESS: f64 = 0.25;

#[derive(Clone, Copy, Debug)]
enum Curve {
    Exponential,
    Hyperbolic,
}

/// What a recall does to a pair's half-life.
#[derive(Clone, Copy, Debug)]
enum Gain {
    /// It grows the more, the nearer the pair was to being forgotten.
    Spaced,
    Doubled,
}

struct Trace {
    first_half_life: f64,
    half_life: f64,
    last_day: Option<i64>,
}

impl Trace {
    fn new(chance: &mut Chance) -> Self {
        let half_life = 0.5 * 16f64.powf(chance.below(1001) as f64 / 1000.0);
        Self { first_half_life: half_life, half_life, last_day: None }
    }

    fn recall(&self, day: i64, curve: Curve) -> f64 {
        let Some(last_day) = self.last_day else { return 0.0 };
        let half_lives = (day - last_day) as f64 / self.half_life;
        match curve {
            Curve::Exponential => 0.5f64.powf(half_lives),
            Curve::Hyperbolic => 1.0 / (1.0 + half_lives),
        }
    }

    /// Returns whether the pair was recalled. Either way the pupil ends by seeing it joined.
    fn meet(&mut self, day: i64, curve: Curve, gain: Gain, chance: &mut Chance) -> bool {
        let recall = self.recall(day, curve);
        let is_recalled = chance.happens(recall);
        self.half_life = match gain {
            _ if !is_recalled => self.first_half_life.max(self.half_life / 2.0),
            Gain::Spaced => self.half_life * (1.0 + 4.0 * (1.0 - recall)),
            Gain::Doubled => self.half_life * 2.0,
        };
        self.last_day = Some(day);
        is_recalled
    }
}

/// How many of the `pairs` one pupil is expected to know on the day of the test.
fn known(seed: u64, pairs: usize, curve: Curve, gain: Gain, practises: bool) -> f64 {
    let mut chance = Chance::new(seed);
    let mut traces: Vec<Trace> = (0..pairs).map(|_| Trace::new(&mut chance)).collect();
    let mut schedules = [Schedule::default()];
    for day in (0..COURSE_DAYS).filter(|day| day % 7 < 5) {
        let mut deck = Deck::of_twins(pairs);
        if practises {
            arrange(&mut deck, &schedules, day);
        }
        for pair in deck.draw(CARDS, &mut chance).into_iter().step_by(2) {
            let is_recalled = traces[pair].meet(day, curve, gain, &mut chance);
            schedules[0].note(pair, day, is_recalled || chance.happens(LUCKY_GUESS));
        }
    }
    traces.iter().map(|trace| trace.recall(TEST_DAY, curve)).sum()
}

#[test]
fn practice_beats_dealing_at_random() {
    let mut gains = Vec::new();
    for curve in [Curve::Exponential, Curve::Hyperbolic] {
        for gain in [Gain::Spaced, Gain::Doubled] {
            for pairs in [30, 60, 120] {
                let [random, practice] = [false, true].map(|practises| {
                    let pupils = (0..PUPILS).map(|seed| known(seed, pairs, curve, gain, practises));
                    pupils.sum::<f64>() / PUPILS as f64
                });
                println!("{curve:?} {gain:?} {pairs}: random {random:.1}, practice {practice:.1}");
                gains.push(practice - random);
            }
        }
    }
    assert!(gains.iter().all(|&gain| gain > 0.0), "{gains:?}");
}
