//! Scores as Hub writes them: in men, and beyond 90 for a forced result.

use crate::damas::endgame::Fate;
use crate::damas::search::{Score, of_fate, proven};

/// In hundredths of a man, as our scores are. A win in n plies scores n less.
const WIN: Score = 10_000;
const LARGEST_ESTIMATE: Score = 9_000;

pub fn write_score(score: Score) -> String {
    let forced = |plies: u32| (WIN - plies as Score).max(LARGEST_ESTIMATE + 1);
    let hundredths = match proven(score) {
        Some(Fate::Win { plies }) => forced(plies),
        Some(Fate::Loss { plies }) => -forced(plies),
        _ => score.clamp(-LARGEST_ESTIMATE, LARGEST_ESTIMATE),
    };
    format!("{:.2}", f64::from(hundredths) / 100.0)
}

pub fn read_score(text: &str) -> Option<Score> {
    let men = text.parse::<f64>().ok().filter(|men| men.is_finite())?;
    let hundredths = ((100.0 * men).round() as Score).clamp(-WIN, WIN);
    if hundredths.abs() <= LARGEST_ESTIMATE {
        return Some(hundredths);
    }
    let plies = WIN.abs_diff(hundredths.abs());
    let fate = if hundredths > 0 { Fate::Win { plies } } else { Fate::Loss { plies } };
    Some(of_fate(fate, 0))
}
