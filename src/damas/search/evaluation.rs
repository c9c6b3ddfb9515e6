//! The static value of a position for the classic levels.

use super::{Score, by_hand};
use crate::damas::rules::geometry::{Bits, row_bits};
use crate::damas::rules::{Position, Side, Square};

const MAN: Score = 100;
const KING: Score = 140;

const fn squares(numbers: &[u32]) -> Bits {
    match numbers {
        [] => 0,
        [number, rest @ ..] => 1 << (*number - 1 + (*number - 1) / 8) | squares(rest),
    }
}

const CENTRE: Bits = squares(&[10, 11, 14, 15, 18, 19, 22, 23]);
const EDGE: Bits = squares(&[4, 5, 12, 13, 20, 21, 28, 29]);
/// The back-row squares that keep the other side from crowning, and the best two of them.
const GUARDS: [Bits; 2] = [squares(&[1, 2, 3]), squares(&[30, 31, 32])];
const BRIDGE: [Bits; 2] = [squares(&[1, 3]), squares(&[30, 32])];

fn count(bits: Bits) -> Score {
    bits.count_ones() as Score
}

pub fn evaluate(position: Position) -> Score {
    if !position.is_english() {
        return by_hand::evaluate(position);
    }
    let us = position.side();
    let them = position.side().other();
    let kings = position.board().kings;
    let material = |side: Side| {
        MAN * count(position.bits(side)) + (KING - MAN) * count(position.bits(side) & kings)
    };
    let lead = material(us) - material(them);
    let pieces = count(position.bits(us) | position.bits(them));
    // A lead weighs more on an emptier board, so the stronger side trades.
    let mut score = lead + lead * (24 - pieces).max(0) / 40 + placement(position, us, pieces)
        - placement(position, them, pieces);
    if lead != 0 && pieces <= 10 {
        score -= lead.signum() * 3 * distance_to_prey(position, if lead > 0 { us } else { them });
    }
    score
}

fn placement(position: Position, side: Side, pieces: Score) -> Score {
    let own = position.bits(side);
    let kings = position.board().kings;
    let men = own & !kings;
    let enemy_men = position.bits(side.other()) & !kings;
    let mut score = 3 * count(men & CENTRE) - 2 * count(men & EDGE)
        + 6 * count(own & kings & CENTRE)
        - 6 * count(own & kings & EDGE);
    if enemy_men != 0 {
        let has_bridge = men & BRIDGE[side as usize] == BRIDGE[side as usize];
        score += (6 * count(men & GUARDS[side as usize]) + 8 * Score::from(has_bridge))
            * pieces.min(16)
            / 16;
    }
    // Early on, men do well to hold back; later, to run.
    let rows_with =
        |rows: [u32; 4]| count(men & rows.into_iter().fold(0, |bits, row| bits | row_bits(row)));
    let rows = rows_with([1, 3, 5, 7]) + 2 * rows_with([2, 3, 6, 7]) + 4 * rows_with([4, 5, 6, 7]);
    let advance = if side == Side::Black { rows } else { 7 * count(men) - rows };
    score + advance * (17 - pieces) / 5
}

/// How far the kings of `hunter` are from the nearest enemy, in all.
fn distance_to_prey(position: Position, hunter: Side) -> Score {
    let distance = |one: Square, other: Square| {
        let one = one.cell();
        let other = other.cell();
        (one.0 - other.0).abs().max((one.1 - other.1).abs())
    };
    let nearest = |king: Square| {
        position
            .rules()
            .squares_in(position.bits(hunter.other()))
            .map(|prey| distance(king, prey))
            .min()
            .unwrap_or(0)
    };
    position.rules().squares_in(position.bits(hunter) & position.board().kings).map(nearest).sum()
}
