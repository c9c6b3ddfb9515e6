//! How much less of the search a position or a move gets when it is unlikely to matter.

use super::Score;
use crate::damas::network::{RATING_BITS, Rating};
use crate::damas::rules::Rules;

/// A side that is behind loses a ply up to this depth.
const SHALLOW_DEPTH: i32 = 3;
const LAST_PRUNING_DEPTH: i32 = 4;
const FIRST_PROBE_DEPTH: i32 = 3;

/// A number that grows with the depth.
#[derive(Clone, Copy)]
struct ByDepth {
    base: i32,
    per_ply: i32,
}

impl ByDepth {
    fn at(self, depth: i32) -> i32 {
        self.base + self.per_ply * depth
    }
}
#[derive(Clone, Copy)]
pub struct Selectivity {
    /// A threatened position past the depth is evaluated as it stands if it is this far from the window.
    pub threat: Score,
    ahead: ByDepth,
    behind: ByDepth,
    probe: ByDepth,
    doubt: ByDepth,
    /// Hundredths of a ply for each factor of e in the odds.
    reduction: ByDepth,
}

impl Selectivity {
    /// Self-play has it under all rules, so that a recipe outlasts the tuning of the others.
    pub const ENGLISH: Self = Self {
        threat: 50,
        ahead: ByDepth { base: 10, per_ply: 10 },
        behind: ByDepth { base: 20, per_ply: 20 },
        probe: ByDepth { base: 18, per_ply: 1 },
        doubt: ByDepth { base: 300, per_ply: 180 },
        reduction: ByDepth { base: 55, per_ply: 9 },
    };

    /// On the large board scores lie closer together, and the best step is harder to guess.
    const INTERNATIONAL: Self = Self {
        threat: 30,
        ahead: ByDepth { base: 5, per_ply: 5 },
        behind: ByDepth { base: 12, per_ply: 12 },
        probe: ByDepth { base: 9, per_ply: 0 },
        doubt: ByDepth { base: 420, per_ply: 252 },
        reduction: ByDepth { base: 38, per_ply: 6 },
    };

    pub fn of(rules: Rules) -> Self {
        if rules == Rules::International { Self::INTERNATIONAL } else { Self::ENGLISH }
    }

    /// Whether the estimate is so far above `beta` that `depth` plies will not bring it down.
    pub fn is_far_ahead(&self, estimate: Score, beta: Score, depth: i32) -> bool {
        estimate - self.ahead.at(depth) >= beta
    }

    /// Whether the estimate is so far below `alpha` that the position deserves a ply less.
    pub fn is_far_behind(&self, estimate: Score, alpha: Score, depth: i32) -> bool {
        depth <= SHALLOW_DEPTH && estimate + self.behind.at(depth) <= alpha
    }

    /// ProbCut: the depth of a cheaper search, and the margin by which it must beat the window to
    /// stand for the full one.
    pub fn probe(&self, depth: i32) -> Option<(i32, Score)> {
        if depth >= FIRST_PROBE_DEPTH { Some((depth / 2, self.probe.at(depth))) } else { None }
    }

    /// Whether a step is rated too far below the best to be tried.
    pub fn is_too_doubtful(&self, doubt: Rating, depth: i32) -> bool {
        depth <= LAST_PRUNING_DEPTH && doubt > self.doubt.at(depth)
    }

    /// How many plies less to give a move that is not the first. `is_open` is of the window.
    pub fn reduction(&self, doubt: Rating, depth: i32, is_open: bool) -> i32 {
        let by_doubt = (doubt.min(2000) * self.reduction.at(depth.min(12))) >> RATING_BITS;
        let hundredths = by_doubt + if is_open { 0 } else { 40 };
        (hundredths / 100).min(depth - 1)
    }
}

/// Where no network rates the steps, a later one is doubted more, but never so as to be left out.
pub fn doubt_by_rank(rank: usize) -> Rating {
    80 * rank.min(5) as Rating
}
