//! The file of one game in progress. A window locks its own, so that no two write to the same.

use super::Sheet;
use super::document::lock_file;
use crate::files::{self, FileError};
use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

const EXTENSION: &str = ".game";

pub struct Slot {
    path: PathBuf,
    _lock: File,
}

impl Slot {
    /// The games of `program` in `folder`, the latest first.
    pub fn taken(folder: &Path, program: &str) -> Vec<PathBuf> {
        let is_game =
            |name: &str| name.starts_with(&format!("{program}-")) && name.ends_with(EXTENSION);
        let entries = folder.read_dir().into_iter().flatten().flatten();
        let mut games: Vec<_> =
            entries.filter(|entry| entry.file_name().to_str().is_some_and(is_game)).collect();
        games.sort_by_cached_key(|entry| {
            Reverse(entry.metadata().and_then(|facts| facts.modified()).ok())
        });
        games.iter().map(fs::DirEntry::path).collect()
    }

    /// Gives nothing if another window has it.
    pub fn claim(path: &Path) -> Result<Option<Self>, FileError> {
        let lock = lock_file(path)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { path: path.to_owned(), _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => {
                Err(FileError::new(path, format!("cannot lock: {error}")))
            }
        }
    }

    pub fn claim_empty(folder: &Path, program: &str) -> Result<Self, FileError> {
        let mut number = 0;
        loop {
            number += 1;
            let slot = Self::claim(&folder.join(format!("{program}-{number}{EXTENSION}")))?;
            if let Some(slot) = slot.filter(|slot| !slot.path.exists()) {
                return Ok(slot);
            }
        }
    }

    pub fn fill(&self, game: &Sheet) -> Result<(), FileError> {
        files::save(&self.path, game.to_string().as_bytes())
    }

    pub fn empty(&self) -> Result<(), FileError> {
        remove(&self.path)
    }
}

pub(super) fn remove(path: &Path) -> Result<(), FileError> {
    if path.exists() {
        fs::remove_file(path).map_err(|error| FileError::new(path, error))
    } else {
        Ok(())
    }
}
