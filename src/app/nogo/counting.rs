//! The count at the end of a counted game, as the terminal shows it.

use crate::nogo::rules::{Board, Count, Spot, Stone};

pub const ADVICE: &str = "Enter a row and a column to mark a string dead or alive, \
    done to accept the count, or play to play on.";

/// Indexed by `Stone`.
const DEAD_SIGNS: [char; 2] = ['o', 'x'];
const TERRITORY_SIGNS: [char; 2] = ['+', '-'];

pub fn rows(board: &Board, count: &Count) -> Vec<String> {
    let sign = |spot: Spot| match (board.at(spot), count.owner(spot)) {
        (Some(stone), Some(_)) => DEAD_SIGNS[stone as usize],
        (Some(stone), None) => stone.letter(),
        (None, Some(owner)) => TERRITORY_SIGNS[owner as usize],
        (None, None) => '.',
    };
    let row = |row: usize| (0..board.width()).map(|column| sign(Spot { row, column })).collect();
    (0..board.height()).map(row).collect()
}

/// One side's points, and what they are made of.
pub fn sum(count: &Count, side: Stone) -> String {
    let mut line = format!(
        "Player {} has {}: {} in stones, {} in territory ({} and dead {})",
        side.letter(),
        count.points(side),
        count.living(side),
        count.territory(side).count(),
        TERRITORY_SIGNS[side as usize],
        DEAD_SIGNS[side.other() as usize],
    );
    if side == Stone::White {
        line += &format!(", {} in komi", count.komi());
    }
    line
}
