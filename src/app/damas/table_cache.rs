//! Keeps the endgame tables in the user's cache folder.

use crate::damas::endgame::{MAX_PIECES, Tables};
use crate::files::{self, FileError, MEGABYTE, printable};
use crate::keep::Home;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Once};

/// Tables of so many pieces are quick enough to be built unasked.
const USUAL_PIECES: u32 = 4;
const MAX_FILE_BYTES: u64 = 256 * MEGABYTE;

/// Gives the largest tables that are ready. The first call starts to load or build them.
pub fn in_background(home: Home) -> impl Fn() -> Option<Arc<Tables>> + Send + Sync {
    let (start, ready) = (Once::new(), Arc::new(Mutex::new(None)));
    move || {
        start.call_once(|| {
            let (ready, cache) = (ready.clone(), Cache(home.clone()));
            let prepare = move || {
                for tables in cache.ever_larger(USUAL_PIECES, MAX_PIECES) {
                    if let Ok(mut ready) = ready.lock() {
                        *ready = Some(Arc::new(tables));
                    }
                }
            };
            if let Err(error) = std::thread::Builder::new().spawn(prepare) {
                log::warn!("playing without endgame tables: {error}");
            }
        });
        ready.lock().ok()?.clone()
    }
}

/// The largest sound tables in the cache, or else the usual ones, built now.
pub fn largest(home: Home) -> Option<Tables> {
    Cache(home).ever_larger(USUAL_PIECES, MAX_PIECES).next()
}

/// Tables of just so many `pieces`, from the cache or else built now.
pub fn obtain(pieces: u32) -> Tables {
    let cache = Cache(Home::of_user());
    cache.load(pieces).unwrap_or_else(|| {
        let label = format!("Tables of {pieces} pieces");
        let tables = super::progress_bar::with_bar(&label, |report| Tables::build(pieces, report));
        // Smaller ones are built in a moment, and the master does not look for them.
        if pieces >= USUAL_PIECES {
            cache.save(&tables);
        }
        tables
    })
}

/// Trouble with the cache costs only time, so it is a warning and never an error.
struct Cache(Home);

impl Cache {
    /// First the tables that are quickly had. Then those of the `most` pieces, if their file was
    /// damaged: whoever had them once wants them again.
    fn ever_larger(&self, usual: u32, most: u32) -> impl Iterator<Item = Tables> {
        let loaded = self.load(most);
        let is_damaged = loaded.is_none() && self.path(most).is_some_and(|path| path.is_file());
        let first = loaded.or_else(|| self.load(usual)).unwrap_or_else(|| self.build(usual));
        std::iter::once(first)
            .chain(is_damaged.then_some(most).into_iter().map(|most| self.build(most)))
    }

    fn build(&self, pieces: u32) -> Tables {
        let tables = Tables::build(pieces, &mut |_| {});
        self.save(&tables);
        tables
    }

    fn path(&self, pieces: u32) -> Option<PathBuf> {
        Some(self.0.cache_folder()?.join(format!("damas-endgames-{pieces}.gz")))
    }

    fn load(&self, pieces: u32) -> Option<Tables> {
        let path = self.path(pieces).filter(|path| path.is_file())?;
        let bytes = files::read(&path, MAX_FILE_BYTES).ok();
        let tables = bytes.and_then(|bytes| Tables::decode(&bytes, pieces));
        if tables.is_none() {
            log::warn!(
                "{}: damaged or outdated, and will be built again",
                printable(&path.to_string_lossy())
            );
        }
        tables
    }

    fn save(&self, tables: &Tables) {
        if let Some(path) = self.path(tables.pieces()) {
            self.0.warnings.tolerate(write(&path, tables));
        }
    }
}

fn write(path: &Path, tables: &Tables) -> Result<(), FileError> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(|error| FileError::new(folder, error))?;
    }
    files::save(path, &tables.encode().map_err(|error| FileError::new(path, error))?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn larger_tables_are_built_unasked_only_in_place_of_damaged_ones() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache(Home::caching_in(folder.path()));
        let sizes = || cache.ever_larger(2, 3).map(|tables| tables.pieces()).collect::<Vec<_>>();
        assert_eq!(sizes(), [2]);
        std::fs::write(cache.path(3).unwrap(), "half").unwrap();
        assert_eq!((sizes(), sizes()), (vec![2, 3], vec![3]));
    }
}
