//! Tells invented sequences from tossed ones. The evidence is how much likelier the oracle found a
//! sequence than a fair coin would have, and the p-value is how often luck gives as much.

use super::habits::{self, Lean};
use super::luck;
use crate::chance::Chance;
use crate::flip::oracle::{Model, Oracle, Reach};
use crate::flip::rules::Flip;
use std::collections::BTreeMap;

/// A little under one in 20, so that the promise also holds in a modest sample.
const PATTERNED: f64 = 0.045;
/// A p-value rests on simulated sequences of about so many flips in all.
const SIMULATED_FLIPS: usize = 400_000;
const MOST_SIMULATIONS: usize = 8000;
const LONGEST_SIMULATED: usize = 200;
const LONGEST_LAG: usize = 12;

pub struct Judgement {
    /// The logarithm of the odds for a person against a coin.
    pub evidence: f64,
    pub p_value: f64,
    pub reason: Reason,
}

impl Judgement {
    pub fn is_patterned(&self) -> bool {
        self.p_value <= PATTERNED
    }
}

/// What is least like luck in a sequence.
#[derive(Clone, Debug)]
pub enum Reason {
    Lean(Lean),
    ShortRuns {
        longest: usize,
    },
    /// Flips are like the one `lag` before them, or unlike it, so many `times`.
    Echo {
        lag: usize,
        is_alike: bool,
        times: usize,
        total: usize,
    },
}

/// Weighs one sequence, flip by flip.
#[derive(Clone)]
pub struct Scales {
    oracle: Oracle,
    evidence: f64,
}

impl Scales {
    pub fn new(model: &Model) -> Self {
        Self { oracle: Oracle::new(model, &[]), evidence: 0.0 }
    }

    /// Returns the evidence of all flips so far.
    pub fn add(&mut self, is_heads: bool) -> f64 {
        self.add_chosen(|_| is_heads)
    }

    /// `choose` is given the chance of heads that the oracle expects.
    fn add_chosen(&mut self, choose: impl FnOnce(f64) -> bool) -> f64 {
        let heads = self.oracle.forecast();
        let is_heads = choose(heads);
        // The oracle is told of a miss, so that it never gives up.
        self.oracle.observe(is_heads, !is_heads);
        let expected = if is_heads { heads } else { 1.0 - heads };
        self.evidence += (2.0 * expected).ln();
        self.evidence
    }
}

pub struct Judge {
    empty_scales: Scales,
    /// By length, the evidence of simulated sequences. Half are tossed, and half are invented by the
    /// oracle as it thinks people would.
    simulated: BTreeMap<usize, Vec<f64>>,
}

impl Judge {
    pub fn shipped(lengths: impl IntoIterator<Item = usize>) -> Self {
        Self::new(&Model::shipped(Reach::Game), lengths)
    }

    /// For sequences of these `lengths`. One simulation serves them all, since the beginning of a
    /// simulated sequence is a simulated sequence too.
    pub fn new(model: &Model, lengths: impl IntoIterator<Item = usize>) -> Self {
        let empty_scales = Scales::new(model);
        let mut simulated = BTreeMap::new();
        for length in lengths {
            if (1..=LONGEST_SIMULATED).contains(&length) {
                simulated.insert(length, Vec::new());
            }
        }
        for index in 0..MOST_SIMULATIONS {
            // With a seed for each, no p-value depends on which other lengths are judged.
            let mut chance = Chance::new(index as u64);
            let is_tossed = index % 2 == 0;
            let mut scales = empty_scales.clone();
            let mut done = 0;
            for (&length, evidences) in &mut simulated {
                if index >= SIMULATED_FLIPS / length {
                    break;
                }
                for _ in done..length {
                    scales.add_chosen(|heads| chance.happens(if is_tossed { 0.5 } else { heads }));
                }
                done = length;
                evidences.push(scales.evidence);
            }
        }
        Self { empty_scales, simulated }
    }

    pub fn judge(&self, sides: &[bool]) -> Judgement {
        let mut scales = self.empty_scales.clone();
        for &side in sides {
            scales.add(side);
        }
        let evidence = scales.evidence;
        Judgement { evidence, p_value: self.p_value(evidence, sides.len()), reason: reason(sides) }
    }

    /// Luck gives odds of k to 1 at most once in k tries. That bound serves for a length that was not
    /// simulated. Otherwise each simulated sequence stands for as much luck as its odds say, which
    /// measures even small chances well. The standard error is added.
    fn p_value(&self, found: f64, length: usize) -> f64 {
        let bound = (-found).exp().min(1.0);
        let Some(simulated) = self.simulated.get(&length) else { return bound };
        let mut sum = 0.0;
        let mut squares = 0.0;
        for &other in simulated {
            if other >= found - 1e-9 {
                let share = 2.0 / (1.0 + other.exp()) / simulated.len() as f64;
                sum += share;
                squares += share * share;
            }
        }
        if squares > 0.0 { bound.min(sum + squares.sqrt()) } else { bound }
    }
}

fn reason(sides: &[bool]) -> Reason {
    let flips: Vec<Flip> = sides.iter().map(|&guess| Flip { guess, coin: guess }).collect();
    let lean = habits::leans(&flips, false).remove(0);
    let mut least_chance = lean.chance;
    let mut strongest = Reason::Lean(lean);
    let mut consider = |chance: f64, reason: Reason| {
        if chance < least_chance {
            least_chance = chance;
            strongest = reason;
        }
    };
    let longest = luck::run_lengths(sides).max().unwrap_or(0);
    let chance = luck::chance_of_no_run_over(longest, sides.len());
    consider(2.0 * chance, Reason::ShortRuns { longest });
    for lag in 2..=LONGEST_LAG {
        let total = sides.len().saturating_sub(lag);
        let alike = (0..total).filter(|&turn| sides[turn] == sides[turn + lag]).count();
        let is_alike = 2 * alike > total;
        let times = alike.max(total - alike);
        // Of so many lags one always stands out a little, so it must do better than the plainer reasons.
        let chance = 4.0 * luck::chance_of_split(alike, total);
        consider(chance, Reason::Echo { lag, is_alike, times, total });
    }
    strongest
}
