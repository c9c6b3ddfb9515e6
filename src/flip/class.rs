//! The games that have been finished by name since the class began.

use super::statistics::luck;
use crate::files::spreadsheet;
use crate::library::{GameResult, Kind, Library, Reading};

const COLUMNS: [&str; 9] =
    ["name", "date", "coin", "flips", "score", "switches", "longest run", "guesses", "coins"];

/// The oldest first, with those that other windows have finished.
pub fn read(library: &Library) -> Reading<Vec<GameResult>> {
    library.read(|database| database.ranked_results(Kind::Flip))
}

pub fn sides(letters: &str) -> Vec<bool> {
    letters.chars().map(|letter| letter == 'Y').collect()
}

/// A spreadsheet with a row for each game, and with this `letter` for each side.
pub fn table(games: &[GameResult], letter: fn(bool) -> char) -> Vec<u8> {
    let [heads, tails] = [true, false].map(letter);
    let spelled = |stored: &str| -> String {
        sides(stored).into_iter().map(|side| if side { heads } else { tails }).collect()
    };
    let mut rows = vec![COLUMNS.map(String::from).to_vec()];
    for game in games {
        let guesses = sides(&game.guesses);
        rows.push(vec![
            game.who.name.clone(),
            game.date.clone(),
            game.title.clone(),
            game.size.to_string(),
            game.score.to_string(),
            luck::switches(&guesses).to_string(),
            luck::run_lengths(&guesses).max().unwrap_or(0).to_string(),
            spelled(&game.guesses),
            spelled(&game.coins),
        ]);
    }
    spreadsheet::write(rows)
}
