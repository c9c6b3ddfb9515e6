//! One file of settings. What cannot be read is set aside, and never written over.

use super::Fields;
use super::warnings::Warnings;
use crate::files::{self, FileError, FileErrorKind, InputError, MEGABYTE};
use crate::messages::Label;
use std::fs::{self, DirBuilder, File, TryLockError};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::Duration;

const MAX_BYTES: u64 = 32 * MEGABYTE;
/// Another program holds the lock for a few milliseconds, unless it has been stopped.
const LOCK_TRIES: usize = 10;
const LOCK_INTERVAL: Duration = Duration::from_millis(10);

/// The default one is always empty.
#[derive(Clone, Default)]
pub struct Document {
    warnings: Warnings,
    path: Option<PathBuf>,
    /// Changes that could not be written yet.
    unwritten: Arc<Mutex<Fields>>,
}

impl Document {
    pub(super) fn new(warnings: &Warnings, path: Option<PathBuf>) -> Self {
        Self { warnings: warnings.clone(), path, unwritten: Arc::default() }
    }

    /// Gives nothing if there is no file, or if it or `interpret` fails.
    pub fn read<T>(&self, interpret: impl FnOnce(Fields) -> Result<T, InputError>) -> Option<T> {
        let path = self.path.as_deref().filter(|path| path.is_file())?;
        // A file that cannot be opened today may be sound tomorrow.
        let file = match File::open(path) {
            Ok(file) => file,
            Err(error) => {
                log::warn!("{}", FileError::new(path, error));
                return None;
            }
        };
        let fields =
            files::read_at_most(file, MAX_BYTES).and_then(|bytes| files::text(&bytes).parse());
        match fields.and_then(interpret) {
            Ok(value) => Some(value),
            Err(error) => {
                self.warnings.tell_window(Label("warning-set-aside"));
                self.warnings.tolerate(set_aside(error.in_file(path)));
                None
            }
        }
    }

    /// Sets these keys in the file as it is now, since another window may have changed it too.
    /// What cannot be written is tried again at the next call.
    pub fn change(&self, changes: Fields) {
        let Some(path) = &self.path else { return };
        let Ok(mut unwritten) = self.unwritten.lock() else { return };
        let tries = if changes.is_empty() { 1 } else { LOCK_TRIES };
        *unwritten = std::mem::take(&mut *unwritten).under(&changes);
        if !unwritten.is_empty() && self.warnings.tolerate(self.write(path, &unwritten, tries)) {
            *unwritten = Fields::default();
        }
    }

    fn write(&self, path: &Path, changes: &Fields, tries: usize) -> Result<(), FileError> {
        let _lock = lock(path, tries)?;
        let old = self.read(Ok);
        if old.is_none() && path.is_file() {
            return Err(FileError::new(path, FileErrorKind::from(io::ErrorKind::PermissionDenied)));
        }
        files::save(path, old.unwrap_or_default().under(changes).to_string().as_bytes())
    }

    pub(super) fn take_warning(&self) -> Option<Label> {
        self.warnings.take_warning()
    }
}

/// The lock is on a file beside `path`, which is itself replaced at each save.
fn lock(path: &Path, tries: usize) -> Result<File, FileError> {
    let open = || -> io::Result<File> {
        DirBuilder::new().recursive(true).mode(0o700).create(path.parent().unwrap_or(path))?;
        File::options().append(true).create(true).open(path.with_added_extension("lock"))
    };
    let lock = open().map_err(|error| FileError::new(path, FileErrorKind::from(error.kind())))?;
    for turn in 1..=tries {
        match lock.try_lock() {
            // A file system with no locks can still replace a file whole.
            Ok(()) | Err(TryLockError::Error(_)) => return Ok(lock),
            Err(TryLockError::WouldBlock) if turn < tries => std::thread::sleep(LOCK_INTERVAL),
            Err(TryLockError::WouldBlock) => {}
        }
    }
    Err(FileError::new(path, FileErrorKind::Locked))
}

fn set_aside(error: FileError) -> Result<(), FileError> {
    let mut names = (1..).map(|number| error.path.with_added_extension(format!("aside-{number}")));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    if fs::rename(&error.path, &aside).is_err() {
        return Err(error);
    }
    log::warn!("{error}; set aside as {}", files::printable(&aside.to_string_lossy()));
    Ok(())
}
