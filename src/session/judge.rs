//! A strong player's opinion of a position.

use super::playable::{Ending, Playable};
use crate::messages::AnyError;
use crate::side::Side;
use std::cmp::{Ordering, Reverse};
use std::sync::atomic::AtomicBool;

/// A lead of so much is worth three quarters of a win.
const CLEAR_LEAD: f32 = 130.0;

pub trait Judge<P: Playable>: Send {
    /// The best line that begins with none of the `excluded` moves, if there is one worth naming.
    /// `effort` is a number of positions, so that the answer does not depend on the machine.
    fn best_line(
        &mut self,
        position: &P,
        excluded: &[P::Move],
        effort: u64,
        stop: &AtomicBool,
    ) -> Option<Opinion<P::Move>>;

    /// Every legal move with what endgame tables say it brings its side, or none if they lack one.
    fn verdicts(&self, _position: &P, _stop: &AtomicBool) -> Vec<(P::Move, Worth)> {
        Vec::new()
    }

    /// Says why it has no opinion of any position in this game.
    fn check(&self, _position: &P) -> Result<(), AnyError> {
        Ok(())
    }

    /// Why it last had no line, if it failed.
    fn trouble(&self) -> Option<AnyError> {
        None
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Opinion<M> {
    /// Never empty.
    pub line: Vec<M>,
    /// To the side that moves.
    pub worth: Worth,
    pub depth: u32,
}

/// From worst to best. Wins and losses are counted in single moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worth {
    LosesIn(u32),
    LosesByTables,
    /// In checkers, in hundredths of a man.
    Lead(i32),
    /// It ranks next to no lead.
    DrawByTables,
    WinsByTables,
    WinsIn(Reverse<u32>),
}

impl Ord for Worth {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Worth {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Worth {
    /// The kind, and the place within it.
    fn rank(self) -> (i8, i64) {
        match self {
            Self::LosesIn(plies) => (-2, plies.into()),
            Self::LosesByTables => (-1, 0),
            Self::Lead(lead) => (0, 2 * i64::from(lead)),
            Self::DrawByTables => (0, 1),
            Self::WinsByTables => (1, 0),
            Self::WinsIn(Reverse(plies)) => (2, -i64::from(plies)),
        }
    }

    pub fn of_ending(ending: Ending, side: Side) -> Self {
        match ending.winner {
            None => Self::Lead(0),
            Some(winner) if winner == side => Self::WinsIn(Reverse(0)),
            Some(_) => Self::LosesIn(0),
        }
    }

    /// The lead that has these `prospects`, short of a certain end.
    pub fn of_prospects(prospects: f32) -> Self {
        Self::Lead((prospects.clamp(-0.999, 0.999).atanh() * CLEAR_LEAD) as i32)
    }

    /// From -1, for a lost game, to 1.
    pub fn prospects(self) -> f32 {
        match self {
            Self::LosesIn(_) | Self::LosesByTables => -1.0,
            Self::Lead(lead) => (lead as f32 / CLEAR_LEAD).tanh(),
            Self::DrawByTables => 0.0,
            Self::WinsIn(_) | Self::WinsByTables => 1.0,
        }
    }

    /// As `side` sees it, given Black's view, or the other way round.
    pub fn seen_by(self, side: Side) -> Self {
        if side == Side::Black {
            return self;
        }
        match self {
            Self::LosesIn(plies) => Self::WinsIn(Reverse(plies)),
            Self::Lead(lead) => Self::Lead(-lead),
            Self::LosesByTables => Self::WinsByTables,
            Self::DrawByTables => Self::DrawByTables,
            Self::WinsByTables => Self::LosesByTables,
            Self::WinsIn(Reverse(plies)) => Self::LosesIn(plies),
        }
    }
}
