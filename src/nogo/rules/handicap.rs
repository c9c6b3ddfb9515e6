//! Where Black's handicap stones stand, as GTP lays it down.

use super::board::{Board, BoardError, Spot};

pub const MOST: usize = 9;
/// Only a board of so many lines has room between its corners' stones.
const LINES_FOR_SIDES: usize = 9;

/// For an empty `board`. One stone is only the first move.
pub fn spots(board: &Board, stones: usize) -> Result<Vec<Spot>, BoardError> {
    let has_middle = |lines: usize| lines >= LINES_FOR_SIDES && lines % 2 == 1;
    let most = if has_middle(board.height()) && has_middle(board.width()) { MOST } else { 4 };
    if stones > most {
        return Err(BoardError::Handicap { most });
    }
    if stones <= 1 {
        return Ok(Vec::new());
    }
    let rows = star_lines(board.height());
    let columns = star_lines(board.width());
    // The corners come first, and then the sides. An odd stone after the corners takes the centre.
    let mut places = vec![(2, 0), (0, 2), (0, 0), (2, 2), (1, 0), (1, 2), (2, 1), (0, 1)];
    if stones > 4 && stones % 2 == 1 {
        places.insert(0, (1, 1));
    }
    let mut spots = Vec::new();
    for &(row, column) in &places[..stones] {
        spots.push(Spot { row: rows[row], column: columns[column] });
    }
    Ok(spots)
}

/// Of so many `lines`, the one near each edge and the one in the middle.
fn star_lines(lines: usize) -> [usize; 3] {
    let from_edge = match lines {
        ..7 => 1,
        7..12 => 2,
        12.. => 3,
    };
    [from_edge, lines / 2, lines - 1 - from_edge]
}
