//! The reason that a learner is given for a wrong move.

use crate::damas::exercises::Cost;

errors! {
    pub enum Mistake {
        "checkers-lesson-misses" => Misses,
        "checkers-lesson-loses" => Loses,
        "ending-throws-win" => ThrowsWin,
        "ending-too-slow" => TooSlow,
        "ending-win-to-loss" => TurnsWinToLoss,
        "ending-throws-draw" => ThrowsDraw,
        "ending-resisted" => EndsResistance,
        "ending-unknown" => Unknown,
    }
}

impl From<Cost> for Mistake {
    fn from(cost: Cost) -> Self {
        match cost {
            Cost::Misses => Self::Misses,
            Cost::Loses => Self::Loses,
            Cost::ThrowsWin => Self::ThrowsWin,
            Cost::TooSlow => Self::TooSlow,
            Cost::TurnsWinToLoss => Self::TurnsWinToLoss,
            Cost::ThrowsDraw => Self::ThrowsDraw,
            Cost::EndsResistance => Self::EndsResistance,
            Cost::Unknown => Self::Unknown,
        }
    }
}
