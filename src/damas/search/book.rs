//! The opening book of English draughts. Each line of its file is a FEN and its good moves, the best
//! first, as in `B:W21-32:B1-12 11-15=4 9-14=2`.

use super::Score;
use crate::chance::Chance;
use crate::damas::rules::{Position, Route, Written};

pub(super) const TEXT: &str = include_str!("../../../weights/english.book");
/// Moves that are worth no more than this below the best are as good.
const EQUAL: Score = 2;
/// Where neither side leads by more than this, variety is worth as much, and at the first move twice.
const LEVEL: Score = 6;

/// The book's moves with their scores, the best first. Reading through is quicker than building an
/// index would be.
pub fn moves(position: Position) -> Vec<(Route, Score)> {
    if !position.is_english() {
        return Vec::new();
    }
    let heading = format!("{position} ");
    let line = TEXT.lines().find_map(|line| line.strip_prefix(&heading));
    let read = |word: &str| {
        let (played, score) = word.split_once('=')?;
        Some((Written::read(played, position).ok()?, score.parse().ok()?))
    };
    line.unwrap_or_default().split(' ').filter_map(read).collect()
}

/// Picks any of the best moves.
pub fn choose(position: Position, chance: &mut Chance) -> Option<(Route, Score)> {
    let mut moves = moves(position);
    let best = moves.first()?.1;
    let margin = match best.abs() {
        _ if position == Position::START => 2 * LEVEL,
        ..=LEVEL => LEVEL,
        _ => EQUAL,
    };
    moves.retain(|&(_, score)| score + margin >= best);
    Some(moves.swap_remove(chance.below(moves.len())))
}
