//! Scores, and which of them are proven results.

use crate::damas::endgame::Fate;

/// For the side to move, in hundredths of a man.
pub type Score = i32;

/// The score for having won now. A win in n plies scores n less.
pub const WIN: Score = 30_000;
/// No win scores less, and no estimate as much.
pub const PROVEN: Score = WIN - 1000;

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
