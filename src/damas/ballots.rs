//! The 157 three-move openings that tournaments draw by lot.

use super::pdn::new_record;
use super::rules::{Position, Route, Written};
use crate::chance::Chance;
use crate::record::Record;

#[cfg(feature = "tools")]
pub const PLIES: u32 = 3;
/// The first two moves, and each third move that is allowed after them.
const BALLOTS: [(&str, &str); 45] = [
    ("9-13 21-17", "5-9 6-9 10-15 11-15 11-16 12-16"),
    ("9-13 22-17", "13x22"),
    ("9-13 22-18", "6-9 10-14 10-15 11-15 11-16 12-16"),
    ("9-13 23-18", "5-9 6-9 10-15 11-15 11-16 12-16"),
    ("9-13 23-19", "5-9 6-9 10-14 10-15 11-15 11-16"),
    ("9-13 24-19", "5-9 6-9 10-14 10-15 11-15 11-16"),
    ("9-13 24-20", "5-9 6-9 10-14 10-15 11-15 11-16"),
    ("9-14 22-17", "5-9 6-9 11-15 11-16"),
    ("9-14 22-18", "5-9 6-9 10-15 11-15 11-16"),
    ("9-14 23-18", "14x23"),
    ("9-14 23-19", "5-9 6-9 11-15 11-16 14-18"),
    ("9-14 24-19", "5-9 6-9 11-15 11-16"),
    ("9-14 24-20", "5-9 6-9 10-15 11-15 11-16"),
    ("10-14 22-17", "7-10 9-13 11-15 11-16 14-18"),
    ("10-14 22-18", "7-10 11-15 11-16 12-16"),
    ("10-14 23-18", "14x23"),
    ("10-14 23-19", "7-10 11-15 11-16 14-18"),
    ("10-14 24-19", "7-10 11-16 14-18"),
    ("10-14 24-20", "7-10 11-15 11-16 14-18"),
    ("10-15 21-17", "6-10 7-10 11-16 15-18"),
    ("10-15 22-17", "6-10 7-10 9-13 11-16 15-19"),
    ("10-15 22-18", "15x22"),
    ("10-15 23-18", "6-10 7-10 9-14 11-16 12-16"),
    ("10-15 23-19", "6-10 7-10 11-16"),
    ("10-15 24-19", "15x24"),
    ("10-15 24-20", "6-10 7-10 12-16 15-19"),
    ("11-15 21-17", "8-11 9-14 15-19"),
    ("11-15 22-17", "8-11 9-13 15-18 15-19"),
    ("11-15 22-18", "15x22"),
    ("11-15 23-18", "8-11 9-14 10-14 12-16 15-19"),
    ("11-15 23-19", "8-11"),
    ("11-15 24-19", "15x24"),
    ("11-15 24-20", "8-11 12-16 15-18 15-19"),
    ("11-16 21-17", "7-11 8-11 9-14 16-20"),
    ("11-16 22-17", "7-11 8-11 9-13 16-20"),
    ("11-16 22-18", "7-11 8-11 16-19 16-20"),
    ("11-16 23-18", "7-11 8-11 9-14 10-14 16-20"),
    ("11-16 23-19", "16x23"),
    ("11-16 24-19", "7-11 8-11 16-20"),
    ("11-16 24-20", "7-11 8-11"),
    ("12-16 21-17", "9-14 16-19 16-20"),
    ("12-16 22-17", "16-19 16-20"),
    ("12-16 22-18", "16-19 16-20"),
    ("12-16 23-18", "16-19 16-20"),
    ("12-16 24-19", "16-20"),
];

fn all() -> Vec<String> {
    BALLOTS
        .into_iter()
        .flat_map(|(two, thirds)| thirds.split(' ').map(move |third| format!("{two} {third}")))
        .collect()
}

#[cfg(any(test, feature = "tools"))]
pub fn positions() -> Vec<Position> {
    all().iter().map(|moves| opened_with(moves).1).collect()
}

/// A new game that has begun with one of them.
pub fn drawn(seed: u64) -> Record<Route> {
    let all = all();
    opened_with(&all[Chance::new(seed).below(all.len())]).0
}

fn opened_with(moves: &str) -> (Record<Route>, Position) {
    let mut record = new_record(Position::START);
    let mut position = Position::START;
    for text in moves.split(' ') {
        let route = Written::read(text, position).expect("the ballots are legal");
        record.play(position.side(), route.clone());
        position = position.after(route.effect());
    }
    (record, position)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_are_legal_and_differ() {
        let positions: std::collections::HashSet<Position> = positions().into_iter().collect();
        assert_eq!(positions.len(), 157);
    }
}
