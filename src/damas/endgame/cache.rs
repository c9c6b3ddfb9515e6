//! Keeps the endgame tables in the user's cache folder.

use super::large::{self, Crew};
use super::{BuildError, LargeTables, SmallTables, Stopped, Tables};
use crate::damas::rules::Rules;
use crate::files::{self, FileError, MEGABYTE, printable};
use crate::keep::Home;
use std::io;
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

    /// The usual small tables, which are built now if need be, and the largest large ones that are
    /// there, of at `most` so many pieces.
    pub fn tables(&self, most: u32) -> Tables {
        let small = self.usual(&AtomicBool::new(false), &mut |_| {}).expect("nobody stops it");
        Tables::new(Arc::new(small), self.large(most))
    }

    /// The small tables that the master has. `report` is told the share of a build that is done.
    pub fn usual(
        &self,
        stop: &AtomicBool,
        report: &mut dyn FnMut(f64),
    ) -> Result<SmallTables, Stopped> {
        let mut tables = self.small(Tables::USUAL_PIECES, stop, report)?;
        if tables.lacks_five_kings() && !self.load("kings", |bytes| tables.decode_five_kings(bytes))
        {
            tables.build_five_kings(stop)?;
            self.save("kings", tables.encode_five_kings());
        }
        Ok(tables)
    }

    /// Small tables of just so many `pieces`.
    pub fn small(
        &self,
        pieces: u32,
        stop: &AtomicBool,
        report: &mut dyn FnMut(f64),
    ) -> Result<SmallTables, Stopped> {
        let name = pieces.to_string();
        let mut loaded = None;
        self.load(&name, |bytes| {
            loaded = SmallTables::decode(bytes, self.rules, pieces);
            loaded.is_some()
        });
        if let Some(tables) = loaded {
            return Ok(tables);
        }
        let tables = SmallTables::build_until(stop, self.rules, pieces, report)?;
        // Smaller ones are built in a moment, and the master does not look for them.
        if pieces >= Tables::USUAL_PIECES {
            self.save(&name, tables.encode());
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

    fn small_path(&self, name: &str) -> Option<PathBuf> {
        let kind =
            if self.rules == Rules::English { String::new() } else { format!("{}-", self.rules) };
        Some(self.folder.as_ref()?.join(format!("damas-endgames-{kind}{name}.gz")))
    }

    /// Returns whether there is a file, and `take` has found it sound.
    fn load(&self, name: &str, take: impl FnOnce(&[u8]) -> bool) -> bool {
        let Some(path) = self.small_path(name).filter(|path| path.is_file()) else { return false };
        let is_sound = files::read(&path, MAX_FILE_BYTES).is_ok_and(|bytes| take(&bytes));
        if !is_sound {
            log::warn!(
                "{}: damaged or outdated, and will be built again",
                printable(&path.to_string_lossy())
            );
        }
        is_sound
    }

    fn save(&self, name: &str, bytes: io::Result<Vec<u8>>) {
        if let Some(path) = self.small_path(name)
            && let Err(error) = write(&path, bytes)
        {
            log::warn!("{error}; going on without saving");
        }
    }
}

fn write(path: &Path, bytes: io::Result<Vec<u8>>) -> Result<(), FileError> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(|error| FileError::new(folder, error))?;
    }
    files::save(path, &bytes.map_err(|error| FileError::new(path, error))?)
}
