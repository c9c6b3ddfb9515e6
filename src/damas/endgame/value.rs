//! What the tables say of a position.

use crate::damas::rules::Position;

/// How best play ends for the side to move, with no regard to the draw rules. The plies are
/// those to the end of the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Win { plies: u32 },
    Loss { plies: u32 },
    Draw,
}

/// How best play ends for one side, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameValue {
    Loss,
    Draw,
    Win,
}

impl From<Fate> for GameValue {
    fn from(fate: Fate) -> Self {
        match fate {
            Fate::Win { .. } => Self::Win,
            Fate::Loss { .. } => Self::Loss,
            Fate::Draw => Self::Draw,
        }
    }
}

impl GameValue {
    /// For the other side.
    #[inline]
    pub fn reversed(self) -> Self {
        match self {
            Self::Loss => Self::Win,
            Self::Draw => Self::Draw,
            Self::Win => Self::Loss,
        }
    }

    /// The value for the side to move, from what `value_of` says of the positions after its moves.
    #[inline]
    pub(super) fn of_best_move(
        position: Position,
        mut value_of: impl FnMut(Position) -> Option<Self>,
    ) -> Option<Self> {
        let mut best = Some(Self::Loss);
        position.for_each_move(|played| {
            if let Some(so_far @ (Self::Loss | Self::Draw)) = best {
                best = value_of(position.after(played)).map(|reply| so_far.max(reply.reversed()));
            }
        });
        best
    }
}

/// How many of some positions have each value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    /// In plies. Only the small tables know it.
    pub longest_win: Option<u32>,
}

impl Census {
    pub fn add(&mut self, other: Self) {
        self.wins += other.wins;
        self.losses += other.losses;
        self.draws += other.draws;
        self.longest_win = self.longest_win.max(other.longest_win);
    }
}
