//! Keeps the endgame tables in the user's cache folder.

use crate::damas::endgame::{MAX_PIECES, Tables};
use crate::files::{self, FileError, MEGABYTE};
use crate::keep::Home;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Once, OnceLock};

/// Tables of so many pieces are quick enough to be built unasked.
const USUAL_PIECES: u32 = 4;
const MAX_FILE_BYTES: u64 = 256 * MEGABYTE;

/// Gives the tables once they are ready. The first call starts to load or build them.
pub fn in_background(home: Home) -> impl Fn() -> Option<Arc<Tables>> + Send + Sync {
    let (start, ready) = (Once::new(), Arc::new(OnceLock::new()));
    move || {
        start.call_once(|| {
            let (ready, home) = (ready.clone(), home.clone());
            let prepare = move || {
                ready.get_or_init(|| Arc::new(largest(home)));
            };
            if let Err(error) = std::thread::Builder::new().spawn(prepare) {
                log::warn!("playing without endgame tables: {error}");
            }
        });
        ready.get().cloned()
    }
}

/// The largest tables in the cache, or else the usual ones, built now.
pub fn largest(home: Home) -> Tables {
    let cache = Cache(home);
    (USUAL_PIECES..=MAX_PIECES).rev().find_map(|pieces| cache.load(pieces)).unwrap_or_else(|| {
        let tables = Tables::build(USUAL_PIECES, &mut |_| {});
        cache.save(&tables);
        tables
    })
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
    fn path(&self, pieces: u32) -> Option<PathBuf> {
        Some(self.0.cache_folder()?.join(format!("damas-endgames-{pieces}.gz")))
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
        if let Some(path) = self.path(tables.pieces()) {
            self.0.tolerate(write(&path, tables));
        }
    }
}

fn write(path: &Path, tables: &Tables) -> Result<(), FileError> {
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(|error| FileError::new(folder, error))?;
    }
    files::save(path, &tables.encode().map_err(|error| FileError::new(path, error))?)
}
