//! The small tables: each position's result and the plies to the end, all in memory.

mod census;
mod check;
mod conversion;
mod encoding;
mod retrograde;
#[cfg(test)]
mod tests;

pub use conversion::Ruling;

use super::material::Material;
use super::{Fate, Stopped};
use crate::damas::rules::{Position, Rules};
use std::sync::atomic::AtomicBool;

/// A fate in a table: 0 for a draw, or else one more than the plies, which are odd for a win.
type Entry = u8;

impl From<Entry> for Fate {
    fn from(entry: Entry) -> Self {
        match u32::from(entry).checked_sub(1) {
            None => Self::Draw,
            Some(plies) if plies % 2 == 1 => Self::Win { plies },
            Some(plies) => Self::Loss { plies },
        }
    }
}

/// Every position of up to some number of pieces.
pub struct SmallTables {
    rules: Rules,
    pieces: u32,
    /// By `Material::code`, and then by `Material::index`.
    entries: Vec<Vec<Entry>>,
}

impl SmallTables {
    #[cfg(test)]
    pub fn build(rules: Rules, pieces: u32, report: &mut dyn FnMut(f64)) -> Self {
        Self::build_until(&AtomicBool::new(false), rules, pieces, report).expect("nobody stops it")
    }

    /// `report` is told the share of the work that is done.
    pub fn build_until(
        stop: &AtomicBool,
        rules: Rules,
        pieces: u32,
        report: &mut dyn FnMut(f64),
    ) -> Result<Self, Stopped> {
        let mut tables = Self::blank(rules, pieces);
        let total: usize = Material::up_to(pieces).map(|material| material.size(rules)).sum();
        let mut done = 0;
        for material in Material::up_to(pieces).filter(|&one| one <= one.swapped()) {
            for (material, entries) in retrograde::solve(material, &tables, stop)? {
                done += entries.len();
                tables.entries[material.code()] = entries;
            }
            report(done as f64 / total as f64);
        }
        Ok(tables)
    }

    fn blank(rules: Rules, pieces: u32) -> Self {
        assert!(pieces <= Self::most_pieces(rules));
        Self { rules, pieces, entries: vec![Vec::new(); Material::CODES] }
    }

    /// Five pieces take gigabytes on the large board, and only in English are they known to fit an entry.
    pub fn most_pieces(rules: Rules) -> u32 {
        if rules == Rules::English { 5 } else { 4 }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    #[inline]
    pub fn fate(&self, position: Position) -> Option<Fate> {
        let board = position.board();
        if board.piece_count() > self.pieces || board.enemy == 0 {
            return None;
        }
        Some(self.entry(position).into())
    }

    /// The side that is not to move has a piece.
    fn entry(&self, position: Position) -> Entry {
        let board = position.upright().board();
        if board.own == 0 {
            return 1;
        }
        let material = Material::of(board);
        self.entries[material.code()][material.index(board, self.rules)]
    }
}
