//! A plain forward search, which shares nothing with the tables but the moves.

use crate::damas::rules::Position;

/// Results of up to so many plies are found with no help from the tables.
pub const DEPTH: u32 = 5;

/// The plies to the end, if they are at most `DEPTH`. They are odd for a win.
pub fn plies_to_end(position: Position) -> Option<u32> {
    (0..=DEPTH).find(|&plies| ends_within(position, plies))
}

/// Whether the mover wins in so many `plies` if they are odd, or loses if they are even.
fn ends_within(position: Position, plies: u32) -> bool {
    let is_winning = plies % 2 == 1;
    let mut has_found = false;
    // The winner looks for one move that does it, and the loser for one that escapes.
    position.for_each_move(|played| {
        has_found =
            has_found || plies == 0 || ends_within(position.after(played), plies - 1) == is_winning;
    });
    has_found == is_winning
}
