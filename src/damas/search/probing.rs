//! How the search uses the large endgame tables, which know who wins but not how.
//!
//! From outside, a position in them ends the line. Once the game itself is in them and won, that
//! would make all winning moves alike. So the search then goes on through the won positions, and
//! the network shows it the way, until the small tables know the distance.

use super::score::{Score, of_table_value};
use crate::damas::endgame::{Effort, GameValue, LargeTables, Tables};
use crate::damas::rules::{Position, Side};

/// With less depth left, a position is not worth the reading of a block.
const LEAST_DEPTH_FOR_DISK: i32 = 1;
/// Added to the winner's estimate, so that there is always a lead to fade while nothing happens.
const WINNERS_LEAD: Score = 300;

#[derive(Clone, Copy)]
pub struct Probing<'a> {
    tables: Option<&'a LargeTables>,
    /// The positions with up to so many pieces are left to the small tables, which know the countdowns.
    small_pieces: u32,
    /// The side that wins by the tables where the search begins.
    winner: Option<Side>,
}

impl<'a> Probing<'a> {
    pub fn new(tables: Option<&'a Tables>, root: Position) -> Self {
        let small_pieces = tables.map_or(0, |tables| tables.small().pieces());
        let tables = tables.and_then(Tables::large);
        let winner = match tables.and_then(|tables| tables.value(root)) {
            Some(GameValue::Win) => Some(root.side()),
            Some(GameValue::Loss) => Some(root.side().other()),
            _ => None,
        };
        Self { tables, small_pieces, winner }
    }

    /// The value of a position with no capture to make, if the search should end there.
    #[inline]
    pub fn final_value(self, position: Position, depth: i32) -> Option<GameValue> {
        let tables = self.tables?;
        let pieces = position.board().piece_count();
        if pieces > tables.pieces() || pieces <= self.small_pieces {
            return None;
        }
        let effort =
            if depth >= LEAST_DEPTH_FOR_DISK { Effort::FromDisk } else { Effort::FromMemory };
        let value = tables.quiet_value(position, effort)?;
        if Some(value) == self.expected_value(position) { None } else { Some(value) }
    }

    /// The score of a `final_value`. A win that comes sooner is better.
    pub fn score(value: GameValue, ply: usize, estimate: impl FnOnce() -> Score) -> Score {
        match value {
            GameValue::Draw => 0,
            GameValue::Win => of_table_value(value, estimate() - ply as Score),
            GameValue::Loss => of_table_value(value, estimate() + ply as Score),
        }
    }

    /// What the search makes of the network's `estimate`, which `fade` lessens with the quiet moves.
    #[inline]
    pub fn estimate(
        self,
        position: Position,
        estimate: Score,
        fade: impl FnOnce(Score) -> Score,
    ) -> Score {
        let Some(value) = self.expected_value(position) else { return fade(estimate) };
        let lead = if value == GameValue::Win { WINNERS_LEAD } else { -WINNERS_LEAD };
        of_table_value(value, fade(estimate + lead))
    }

    #[inline]
    fn expected_value(self, position: Position) -> Option<GameValue> {
        Some(if self.winner? == position.side() { GameValue::Win } else { GameValue::Loss })
    }
}
