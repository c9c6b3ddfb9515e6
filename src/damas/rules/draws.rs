//! The endings that are drawn after some number of moves.

use super::geometry::Bits;
use super::position::Position;
use super::rule_set::{Countdown, Diagonal, Material};
use crate::side::Side;

impl Countdown {
    /// `past` is every position of the game, the present one last.
    pub fn has_run_out(&self, past: &[Position]) -> bool {
        let Some(&present) = past.last() else { return false };
        let counts = |position: Position| {
            Side::BOTH.map(|side| {
                [position.bits(side), position.bits(side) & position.board().kings]
                    .map(Bits::count_ones)
            })
        };
        let goes_on = |&&position: &&Position| match &self.ending {
            Material::Kings { pieces } => {
                counts(position) == counts(present)
                    && counts(position).iter().all(|&[_, kings]| kings > 0)
                    && pieces.contains(&position.board().piece_count())
            }
            Material::LoneKing { pieces, kings, diagonal } => Side::BOTH.into_iter().any(|weak| {
                let [lone, strong] =
                    [weak, weak.other()].map(|side| counts(position)[side as usize]);
                let is_placed =
                    !matches!(diagonal, Diagonal::Defended) || is_on_diagonal(position, weak);
                lone == [1, 1] && pieces.contains(&strong[0]) && strong[1] >= *kings && is_placed
            }),
        };
        let ending = &past[past.len() - past.iter().rev().take_while(goes_on).count()..];
        let has_begun = |&position: &Position| {
            let strong =
                Side::BOTH.into_iter().max_by_key(|&side| position.bits(side).count_ones());
            !matches!(self.ending, Material::LoneKing { diagonal: Diagonal::Taken, .. })
                || strong.is_some_and(|side| is_on_diagonal(position, side))
        };
        ending.iter().position(has_begun).is_some_and(|first| ending.len() - first > 2 * self.moves)
    }
}

fn is_on_diagonal(position: Position, side: Side) -> bool {
    position.bits(side) & position.rules().geometry().long_diagonal != 0
}
