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

/// Where kings step, three of them need up to some thirty moves to corner two, which is more than
/// a search sees. So these have distances too.
const FIVE_KINGS: [Material; 4] = [
    Material([0, 0, 1, 4]),
    Material([0, 0, 4, 1]),
    Material([0, 0, 2, 3]),
    Material([0, 0, 3, 2]),
];

/// Every position of up to some number of pieces.
pub struct SmallTables {
    rules: Rules,
    pieces: u32,
    /// The most pieces if all are kings.
    kings: u32,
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
        tables.solve(&Vec::from_iter(Material::up_to(pieces)), stop, report)?;
        Ok(tables)
    }

    /// Whether the tables of five kings would help these.
    pub fn lacks_five_kings(&self) -> bool {
        self.kings == 4 && !self.rules.set().kings_fly
    }

    pub fn build_five_kings(&mut self, stop: &AtomicBool) -> Result<(), Stopped> {
        self.solve(&FIVE_KINGS, stop, &mut |_| {})?;
        self.kings = 5;
        Ok(())
    }

    /// With each of the `materials` comes the same with the other side to move.
    fn solve(
        &mut self,
        materials: &[Material],
        stop: &AtomicBool,
        report: &mut dyn FnMut(f64),
    ) -> Result<(), Stopped> {
        let total: usize = materials.iter().map(|material| material.size(self.rules)).sum();
        let mut done = 0;
        for &material in materials.iter().filter(|&&one| one <= one.swapped()) {
            for (material, entries) in retrograde::solve(material, self, stop)? {
                done += entries.len();
                self.entries[material.code()] = entries;
            }
            report(done as f64 / total as f64);
        }
        Ok(())
    }

    fn blank(rules: Rules, pieces: u32) -> Self {
        assert!(pieces <= Self::most_pieces(rules));
        Self { rules, pieces, kings: pieces, entries: vec![Vec::new(); Material::CODES] }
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
        let most = if board.own | board.enemy == board.kings { self.kings } else { self.pieces };
        if board.piece_count() > most || board.enemy == 0 {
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
