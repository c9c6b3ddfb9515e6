//! The exact odds of a fair coin.

use std::ops::RangeInclusive;

/// Luck may seem to be something else this often, and no more: once in 20.
pub const FALSE_ALARMS: f64 = 0.05;
/// Runs of this length and longer are counted together.
pub const LONG_RUN: usize = 6;

/// The chance of each number of heads in so many `flips`.
pub fn binomial(flips: usize) -> Vec<f64> {
    // In logarithms, since one half to the ten-thousandth is too small for a float.
    let mut log_chance = -(flips as f64) * std::f64::consts::LN_2;
    let mut chances = Vec::with_capacity(flips + 1);
    for heads in 0..=flips {
        chances.push(log_chance.exp());
        log_chance += ((flips - heads) as f64 / (heads + 1) as f64).ln();
    }
    chances
}

pub fn chance_of_at_least(heads: usize, flips: usize) -> f64 {
    binomial(flips)[heads..].iter().sum()
}

/// The chance of a split as uneven as `count` of `total`, either way.
pub fn chance_of_split(count: usize, total: usize) -> f64 {
    (2.0 * chance_of_at_least(count.max(total - count), total)).min(1.0)
}

/// The narrowest range round one half in which the heads lie at least 19 times in 20.
pub fn usual_heads(flips: usize) -> RangeInclusive<usize> {
    let mut tail = 0.0;
    let mut least = 0;
    for chance in binomial(flips) {
        tail += chance;
        if 2.0 * tail > FALSE_ALARMS {
            break;
        }
        least += 1;
    }
    least..=flips - least
}

/// The least number of standard deviations within which hits less misses stay from the first flip to
/// the last, at least 19 times in 20.
pub fn band(flips: usize) -> f64 {
    let mut narrow = 1.0;
    let mut wide = 4.0;
    for _ in 0..14 {
        let middle = f64::midpoint(narrow, wide);
        if chance_of_staying(flips, middle) >= 1.0 - FALSE_ALARMS {
            wide = middle;
        } else {
            narrow = middle;
        }
    }
    wide
}

pub(super) fn chance_of_staying(flips: usize, deviations: f64) -> f64 {
    // The chance of each number of hits so far, by a path that has not left the band.
    let mut chances = vec![0.0; flips + 2];
    let mut fewest = 0;
    chances[0] = 1.0;
    for done in 1..=flips {
        let reach = deviations * (done as f64).sqrt();
        let least = ((done as f64 - reach) / 2.0).ceil().max(0.0) as usize;
        for hits in (least..=done - least).rev() {
            chances[hits] =
                f64::midpoint(chances[hits], if hits > 0 { chances[hits - 1] } else { 0.0 });
        }
        chances[fewest..least].fill(0.0);
        fewest = least;
    }
    chances.iter().sum()
}

pub fn switches(sides: &[bool]) -> usize {
    sides.windows(2).filter(|pair| pair[0] != pair[1]).count()
}

pub fn run_lengths(sides: &[bool]) -> impl Iterator<Item = usize> {
    sides.chunk_by(bool::eq).map(<[bool]>::len)
}

/// The runs of each length in some sequences, and as many as luck makes on average.
#[derive(Debug, Default, PartialEq)]
pub struct Runs {
    pub counts: [usize; LONG_RUN],
    pub expected: [f64; LONG_RUN],
}

impl Runs {
    pub fn and(mut self, sides: &[bool]) -> Self {
        for length in run_lengths(sides) {
            self.counts[length.min(LONG_RUN) - 1] += 1;
        }
        let at_least = |length: usize| match sides.len().checked_sub(length) {
            Some(spare) if length <= LONG_RUN => (spare + 2) as f64 / f64::from(1 << length),
            _ => 0.0,
        };
        for (length, sum) in (1..).zip(&mut self.expected) {
            *sum += at_least(length) - at_least(length + 1);
        }
        self
    }
}

/// The chance that no run in so many `flips` is longer than `longest`.
pub fn chance_of_no_run_over(longest: usize, flips: usize) -> f64 {
    // For each length, the chance that such a sequence ends a run there.
    let mut ends = vec![2.0];
    for _ in 0..flips {
        let runs = ends.iter().rev().take(longest.min(64)).zip(1..);
        ends.push(runs.map(|(before, length)| before * 0.5_f64.powi(length)).sum());
    }
    ends[flips].min(1.0)
}
