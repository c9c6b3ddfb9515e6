//! One kept file. What cannot be read is set aside, and never written over.

use super::Fields;
use super::warnings::Warnings;
use crate::files::{self, Fault, FileError, FileTrouble, MEGABYTE};
use crate::messages::Label;
use std::fs::{self, DirBuilder, File};
use std::io;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};

const MAX_BYTES: u64 = 32 * MEGABYTE;

/// The default one is always empty.
#[derive(Clone, Default)]
pub struct Document {
    warnings: Warnings,
    path: Option<PathBuf>,
}

impl Document {
    pub(super) fn new(warnings: &Warnings, path: Option<PathBuf>) -> Self {
        Self { warnings: warnings.clone(), path }
    }

    /// Gives nothing if there is no file, or if it or `interpret` fails.
    pub fn read<T>(&self, interpret: impl FnOnce(Fields) -> Result<T, Fault>) -> Option<T> {
        let path = self.path.as_deref().filter(|path| path.is_file())?;
        // A file that cannot be opened today may be sound tomorrow.
        let file =
            File::open(path).map_err(|error| log::warn!("{}", FileError::new(path, error))).ok()?;
        let fields =
            files::read_at_most(file, MAX_BYTES).and_then(|bytes| files::text(&bytes).parse());
        let put_away = |fault: Fault| {
            self.warnings.tell_window(Label("warning-set-aside"));
            self.warnings.tolerate(set_aside(fault.in_file(path)));
        };
        fields.and_then(interpret).map_err(put_away).ok()
    }

    /// Changes the file as it is now, since another window may have changed it too.
    pub fn update(&self, change: impl FnOnce(Fields) -> Fields) {
        self.while_locked(|path| {
            let fields = self.read(Ok).or((!path.is_file()).then(Fields::default));
            fields.map_or(Ok(()), |fields| files::save(path, change(fields).to_string().as_bytes()))
        });
    }

    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// Lets `write` have the file to itself. A failure is told to the user.
    pub fn while_locked<T>(&self, write: impl FnOnce(&Path) -> Result<T, FileError>) -> Option<T> {
        let path = self.path()?;
        let locked = || {
            let lock = lock_file(path)?;
            lock.lock().map_err(|error| FileError::new(path, error))?;
            write(path)
        };
        self.warnings.tolerate(locked())
    }
}

/// The file whose lock stands for `path`, which is itself replaced at each save.
pub(super) fn lock_file(path: &Path) -> Result<File, FileError> {
    let lock = path.with_added_extension("lock");
    let open = || -> io::Result<File> {
        DirBuilder::new().recursive(true).mode(0o700).create(path.parent().unwrap_or(path))?;
        // A game can be resumed from a folder that has become read-only.
        File::options()
            .append(true)
            .create(true)
            .open(&lock)
            .or_else(|error| File::open(&lock).or(Err(error)))
    };
    open().map_err(|error| FileError::new(path, FileTrouble::from(error.kind())))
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
