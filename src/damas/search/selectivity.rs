//! How much less of the search a position or a move gets when it is unlikely to matter.

use super::Score;
use crate::damas::network::{RATING_BITS, Rating};

/// A threatened position past the depth is evaluated as it stands if it is this far from the window.
pub const THREAT_MARGIN: Score = 50;
/// A side that is behind loses a ply up to this depth.
const SHALLOW_DEPTH: i32 = 3;
const LAST_PRUNING_DEPTH: i32 = 4;
const FIRST_PROBE_DEPTH: i32 = 3;

/// Whether the estimate is so far above `beta` that `depth` plies will not bring it down.
pub fn is_far_ahead(estimate: Score, beta: Score, depth: i32) -> bool {
    estimate - 10 * (depth + 1) >= beta
}

/// Whether the estimate is so far below `alpha` that the position deserves a ply less.
pub fn is_far_behind(estimate: Score, alpha: Score, depth: i32) -> bool {
    depth <= SHALLOW_DEPTH && estimate + 20 * (depth + 1) <= alpha
}

/// ProbCut: the depth of a cheaper search, and the margin by which it must beat the window to stand
/// for the full one.
pub fn probe(depth: i32) -> Option<(i32, Score)> {
    (depth >= FIRST_PROBE_DEPTH).then_some((depth / 2, 18 + depth))
}

/// Whether a step is rated too far below the best to be tried.
pub fn is_too_doubtful(doubt: Rating, depth: i32) -> bool {
    depth <= LAST_PRUNING_DEPTH && doubt > 300 + 180 * depth
}

/// How many plies less to give a move that is not the first. `is_open` is of the window.
pub fn reduction(doubt: Rating, depth: i32, is_open: bool) -> i32 {
    let by_doubt = (doubt.min(2000) * (55 + 9 * depth.min(12))) >> RATING_BITS;
    let hundredths = by_doubt + if is_open { 0 } else { 40 };
    (hundredths / 100).min(depth - 1)
}

/// Where no network rates the steps, a later one is doubted more, but never so as to be left out.
pub fn doubt_by_rank(rank: usize) -> Rating {
    80 * rank.min(5) as Rating
}
