//! The connection: opens the file, brings it up to date, and sets it aside if it is damaged.

use super::change::Change;
use super::error::{LibraryError, Result};
use super::games::Kind;
use super::open_games::{FOLDER_OF_MARKS, OpenGames};
use super::people::People;
use crate::keep::Fields;
use crate::worker::catch_panic;
use rusqlite::types::FromSql;
use rusqlite::{Connection, OpenFlags, OptionalExtension, Params, Row};
use std::fs::{self, DirBuilder, File, TryLockError};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt};
use std::path::{Path, PathBuf};
use std::time::Duration;

pub(super) const FILE_NAME: &str = "library.sqlite";
const LOCK_NAME: &str = "library.lock";
/// `user_version` counts those that a database has had.
const MIGRATIONS: [&str; 2] = [include_str!("schema-1.sql"), include_str!("schema-2.sql")];
/// The letters "xprl", by which a file is known as ours.
const APPLICATION_ID: i32 = 0x7870_726c;
/// After so long, the user is told that another program holds the lock.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);
/// A move changes a few rows, and each costs a page twice. The write-ahead log would be cheaper,
/// but is not safe on NFS. What the user deletes is overwritten.
const PRAGMAS: &str = "PRAGMA page_size = 1024; PRAGMA journal_mode = TRUNCATE;
    PRAGMA synchronous = FULL; PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON;";

/// Puts a name at a seat in a game's text, and returns it as the text has it. It may be empty.
pub type Rename = fn(Kind, &mut Fields, usize, &str) -> String;

/// A file that an earlier release has left.
pub struct OldFile {
    /// The name by which it is known to have been imported.
    pub name: String,
    pub read: ReadOldFile,
}

/// Gives nothing if the file cannot be opened today.
type ReadOldFile = Box<dyn Fn(&People) -> Option<Vec<Change>>>;

/// Where a library is, and what it must know of the games.
pub struct Setup {
    /// With none, it lasts as long as the program.
    pub folder: Option<PathBuf>,
    pub old_files: Box<dyn Fn() -> Vec<OldFile> + Send + Sync>,
    pub rename: Rename,
}

pub struct Database {
    connection: Connection,
    /// Only the user's own library has one.
    place: Option<Place>,
    pub(super) rename: Rename,
}

struct Place {
    folder: PathBuf,
    /// The inode of the file that is open.
    file_number: u64,
}

impl Database {
    pub(super) fn in_memory(rename: Rename) -> Result<Self> {
        Self { connection: Connection::open_in_memory()?, place: None, rename }.prepared()
    }

    /// Opens the user's own library, which is made if there is none.
    pub(super) fn in_folder(folder: &Path, rename: Rename) -> Result<Self> {
        DirBuilder::new().recursive(true).mode(0o700).create(folder.join(FOLDER_OF_MARKS))?;
        // SQLite takes a file system that has no locks for a lock that is never released.
        if let Err(TryLockError::Error(_)) = lock_file(folder)?.try_lock_shared() {
            return Err(LibraryError::NoLocks);
        }
        let path = folder.join(FILE_NAME);
        if !path.exists() {
            private_file(&path)?;
        }
        let place = Some(Place { folder: folder.to_owned(), file_number: path.metadata()?.ino() });
        Self { connection: Connection::open(&path)?, place, rename }.prepared()
    }

    /// A new database in a file that must not exist.
    pub(super) fn create(path: &Path, rename: Rename) -> Result<Self> {
        File::options().write(true).create_new(true).mode(0o600).open(path)?;
        let database = Self { connection: Connection::open(path)?, place: None, rename };
        let database = database.prepared()?;
        // A stick should be left with the one file.
        database.connection.execute_batch("PRAGMA journal_mode = DELETE")?;
        Ok(database)
    }

    /// Opens somebody else's library, which is not changed.
    pub(super) fn read_only(path: &Path, rename: Rename) -> Result<Self> {
        let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        // With this, SQLite also reads a file that has been cut short.
        connection.execute_batch("PRAGMA writable_schema = ON; PRAGMA trusted_schema = OFF")?;
        Ok(Self { connection, place: None, rename })
    }

    pub(super) fn check_is_ours(&self) -> Result<()> {
        if self.value("PRAGMA application_id", []) != Ok(Some(APPLICATION_ID)) {
            return Err(LibraryError::NotALibrary);
        }
        self.version()?;
        Ok(())
    }

    fn prepared(self) -> Result<Self> {
        self.connection.busy_timeout(LOCK_PATIENCE)?;
        self.connection.set_prepared_statement_cache_capacity(64);
        self.connection.execute_batch(PRAGMAS)?;
        if self.version()? < MIGRATIONS.len() {
            self.writing(|| self.migrate())?;
        }
        Ok(self)
    }

    pub(super) fn version(&self) -> Result<usize> {
        let version = self.value("PRAGMA user_version", [])?.unwrap_or(0);
        if version > MIGRATIONS.len() {
            return Err(LibraryError::Newer);
        }
        Ok(version)
    }

    /// The version is read again, since another program may have been quicker.
    fn migrate(&self) -> Result<()> {
        for migration in &MIGRATIONS[self.version()?..] {
            self.connection.execute_batch(migration)?;
        }
        self.connection.pragma_update(None, "application_id", APPLICATION_ID)?;
        self.connection.pragma_update(None, "user_version", MIGRATIONS.len())?;
        Ok(())
    }

    /// Each file comes in whole or not at all, and once.
    pub(super) fn import(&self, files: Vec<OldFile>) -> Result<()> {
        for file in files {
            if self.has_imported(&file.name)? {
                continue;
            }
            let Some(changes) = (file.read)(&self.people()?) else { continue };
            self.writing(|| {
                if self.has_imported(&file.name)? {
                    return Ok(());
                }
                self.apply_all(&changes, &mut OpenGames::default())?;
                self.note_imported(&file.name)
            })?;
        }
        Ok(())
    }

    fn has_imported(&self, name: &str) -> Result<bool> {
        let found: Option<i64> =
            self.value("SELECT 1 FROM imported_files WHERE name = ?", [name])?;
        Ok(found.is_some())
    }

    pub(super) fn note_imported(&self, name: &str) -> Result<()> {
        self.run("INSERT OR IGNORE INTO imported_files VALUES (?)", [name])?;
        Ok(())
    }

    pub(super) fn apply_all<'a>(
        &self,
        changes: impl IntoIterator<Item = &'a Change>,
        open: &mut OpenGames,
    ) -> Result<()> {
        for change in changes {
            change.apply(self, open)?;
        }
        Ok(())
    }

    pub(super) fn folder(&self) -> Option<&Path> {
        self.place.as_ref().map(|place| place.folder.as_path())
    }

    /// Whether its file has been set aside, deleted or replaced since it was opened.
    pub(super) fn has_moved(&self) -> bool {
        let Some(place) = &self.place else { return false };
        file_number(&place.folder) != Some(place.file_number)
    }

    /// It changes whenever another connection has written.
    pub(super) fn version_of_others(&self) -> Option<i64> {
        self.value("PRAGMA data_version", []).ok()?
    }

    /// All of `work` is written, or none of it.
    pub(super) fn writing<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.transaction("BEGIN IMMEDIATE", work)
    }

    /// `work` sees one state of the library.
    pub(super) fn reading<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.transaction("BEGIN", work)
    }

    fn transaction<T>(&self, begin: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
        self.connection.execute_batch(begin)?;
        // A panic would end the thread, and nothing would be written or answered again.
        let outcome = catch_panic(work)
            .unwrap_or_else(|failure| Err(LibraryError::Other { cause: failure.into() }));
        let outcome = outcome.and_then(|answer| {
            self.connection.execute_batch("COMMIT")?;
            Ok(answer)
        });
        if !self.connection.is_autocommit() {
            self.connection.execute_batch("ROLLBACK")?;
        }
        outcome
    }

    /// Returns how many rows it has changed.
    pub(super) fn run(&self, sql: &str, values: impl Params) -> Result<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(values)?)
    }

    pub(super) fn each_row(
        &self,
        sql: &str,
        values: impl Params,
        mut take: impl FnMut(&Row<'_>) -> rusqlite::Result<()>,
    ) -> Result<()> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let mut rows = statement.query(values)?;
        while let Some(row) = rows.next()? {
            take(row)?;
        }
        Ok(())
    }

    pub(super) fn rows<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl Fn(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>> {
        let mut statement = self.connection.prepare_cached(sql)?;
        let rows = statement.query_map(values, read)?;
        Ok(rows.collect::<rusqlite::Result<_>>()?)
    }

    /// The first row, if there is any.
    pub(super) fn row<T>(
        &self,
        sql: &str,
        values: impl Params,
        read: impl FnOnce(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_row(values, read).optional()?)
    }

    pub(super) fn values<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Vec<T>> {
        self.rows(sql, values, |row| row.get(0))
    }

    pub(super) fn value<T: FromSql>(&self, sql: &str, values: impl Params) -> Result<Option<T>> {
        self.row(sql, values, |row| row.get(0))
    }
}

fn private_file(path: &Path) -> Result<File> {
    Ok(File::options().read(true).append(true).create(true).mode(0o600).open(path)?)
}

fn lock_file(folder: &Path) -> Result<File> {
    let path = folder.join(LOCK_NAME);
    // A library in a folder that has become read-only can still be read.
    private_file(&path).or_else(|error| File::open(&path).map_err(|_| error))
}

/// Renames the damaged file of this number, and returns its new path. There is none if another
/// program has been quicker.
pub(super) fn set_aside(folder: &Path, number: u64) -> Result<Option<PathBuf>> {
    let lock = lock_file(folder)?;
    lock.try_lock().map_err(|_| LibraryError::Busy)?;
    if file_number(folder) != Some(number) {
        return Ok(None);
    }
    let mut names = (1..).map(|count| folder.join(format!("library-damaged-{count}.sqlite")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    let journal_of = |path: &Path| path.with_extension("sqlite-journal");
    let path = folder.join(FILE_NAME);
    if journal_of(&path).exists() {
        fs::rename(journal_of(&path), journal_of(&aside))?;
    }
    fs::rename(path, &aside)?;
    Ok(Some(aside))
}

pub(super) fn file_number(folder: &Path) -> Option<u64> {
    Some(folder.join(FILE_NAME).metadata().ok()?.ino())
}
