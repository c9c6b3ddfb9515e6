//! Counts the move sequences of a given length, to check and to time the move generator.

use super::movegen::Board;
use super::position::Position;
use crate::side::Side;

/// Routes with the same ends and the same pieces taken count once, except in English draughts.
pub fn perft(position: Position, depth: u32) -> u64 {
    match position.side() {
        _ if !position.is_english() => (position.generator().perft)(position.board(), depth),
        Side::Black => count::<true, false>(position.board(), depth),
        Side::White => count::<false, true>(position.board(), depth),
    }
}

/// `DOWN` is always `!UP`, which a const argument cannot yet say.
fn count<const UP: bool, const DOWN: bool>(board: Board, depth: u32) -> u64 {
    let mut leaves = 0;
    match depth {
        0 => leaves = 1,
        1 => leaves = board.count_moves::<UP>(),
        2 => board.for_each_move::<UP>(
            #[inline(always)]
            |played| leaves += board.after::<UP>(played).count_moves::<DOWN>(),
        ),
        _ => board.for_each_move::<UP>(|played| {
            leaves += count::<DOWN, UP>(board.after::<UP>(played), depth - 1)
        }),
    }
    leaves
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Aart Bik's counts, OEIS A133046.
    #[test]
    fn the_counts_are_the_published_ones() {
        let published = [
            1, 7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564, 85242128,
            388623673,
        ];
        for (depth, leaves) in (0..).zip(published) {
            assert_eq!(perft(Position::START, depth), leaves);
        }
    }
}
