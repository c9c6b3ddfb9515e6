//! The computer's choice of a move.

pub mod book;
mod by_hand;
mod claims;
mod classic;
mod clock;
mod deadline;
mod deepening;
mod difficulty;
mod engine;
mod estimates;
mod evaluation;
mod level;
mod line;
mod master;
mod ordering;
mod probing;
mod score;
mod selectivity;
mod style;
#[cfg(test)]
mod tests;
mod transpositions;
mod tree;

pub use clock::NodeLimit;
pub use deadline::{Deadline, Timing};
pub use engine::{Engine, MAX_THREADS, Resources};
pub use level::Level;
pub use master::{Master, Task};
pub use score::of_fate;
pub use score::{Score, WIN, by_tables, proven};
pub use selectivity::Selectivity;
pub use style::Style;

use super::rules::Route;
use std::sync::atomic::AtomicBool;

const MAX_PLY: usize = 160;
/// The master's deepest pass.
pub const MAX_DEPTH: u32 = 100;
/// The longest time for one move.
pub const MAX_MILLISECONDS: u32 = 3_600_000;

/// When a search must end. The levels up to hard heed only `stop`.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub deadline: Option<Deadline>,
    pub depth: Option<u32>,
    pub stop: &'a AtomicBool,
}

/// How far one pass over the legal moves has come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub depth: u32,
    /// The moves in the order of testing.
    pub routes: Vec<Route>,
    pub tested: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub route: Route,
    /// The play that the master expects after `route`. The classic levels give none.
    pub sequel: Vec<Route>,
    /// `proven` tells a win or a loss from an estimate.
    pub score: Score,
    pub depth: u32,
    pub nodes: u64,
}

impl Verdict {
    /// The principal variation: the move and its sequel.
    pub fn line(&self) -> impl Iterator<Item = &Route> {
        std::iter::once(&self.route).chain(&self.sequel)
    }
}
