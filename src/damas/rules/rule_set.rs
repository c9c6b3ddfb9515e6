//! What one kind of draughts differs in from another.

use crate::side::Side;
use std::ops::RangeInclusive;

pub struct RuleSet {
    /// PDN's long form.
    pub game_type: &'static str,
    /// Squares along a side. Each player fills all rows of one half but the last.
    pub size: i32,
    pub first: Side,
    pub squares: Squares,
    /// Square 1 is the one furthest to this side's right in its back row.
    pub numbered_from: Side,
    /// Whether squares are written a1 to h8.
    pub is_algebraic: bool,
    pub capture_sign: char,
    /// The first player wins, the second does, and a draw.
    pub results: [&'static str; 3],
    pub men_take_backwards: bool,
    pub men_take_kings: bool,
    pub kings_fly: bool,
    /// Whether a man that touches the far row within a capture goes on as a king.
    pub crowns_in_passing: bool,
    /// What decides between captures, the weightiest first. With none, the choice is free.
    pub priorities: &'static [Priority],
    pub draws: Draws,
}

/// Those that are played on, by the corner that is one of them as White sees it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Squares {
    DarkLeft,
    DarkRight,
    LightRight,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Priority {
    MostPieces,
    WithKing,
    MostKings,
    KingsFirst,
}

pub struct Draws {
    /// So many times the same position.
    pub repetitions: usize,
    /// So many moves each with no capture and no move of a man.
    pub quiet_moves: usize,
    pub countdowns: &'static [Countdown],
}

/// An ending is drawn once it has lasted so many `moves` each.
pub struct Countdown {
    pub ending: Material,
    pub moves: usize,
}

/// Each of these endings has a king on both sides.
pub enum Material {
    /// A lone king against so many pieces, of which one or more are kings.
    LoneKingAgainstPieces { pieces: RangeInclusive<u32>, diagonal: Diagonal },
    /// A lone king against so many kings and no man. A capture starts it afresh.
    LoneKingAgainstKings { kings: RangeInclusive<u32>, diagonal: Diagonal },
    /// So many pieces in all. A capture or a crowning starts it afresh.
    FewPieces { pieces: RangeInclusive<u32> },
}

/// What the long diagonal has to do with it.
pub enum Diagonal {
    Nothing,
    /// The lone king stays on it.
    Defended,
    /// The count starts when the stronger side first stands on it.
    Taken,
}
