//! The file of one game in progress. A window locks its own, so that no two write to the same.

use super::Fields;
use super::document::lock_file;
use crate::files::{self, FileError, FileTrouble};
use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

const EXTENSION: &str = ".game";
/// Moves that come faster than this reach the disk together. A kill loses none of them.
const SYNC_INTERVAL: Duration = Duration::from_secs(1);
const LEAST_JOURNAL_BYTES: u64 = 256 << 10;

pub struct Slot {
    path: PathBuf,
    _lock: File,
    written: Option<Written>,
}

/// What this window has put into the file.
struct Written {
    game: Fields,
    bytes: u64,
    /// The length past which it is written afresh.
    most_bytes: u64,
    synced_at: Instant,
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
            Ok(()) => Ok(Some(Self { path: path.to_owned(), _lock: lock, written: None })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => {
                Err(FileError::new(path, FileTrouble::Unlocked { cause: error.into() }))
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

    /// Appends what has changed, if it can, so that a game costs in proportion to its moves.
    pub fn fill(&mut self, game: Fields) -> Result<(), FileError> {
        if let Some(mut written) = self.written.take()
            && let Some(changes) = game.changes_since(&written.game)
            && written.append(&self.path, &changes).unwrap_or(false)
        {
            self.written = Some(Written { game, ..written });
            return Ok(());
        }
        let text = game.journal();
        files::save(&self.path, text.as_bytes())?;
        let bytes = text.len() as u64;
        let most_bytes = (2 * bytes).max(LEAST_JOURNAL_BYTES);
        self.written = Some(Written { game, bytes, most_bytes, synced_at: Instant::now() });
        remove(&waiting_mark(&self.path))
    }

    pub fn empty(&mut self) -> Result<(), FileError> {
        self.written = None;
        remove(&self.path)
    }
}

impl Written {
    /// Declines if the file is not as it was left, or has grown enough.
    fn append(&mut self, path: &Path, changes: &str) -> io::Result<bool> {
        let mut file = File::options().append(true).open(path)?;
        if file.metadata()?.len() != self.bytes || self.bytes > self.most_bytes {
            return Ok(false);
        }
        file.write_all(changes.as_bytes())?;
        self.bytes += changes.len() as u64;
        if self.synced_at.elapsed() >= SYNC_INTERVAL {
            file.sync_data()?;
            self.synced_at = Instant::now();
        }
        Ok(true)
    }
}

/// An empty file which says that a game has had to wait for its pictures.
pub(super) fn waiting_mark(game: &Path) -> PathBuf {
    game.with_added_extension("waiting")
}

pub(super) fn remove(path: &Path) -> Result<(), FileError> {
    if path.exists() {
        fs::remove_file(path).map_err(|error| FileError::new(path, error))
    } else {
        Ok(())
    }
}
