//! Keeps the endgame tables in the user's cache folder.

use super::large::{self, Crew};
use super::{BuildError, LargeTables, SmallTables, Stopped, Tables};
use crate::damas::rules::Rules;
use crate::files::{self, FileError, MEGABYTE, printable};
use crate::keep::Home;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

const MAX_FILE_BYTES: u64 = 256 * MEGABYTE;

/// The tables of one rule set. Trouble with the small ones costs only time, so it is a warning and
/// never an error.
#[derive(Clone)]
pub struct Cache {
    folder: Option<PathBuf>,
    rules: Rules,
}

impl Cache {
    pub fn new(home: &Home, rules: Rules) -> Self {
        Self { folder: home.cache_folder().map(Path::to_owned), rules }
    }

    /// The usual small tables, which are built now if need be, and the largest large ones that are there.
    pub fn tables(&self) -> Tables {
        let small = self.small(Tables::USUAL_PIECES, &mut |_| {});
        Tables::new(Arc::new(small), self.large(Tables::most_pieces(self.rules)))
    }

    /// Tables of just so many `pieces`. `report` is told the share of a build that is done.
    pub fn small(&self, pieces: u32, report: &mut dyn FnMut(f64)) -> SmallTables {
        self.small_until(&AtomicBool::new(false), pieces, report).expect("nobody stops it")
    }

    pub fn small_until(
        &self,
        stop: &AtomicBool,
        pieces: u32,
        report: &mut dyn FnMut(f64),
    ) -> Result<SmallTables, Stopped> {
        if let Some(tables) = self.load_small(pieces) {
            return Ok(tables);
        }
        let tables = SmallTables::build_until(stop, self.rules, pieces, report)?;
        // Smaller ones are built in a moment, and the master does not look for them.
        if pieces >= Tables::USUAL_PIECES
            && let Some(path) = self.small_path(pieces)
            && let Err(error) = write(&path, &tables)
        {
            log::warn!("{error}; going on without saving");
        }
        Ok(tables)
    }

    /// The largest that are there, of at `most` so many pieces. No file is read yet.
    pub fn large(&self, most: u32) -> Option<LargeTables> {
        let tables = LargeTables::open(&self.large_folder()?, self.rules, most)?;
        if tables.pieces() > Tables::USUAL_PIECES { Some(tables) } else { None }
    }

    /// Builds, on all cores, those of the large tables that are missing or damaged.
    pub fn build_large(
        &self,
        pieces: u32,
        stop: &AtomicBool,
        report: &mut dyn FnMut(f64),
    ) -> Result<(), BuildError> {
        let folder = self.large_folder().ok_or(BuildError::NoFolder)?;
        large::build(&folder, self.rules, pieces, Crew::on_all_cores(stop), report)
    }

    /// How much of the work on the large tables of so many `pieces` has been done.
    pub fn share_built(&self, pieces: u32) -> f64 {
        self.large_folder().map_or(0.0, |folder| large::share_built(&folder, self.rules, pieces))
    }

    pub fn large_folder(&self) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("damas-tables-{}", self.rules)))
    }

    fn small_path(&self, pieces: u32) -> Option<PathBuf> {
        let kind =
            if self.rules == Rules::English { String::new() } else { format!("{}-", self.rules) };
        Some(self.folder.as_ref()?.join(format!("damas-endgames-{kind}{pieces}.gz")))
    }

    fn load_small(&self, pieces: u32) -> Option<SmallTables> {
        let path = self.small_path(pieces).filter(|path| path.is_file())?;
        let bytes = files::read(&path, MAX_FILE_BYTES).ok();
        let tables = bytes.and_then(|bytes| SmallTables::decode(&bytes, self.rules, pieces));
        if tables.is_none() {
            log::warn!(
                "{}: damaged or outdated, and will be built again",
                printable(&path.to_string_lossy())
            );
        }
        tables
    }
}

fn write(path: &Path, tables: &SmallTables) -> Result<(), FileError> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(|error| FileError::new(folder, error))?;
    }
    files::save(path, &tables.encode().map_err(|error| FileError::new(path, error))?)
}
