//! How much less of the search a position or a move gets when it is unlikely to matter.

use super::Score;
use crate::damas::network::{RATING_BITS, Rating};
use crate::damas::rules::Rules;

/// A side that is behind loses a ply up to this depth.
const SHALLOW_DEPTH: i32 = 3;
const LAST_PRUNING_DEPTH: i32 = 4;
const FIRST_PROBE_DEPTH: i32 = 3;

/// Each pair is a base, and what a ply of depth adds to it.
#[derive(Clone, Copy)]
pub struct Selectivity {
    /// A threatened position past the depth is evaluated as it stands if it is this far from the window.
    pub threat: Score,
    ahead: [Score; 2],
    behind: [Score; 2],
    probe: [Score; 2],
    doubt: [Rating; 2],
    /// Hundredths of a ply for each factor of e in the odds.
    reduction: [i32; 2],
}

fn at([base, slope]: [i32; 2], depth: i32) -> i32 {
    base + slope * depth
}

impl Selectivity {
    /// Self-play has it under all rules, so that a recipe outlasts the tuning of the others.
    pub const ENGLISH: Self = Self {
        threat: 50,
        ahead: [10, 10],
        behind: [20, 20],
        probe: [18, 1],
        doubt: [300, 180],
        reduction: [55, 9],
    };

    /// On the large board scores lie closer together, and the best step is harder to guess.
    const INTERNATIONAL: Self = Self {
        threat: 30,
        ahead: [5, 5],
        behind: [12, 12],
        probe: [9, 0],
        doubt: [420, 252],
        reduction: [38, 6],
    };

    pub fn of(rules: Rules) -> Self {
        if rules == Rules::International { Self::INTERNATIONAL } else { Self::ENGLISH }
    }

    /// Whether the estimate is so far above `beta` that `depth` plies will not bring it down.
    pub fn is_far_ahead(&self, estimate: Score, beta: Score, depth: i32) -> bool {
        estimate - at(self.ahead, depth) >= beta
    }

    /// Whether the estimate is so far below `alpha` that the position deserves a ply less.
    pub fn is_far_behind(&self, estimate: Score, alpha: Score, depth: i32) -> bool {
        depth <= SHALLOW_DEPTH && estimate + at(self.behind, depth) <= alpha
    }

    /// ProbCut: the depth of a cheaper search, and the margin by which it must beat the window to
    /// stand for the full one.
    pub fn probe(&self, depth: i32) -> Option<(i32, Score)> {
        (depth >= FIRST_PROBE_DEPTH).then_some((depth / 2, at(self.probe, depth)))
    }

    /// Whether a step is rated too far below the best to be tried.
    pub fn is_too_doubtful(&self, doubt: Rating, depth: i32) -> bool {
        depth <= LAST_PRUNING_DEPTH && doubt > at(self.doubt, depth)
    }

    /// How many plies less to give a move that is not the first. `is_open` is of the window.
    pub fn reduction(&self, doubt: Rating, depth: i32, is_open: bool) -> i32 {
        let by_doubt = (doubt.min(2000) * at(self.reduction, depth.min(12))) >> RATING_BITS;
        let hundredths = by_doubt + if is_open { 0 } else { 40 };
        (hundredths / 100).min(depth - 1)
    }
}

/// Where no network rates the steps, a later one is doubted more, but never so as to be left out.
pub fn doubt_by_rank(rank: usize) -> Rating {
    80 * rank.min(5) as Rating
}
