//! Keeps the endgame tables in the user's cache folder.

use crate::damas::endgame::{MAX_PIECES, Tables};
use crate::files::{self, FileError, MEGABYTE};
use etcetera::base_strategy::{BaseStrategy, Xdg};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once, OnceLock};

/// Tables of so many pieces are quick enough to be built unasked.
const USUAL_PIECES: u32 = 4;
const MAX_FILE_BYTES: u64 = 256 * MEGABYTE;

/// Gives the tables once they are ready. The first call starts to load or build them.
pub fn in_background() -> impl Fn() -> Option<Arc<Tables>> + Send + Sync {
    let (start, ready) = (Once::new(), Arc::new(OnceLock::new()));
    move || {
        start.call_once(|| {
            let ready = ready.clone();
            let prepare = move || {
                ready.get_or_init(|| Arc::new(largest()));
            };
            if let Err(error) = std::thread::Builder::new().spawn(prepare) {
                log::warn!("playing without endgame tables: {error}");
            }
        });
        ready.get().cloned()
    }
}

/// The largest tables in the cache, or else the usual ones, built now.
pub fn largest() -> Tables {
    let cache = Cache::of_user();
    (USUAL_PIECES..=MAX_PIECES).rev().find_map(|pieces| cache.load(pieces)).unwrap_or_else(|| {
        let tables = Tables::build(USUAL_PIECES, &mut |_| {});
        cache.save(&tables);
        tables
    })
}

/// Tables of just so many `pieces`, from the cache or else built now.
pub fn obtain(pieces: u32) -> Tables {
    let cache = Cache::of_user();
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
struct Cache {
    folder: Option<PathBuf>,
}

impl Cache {
    fn of_user() -> Self {
        // `etcetera` needs a home even where the variable makes one needless.
        let named = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
        let usual = || Some(Xdg::new().ok()?.cache_dir());
        let base = named.filter(|path| path.is_absolute()).or_else(usual);
        Self { folder: base.map(|base| base.join("xparlor")) }
    }

    fn path(&self, pieces: u32) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("damas-endgames-{pieces}.gz")))
    }

    fn load(&self, pieces: u32) -> Option<Tables> {
        let path = self.path(pieces).filter(|path| path.is_file())?;
        let bytes = files::read(&path, MAX_FILE_BYTES).ok();
        let tables = bytes.and_then(|bytes| Tables::decode(&bytes, pieces));
        if tables.is_none() {
            let cause = match pieces {
                ..=USUAL_PIECES => "damaged or outdated, so it is built again".to_owned(),
                _ => format!("damaged or outdated; `damas tables {pieces}` builds it again"),
            };
            log::warn!("{}", FileError::new(&path, cause));
        }
        tables
    }

    fn save(&self, tables: &Tables) {
        let Some(path) = self.path(tables.pieces()) else {
            return log::warn!("the endgame tables are not kept, since there is no home folder");
        };
        if let Err(error) = write(&path, tables) {
            log::warn!("the endgame tables are not kept: {error}");
        }
    }
}

fn write(path: &Path, tables: &Tables) -> Result<(), FileError> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(|error| FileError::new(folder, error))?;
    }
    files::save(path, &tables.encode().map_err(|error| FileError::new(path, error))?)
}
