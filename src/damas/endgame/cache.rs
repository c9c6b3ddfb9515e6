//! Keeps the endgame tables in the user's cache folder.

use super::Tables;
use crate::damas::rules::Rules;
use crate::files::{self, FileError, MEGABYTE, printable};
use crate::keep::Home;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

/// Tables of so many pieces are quick enough to be built unasked.
const USUAL_PIECES: u32 = 4;
const MAX_FILE_BYTES: u64 = 256 * MEGABYTE;

static READY: Mutex<BTreeMap<Rules, Option<Arc<Tables>>>> = Mutex::new(BTreeMap::new());
/// Held while tables are prepared, so that trying out many rules never takes more than one core.
static PREPARING: Mutex<()> = Mutex::new(());

/// Gives the largest tables that are ready. The first call for some rules starts to load or build them.
pub fn in_background(home: Home) -> impl Fn(Rules) -> Option<Arc<Tables>> + Send + Sync {
    move |rules| {
        let start = || {
            let cache = Cache { home: home.clone(), rules };
            let prepare = move || {
                let _turn = PREPARING.lock();
                for tables in cache.ever_larger(USUAL_PIECES, Tables::most_pieces(rules)) {
                    if let Ok(mut ready) = READY.lock() {
                        ready.insert(rules, Some(Arc::new(tables)));
                    }
                }
            };
            if let Err(error) = std::thread::Builder::new().spawn(prepare) {
                log::warn!("playing without endgame tables: {error}");
            }
            None
        };
        READY.lock().ok()?.entry(rules).or_insert_with(start).clone()
    }
}

/// The largest sound tables in the cache, or else the usual ones, built now.
pub fn largest(home: Home, rules: Rules) -> Option<Tables> {
    let cache = Cache { home, rules };
    cache.ever_larger(USUAL_PIECES, Tables::most_pieces(rules)).next()
}

#[derive(Debug, thiserror::Error)]
#[error("the tables of {rules} draughts have at most {most} pieces")]
pub struct TooManyPieces {
    rules: Rules,
    most: u32,
}

/// Tables of just so many `pieces`, from the cache or else from `build`.
pub fn obtain(
    home: Home,
    rules: Rules,
    pieces: u32,
    build: impl FnOnce() -> Tables,
) -> Result<Tables, TooManyPieces> {
    let most = Tables::most_pieces(rules);
    if pieces > most {
        return Err(TooManyPieces { rules, most });
    }
    let cache = Cache { home, rules };
    if let Some(tables) = cache.load(pieces) {
        return Ok(tables);
    }
    let tables = build();
    // Smaller ones are built in a moment, and the master does not look for them.
    if pieces >= USUAL_PIECES {
        cache.save(&tables);
    }
    Ok(tables)
}

/// Trouble with the cache costs only time, so it is a warning and never an error.
struct Cache {
    home: Home,
    rules: Rules,
}

impl Cache {
    /// First the tables that are quickly had. Then those of the `most` pieces, if their file was
    /// damaged: whoever had them once wants them again.
    fn ever_larger(&self, usual: u32, most: u32) -> impl Iterator<Item = Tables> {
        let loaded = self.load(most);
        let is_damaged =
            usual < most && loaded.is_none() && self.path(most).is_some_and(|path| path.is_file());
        let mut first = loaded;
        if first.is_none() && usual < most {
            first = self.load(usual);
        }
        let first = first.unwrap_or_else(|| self.build(usual));
        // They are built only if the caller asks for more than the first.
        let to_rebuild = if is_damaged { vec![most] } else { Vec::new() };
        std::iter::once(first).chain(to_rebuild.into_iter().map(|pieces| self.build(pieces)))
    }

    fn build(&self, pieces: u32) -> Tables {
        let tables = Tables::build(self.rules, pieces, &mut |_| {});
        self.save(&tables);
        tables
    }

    fn path(&self, pieces: u32) -> Option<PathBuf> {
        let kind =
            if self.rules == Rules::English { String::new() } else { format!("{}-", self.rules) };
        Some(self.home.cache_folder()?.join(format!("damas-endgames-{kind}{pieces}.gz")))
    }

    fn load(&self, pieces: u32) -> Option<Tables> {
        let path = self.path(pieces).filter(|path| path.is_file())?;
        let bytes = files::read(&path, MAX_FILE_BYTES).ok();
        let tables = bytes.and_then(|bytes| Tables::decode(&bytes, self.rules, pieces));
        if tables.is_none() {
            log::warn!(
                "{}: damaged or outdated, and will be built again",
                printable(&path.to_string_lossy())
            );
        }
        tables
    }

    fn save(&self, tables: &Tables) {
        if let Some(path) = self.path(tables.pieces())
            && let Err(error) = write(&path, tables)
        {
            log::warn!("{error}; going on without saving");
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
        let cache = Cache { home: Home::caching_in(folder.path()), rules: Rules::English };
        let sizes = || cache.ever_larger(2, 3).map(|tables| tables.pieces()).collect::<Vec<_>>();
        assert_eq!(sizes(), [2]);
        std::fs::write(cache.path(3).unwrap(), "half").unwrap();
        assert_eq!((sizes(), sizes()), (vec![2, 3], vec![3]));
    }
}
