//! Tells a file of problems from a file of games.

use super::Pdn;
use super::tags::start_of;
use crate::collection::Collection;
use crate::damas::rules::Route;
use crate::record::{ROOT, Record};

/// So many of a file's games are looked at.
const SAMPLE: usize = 30;
/// Anything with more single moves is a game.
const LONGEST_SOLUTION: usize = 60;

/// Whether most of those that can be read are problems.
pub fn are_most(games: &Collection<Pdn>) -> bool {
    let sample = (0..games.len().min(SAMPLE)).filter_map(|index| games.game(index).ok());
    let records: Vec<Record<Route>> = sample.collect();
    2 * records.iter().filter(|record| is_problem(record)).count() > records.len()
}

/// A problem has a position from which pieces are missing, and no two players. Every game that we
/// save names both.
fn is_problem(record: &Record<Route>) -> bool {
    let start = start_of(record);
    let is_named =
        |tag: &str| record.tags().get(tag).is_some_and(|name| name.contains(char::is_alphabetic));
    let has_players = is_named("Black") && is_named("White");
    start.pieces().count() < 2 * start.rules().men()
        && !has_players
        && record.onwards(ROOT).count() <= LONGEST_SOLUTION
}
