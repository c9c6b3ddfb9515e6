//! What a lesson's problem asks for.

use crate::damas::rules::{Position, Side, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// A piece stands on this square.
    Reach(Square),
    /// So many pieces are taken, whatever it costs.
    Take(u32),
    /// Any capture will do, since the rules allow only the right one.
    Obey,
    /// More pieces are taken than lost, and the other side cannot take back.
    Gain,
    /// A man is crowned, and the other side cannot take the king at once.
    Crown,
    Win,
}

impl Goal {
    /// The learner was to move at the `start`, and has just moved in the `present` position.
    pub fn is_met(self, start: Position, present: Position) -> bool {
        let learner = start.side();
        let lost = |side: Side| start.bits(side).count_ones() - present.bits(side).count_ones();
        let taken = lost(learner.other());
        match self {
            Self::Reach(square) => present.bits(learner) & square.bit() != 0,
            Self::Take(count) => taken >= count,
            Self::Obey => taken > 0,
            Self::Gain => taken > lost(learner) && !present.must_capture(),
            Self::Crown => has_safe_king(present),
            Self::Win => !present.can_move(),
        }
    }
}

/// Of the side that has just moved.
fn has_safe_king(position: Position) -> bool {
    let board = position.board();
    let mut kings = board.enemy & board.kings;
    position.for_each_move(|reply| kings &= !reply.captured);
    kings != 0
}
