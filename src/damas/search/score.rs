//! Scores, and which of them are proven results.

use crate::damas::endgame::{Fate, GameValue};

/// For the side to move, in hundredths of a man.
pub type Score = i32;

/// The score for having won now. A win in n plies scores n less.
pub const WIN: Score = 30_000;
/// No win scores less, and no estimate as much.
pub const PROVEN: Score = WIN - 1000;

/// A win that the large tables know, but not how soon it comes, scores this and an estimate.
const TABLE_WIN: Score = 24_000;
/// How far such a score may lie from `TABLE_WIN`.
const TABLE_MARGIN: Score = 4000;

/// The win or loss that `score` stands for. An estimate stands for neither.
pub fn proven(score: Score) -> Option<Fate> {
    if score.abs() < PROVEN {
        return None;
    }
    let plies = WIN.abs_diff(score.abs());
    Some(if score > 0 { Fate::Win { plies } } else { Fate::Loss { plies } })
}

/// The score of a position that is `ply` plies into a search.
pub fn of_fate(fate: Fate, ply: usize) -> Score {
    match fate {
        Fate::Win { plies } => WIN - ply as Score - plies as Score,
        Fate::Loss { plies } => ply as Score + plies as Score - WIN,
        Fate::Draw => 0,
    }
}

/// The score of a position with this `value` in the large tables. Of two wins, that with the higher
/// `estimate` scores more.
pub fn of_table_value(value: GameValue, estimate: Score) -> Score {
    let estimate = estimate.clamp(-TABLE_MARGIN, TABLE_MARGIN);
    match value {
        GameValue::Win => estimate + TABLE_WIN,
        GameValue::Loss => estimate - TABLE_WIN,
        GameValue::Draw => 0,
    }
}

/// The win or loss of unknown length that `score` stands for.
pub fn by_tables(score: Score) -> Option<GameValue> {
    if score.abs().abs_diff(TABLE_WIN) > TABLE_MARGIN.unsigned_abs() {
        return None;
    }
    Some(if score > 0 { GameValue::Win } else { GameValue::Loss })
}
