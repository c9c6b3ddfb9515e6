//! The computer's choice of a move.

mod classic;
mod evaluation;
pub mod ladder;
mod line;
mod master;
mod table;
#[cfg(test)]
mod tests;

use super::{Game, Route};
use crate::chance::Chance;
use std::sync::atomic::AtomicBool;
use std::time::Instant;
use table::Table;

/// For the side to move, in hundredths of a man.
pub type Score = i32;

/// The score for having won now. A win in n plies scores n less.
const WIN: Score = 30_000;
const MAX_PLY: usize = 120;
/// The longest time for one move.
pub const MAX_MILLISECONDS: u32 = 3_600_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    VeryEasy,
    Easy,
    Hard,
    Master,
}

impl Level {
    pub const ALL: [(Self, &str); 4] = [
        (Self::VeryEasy, "Very easy"),
        (Self::Easy, "Easy"),
        (Self::Hard, "Hard"),
        (Self::Master, "Master"),
    ];

    pub fn label(self) -> &'static str {
        Self::ALL[self as usize].1
    }

    /// As in options and logs.
    pub fn word(self) -> String {
        self.label().to_lowercase().replace(' ', "-")
    }

    /// The original's depths. The master goes by the clock.
    fn plies(self) -> Option<u32> {
        [Some(2), Some(3), Some(5), None][self as usize]
    }
}

impl std::str::FromStr for Level {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::ALL
            .into_iter()
            .map(|(level, _)| level)
            .find(|level| level.word().eq_ignore_ascii_case(text))
            .ok_or("expected very-easy, easy, hard or master")
    }
}

/// When a search must end. The classic levels heed only `stop`.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub deadline: Option<Instant>,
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

#[derive(Clone, Debug)]
pub struct Verdict {
    pub route: Route,
    pub score: Score,
    pub depth: u32,
    pub nodes: u64,
}

/// What a computer player keeps from move to move.
pub struct Engine {
    chance: Chance,
    table: Table,
}

impl Engine {
    pub fn new(seed: u64) -> Self {
        Self { chance: Chance::new(seed), table: Table::new() }
    }

    /// Returns nothing if there is no legal move.
    pub fn choose(
        &mut self,
        game: &Game,
        level: Level,
        limits: Limits<'_>,
        report: &mut dyn FnMut(&Progress),
    ) -> Option<Verdict> {
        let mut routes = game.position().routes();
        if routes.is_empty() {
            return None;
        }
        Some(match level.plies() {
            Some(depth) => classic::search(
                game,
                Progress { depth, routes, tested: 0 },
                limits.stop,
                &mut self.chance,
                report,
            ),
            None => {
                // The first of equal moves wins, so their order is the chance.
                self.chance.shuffle(&mut routes);
                master::search(game, routes, limits, &mut self.table, report)
            }
        })
    }
}
