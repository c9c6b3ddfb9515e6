//! What a line of play wins in material.

use crate::damas::rules::{Position, Side};

/// What the side to move at the `start` has gained by the `end`, in hundredths of a man.
pub fn gain(start: Position, end: Position) -> i32 {
    lead(end, start.side()) - lead(start, start.side())
}

/// How much more material a side has than the other, in hundredths of a man.
pub fn lead(position: Position, side: Side) -> i32 {
    material(position, side) - material(position, side.other())
}

fn material(position: Position, side: Side) -> i32 {
    let crown = if position.rules().set().kings_fly { 150 } else { 50 };
    let pieces = position.bits(side);
    let kings = pieces & position.board().kings;
    100 * pieces.count_ones() as i32 + crown * kings.count_ones() as i32
}
