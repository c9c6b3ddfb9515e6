//! Builds the tables that a folder lacks. Each is saved as soon as it is solved, so a build that
//! was stopped or killed goes on where it was.

use super::block::{BLOCK_WORDS, stored_squares};
use super::crew::Crew;
use super::diagonals::Diagonals;
use super::file::{self, TableFile, path_of};
use super::layout::{Layout, Oriented, Word, men_of};
use super::solved::{Solved, Table};
use super::solver;
use crate::damas::endgame::Stopped;
use crate::damas::endgame::material::Material;
use crate::damas::rules::geometry::single_bits;
use crate::damas::rules::{Rules, Side};
use crate::files::{self, FileError, printable};
use crate::messages::AnyError;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

const BLOCKS_IN_PORTION: usize = 16;

errors! {
    pub enum BuildError {
        "tables-stopped" => Stopped,
        "tables-no-folder" => NoFolder,
        "tables-disk-full" => DiskFull { folder: String },
        "tables-failed" => Failed { cause: AnyError },
    }
}

impl From<Stopped> for BuildError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}

impl From<FileError> for BuildError {
    fn from(error: FileError) -> Self {
        Self::Failed { cause: error.into() }
    }
}

/// Makes `folder` hold sound tables of up to so many `pieces`. `report` is told the share of the
/// work that is done.
pub fn build(
    folder: &Path,
    rules: Rules,
    pieces: u32,
    crew: Crew<'_>,
    report: &mut dyn FnMut(f64),
) -> Result<(), BuildError> {
    std::fs::create_dir_all(folder).map_err(|error| FileError::new(folder, error))?;
    let all = Material::tables_up_to(pieces);
    let mut lacking = Vec::new();
    for &material in &all {
        crew.go_on()?;
        if TableFile::open(folder, rules, material).and_then(|file| file.verify()).is_err() {
            let path = path_of(folder, material);
            if path.exists() {
                log::warn!(
                    "{}: damaged, and will be built again",
                    printable(&path.to_string_lossy())
                );
            }
            lacking.push(material);
        }
    }
    let total = work_of(&all, rules);
    let mut builder = Builder { folder, rules, crew, solved: Solved::new() };
    for (place, &material) in lacking.iter().enumerate() {
        let to_do = &lacking[place..];
        let done = total - work_of(to_do, rules);
        let work = work_of(&[material], rules);
        report(done / total);
        builder.solved.retain(|held| {
            held.pieces() < pieces || to_do.iter().any(|&later| crownings(later).contains(&held))
        });
        builder.solve(material, &mut |share| report((done + share * work) / total))?;
    }
    Ok(())
}

/// The share of a build whose files are there, sound or not.
pub fn share_built(folder: &Path, rules: Rules, pieces: u32) -> f64 {
    let mut tables = Material::tables_up_to(pieces);
    let total = work_of(&tables, rules);
    tables.retain(|&material| path_of(folder, material).exists());
    work_of(&tables, rules) / total
}

fn work_of(tables: &[Material], rules: Rules) -> f64 {
    tables.iter().map(|&material| Layout::new(rules, material).words).sum::<usize>() as f64
}

/// The tables that a crowning step leads to.
fn crownings(material: Material) -> Vec<Material> {
    let sides = Side::BOTH.into_iter().filter(|&side| material.0[men_of(side)] > 0);
    sides.map(|side| material.crowned(side).of_table()).collect()
}

/// Whether a capture might make `smaller` of `material`, with the colours as they are.
fn may_shrink_to(material: Material, smaller: Material) -> bool {
    let is_within = |side: Side| {
        smaller.sides()[side as usize] <= material.sides()[side as usize]
            && smaller.0[men_of(side)] <= material.0[men_of(side)]
    };
    smaller.pieces() < material.pieces() && Side::BOTH.into_iter().all(is_within)
}

struct Builder<'a> {
    folder: &'a Path,
    rules: Rules,
    crew: Crew<'a>,
    solved: Solved,
}

impl Builder<'_> {
    fn solve(&mut self, material: Material, report: &mut dyn FnMut(f64)) -> Result<(), BuildError> {
        self.hold_smaller(material)?;
        for crowned in crownings(material) {
            self.hold(crowned)?;
        }
        let layout = Layout::new(self.rules, material);
        let table = solver::solve(layout, &self.solved, self.crew, report)?;
        self.save(material, &file::encode(&table, self.crew)?)?;
        self.solved.insert(table);
        Ok(())
    }

    fn save(&self, material: Material, bytes: &[u8]) -> Result<(), BuildError> {
        let Err(error) = files::save(&path_of(self.folder, material), bytes) else { return Ok(()) };
        if let Ok(disk) = rustix::fs::statvfs(self.folder)
            && disk.f_bavail.saturating_sub(1).saturating_mul(disk.f_frsize) < bytes.len() as u64
        {
            return Err(BuildError::DiskFull { folder: printable(&self.folder.to_string_lossy()) });
        }
        Err(error.into())
    }

    fn hold_smaller(&mut self, material: Material) -> Result<(), BuildError> {
        for smaller in Material::up_to(material.pieces() - 1) {
            if may_shrink_to(material, smaller) {
                self.hold(smaller.of_table())?;
            }
        }
        Ok(())
    }

    /// Brings a table into memory, from its file if that is sound.
    fn hold(&mut self, material: Material) -> Result<(), BuildError> {
        if self.solved.table(material).is_some() {
            return Ok(());
        }
        self.hold_smaller(material)?;
        match self.read(material)? {
            Some(table) => {
                self.fill_in(&table)?;
                self.solved.insert(table);
                Ok(())
            }
            None => self.solve(material, &mut |_| {}),
        }
    }

    /// Only the stored squares get values.
    fn read(&self, material: Material) -> Result<Option<Table>, Stopped> {
        let Ok(file) = TableFile::open(self.folder, self.rules, material) else { return Ok(None) };
        let table = Table::blank(Layout::new(self.rules, material));
        let is_damaged = AtomicBool::new(false);
        for &mover in file.layout.stored_movers() {
            self.crew.share(file.blocks_in_half(), BLOCKS_IN_PORTION, |(): &mut (), numbers| {
                let mut block = [Word::default(); BLOCK_WORDS];
                for number in numbers {
                    if file.read_block(mover, number, &mut block).is_err() {
                        is_damaged.store(true, Relaxed);
                    }
                    for (&word, index) in block.iter().zip(number * BLOCK_WORDS..file.layout.words)
                    {
                        table.set_word(mover, index, word);
                    }
                }
            })?;
        }
        Ok(if is_damaged.into_inner() { None } else { Some(table) })
    }

    /// Finds the values that a file leaves out: those with a capture, and those that it holds elsewhere.
    fn fill_in(&self, table: &Table) -> Result<(), Stopped> {
        let layout = &table.layout;
        let diagonals = Diagonals::of(self.rules);
        for mover in Side::BOTH {
            let is_stored = layout.stored_movers().contains(&mover);
            self.crew.share(
                layout.words,
                BLOCKS_IN_PORTION * BLOCK_WORDS,
                |(): &mut (), range| {
                    for (frame, index) in layout.frames_from(range.start).zip(range) {
                        let squares = layout.rover_squares(frame);
                        let captures = diagonals.captures(layout, frame, mover) & squares;
                        let stored =
                            if is_stored { stored_squares(layout, frame, mover) } else { 0 };
                        let mut word = self.solved.after_captures(layout, frame, mover, captures);
                        let read = table.word(mover, index).within(stored);
                        word.wins |= read.wins;
                        word.losses |= read.losses;
                        for square in single_bits(squares ^ captures ^ stored) {
                            let position = layout.position(frame, square, mover);
                            word.set(square, table.value(Oriented::new(position)));
                        }
                        table.set_word(mover, index, word);
                    }
                },
            )?;
        }
        Ok(())
    }
}
