//! Finds the habits in a player's guesses.

use super::luck::{self, FALSE_ALARMS};
use crate::flip::rules::Flip;

const MOST_TOLD: usize = 3;

/// Whether the flips so far end in some situation.
type Situation = fn(&[Flip]) -> bool;

/// Each with the name that its message selects on. The last two need the coins.
const SITUATIONS: [(&str, Situation); 10] = [
    ("always", |_| true),
    ("heads", |flips| ends_with(flips, &[true])),
    ("tails", |flips| ends_with(flips, &[false])),
    ("two-heads", |flips| ends_with(flips, &[true; 2])),
    ("two-tails", |flips| ends_with(flips, &[false; 2])),
    ("two-alike", |flips| ends_with(flips, &[true; 2]) || ends_with(flips, &[false; 2])),
    ("three-alike", |flips| ends_with(flips, &[true; 3]) || ends_with(flips, &[false; 3])),
    ("switch", |flips| ends_with(flips, &[true, false]) || ends_with(flips, &[false, true])),
    ("hit", |flips| flips.last().is_some_and(|flip| flip.is_hit())),
    ("miss", |flips| flips.last().is_some_and(|flip| !flip.is_hit())),
];

fn ends_with(flips: &[Flip], guesses: &[bool]) -> bool {
    flips.len() >= guesses.len()
        && flips.iter().rev().zip(guesses.iter().rev()).all(|(flip, &guess)| flip.guess == guess)
}

/// How the guesses split at some turns: into switching and staying in a situation, or else into heads and tails.
#[derive(Clone, Debug)]
pub struct Lean {
    pub situation: Option<&'static str>,
    /// Whether the greater part were switches, or heads.
    pub is_first: bool,
    pub times: usize,
    pub total: usize,
    /// The chance of a split as uneven, by luck.
    pub chance: f64,
    turns: Vec<usize>,
}

impl Lean {
    fn new(situation: Option<&'static str>, count: usize, total: usize, turns: Vec<usize>) -> Self {
        let is_first = 2 * count > total;
        let times = count.max(total - count);
        Self {
            situation,
            is_first,
            times,
            total,
            chance: luck::chance_of_split(count, total),
            turns,
        }
    }
}

/// All the leans that are looked at, the strongest first.
pub fn leans(flips: &[Flip], has_coins: bool) -> Vec<Lean> {
    let heads = flips.iter().filter(|flip| flip.guess).count();
    let mut leans = vec![Lean::new(None, heads, flips.len(), Vec::new())];
    let usable = if has_coins { SITUATIONS.len() } else { SITUATIONS.len() - 2 };
    for &(situation, applies) in &SITUATIONS[..usable] {
        let turns: Vec<usize> = (1..flips.len()).filter(|&turn| applies(&flips[..turn])).collect();
        let switches =
            turns.iter().filter(|&&turn| flips[turn].guess != flips[turn - 1].guess).count();
        leans.push(Lean::new(Some(situation), switches, turns.len(), turns));
    }
    leans.sort_by(|one, other| one.chance.total_cmp(&other.chance));
    leans
}

/// The strongest habits. One that only repeats a stronger is left out.
pub fn habits(flips: &[Flip]) -> Vec<Lean> {
    let mut found = leans(flips, true);
    // Each look is another chance to be fooled, so all of them share the one false alarm in 20.
    let telling = FALSE_ALARMS / found.len() as f64;
    let mut is_told = vec![false; flips.len()];
    found.retain(|Lean { chance, turns, .. }| {
        let is_new = 2 * turns.iter().filter(|&&turn| is_told[turn]).count() <= turns.len();
        if is_new {
            for &turn in turns {
                is_told[turn] = true;
            }
        }
        is_new && *chance <= telling
    });
    found.truncate(MOST_TOLD);
    found
}
