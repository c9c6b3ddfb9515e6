//! Where Black's handicap stones stand, as GTP lays it down.

use super::board::{Board, BoardError, Spot};

pub const MOST: usize = 9;
/// Only a board of so many lines has room between its corners' stones.
const LINES_FOR_SIDES: usize = 9;

/// For an empty `board`. One stone is only the first move.
pub fn spots(board: &Board, stones: usize) -> Result<Vec<Spot>, BoardError> {
    let sides = [board.height(), board.width()];
    let most = if sides.iter().all(|&lines| lines >= LINES_FOR_SIDES && lines % 2 == 1) {
        MOST
    } else {
        4
    };
    let [rows, columns] = sides.map(|lines| {
        let edge = [7, 12].into_iter().filter(|&least| lines >= least).count() + 1;
        [edge, lines / 2, lines - 1 - edge]
    });
    let mut places = vec![(2, 0), (0, 2), (0, 0), (2, 2), (1, 0), (1, 2), (2, 1), (0, 1)];
    if stones > 4 && stones % 2 == 1 {
        places.insert(0, (1, 1));
    }
    let spots = places
        .into_iter()
        .take(stones)
        .map(|(row, column)| Spot { row: rows[row], column: columns[column] });
    (stones <= most)
        .then(|| spots.filter(|_| stones > 1).collect())
        .ok_or(BoardError::Handicap { most })
}
