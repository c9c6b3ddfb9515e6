//! Tells invented sequences from tossed ones. The evidence is how much likelier the oracle found a
//! sequence than a fair coin would have, and the p-value is how often luck gives as much.

use super::{habits, luck};
use crate::chance::Chance;
use crate::flip::oracle::{Model, Oracle, Reach};
use crate::flip::rules::Flip;
use std::collections::HashMap;

/// A little under one in 20, so that the promise also holds in a modest sample.
const PATTERNED: f64 = 0.045;
/// For each length that is met, about so many flips are simulated.
const SIMULATED_FLIPS: usize = 400_000;
const FEWEST_SIMULATIONS: usize = 2000;
const MOST_SIMULATIONS: usize = 8000;

pub struct Judgement {
    /// The logarithm of the odds for a person against a coin.
    pub evidence: f64,
    pub p_value: f64,
    /// What is least like luck in it, in words.
    pub reason: String,
}

impl Judgement {
    pub fn is_patterned(&self) -> bool {
        self.p_value <= PATTERNED
    }
}

pub struct Judge {
    oracle: Oracle,
    /// By length, the evidence of simulated sequences. Half are tossed, and half are invented by the
    /// oracle as it thinks people would.
    simulated: HashMap<usize, Vec<f64>>,
}

impl Default for Judge {
    fn default() -> Self {
        Self::new(&Model::shipped(Reach::Game))
    }
}

impl Judge {
    pub fn new(model: &Model) -> Self {
        Self { oracle: Oracle::new(model, &[]), simulated: HashMap::new() }
    }

    pub fn judge(&mut self, sides: &[bool]) -> Judgement {
        let evidence = evidence(&self.oracle, sides.len(), |turn, _| sides[turn]);
        Judgement { evidence, p_value: self.p_value(evidence, sides.len()), reason: reason(sides) }
    }

    /// Luck gives odds of k to 1 at most once in k tries. That bound serves for long sequences. For
    /// short ones, each simulated sequence stands for as much luck as its odds say, which measures
    /// even small chances well. The standard error is added.
    fn p_value(&mut self, found: f64, length: usize) -> f64 {
        let bound = (-found).exp().min(1.0);
        let count = (SIMULATED_FLIPS / length.max(1)).min(MOST_SIMULATIONS);
        if count < FEWEST_SIMULATIONS {
            return bound;
        }
        let simulated = self.simulated.entry(length).or_insert_with(|| {
            let mut chance = Chance::new(1);
            (0..count)
                .map(|index| {
                    evidence(&self.oracle, length, |_, heads| {
                        chance.happens(if index % 2 == 0 { 0.5 } else { heads })
                    })
                })
                .collect()
        });
        let shares = || {
            simulated
                .iter()
                .filter(|&&other| other >= found - 1e-9)
                .map(|other| 2.0 / (1.0 + other.exp()) / count as f64)
        };
        let error = shares().map(|share| share * share).sum::<f64>().sqrt();
        if error > 0.0 { bound.min(shares().sum::<f64>() + error) } else { bound }
    }
}

/// `side` is given the turn, and the chance of heads that the oracle expects.
fn evidence(oracle: &Oracle, length: usize, mut side: impl FnMut(usize, f64) -> bool) -> f64 {
    let mut oracle = oracle.clone();
    let odds = |turn: usize| {
        let heads = oracle.forecast();
        let is_heads = side(turn, heads);
        // The oracle is told of a miss, so that it never gives up.
        oracle.observe(is_heads, !is_heads);
        (2.0 * if is_heads { heads } else { 1.0 - heads }).ln()
    };
    (0..length).map(odds).sum()
}

fn reason(sides: &[bool]) -> String {
    let flips: Vec<Flip> = sides.iter().map(|&guess| Flip { guess, coin: guess }).collect();
    let lean = habits::leans(&flips, false).remove(0);
    let times = lean.times;
    let total = lean.total;
    let longest = luck::run_lengths(sides).max().unwrap_or(0);
    let echo = |lag: usize| {
        let total = sides.len().saturating_sub(lag);
        let alike = (0..total).filter(|&turn| sides[turn] == sides[turn + lag]).count();
        let is_alike = 2 * alike > total;
        let times = alike.max(total - alike);
        // Of so many lags one always stands out a little, so it must do better than the plainer reasons.
        (4.0 * luck::chance_of_split(alike, total), tr!("judge-echo", lag, is_alike, times, total))
    };
    let of_lean = match lean.situation {
        Some(situation) => tr!("judge-lean", situation, is_switch = lean.is_first, times, total),
        None => tr!("judge-side", is_heads = lean.is_first, times, total),
    };
    let reasons = [
        (lean.chance, of_lean),
        (2.0 * luck::chance_of_no_run_over(longest, sides.len()), tr!("judge-runs", longest)),
    ];
    let strongest = reasons
        .into_iter()
        .chain((2..=12).map(echo))
        .min_by(|one, other| one.0.total_cmp(&other.0));
    strongest.unwrap_or_default().1
}
