//! How much less of the search a position or a move gets when it is unlikely to matter.

use super::Score;

/// A threatened position past the depth is evaluated as it stands if it is this far from the window.
pub const THREAT_MARGIN: Score = 50;
/// Moves are pruned, and a side that is behind loses a ply, up to this depth.
const SHALLOW_DEPTH: i32 = 3;
const FIRST_PROBE_DEPTH: i32 = 3;

/// A hundred times the natural logarithm.
const LOG: [i32; 32] = [
    0, 0, 69, 110, 139, 161, 179, 195, 208, 220, 230, 240, 248, 256, 264, 271, 277, 283, 289, 294,
    300, 304, 309, 314, 318, 322, 326, 330, 333, 337, 340, 343,
];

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
    (depth >= FIRST_PROBE_DEPTH).then_some((depth / 2, 12 + depth))
}

/// Whether the step of this `rank`, which counts from 0, comes too late to be tried.
pub fn is_too_late(depth: i32, rank: usize) -> bool {
    depth <= SHALLOW_DEPTH && rank as i32 >= 2 * (depth + 1)
}

/// How many plies less to give a step that is not the first. `is_open` is of the window.
pub fn reduction(depth: i32, rank: usize, is_open: bool) -> i32 {
    let product = LOG[(depth as usize).min(31)] * LOG[(rank + 1).min(31)];
    let hundredths = product * 70 / 10_000 + if is_open { 40 } else { 90 };
    (hundredths / 100).min(depth - 1)
}
