//! A strong player's opinion of a position.

use super::playable::{Ending, Playable};
use crate::messages::AnyError;
use crate::side::Side;
use std::cmp::Reverse;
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    LosesIn(u32),
    /// In checkers, in hundredths of a man.
    Lead(i32),
    WinsIn(Reverse<u32>),
}

impl Worth {
    pub fn of_ending(ending: Ending, side: Side) -> Self {
        match ending.winner {
            None => Self::Lead(0),
            Some(winner) if winner == side => Self::WinsIn(Reverse(0)),
            Some(_) => Self::LosesIn(0),
        }
    }

    /// From -1, for a lost game, to 1.
    pub fn prospects(self) -> f32 {
        match self {
            Self::LosesIn(_) => -1.0,
            Self::Lead(lead) => (lead as f32 / CLEAR_LEAD).tanh(),
            Self::WinsIn(_) => 1.0,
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
            Self::WinsIn(Reverse(plies)) => Self::LosesIn(plies),
        }
    }
}
